package org.sweepscope.model.analysis.signs;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.detail.PointDetail;
import org.sweepscope.model.results.detail.TimeSeries;

/**
 * What the signs of one point are read from. An unknown number is NaN, which fails every comparison.
 *
 * @param lower the points of its sweep with a lower concurrency, rising
 */
record PointClues(Point point, List<Point> lower, PointDetail detail) {
    /** One file's values within the measured window, sorted by size. */
    record Measured(String source, List<Double> values) {
        double quantile(double share) {
            return values.get((int) (share * values.size()));
        }

        double median() {
            return quantile(0.5);
        }
    }

    /** The first of these metrics that the point has, as stored: times are in seconds. */
    static double value(Point point, String... ids) {
        return Arrays.stream(ids)
                .filter(point.metrics()::containsKey)
                .mapToDouble(point.metrics()::get)
                .findFirst()
                .orElse(Double.NaN);
    }

    double value(String... ids) {
        return value(point, ids);
    }

    boolean agentic() {
        return point.workload() instanceof Workload.Agentic;
    }

    /**
     * The statistic that stands for a typical request. A fixed-length run starts with a burst, which inflates its mean.
     * Agentic requests vary so much that only means add up.
     */
    String statistic() {
        return (agentic() ? Stream.of("mean", "median") : Stream.of("median", "mean"))
                .filter(statistic -> value(statistic + "_ttft") > 0)
                .findFirst()
                .orElse("median");
    }

    double ttft(Point of) {
        double ttft = value(of, statistic() + "_ttft");
        return ttft > 0 ? ttft : Double.NaN;
    }

    /** Fixed-length ITL is the gap between chunks of several tokens, so it cannot stand in there. */
    double timePerToken(Point of) {
        return value(of, statistic() + "_tpot", statistic() + (agentic() ? "_itl" : "_tpot"));
    }

    double endToEnd() {
        double stated = value(statistic() + "_e2el");
        if (stated > 0) {
            return stated;
        }
        double tokens = point.workload() instanceof Workload.FixedLength lengths
                ? lengths.osl()
                : value(statistic() + "_output_tokens_actual");
        return ttft(point) + tokens * timePerToken(point);
    }

    /** The part of a request that passes before its first token. */
    double waitShare() {
        return Math.min(1, ttft(point) / endToEnd());
    }

    /** One for each file that has the quantity. Start-up and warm-up are left out where the window is known. */
    Stream<Measured> measured(TimeSeries.Quantity quantity) {
        double end = detail.measuredSeconds().orElse(Double.POSITIVE_INFINITY);
        return detail.series().stream()
                .filter(series -> series.quantity() == quantity)
                .map(series -> new Measured(
                        series.source(),
                        series.values().stream()
                                .filter(at -> at.seconds() >= 0 && at.seconds() <= end)
                                .map(TimeSeries.TimedValue::value)
                                .sorted()
                                .toList()))
                .filter(measured -> !measured.values().isEmpty());
    }
}
