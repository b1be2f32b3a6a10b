package org.sweepscope.model.core;

import static org.sweepscope.model.core.io.VersionedFile.SAVE_JOURNAL;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.io.Json;

/**
 * Replaces, makes and deletes several files of a folder, all or none, even when the process dies or the disk fills.
 *
 * <p>A journal in the folder names the files. Beside each goes first its new content, then a copy of the old; then the
 * new ones are renamed into place, and the last rename commits. So while any new content still waits, {@link #recover}
 * renames the copies back, which needs no free space. A lock on the journal keeps others out of a save in progress.
 * A file to delete has an empty new content, which is removed after the file.
 */
public final class FileTransaction {
    static final String JOURNAL = ".sweepscope-journal.json";
    private static final int MAX_JOURNAL_BYTES = 16 << 20;

    /**
     * One file's change. {@code before} is null for a file that must not exist yet, and {@code after} for one to delete.
     *
     * @param movedFrom the file whose permissions a new one takes
     */
    // The arrays are only passed on, never compared as parts of the record.
    @SuppressWarnings("ArrayRecordComponent")
    public record Write(
            String file,
            byte @Nullable [] before,
            byte @Nullable [] after,
            @Nullable String movedFrom) {
        public Write(String file, byte @Nullable [] before, byte @Nullable [] after) {
            this(file, before, after, null);
        }
    }

    /** Runs after each change to the disk, so that tests can fail or die there. */
    interface Checkpoint {
        void reached() throws IOException;
    }

    /** A file with links resolved, and the checksum of its new content; or of its old, if it is deleted. */
    private record Item(Path target, boolean created, boolean deleted, long checksum) {
        Path fresh() {
            return beside("new");
        }

        Path old() {
            return beside("old");
        }

        private Path beside(String suffix) {
            return target.resolveSibling("." + target.getFileName() + ".sweepscope-" + suffix);
        }
    }

    private FileTransaction() {}

    /** Refuses when a file is not as its {@code before} says. {@code root} is a real path. */
    public static void commit(Path root, List<Write> writes) {
        commit(root, writes, () -> {});
    }

