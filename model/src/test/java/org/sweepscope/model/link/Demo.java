package org.sweepscope.model.link;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.core.Pool;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;

/** Made-up points of {@link Fixture}'s one deployment, 1P2D on B200. */
public final class Demo {
    public static final String IMAGE = "nvcr.io/demo/engine:1";
    private static final AtomicInteger SERIAL = new AtomicInteger();

    private Demo() {}

    public static Deployment deployment(int decodeWorkers) {
        Topology topology = new Topology.Disaggregated(
                new Pool(1, Parallelism.ofTp(8)), new Pool(decodeWorkers, Parallelism.ofTp(8)));
        return new Deployment("demo", "b200", "dynamo-vllm", "fp8", "none", topology, 8 + 8 * decodeWorkers, "none");
    }

    public static Point point(int conc, double itlMillis, double throughput) {
        return point(deployment(2), conc, IMAGE, 1, Map.of("p90_itl", itlMillis / 1000, "tput_per_gpu", throughput));
    }

    public static Point point(
            Deployment deployment, int conc, String image, long importOrder, Map<String, Double> metrics) {
        return new Point(
                "p" + SERIAL.incrementAndGet(),
                deployment,
                Workload.AGENTIC,
                conc,
                null,
                null,
                image,
                new Run(null, null, null),
                importOrder,
                false,
                metrics,
                List.of(),
                null);
    }

    /** Adds a copy of the entry under another key, with one text replaced. */
    public static Fixture withTwin(Fixture files, String key, String old, String replacement) {
        String master = files.text(Fixture.MASTER);
        return files.file(
                Fixture.MASTER, master + master.replace(Fixture.KEY, key).replace(old, replacement));
    }
}
