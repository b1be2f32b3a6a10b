package org.sweepscope.model.analysis.signs;

import static org.sweepscope.model.analysis.signs.Readably.share;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.signs.PointClues.Measured;
import org.sweepscope.model.results.detail.TimeSeries.Quantity;

/** Whether the KV cache is full, and whether prefixes that it should hold are gone. */
final class CacheSigns {
    private static final double FULL = 0.9;
    /** A row has only the peak, which a healthy run can take close to the limit. */
    private static final double FULL_AT_PEAK = 0.98;

    private static final double LOST = 0.2;
    /** An offload tier that comes this close to what is possible has made up for the GPU. */
    private static final double MADE_UP = 0.02;
    /** Every real agentic row that states what its traces allow has more than this. */
    private static final double AGENTIC_TRACES_ALLOW = 0.85;

    private static final String GPU_HITS = "server_gpu_cache_hit_rate";

    private record Possible(double rate, String words) {}

    private CacheSigns() {}

    static SignCheck full(PointClues clues) {
        Optional<SignCheck> overTime = fullIn(clues.measured(Quantity.KV_CACHE_USAGE));
        if (overTime.isPresent()) {
            return overTime.get();
        }
        double peak = clues.value("gpu_kv_cache_usage_pct");
        if (Double.isNaN(peak)) {
            return SignCheck.unknown("Neither the result nor a log states how full the KV cache was.");
        }
        return peak >= FULL_AT_PEAK
                ? SignCheck.found("The KV cache reached " + share(peak) + " at its peak.")
                : SignCheck.ABSENT;
    }

    /** Found where any of the files shows a full cache for a quarter of the time; empty where there are none. */
    static Optional<SignCheck> fullIn(Stream<Measured> usages) {
        return usages.max(Comparator.comparingDouble(CacheSigns::timeFull))
                .map(usage -> timeFull(usage) < 0.25
                        ? SignCheck.ABSENT
                        : SignCheck.found(
                                "The KV cache was at least %s full for %.0f%% of the time, with a median of %s (%s)."
                                        .formatted(
                                                share(FULL),
                                                100 * timeFull(usage),
                                                share(usage.median()),
                                                usage.source())));
    }

    private static double timeFull(Measured usage) {
        return (double) usage.values().stream().filter(value -> value >= FULL).count()
                / usage.values().size();
    }

    static SignCheck hitsLost(PointClues clues, boolean queueing) {
        Optional<Possible> possible = possible(clues);
        if (possible.isEmpty()) {
            return SignCheck.ABSENT;
        }
        double hits = clues.value(GPU_HITS);
        if (Double.isNaN(hits)) {
            hits = clues.measured(Quantity.CACHE_HIT_RATE)
                    .mapToDouble(Measured::median)
                    .max()
                    .orElse(Double.NaN);
        }
        if (Double.isNaN(hits)) {
            return SignCheck.unknown("Neither the result nor a log states the cache hit rate.");
        }
        double offloaded = clues.value("server_cpu_cache_hit_rate", "server_external_cache_hit_rate");
        boolean madeUp = !queueing && hits + offloaded >= possible.get().rate() - MADE_UP;
        return hits > possible.get().rate() - LOST || madeUp
                ? SignCheck.ABSENT
                : SignCheck.found("The GPU's cache served %s of the input, against %s%s."
                        .formatted(
                                share(hits),
                                possible.get().words(),
                                offloaded > 0 ? "; the offload tier served " + share(offloaded) : ""));
    }

    /** Empty for random prompts, which have no hits to lose. */
    private static Optional<Possible> possible(PointClues clues) {
        double stated = clues.value("theoretical_cache_hit_rate", "theoretical_infinite_cache_hit_rate");
        if (stated > 0) {
            return Optional.of(new Possible(stated, share(stated) + " that the traces allow"));
        }
        Stream<Possible> reached = clues.lower().stream()
                .filter(point -> point.metrics().containsKey(GPU_HITS))
                .map(point -> {
                    double rate = PointClues.value(point, GPU_HITS);
                    return new Possible(rate, share(rate) + " at concurrency " + point.conc());
                });
        Possible usual = new Possible(
                AGENTIC_TRACES_ALLOW, "over " + share(AGENTIC_TRACES_ALLOW) + " that agentic traces usually allow");
        return Stream.concat(reached, clues.agentic() ? Stream.of(usual) : Stream.empty())
                .max(Comparator.comparingDouble(Possible::rate));
    }
}
