package org.sweepscope.app.bench;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.core.Pool;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.Run;

/** Seeded synthetic points of one benchmark, in memory. Each has a recipe of its own, so none replaces another. */
final class SyntheticPoints implements PointSource {
    static final List<String> PRECISIONS = List.of("fp4", "fp8");

    private static final org.sweepscope.model.results.Benchmark BENCHMARK =
            new org.sweepscope.model.results.Benchmark("dsr1", new Workload.FixedLength(1024, 1024));
    private static final List<String> GPUS = List.of("h200", "b200", "gb300", "mi355x");
    private static final List<String> FRAMEWORKS = List.of("sglang", "vllm", "trt");
    private static final int RUNS = 60;

    private final SplittableRandom random = new SplittableRandom(1);
    private final Map<Deployment, Deployment> deployments = new HashMap<>();
    private final List<Point> points;

    SyntheticPoints(int perPrecision) {
        points = IntStream.range(0, perPrecision * PRECISIONS.size())
                .mapToObj(this::point)
                .toList();
    }

    List<Point> all() {
        return points;
    }

    @Override
    public Map<org.sweepscope.model.results.Benchmark, Integer> benchmarks() {
        return Map.of(BENCHMARK, points.size());
    }

    @Override
    public List<Point> points(org.sweepscope.model.results.Benchmark wanted) {
        return wanted.equals(BENCHMARK) ? points : List.of();
    }

    private Point point(int serial) {
        int gpu = random.nextInt(GPUS.size());
        int tp = 1 << random.nextInt(4);
        int conc = (int) Math.pow(2, random.nextDouble(10));
        int run = random.nextInt(RUNS);
        double tpot = (0.004 + 0.0003 * conc / tp) * random.nextDouble(0.8, 2.5) / (1 + 0.3 * gpu);
        double output = conc / tpot / tp * random.nextDouble(0.5, 1);
        Deployment deployment = new Deployment(
                BENCHMARK.model(),
                GPUS.get(gpu),
                FRAMEWORKS.get(random.nextInt(FRAMEWORKS.size())),
                PRECISIONS.get(serial % PRECISIONS.size()),
                random.nextBoolean() ? "mtp" : "none",
                new Topology.Aggregated(new Pool(1, Parallelism.ofTp(tp))),
                tp,
                "none");
        Map<String, Double> metrics = new HashMap<>(Map.of("tput_per_gpu", 2 * output, "output_tput_per_gpu", output));
        Map.of("mean", 0.92, "median", 0.9, "p90", 1.0, "p99", 1.2).forEach((statistic, factor) -> {
            metrics.put(statistic + "_tpot", tpot * factor);
            metrics.put(statistic + "_itl", tpot * factor);
            metrics.put(statistic + "_intvty", 1 / (tpot * factor));
            metrics.put(statistic + "_ttft", 30 * tpot * factor);
            metrics.put(statistic + "_e2el", 1054 * tpot * factor);
        });
        return new Point(
                "point-" + serial,
                // As from the store, equal deployments are one object.
                deployments.computeIfAbsent(deployment, Function.identity()),
                BENCHMARK.workload(),
                conc,
                "recipe-" + serial,
                null,
                null,
                new Run(Integer.toString(1000 + run), LocalDate.of(2026, 1, 1).plusDays(run), null),
                1,
                true,
                Map.copyOf(metrics),
                List.of("synthetic"),
                null);
    }
}
