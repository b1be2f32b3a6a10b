package org.sweepscope.app.bench;

import java.nio.file.Path;
import java.util.List;

/** A whole {@code check} of ten times as much, against the real size. */
final class ScaleBenchmark implements Benchmark {
    private static final int TIMES = 10;

    @Override
    public String name() {
        return "scale";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        Path august = bench.august();
        Path large = LargeWorkspace.write(august, TIMES, bench.scratch("large"));
        Bench.Medians medians =
                bench.alternate(1, 5, () -> bench.sweepscope("check", large), () -> bench.sweepscope("check", august));
        return List.of(
                Figure.time("`check` on ten times `august`", "`check` on `august`", medians, TIMES),
                new Figure(
                        "Its peak memory",
                        medians.work().megabytes(),
                        "The same",
                        medians.baseline().megabytes(),
                        Figure.Unit.MEGABYTES,
                        TIMES));
    }
}
