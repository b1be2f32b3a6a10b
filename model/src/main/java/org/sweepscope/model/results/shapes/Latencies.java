package org.sweepscope.model.results.shapes;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sweepscope.model.core.Workload;

/** Gives ITL and interactivity one meaning per workload, whatever the shape that they came in. */
public final class Latencies {
    /** What a source means by p90 interactivity. */
    enum Interactivity {
        /** 1 / p90 ITL, so either gives the other. */
        SLOW_TAIL,
        /** The p90 of each request's 1 / ITL: the fastest requests. It says nothing about p90 ITL. */
        FAST_TAIL
    }

    private static final Set<String> NAMES =
            Set.of("ttft", "e2el", "tpot", "itl", "intvty", "full_response_itl", "full_response_intvty");
    /** Nested rows round seconds to five decimals. */
    private static final double ROUNDING = 0.51e-5;

    private Latencies() {}

    /** Here interactivity is 1 / TPOT, and ITL is the gap between streamed chunks, which nothing else gives. */
    static void resolveFixedLength(Map<String, Double> metrics) {
        metrics.keySet().removeIf(key -> unmeasured(key, metrics.getOrDefault(key, 0.0)));
        metrics.remove("std_intvty"); // Upstream writes 1 / std_tpot, which means nothing.
        statistics(metrics, "tpot").forEach((statistic, tpot) -> {
            if (!statistic.equals("std")) {
                metrics.putIfAbsent(statistic + "_intvty", 1 / tpot);
            }
        });
    }

    static void resolveAgentic(Map<String, Double> metrics, Interactivity stated) {
        metrics.keySet().removeIf(key -> unmeasured(key, metrics.getOrDefault(key, 0.0)));
        // The two timings can differ widely, so a row takes every statistic from the same one.
        boolean full = hasFullResponse(metrics);
        Map<String, Double> itl = statistics(metrics, full ? "full_response_itl" : "itl");
        Map<String, Double> interactivity = statistics(metrics, full ? "full_response_intvty" : "intvty");
        Map<String, Double> plain = statistics(metrics, "intvty");
        metrics.keySet().removeIf(Latencies::isItlOrInteractivity);
        interactivity.forEach((statistic, value) -> {
            if (statistic.equals("std")) {
                metrics.put("std_intvty", value);
            } else if (stated == Interactivity.SLOW_TAIL) {
                itl.putIfAbsent(statistic, 1 / value);
            }
        });
        itl.forEach((statistic, value) -> {
            metrics.put(statistic + "_itl", value);
            if (!statistic.equals("std")) {
                // A stated value that agrees was computed before ITL was rounded, and is the more precise.
                double precise = interactivity.getOrDefault(statistic, plain.getOrDefault(statistic, 1 / value));
                boolean agrees = stated == Interactivity.SLOW_TAIL && Math.abs(1 / precise - value) <= ROUNDING;
                metrics.put(statistic + "_intvty", agrees ? precise : 1 / value);
            }
        });
    }

    /** The warning for a fixed-length row whose interactivity is not 1 / TPOT, beyond what rounding explains. */
    static Optional<String> contradiction(Observation observation) {
        if (observation.workload().equals(Workload.AGENTIC)) {
            return Optional.empty();
        }
        for (String statistic : List.of("median", "mean")) {
            double tpot = observation.metrics().getOrDefault(statistic + "_tpot", Double.NaN);
            double interactivity = observation.metrics().getOrDefault(statistic + "_intvty", Double.NaN);
            if (tpot * interactivity > 2 || tpot * interactivity < 0.5) {
                return Optional.of(String.format(
                        Locale.ROOT,
                        "its %s TPOT of %.2f ms contradicts its interactivity of %.2f tokens/s/user, which means %.2f ms;"
                                + " both are kept as stated, so check the units in the file",
                        statistic,
                        tpot * 1000,
                        interactivity,
                        1000 / interactivity));
            }
        }
        return Optional.empty();
    }

    public static boolean hasFullResponse(Map<String, Double> metrics) {
        return metrics.keySet().stream().anyMatch(key -> measures(key, "full_response_itl") && !key.startsWith("std_"));
    }

    public static boolean isItlOrInteractivity(String key) {
        return measures(key, "itl") || measures(key, "intvty");
    }

    static boolean isLatency(String key) {
        return NAMES.contains(key.substring(key.indexOf('_') + 1));
    }

    /** Clients write 0 for a latency that they did not measure, and it would dominate every real one. */
    private static boolean unmeasured(String key, double value) {
        return value <= 0 && isLatency(key) && !key.startsWith("std_");
    }

    private static boolean measures(String key, String metric) {
        return key.endsWith(metric) && key.indexOf('_') > 0 && key.indexOf('_') == key.length() - metric.length() - 1;
    }

    private static Map<String, Double> statistics(Map<String, Double> metrics, String metric) {
        Map<String, Double> found = new HashMap<>();
        metrics.forEach((key, value) -> {
            if (measures(key, metric)) {
                found.put(key.substring(0, key.indexOf('_')), value);
            }
        });
        return found;
    }
}
