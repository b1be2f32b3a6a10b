package org.sweepscope.model.results.detail;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A point's requests, in a size that does not grow with their number.
 *
 * @param percentiles of the measured requests that succeeded: for each measure that they have, 101 values from the least to the most
 * @param shown an even sample in order of time, with warm-up and errors among it; all requests where they are few
 */
public record RequestSummary(
        long succeeded, long failed, long warmUp, Map<Measure, List<Double>> percentiles, List<TimedRequest> shown) {
    /** Times are in ms. */
    public enum Measure {
        TTFT,
        ITL,
        E2EL,
        INPUT_TOKENS,
        OUTPUT_TOKENS
    }

    /**
     * Latencies are in ms, and NaN stands for unknown.
     *
     * @param error null for a request that succeeded
     */
    public record TimedRequest(
            boolean warmUp,
            double startSeconds,
            double ttft,
            double itl,
            double e2el,
            double inputTokens,
            double outputTokens,
            @Nullable String error) {}
}
