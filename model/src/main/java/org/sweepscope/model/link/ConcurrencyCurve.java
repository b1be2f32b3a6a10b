package org.sweepscope.model.link;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Spline;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Point;

/**
 * One deployment's metrics as functions of concurrency. A step takes a fixed time plus a time per request, so latency is
 * nearly linear in concurrency; by Little's law, so is concurrency ÷ throughput. Both are interpolated as such times.
 */
final class ConcurrencyCurve {
    /** The median exponents of concurrency in real sweeps; see the manual. */
    private record Slopes(double latency, double throughput) {
        static final Slopes AGENTIC = new Slopes(0.55, 0.3);
        static final Slopes FIXED_LENGTH = new Slopes(0.3, 0.7);
    }

    /** How a metric turns into a time. Each way is its own inverse. */
    private enum Scale {
        LATENCY,
        INTERACTIVITY,
        THROUGHPUT;

        static Optional<Scale> of(String id) {
            return id.startsWith("std_")
                    ? Optional.empty()
                    : switch (Metrics.byId(id).unit()) {
                        case "ms" -> Optional.of(LATENCY);
                        case "tok/s/user" -> Optional.of(INTERACTIVITY);
                        case "tok/s" -> Optional.of(THROUGHPUT);
                        default -> Optional.empty();
                    };
        }

        double convert(double value, int conc) {
            return switch (this) {
                case LATENCY -> value;
                case INTERACTIVITY -> 1 / value;
                case THROUGHPUT -> conc / value;
            };
        }
    }

    private final NavigableMap<Integer, Point> byConc = new TreeMap<>();

    /** Needs at least one point. Of several at one concurrency, the first counts. */
    ConcurrencyCurve(List<Point> points) {
        points.forEach(point -> byConc.putIfAbsent(point.conc(), point));
    }

    /** Rising. */
    List<Integer> concurrencies() {
        return List.copyOf(byConc.keySet());
    }

    Estimate at(int conc) {
        Point measured = byConc.get(conc);
        if (measured != null) {
            return Estimate.measured(measured);
        }
        Point like = byConc.firstEntry().getValue();
        Map<String, Double> metrics = new HashMap<>();
        for (String id : like.metrics().keySet()) {
            if (byConc.values().stream().allMatch(point -> point.metrics().getOrDefault(id, 0.0) > 0)) {
                Scale.of(id).ifPresent(scale -> metrics.put(id, scale.convert(time(id, scale, conc), conc)));
            }
        }
        List<Integer> neighbours = Stream.of(byConc.lowerKey(conc), byConc.higherKey(conc))
                .filter(Objects::nonNull)
                .toList();
        return new Estimate(
                Estimate.values(like, like.deployment(), conc, metrics),
                byConc.size() == 1
                        ? Estimate.Basis.SCALED
                        : neighbours.size() == 1 ? Estimate.Basis.EXTRAPOLATED : Estimate.Basis.INTERPOLATED,
                neighbours);
    }

    private double time(String id, Scale scale, int conc) {
        double[] concs =
                byConc.keySet().stream().mapToDouble(Integer::doubleValue).toArray();
        double[] times = byConc.values().stream()
                .mapToDouble(point -> scale.convert(point.metrics().getOrDefault(id, 0.0), point.conc()))
                .toArray();
        int last = concs.length - 1;
        if (last == 0) {
            Slopes slopes = byConc.firstEntry().getValue().workload() instanceof Workload.Agentic
                    ? Slopes.AGENTIC
                    : Slopes.FIXED_LENGTH;
            return times[0]
                    * Math.pow(conc / concs[0], scale == Scale.THROUGHPUT ? 1 - slopes.throughput() : slopes.latency());
        }
        // Noise in two points must not promise that more load is faster, or that less load gives more throughput.
        if (conc < concs[0]) {
            return Math.max(times[0] * conc / concs[0], Math.min(times[0], line(concs, times, 0, conc)));
        }
        if (conc > concs[last]) {
            return Math.max(times[last], line(concs, times, last - 1, conc));
        }
        return last == 1 ? line(concs, times, 0, conc) : new Spline(concs, times).at(conc);
    }

    private static double line(double[] x, double[] y, int from, double at) {
        return y[from] + (y[from + 1] - y[from]) * (at - x[from]) / (x[from + 1] - x[from]);
    }
}
