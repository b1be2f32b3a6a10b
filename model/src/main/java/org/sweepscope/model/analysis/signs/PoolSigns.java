package org.sweepscope.model.analysis.signs;

import static org.sweepscope.model.analysis.signs.Readably.time;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.detail.TimeSeries.Quantity;
import org.sweepscope.model.results.points.Recency;

/** Which pool of a disaggregated deployment is at its limit. At most one of the two is named. */
final class PoolSigns {
    private static final String PREFILL_RATE = "input_tput_per_prefill_gpu";
    private static final double HEADROOM = 1.5;
    /** Between closer concurrencies, noise outweighs the trend. */
    private static final double LEAST_STEP = 1.25;

    private PoolSigns() {}

    static Map<Symptom, SignCheck> of(PointClues clues, Collection<Point> among, SignCheck queueing) {
        if (clues.point().deployment().topology() instanceof Topology.Aggregated) {
            return Map.of();
        }
        Optional<String> decode = decodeCacheFull(clues)
                .or(() -> slowerTokens(clues))
                .or(() -> queueing.isFound() ? prefillHasRoom(clues, among) : Optional.empty());
        if (decode.isPresent()) {
            return Map.of(Symptom.DECODE_BOUND, SignCheck.found(decode.get()));
        }
        if (queueing.isFound() && !(clues.waitShare() < QueueSigns.WAIT_SHARE)) {
            return Map.of(Symptom.PREFILL_BOUND, SignCheck.found(waitsForPrefill(clues)));
        }
        return clues.lower().isEmpty() || queueing.outcome() == SignCheck.Outcome.UNKNOWN
                ? Map.of(
                        Symptom.DECODE_BOUND,
                        SignCheck.unknown(
                                "Which pool limits it shows only in a queue, or against a lower concurrency."))
                : Map.of();
    }

    private static Optional<String> decodeCacheFull(PointClues clues) {
        return CacheSigns.fullIn(clues.measured(Quantity.KV_CACHE_USAGE)
                        .filter(usage -> usage.source().toLowerCase(Locale.ROOT).contains("decode")))
                .filter(SignCheck::isFound)
                .map(full -> "A decode worker had no room for more requests. " + full.sentence());
    }

    /** Requests that wait for a decode slot look like a slow prefill, unless equal prefill workers did far more. */
    private static Optional<String> prefillHasRoom(PointClues clues, Collection<Point> among) {
        double own = clues.value(PREFILL_RATE);
        // Agentic input counts cached tokens, so its rate says little about the work done.
        return clues.agentic()
                ? Optional.empty()
                : among.stream()
                        .filter(other -> samePrefillWorkers(other, clues.point())
                                && PointClues.value(other, PREFILL_RATE) >= HEADROOM * own)
                        .max(Comparator.comparingDouble(other -> PointClues.value(other, PREFILL_RATE)))
                        .map(busier -> ("Requests wait although prefill has room: it takes %s tok/s per GPU, and equal"
                                        + " workers took %s in %s at concurrency %d.")
                                .formatted(
                                        Names.number(own),
                                        Names.number(PointClues.value(busier, PREFILL_RATE)),
                                        busier.deployment().topology().family(),
                                        busier.conc()));
    }

    /** Of another deployment: where its own sweep did more, the pool is thrashing rather than idle. */
    private static boolean samePrefillWorkers(Point other, Point point) {
        Deployment theirs = other.deployment();
        Deployment ours = point.deployment();
        return theirs.topology() instanceof Topology.Disaggregated a
                && ours.topology() instanceof Topology.Disaggregated b
                && !a.equals(b)
                && a.prefill().parallelism().equals(b.prefill().parallelism())
                && Recency.curve(other).equals(Recency.curve(point))
                && Recency.origin(other).equals(Recency.origin(point));
    }

    /** More of the added load went into slower tokens than into throughput. */
    private static Optional<String> slowerTokens(PointClues clues) {
        Point point = clues.point();
        Point before = clues.lower().stream()
                .filter(other -> other.conc() * LEAST_STEP <= point.conc())
                .reduce((first, last) -> last)
                .orElse(null);
        if (before == null || !(clues.waitShare() < QueueSigns.WAIT_SHARE)) {
            return Optional.empty();
        }
        double half = Math.sqrt((double) point.conc() / before.conc());
        double gain = QueueSigns.throughput(point) / QueueSigns.throughput(before);
        return gain < half && clues.timePerToken(point) / clues.timePerToken(before) >= half
                ? Optional.of("From concurrency %d to %d, the time per token rose from %s to %s for %s in throughput."
                        .formatted(
                                before.conc(),
                                point.conc(),
                                time(clues.timePerToken(before)),
                                time(clues.timePerToken(point)),
                                Names.percent(100 * (gain - 1))))
                : Optional.empty();
    }

    private static String waitsForPrefill(PointClues clues) {
        double ttft = clues.ttft(clues.point());
        double perToken = clues.timePerToken(clues.point());
        return (ttft > 0 && perToken > 0
                        ? "Requests wait %s for prefill, and then decode at %s a token."
                                .formatted(time(ttft), time(perToken))
                        : "Requests queue before their first token.")
                + " A cap on the decode batch would look the same.";
    }
}
