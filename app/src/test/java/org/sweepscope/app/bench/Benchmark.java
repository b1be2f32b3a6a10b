package org.sweepscope.app.bench;

import java.util.List;

/** Measures some work beside its baseline. List a new one in {@link Benchmarks}. */
interface Benchmark {
    /** What {@code benchmarks/run} calls it. */
    String name();

    List<Figure> run(Bench bench) throws Exception;
}
