package org.sweepscope.app.window;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.ResultStore;

/** The sample that the program carries. The user gets a copy, which is theirs to edit. */
public final class SampleWorkspace {
    private static final String RESOURCES = "org/sweepscope/app/sample";

    private SampleWorkspace() {}

    /** Restores files that the copy lacks and leaves the others alone. */
    public static void install(Home home) {
        try {
            Path program = Path.of(SampleWorkspace.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(program)) {
                copyMissing(program.resolve(RESOURCES), home.sampleWorkspace());
            } else {
                try (FileSystem jar = FileSystems.newFileSystem(program)) {
                    copyMissing(jar.getPath(RESOURCES), home.sampleWorkspace());
                }
            }
        } catch (IOException e) {
            throw SweepscopeException.cannot("copy the sample to", home.sampleWorkspace(), e);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
        ResultStore store = new ResultStore(home.sampleDatabase());
        if (store.benchmarks().isEmpty()) {
            store.ingest(List.of(home.sampleWorkspace().resolve("sample-results")), Labels.NONE, Progress.NONE);
        }
    }

    private static void copyMissing(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = to.resolve(from.relativize(file).toString());
                if (Files.notExists(copy)) {
                    AtomicFiles.write(copy, Files.readAllBytes(file));
                }
            }
        }
    }
}