    static synchronized void commit(Path root, List<Write> writes, Checkpoint checkpoint) {
        if (writes.isEmpty()) {
            return;
        }
        recover(root);
        Path journal = root.resolve(JOURNAL);
        List<Item> items = new ArrayList<>();
        try (FileChannel channel = FileChannel.open(journal, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            lock(channel);
            if (!Files.exists(journal)) {
                throw new SweepscopeException(
                        "Another Sweepscope is saving in " + root + ". Nothing was changed; try again.");
            }
            try {
                for (Write write : writes) {
                    items.add(item(root, write, items));
                }
                Channels.newOutputStream(channel).write(describe(root, items));
                channel.force(true);
                AtomicFiles.syncFolder(root);
                checkpoint.reached();
                replace(root, items, writes, checkpoint);
            } finally {
                settle(items);
                Files.delete(journal);
            }
        } catch (IOException e) {
            throw new SweepscopeException(
                    SweepscopeException.cannot(
                                            "save",
                                            Words.list(writes.stream()
                                                    .map(Write::file)
                                                    .toList()),
                                            e)
                                    .getMessage()
                            + (Files.exists(journal)
                                    ? " The files are put in order when the workspace is next opened."
                                    : " Nothing was changed."),
                    e);
        }
    }

    private static Item item(Path root, Write write, List<Item> others) throws IOException {
        Path target = inside(root, write.file());
        if (others.stream().anyMatch(other -> other.target().equals(target))) {
            throw new SweepscopeException(write.file()
                    + " is a link to another file of the draft. Edit only one of them; nothing was saved.");
        }
        if (write.after() == null && Files.isSymbolicLink(root.resolve(write.file()))) {
            throw new SweepscopeException(write.file() + " is a link, which is not deleted. Nothing was saved.");
        }
        requireUnchanged(target, write);
        if (write.before() != null && !Files.isWritable(target)) {
            throw new SweepscopeException(write.file() + " is read-only, so nothing was saved.");
        }
        boolean deleted = write.after() == null;
        return new Item(
                target, write.before() == null, deleted, checksum(orEmpty(deleted ? write.before() : write.after())));
    }

    private static byte[] orEmpty(byte @Nullable [] content) {
        return Objects.requireNonNullElse(content, new byte[0]);
    }

    private static void requireUnchanged(Path target, Write write) throws IOException {
        if (!Arrays.equals(Files.exists(target) ? Files.readAllBytes(target) : null, write.before())) {
            throw new SweepscopeException(write.file() + " changed on disk since it was read, so nothing was saved.");
        }
    }

    private static void replace(Path root, List<Item> items, List<Write> writes, Checkpoint checkpoint)
            throws IOException {
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            Files.deleteIfExists(item.old());
            Files.deleteIfExists(item.fresh());
            String origin = writes.get(i).movedFrom();
            AtomicFiles.stage(
                    item.fresh(),
                    orEmpty(writes.get(i).after()),
                    origin == null ? item.target() : inside(root, origin));
            checkpoint.reached();
        }
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            AtomicFiles.stage(item.old(), orEmpty(writes.get(i).before()), item.target());
            checkpoint.reached();
        }
        syncFolders(items);
        for (int i = 0; i < items.size(); i++) {
            checkpoint.reached();
            Item item = items.get(i);
            requireUnchanged(item.target(), writes.get(i));
            if (item.deleted()) {
                Files.delete(item.target());
                checkpoint.reached();
                Files.delete(item.fresh());
            } else {
                Files.move(item.fresh(), item.target(), StandardCopyOption.ATOMIC_MOVE);
            }
        }
        syncFolders(items);
    }

    /** Takes back a save that was cut off, and says so. Waits for one that is still under way. */
    public static synchronized Optional<String> recover(Path root) {
        Path journal = root.resolve(JOURNAL);
        if (!Files.isRegularFile(journal, LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        try (FileChannel channel = FileChannel.open(journal, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            lock(channel);
            if (!Files.exists(journal)) {
                return Optional.empty();
            }
            List<Item> items = read(root, Channels.newInputStream(channel).readNBytes(MAX_JOURNAL_BYTES));
            boolean unfinished = unfinished(items);
            List<Path> kept = settle(items);
            Files.delete(journal);
            return unfinished
                    ? Optional.of("A save was cut off, and has been taken back."
                            + (kept.isEmpty()
                                    ? ""
                                    : " Files that were edited since are left as they are; their text from before that save is in "
                                            + Words.list(kept) + "."))
                    : Optional.empty();
        } catch (NoSuchFileException finishedMeanwhile) {
            return Optional.empty();
        } catch (IOException e) {
            throw SweepscopeException.cannot("take back the interrupted save that is listed in", journal, e);
        }
    }

    private static boolean unfinished(List<Item> items) {
        return items.stream().anyMatch(item -> Files.exists(item.fresh()));
    }

    /** Undoes an unfinished save and removes the side files. Gives the old copies that could not go back. */
    private static List<Path> settle(List<Item> items) throws IOException {
        List<Path> kept = new ArrayList<>();
        for (Item item : unfinished(items) ? items : List.<Item>of()) {
            boolean ours = item.deleted()
                    ? Files.notExists(item.target(), LinkOption.NOFOLLOW_LINKS) && holdsContent(item.old(), item)
                    : !Files.exists(item.fresh()) && holdsContent(item.target(), item);
            if (!Files.exists(item.old()) || (!ours && Files.exists(item.fresh()))) {
                continue;
            }
            if (ours && item.created()) {
                Files.delete(item.target());
            } else if (ours) {
                Files.move(item.old(), item.target(), StandardCopyOption.ATOMIC_MOVE);
            } else if (!item.created()) {
                String name = item.target().getFileName() + "." + Long.toHexString(item.checksum()) + ".before";
                kept.add(Files.move(item.old(), item.target().resolveSibling(name), StandardCopyOption.ATOMIC_MOVE));
            }
        }
        // The copies go first: one without its new content would mean that the file was replaced.
        for (Item item : items) {
            Files.deleteIfExists(item.old());
        }
        for (Item item : items) {
            Files.deleteIfExists(item.fresh());
        }
        return kept;
    }

    private static boolean holdsContent(Path file, Item item) throws IOException {
        return Files.exists(file) && checksum(Files.readAllBytes(file)) == item.checksum();
    }

    private static byte[] describe(Path root, List<Item> items) throws IOException {
        ObjectNode journal = SAVE_JOURNAL.newRoot();
        ArrayNode files = journal.putArray("files");
        items.forEach(item -> files.addObject()
                .put("file", root.relativize(item.target()).toString())
                .put("created", item.created())
                .put("deleted", item.deleted())
                .put("checksum", item.checksum()));
        return Json.mapper().writeValueAsBytes(journal);
    }

    private static List<Item> read(Path root, byte[] bytes) throws IOException {
        JsonNode journal;
        try {
            journal = Json.mapper().readTree(bytes);
        } catch (JsonProcessingException cutShort) {
            return List.of(); // No file is touched before the journal is whole.
        }
        if (SAVE_JOURNAL.isNewer(journal)) {
            throw new SweepscopeException(root.resolve(JOURNAL)
                    + " is an interrupted save of a newer Sweepscope. Open the workspace with that version.");
        }
        List<Item> items = new ArrayList<>();
        for (JsonNode file : journal.path("files")) {
            items.add(new Item(
                    inside(root, file.path("file").asText()),
                    file.path("created").asBoolean(),
                    file.path("deleted").asBoolean(),
                    file.path("checksum").asLong()));
        }
        return items;
    }

    /** Follows links, so that they stay links. */
    private static Path inside(Path root, String file) throws IOException {
        try {
            Path path = root.resolve(file).normalize();
            Path known = path;
            while (!Files.exists(known)) {
                known = Objects.requireNonNull(known.getParent());
            }
            Path real = known.toRealPath().resolve(known.relativize(path)).normalize();
            if (real.startsWith(root) && !real.equals(root)) {
                return real;
            }
        } catch (InvalidPathException e) {
            throw new IOException(file + " is no file name", e);
        }
        throw new IOException(file + " lies outside the workspace");
    }

    private static void lock(FileChannel channel) {
        try {
            channel.lock();
        } catch (IOException unsupported) {
            // Cluster file systems are often mounted without locks. The journal still guards against a crash.
        }
    }

    private static void syncFolders(List<Item> items) {
        items.stream()
                .map(item -> Objects.requireNonNull(item.target().getParent()))
                .distinct()
                .forEach(AtomicFiles::syncFolder);
    }

    private static long checksum(byte[] content) {
        CRC32C sum = new CRC32C();
        sum.update(content);
        return sum.getValue();
    }
}
