package org.sweepscope.model.workspace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses each file of a tree once, and not at all when an earlier load has seen the same bytes. */
final class Documents {
    private final FileTree tree;
    private final @Nullable SrtSlurmRevisions clone;
    private final Map<String, Optional<ParsedFile>> earlier;
    private final Map<String, Optional<ParsedFile>> parsed = new ConcurrentHashMap<>();

    Documents(FileTree tree, @Nullable SrtSlurmRevisions clone, @Nullable Documents earlier) {
        this.tree = tree;
        this.clone = clone;
        this.earlier = earlier == null ? Map.of() : Map.copyOf(earlier.parsed);
    }

    Documents next(FileTree newTree) {
        return new Documents(newTree, clone, this);
    }

    /** The other files are taken as they were read, without a look at the tree. */
    Documents edited(FileTree newTree, ParsedFile file) {
        Documents next = new Documents(newTree, clone, null);
        next.parsed.putAll(parsed);
        next.parsed.put(file.path(), Optional.of(file));
        return next;
    }

    FileTree tree() {
        return tree;
    }

    Optional<ParsedFile> get(String path) {
        return get(path, () -> tree.read(path));
    }

    /** Those of the files that exist, parsed on all cores. */
    List<ParsedFile> all(List<String> paths) {
        paths.stream().filter(path -> !parsed.containsKey(path)).toList().parallelStream()
                .forEach(this::get);
        List<ParsedFile> files = new ArrayList<>(paths.size());
        paths.forEach(path -> get(path).ifPresent(files::add));
        return Collections.unmodifiableList(files);
    }

    Documents borrowingFrom(SrtSlurmRevisions revisions) {
        return new Documents(tree, revisions, this);
    }

    Optional<SrtSlurmRevisions> srtSlurm() {
        return Optional.ofNullable(clone);
    }

    Optional<ParsedFile> borrow(SrtSlurmClone from, String path) {
        return get(from.prefix() + path, () -> from.tree().read(path));
    }

    private Optional<ParsedFile> get(String name, Supplier<Optional<byte[]>> content) {
        return parsed.computeIfAbsent(
                name,
                unread -> ParsedFile.read(
                        name,
                        content,
                        earlier.getOrDefault(name, Optional.empty())
                                .or(() -> tree.parsed(name))
                                .orElse(null)));
    }
}
