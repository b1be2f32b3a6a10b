package org.sweepscope.model.core;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes files so that a reader, or a crash, finds the old content or the new and never a part. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** Creates missing folders, keeps an existing file's permissions, and writes through a symbolic link. */
    public static void write(Path file, byte[] content) throws IOException {
        writeAll(Map.of(file, content));
    }

    /** As {@link #write}, with a failure in words for the user. */
    public static void save(Path file, byte[] content) {
        try {
            write(file, content);
        } catch (IOException e) {
            throw SweepscopeException.cannot("write", file, e);
        }
    }

    /** As {@link #write}, but no file is replaced until all are on the disk. A failure before that leaves no file or folder behind. */
    public static void writeAll(Map<Path, byte[]> files) throws IOException {
        Map<Path, Path> targets = new LinkedHashMap<>();
        // Files come before their folders, and folders before their parents.
        Deque<Path> made = new ArrayDeque<>();
        try {
            for (Map.Entry<Path, byte[]> item : files.entrySet()) {
                Path file = item.getKey();
                boolean exists = Files.exists(file);
                Path target = exists ? file.toRealPath() : file.toAbsolutePath();
                if (exists && !Files.isRegularFile(target)) {
                    Files.write(target, item.getValue()); // A pipe or a device must not be replaced by a file.
                    continue;
                }
                if (exists && !Files.isWritable(target)) {
                    throw new AccessDeniedException(file.toString());
                }
                noteMissing(target.getParent(), made);
                Path staged = target.resolveSibling(".sweepscope-" + UUID.randomUUID() + ".tmp");
                made.push(staged);
                stage(staged, item.getValue(), target);
                targets.put(staged, target);
            }
            for (Map.Entry<Path, Path> move : targets.entrySet()) {
                Files.move(move.getKey(), move.getValue(), StandardCopyOption.ATOMIC_MOVE);
            }
            made.clear();
        } finally {
            // This removes a folder only if it is empty, and hides no failure behind one of its own.
            made.forEach(path -> path.toFile().delete());
        }
    }

    private static void noteMissing(@Nullable Path folder, Deque<Path> made) {
        if (folder != null && Files.notExists(folder, LinkOption.NOFOLLOW_LINKS)) {
            noteMissing(folder.getParent(), made);
            made.push(folder);
        }
    }

    /** Writes a new file to the disk that is to replace {@code target}, with that one's permissions and owners. */
    static void stage(Path staged, byte[] content, Path target) throws IOException {
        Files.createDirectories(Objects.requireNonNull(staged.getParent()));
        try (FileChannel out = FileChannel.open(staged, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            PosixFileAttributeView view = Files.getFileAttributeView(staged, PosixFileAttributeView.class);
            if (view != null && Files.exists(target)) {
                copyAccess(Files.readAttributes(target, PosixFileAttributes.class), view);
            }
            Channels.newOutputStream(out).write(content);
            out.force(true);
        }
    }

    private static void copyAccess(PosixFileAttributes old, PosixFileAttributeView view) throws IOException {
        if (!view.readAttributes().permissions().equals(old.permissions())) {
            view.setPermissions(old.permissions());
        }
        try {
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (IOException notAllowed) {
            // Only a member may choose a group, and only root an owner. The file is then the user's, as with any
            // editor.
        }
    }

    /** Makes new names in the folder last through a power cut. */
    static void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Windows opens no folder this way.
        }
    }
}
