package org.sweepscope.model.results.detail;

import java.util.List;
import java.util.Locale;

/**
 * One quantity over time, as one file has it.
 *
 * @param source the file's name, followed by the role or endpoint in brackets where the file has several
 * @param values in order of time
 */
public record TimeSeries(String source, Quantity quantity, List<TimedValue> values) {
    /** Shares run from 0 to 1. */
    public enum Quantity {
        RUNNING,
        WAITING,
        KV_CACHE_USAGE,
        CACHE_HIT_RATE,
        /** The mean over the GPUs. */
        GPU_POWER_W,
        /** The mean over the GPUs. */
        GPU_UTILIZATION;

        /** As in the SQL view {@code series}. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public record TimedValue(double seconds, double value) {}
}
