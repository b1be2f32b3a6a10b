package org.sweepscope.app.window;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.FailureLog;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.review.NewRepository;

/** The sample that the program carries. The user gets a copy, which is theirs to edit. */
public final class SampleWorkspace {
    private static final String RESOURCES = "org/sweepscope/app/sample";
    private static final String RESULTS = "sample-results";

    private SampleWorkspace() {}

    /** Restores files that the copy lacks and leaves the others alone. A copy without a history gets the sample's. */
    public static void install(Home home) {
        Path folder = home.sampleWorkspace();
        boolean restoredResults = false;
        Map<String, byte[]> files;
        try {
            files = carried();
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path copy = folder.resolve(file.getKey());
                if (Files.notExists(copy)) {
                    AtomicFiles.write(copy, file.getValue());
                    restoredResults |= file.getKey().startsWith(RESULTS);
                }
            }
        } catch (IOException e) {
            throw SweepscopeException.cannot("copy the sample to", folder, e);
        }
        // Beside the import, so that the first chart does not wait for it.
        CompletableFuture<Void> history = CompletableFuture.runAsync(() -> addHistory(folder, files));
        ResultStore store = new ResultStore(home.sampleDatabase());
        // The copy of an earlier release gains the runs that are new; an import skips the points that are there.
        if (restoredResults || store.benchmarks().isEmpty()) {
            store.ingest(List.of(folder.resolve(RESULTS)), Labels.NONE, Progress.NONE);
        }
        history.join();
    }

    private static void addHistory(Path folder, Map<String, byte[]> files) {
        try {
            if (Files.notExists(folder.resolve(".git"))) {
                NewRepository.write(folder, "Sweepscope sample", SampleHistory.of(files));
            }
        } catch (IOException e) {
            // The sample works without it, and the screens that need a history say that there is none.
            FailureLog.write("The sample's history cannot be written", e);
        }
    }

    private static Map<String, byte[]> carried() throws IOException {
        Path program;
        try {
            program = Path.of(SampleWorkspace.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
        if (Files.isDirectory(program)) {
            return read(program.resolve(RESOURCES));
        }
        try (FileSystem jar = FileSystems.newFileSystem(program)) {
            return read(jar.getPath(RESOURCES));
        }
    }

    /** By their paths with {@code /}. */
    private static Map<String, byte[]> read(Path from) throws IOException {
        Map<String, byte[]> read = new TreeMap<>();
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                read.put(from.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
        }
        return read;
    }
}
