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

    public static Path path(String relative) {
        Path corpus = project().resolveSibling("shared/corpus");
        Assumptions.assumeTrue(Files.isDirectory(corpus), "Skipped: the corpus of real files is not at " + corpus);
        return corpus.resolve(relative);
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
