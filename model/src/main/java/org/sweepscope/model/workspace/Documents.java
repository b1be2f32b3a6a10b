package org.sweepscope.model.workspace;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses each file of a tree once, and not at all when an earlier load has seen the same bytes. */
final class Documents {
    private final FileTree tree;
    private final @Nullable SrtSlurmClone clone;
    private final Map<String, Optional<ParsedFile>> earlier;
    private final Map<String, Optional<ParsedFile>> parsed = new ConcurrentHashMap<>();

    Documents(FileTree tree, @Nullable SrtSlurmClone clone, @Nullable Documents earlier) {
        this.tree = tree;
        this.clone = clone;
        this.earlier = earlier == null ? Map.of() : Map.copyOf(earlier.parsed);
    }

    Documents next(FileTree newTree) {
        return new Documents(newTree, clone, this);
    }

    FileTree tree() {
        return tree;
    }

    Optional<ParsedFile> get(String path) {
        return get(path, () -> tree.read(path));
    }

    /** Those of the files that exist, parsed on all cores. */
    List<ParsedFile> all(List<String> paths) {
        return paths.parallelStream().flatMap(path -> get(path).stream()).toList();
    }

    /** A file of the srt-slurm clone, if there is one. */
    Optional<ParsedFile> borrow(String path) {
        SrtSlurmClone from = clone;
        return from == null
                ? Optional.empty()
                : get(from.prefix() + path, () -> from.tree().read(path));
    }

    private Optional<ParsedFile> get(String name, Supplier<Optional<byte[]>> content) {
        Optional<ParsedFile> file = parsed.get(name);
        if (file == null) {
            file = ParsedFile.read(
                    name, content, earlier.getOrDefault(name, Optional.empty()).orElse(null));
            parsed.put(name, file);
        }
        return file;
    }
}
