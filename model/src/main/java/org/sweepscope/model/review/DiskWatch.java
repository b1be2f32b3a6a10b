package org.sweepscope.model.review;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.workspace.Layout;

/**
 * Notices when the files that a check reads, or the state of their repository, have changed. It compares sizes and times
 * when asked, which works alike on every platform and network drive, and for folders that do not exist yet.
 */
public final class DiskWatch {

    private static final List<String> GIT_FILES = List.of("HEAD", "logs/HEAD", "FETCH_HEAD", "MERGE_HEAD");

    private record Stamp(long size, FileTime modified) {}

    private final Path root;
    private final Optional<Path> git;
    private Map<Path, Stamp> seen;
    private boolean moving;

    public DiskWatch(Path root, Layout layout) {
        this.root = root;
        git = WorkTree.around(root).flatMap(WorkTree::gitFolder);
        seen = stamps(layout);
    }

    /** True once per burst of changes: at the first look that finds them at rest. */
    public synchronized boolean settled(Layout layout) {
        Map<Path, Stamp> now = stamps(layout);
        boolean wasMoving = moving;
        moving = !now.equals(seen);
        seen = now;
        return wasMoving && !moving;
    }

    private Map<Path, Stamp> stamps(Layout layout) {
        Map<Path, Stamp> stamps = new HashMap<>();
        Stream.of("", layout.project()).distinct().forEach(folder -> collect(root.resolve(folder), 1, stamps));
        layout.folders().forEach(folder -> collect(root.resolve(folder), Integer.MAX_VALUE, stamps));
        git.ifPresent(folder -> GIT_FILES.forEach(name -> stamp(folder.resolve(name), stamps)));
        return stamps;
    }

    private static void collect(Path folder, int depth, Map<Path, Stamp> stamps) {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                String name = child.toString();
                if (name.endsWith(".yaml") || name.endsWith(".yml") || name.endsWith(".sh")) {
                    stamp(child, stamps);
                } else if (depth > 1 && Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                    collect(child, depth - 1, stamps);
                }
            }
        } catch (IOException | DirectoryIteratorException absent) {
            // What cannot be listed has no stamps, and that is a change like any other.
        }
    }

    private static void stamp(Path file, Map<Path, Stamp> stamps) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            stamps.put(file, new Stamp(attributes.size(), attributes.lastModifiedTime()));
        } catch (IOException absent) {
            // As above.
        }
    }
}
