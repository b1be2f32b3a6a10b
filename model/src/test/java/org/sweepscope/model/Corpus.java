package org.sweepscope.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Real upstream files, kept outside the project. Tests that ask for one are skipped when they are not there. */
public final class Corpus {
    private Corpus() {}

    /** The project's root, which is also the sample workspace. */
    public static Path project() {
        return Path.of(System.getProperty("sweepscope.project", ".."))
                .toAbsolutePath()
                .normalize();
    }

    /** A named corpus may have only some of the files, as one that is made from a clone does. */
    public static Path path(String relative) {
        Path root = CorpusFolder.of(project());
        Path path = root.resolve(relative);
        Assumptions.assumeTrue(
                Files.exists(CorpusFolder.NAMED == null ? root : path),
                "Skipped: there is no " + path + ". docs/architecture.md says how to get the real files.");
        return path;
    }

    /** A writable copy of a corpus folder. */
    public static Path copy(String relative, Path target) throws IOException {
        Path source = path(relative);
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = target.resolve(source.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.write(copy, Files.readAllBytes(file));
            }
        }
        return target;
    }
}
