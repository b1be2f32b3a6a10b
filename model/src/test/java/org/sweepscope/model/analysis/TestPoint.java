package org.sweepscope.model.analysis;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.core.Pool;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.Run;

/** Builds made-up points: by default Kimi-K3 on eight B200s, agentic, each at a concurrency of its own. */
public final class TestPoint {
    public static final Benchmark KIMI = new Benchmark("kimik3", Workload.AGENTIC);
    private static final AtomicInteger SERIAL = new AtomicInteger();

    private final int serial = SERIAL.incrementAndGet();
    private final Map<String, Double> metrics = new HashMap<>();
    private Benchmark benchmark = KIMI;
    private String gpu = "b200";
    private String precision = "fp4";
    private int tp = 8;
    private int conc = serial;
    private String dataset;
    private String image;
    private String fingerprint;
    private Run run = new Run(null, null, null);
    private long importOrder = 1;
    private boolean synthetic;

    public static TestPoint at(double itlMillis, double throughput) {
        return new TestPoint().metric("p90_itl", itlMillis / 1000).metric("tput_per_gpu", throughput);
    }

    public static PointSource source(List<Point> points) {
        Map<Benchmark, List<Point>> all = points.stream()
                .collect(Collectors.groupingBy(
                        point -> new Benchmark(point.deployment().model(), point.workload())));
        return new PointSource() {
            @Override
            public Map<Benchmark, Integer> benchmarks() {
                return all.keySet().stream()
                        .collect(
                                Collectors.toMap(key -> key, key -> all.get(key).size()));
            }

            @Override
            public List<Point> points(Benchmark wanted) {
                return all.getOrDefault(wanted, List.of());
            }
        };
    }

    public TestPoint metric(String id, double value) {
        metrics.put(id, value);
        return this;
    }

    public TestPoint of(Benchmark value) {
        benchmark = value;
        return this;
    }

    public TestPoint on(String gpuKey, int size) {
        gpu = gpuKey;
        tp = size;
        return this;
    }

    public TestPoint precision(String value) {
        precision = value;
        return this;
    }

    public TestPoint conc(int value) {
        conc = value;
        return this;
    }

    public TestPoint dataset(String value) {
        dataset = value;
        return this;
    }

    public TestPoint image(String value) {
        image = value;
        return this;
    }

    public TestPoint fingerprint(String value) {
        fingerprint = value;
        return this;
    }

    public TestPoint run(String id, String date, long order) {
        run = new Run(id, date == null ? null : LocalDate.parse(date), null);
        importOrder = order;
        return this;
    }

    public TestPoint synthetic() {
        synthetic = true;
        return this;
    }

    public Point build() {
        Topology topology = new Topology.Aggregated(new Pool(1, Parallelism.ofTp(tp)));
        Deployment deployment = new Deployment(benchmark.model(), gpu, "vllm", precision, "none", topology, tp, "none");
        return new Point(
                "p" + serial,
                deployment,
                benchmark.workload(),
                conc,
                fingerprint,
                dataset,
                image,
                run,
                importOrder,
                synthetic,
                Map.copyOf(metrics),
                List.of("made-up.json"),
                null);
    }
}
