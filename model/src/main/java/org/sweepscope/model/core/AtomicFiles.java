package org.sweepscope.model.core;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Objects;
import java.util.UUID;

/** Writes files so that a reader, or a crash, finds the old content or the new and never a part. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** Creates missing folders, keeps an existing file's permissions, and writes through a symbolic link. */
    public static void write(Path file, byte[] content) throws IOException {
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        if (exists && !Files.isRegularFile(target)) {
            Files.write(target, content); // A pipe or a device must not be replaced by a file.
            return;
        }
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        Path folder = Files.createDirectories(Objects.requireNonNull(target.getParent()));
        Path staged = folder.resolve(".sweepscope-" + UUID.randomUUID() + ".tmp");
        try {
            stage(staged, content, target);
            Files.move(staged, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(staged);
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
