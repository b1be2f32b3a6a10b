package org.sweepscope.model.results.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Stand in for databases that need an upgrade and may not be written, such as a colleague's. They last until the program ends. */
final class WritableCopies {
    private static final Map<List<Object>, Path> COPIES = new HashMap<>();

    private WritableCopies() {}

    /** The log of a write lies beside the file. An administrator could write any file, but should not one that is marked. */
    static boolean needed(Path database) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(database, PosixFileAttributeView.class);
        return !Files.isWritable(database)
                || !Files.isWritable(database.toAbsolutePath().resolveSibling("."))
                || (posix != null && !posix.readAttributes().permissions().contains(PosixFilePermission.OWNER_WRITE));
    }

    /** The same copy while the database keeps its revision. */
    static synchronized Path of(Path database) throws IOException {
        List<Object> state = List.of(database.toRealPath(), new DatabaseFile(database).revision());
        Path copy = COPIES.get(state);
        if (copy == null) {
            Path folder = Files.createTempDirectory("sweepscope-");
            folder.toFile().deleteOnExit();
            copy = folder.resolve(database.getFileName().toString());
            copy(database, copy);
            copy(DatabaseFile.logOf(database), DatabaseFile.logOf(copy));
            COPIES.put(state, copy);
        }
        return copy;
    }

    /** Through a stream, which leaves the permissions behind. */
    private static void copy(Path from, Path to) throws IOException {
        to.toFile().deleteOnExit();
        if (Files.exists(from)) {
            try (InputStream in = Files.newInputStream(from)) {
                Files.copy(in, to);
            }
        }
    }
}
