package org.sweepscope.model;

import java.nio.file.Path;

/** Where the real files are. The benchmarks ask too, and are compiled without JUnit. */
public final class CorpusFolder {
    static final String NAMED = System.getenv("SWEEPSCOPE_CORPUS");

    private CorpusFolder() {}

    /** It need not exist. */
    public static Path of(Path project) {
        return NAMED == null ? project.resolveSibling("shared/corpus") : project.resolve(NAMED);
    }
}
