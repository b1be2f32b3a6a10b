package org.sweepscope.model.workspace;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.yaml.Source;

/** A folder on disk. Nothing outside it is reached, not through {@code ..} and not through a link. */
public final class DiskTree implements FileTree {
    private final Path root;

    public DiskTree(Path root) {
        try {
            this.root = root.toRealPath();
        } catch (IOException e) {
            throw SweepscopeException.cannot("open", root, e);
        }
        if (!Files.isDirectory(this.root)) {
            throw new SweepscopeException(root + " is a file. Name the folder of the checkout.");
        }
    }

    public Path root() {
        return root;
    }

    @Override
    public Optional<byte[]> read(String path) {
        Path file = inside(path).filter(Files::isRegularFile).orElse(null);
        if (file == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(Files.size(file) <= Source.MAX_BYTES ? Files.readAllBytes(file) : start(file));
        } catch (IOException e) {
            throw SweepscopeException.cannot("read", path, e);
        }
    }

    private static byte[] start(Path tooLarge) throws IOException {
        try (InputStream in = Files.newInputStream(tooLarge)) {
            return in.readNBytes(Source.MAX_BYTES + 1);
        }
    }

    @Override
    public boolean isFile(String path) {
        return inside(path).filter(Files::isRegularFile).isPresent();
    }

    @Override
    public boolean isFolder(String path) {
        return inside(path).filter(Files::isDirectory).isPresent();
    }

    @Override
    public List<String> files(String folder) {
        Path start = inside(folder).filter(Files::isDirectory).orElse(null);
        if (start == null) {
            return List.of();
        }
        List<String> found = new ArrayList<>();
        try {
            Files.walkFileTree(start, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    String path = folder + "/"
                            + file.subpath(start.getNameCount(), file.getNameCount())
                                    .toString()
                                    .replace(File.separatorChar, '/');
                    if (attributes.isRegularFile() || isFile(path)) {
                        found.add(path);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) {
                    return FileVisitResult.CONTINUE; // A row that needs a file from there reports it.
                }
            });
        } catch (IOException e) {
            throw SweepscopeException.cannot("list", folder, e);
        }
        Collections.sort(found);
        return found;
    }

    private Optional<Path> inside(String path) {
        try {
            return Optional.of(root.resolve(path).toRealPath()).filter(real -> real.startsWith(root));
        } catch (IOException | InvalidPathException absent) {
            return Optional.empty();
        }
    }
}
