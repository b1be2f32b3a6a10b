package org.sweepscope.model.workspace;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepscope.model.yaml.Source;

/** Unsaved content and deletions laid over another tree. A folder stays when its last file is deleted. */
public record OverlayTree(FileTree under, Map<String, Source> changed, Set<String> deleted) implements FileTree {
    public OverlayTree(FileTree under, Map<String, Source> changed) {
        this(under, changed, Set.of());
    }

    @Override
    public Optional<byte[]> read(String path) {
        return deleted.contains(path)
                ? Optional.empty()
                : Optional.ofNullable(changed.get(path)).map(Source::bytes).or(() -> under.read(path));
    }

    @Override
    public boolean isFile(String path) {
        return changed.containsKey(path) || (!deleted.contains(path) && under.isFile(path));
    }

    @Override
    public boolean isFolder(String path) {
        return under.isFolder(path) || changed.keySet().stream().anyMatch(file -> file.startsWith(path + "/"));
    }

    @Override
    public List<String> files(String folder) {
        return Stream.concat(
                        under.files(folder).stream().filter(path -> !deleted.contains(path)),
                        changed.keySet().stream().filter(path -> path.startsWith(folder + "/")))
                .distinct()
                .sorted()
                .toList();
    }
}
