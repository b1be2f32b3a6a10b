package org.sweepscope.model.analysis.signs;

import static org.sweepscope.model.analysis.signs.Readably.time;
import static org.sweepscope.model.analysis.signs.Readably.whole;

import java.util.Comparator;
import java.util.Optional;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.signs.PointClues.Measured;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.detail.TimeSeries.Quantity;

/** Whether more is asked of a deployment than it can serve. */
final class QueueSigns {
    /** Below this part of a request, the wait for the first token seldom holds a point back. */
    static final double WAIT_SHARE = 0.2;

    private static final double TTFT_GROWTH = 4;
    private static final double LEAST_WAIT_SECONDS = 3;
    /** Long outputs make even a long wait a small part of a request. */
    private static final double LONG_WAIT_SECONDS = 15;

    private static final double STEEP_GROWTH = 10;
    /** Slower than any prefill of an idle deployment in real results. */
    private static final double SLOW_PREFILL_TOKENS_PER_SECOND = 5_000;

    private static final double USUAL_AGENTIC_INPUT = 100_000;
    private static final double SLIGHT = 0.1;
    private static final double FALL = 0.1;

    private QueueSigns() {}

    /** A quiet log does not rule a queue out: requests also wait in a router, or for a worker whose log is missing. */
    static SignCheck queueing(PointClues clues) {
        Optional<String> seen = clues.measured(Quantity.WAITING)
                .sorted(Comparator.comparingDouble(Measured::median).reversed())
                .flatMap(waiting -> inSeries(clues, waiting).stream())
                .findFirst();
        if (seen.isPresent()) {
            return SignCheck.found(seen.get());
        }
        SignCheck fromTtft = fromTtft(clues);
        return fromTtft.isFound() || clues.measured(Quantity.WAITING).findAny().isEmpty() ? fromTtft : SignCheck.ABSENT;
    }

    private static Optional<String> inSeries(PointClues clues, Measured waiting) {
        // A prefill worker runs so few requests at once that a handful in line would count, though none waits long.
        if (clues.waitShare() < SLIGHT
                && waiting.median() < SLIGHT * clues.point().conc()) {
            return Optional.empty();
        }
        return clues.measured(Quantity.RUNNING)
                .filter(running -> running.source().equals(waiting.source()))
                .findFirst()
                .filter(running -> waiting.median() >= Math.max(2, running.median() / 2))
                .map(running -> "At the median, %s waited while %s ran (%s)%s."
                        .formatted(
                                Words.count(Math.round(waiting.median()), "request"),
                                whole(running.median()),
                                waiting.source(),
                                clues.ttft(clues.point()) > 0 ? ", and the " + ttft(clues) : ""));
    }

    private static SignCheck fromTtft(PointClues clues) {
        double ttft = clues.ttft(clues.point());
        if (Double.isNaN(clues.waitShare())) {
            return SignCheck.unknown("Without a log, a queue shows only in TTFT against end-to-end latency.");
        }
        if (clues.point().conc() == 1 || ttft < LEAST_WAIT_SECONDS) {
            return SignCheck.ABSENT;
        }
        boolean smallPart = clues.waitShare() < WAIT_SHARE;
        String wait = "The %s, %.0f%% of a request's time, ".formatted(ttft(clues), 100 * clues.waitShare());
        Optional<Point> quickest = clues.lower().stream()
                .filter(point -> clues.ttft(point) > 0)
                .min(Comparator.comparingDouble(clues::ttft));
        double growth = ttft / quickest.map(clues::ttft).orElse(Double.NaN);
        if (smallPart ? growth >= STEEP_GROWTH && ttft >= LONG_WAIT_SECONDS : growth >= TTFT_GROWTH) {
            return SignCheck.found(wait
                    + "against %s at concurrency %d."
                            .formatted(
                                    time(ttft / growth), quickest.orElseThrow().conc()));
        }
        // A request that runs alone shows how long prefill really takes.
        if (smallPart || quickest.filter(point -> point.conc() == 1).isPresent()) {
            return SignCheck.ABSENT;
        }
        if (ttft >= LEAST_WAIT_SECONDS + inputTokens(clues) / SLOW_PREFILL_TOKENS_PER_SECOND) {
            return SignCheck.found(wait + "which is longer than the prefill of its input should take.");
        }
        return quickest.isPresent()
                ? SignCheck.ABSENT
                : SignCheck.unknown(wait + "but only a log or a lower concurrency can tell a queue from prefill.");
    }

    private static double inputTokens(PointClues clues) {
        if (clues.point().workload() instanceof Workload.FixedLength lengths) {
            return lengths.isl();
        }
        double stated = clues.value("mean_input_tokens", "median_input_tokens");
        return stated > 0 ? stated : USUAL_AGENTIC_INPUT;
    }

    private static String ttft(PointClues clues) {
        return clues.statistic() + " TTFT is " + time(clues.ttft(clues.point()));
    }

    static SignCheck throughputFalls(PointClues clues) {
        double own = throughput(clues.point());
        return clues.lower().stream()
                .filter(point -> own <= (1 - FALL) * throughput(point))
                .max(Comparator.comparingDouble(QueueSigns::throughput))
                .map(best -> SignCheck.found("Throughput per GPU is %s tok/s, against %s at concurrency %d."
                        .formatted(Names.number(own), Names.number(throughput(best)), best.conc())))
                .orElse(SignCheck.ABSENT);
    }

    static double throughput(Point point) {
        return PointClues.value(point, "tput_per_gpu");
    }
}
