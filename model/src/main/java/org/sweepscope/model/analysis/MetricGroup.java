package org.sweepscope.model.analysis;

import java.util.regex.Pattern;
import org.sweepscope.model.core.Internal;

/** The headings under which lists show the metrics, in their order. */
@Internal
public enum MetricGroup {
    LATENCY("Latency"),
    INTERACTIVITY("Interactivity"),
    THROUGHPUT("Throughput"),
    COST_AND_POWER("Cost and power"),
    CACHE("Cache"),
    SWEEP("Sweep"),
    OTHER("Other");

    private static final Pattern POWER = Pattern.compile("power_w$|joules|energy");
    private static final Pattern CACHES = Pattern.compile("cache|hit_rate|(?:^|_)kv_");

    private final String title;

    MetricGroup(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public static MetricGroup of(Metric metric) {
        if (metric.swept()) {
            return SWEEP;
        }
        if (PricedMetric.of(metric.id()).isPresent()
                || POWER.matcher(metric.id()).find()) {
            return COST_AND_POWER;
        }
        return switch (metric.unit()) {
            case "ms" -> LATENCY;
            case "tok/s/user" -> INTERACTIVITY;
            case "tok/s", "req/s" -> THROUGHPUT;
            default -> CACHES.matcher(metric.id()).find() ? CACHE : OTHER;
        };
    }
}
