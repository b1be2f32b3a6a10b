package org.sweepscope.model.workspace;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.yaml.Source;

/** Unsaved content laid over files that exist in another tree. */
public record OverlayTree(FileTree under, Map<String, Source> changed) implements FileTree {
    @Override
    public Optional<byte[]> read(String path) {
        return Optional.ofNullable(changed.get(path)).map(Source::bytes).or(() -> under.read(path));
    }

    @Override
    public boolean isFile(String path) {
        return under.isFile(path);
    }

    @Override
    public boolean isFolder(String path) {
        return under.isFolder(path);
    }

    @Override
    public List<String> files(String folder) {
        return under.files(folder);
    }
}
