package org.sweepscope.model.workspace;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.yaml.Source;

/** Unsaved content laid over another tree. A new file goes into a folder that exists there. */
public record OverlayTree(FileTree under, Map<String, Source> changed) implements FileTree {
    @Override
    public Optional<byte[]> read(String path) {
        return Optional.ofNullable(changed.get(path)).map(Source::bytes).or(() -> under.read(path));
    }

    @Override
    public boolean isFile(String path) {
        return changed.containsKey(path) || under.isFile(path);
    }

    @Override
    public boolean isFolder(String path) {
        return under.isFolder(path);
    }

    @Override
    public List<String> files(String folder) {
        return Stream.concat(
                        under.files(folder).stream(),
                        changed.keySet().stream().filter(path -> path.startsWith(folder + "/")))
                .distinct()
                .sorted()
                .toList();
    }
}
