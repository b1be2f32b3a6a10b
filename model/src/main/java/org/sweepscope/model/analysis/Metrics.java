package org.sweepscope.model.analysis;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.results.Point;

/** Gives upstream's flat metric names a label, a unit and a direction. A name it does not know is plotted as it is. */
public final class Metrics {
    private static final List<String> STATISTICS =
            List.of("mean", "median", "p75", "p90", "p95", "p99", "p99.9", "std");
    private static final Pattern STATISTIC = Pattern.compile("(mean|median|std|p\\d+(?:\\.\\d+)?)_(.+)");
    private static final Pattern COST_LIKE = Pattern.compile("joules|energy|power|cost|latency|error");
    private static final String MS = "ms";
    private static final String PER_USER = "tok/s/user";

    private record Kind(String name, String label, String unit, Direction better) {}

    /** In the order that lists show them. */
    private static final List<Kind> KINDS = List.of(
            rate("tput_per_gpu", "Throughput per GPU", "tok/s"),
            rate("output_tput_per_gpu", "Output throughput per GPU", "tok/s"),
            rate("output_tput_per_decode_gpu", "Output throughput per decode GPU", "tok/s"),
            rate("input_tput_per_gpu", "Input throughput per GPU", "tok/s"),
            rate("input_tput_per_prefill_gpu", "Input throughput per prefill GPU", "tok/s"),
            latency("itl", "ITL"),
            latency("tpot", "TPOT"),
            rate("intvty", "interactivity", PER_USER),
            latency("ttft", "TTFT"),
            latency("e2el", "end-to-end latency"),
            latency("ttlt", "time to last token"),
            latency("full_response_itl", "full-response ITL"),
            rate("full_response_intvty", "full-response interactivity", PER_USER),
            rate("e2e_norm_intvty", "end-to-end interactivity", PER_USER),
            rate("total_tput_tps", "Total throughput", "tok/s"),
            rate("output_tput_tps", "Output throughput", "tok/s"),
            rate("input_tput_tps", "Input throughput", "tok/s"),
            new Kind("qps", "request rate", "req/s", Direction.HIGHER),
            new Kind("avg_power_w", "Measured power per GPU", "W", Direction.LOWER),
            new Kind("duration_seconds", "Duration", "s", Direction.LOWER));

    private Metrics() {}

    public static Metric byId(String id) {
        Matcher parts = STATISTIC.matcher(id);
        String statistic = parts.matches() ? parts.group(1) + " " : "";
        Kind kind = kind(id);
        String label = statistic + kind.label();
        boolean percentile = statistic.startsWith("p");
        boolean latency = kind.unit().equals(MS);
        // A failed run reports zeros, and a zero latency would dominate every real point.
        boolean positive = !statistic.equals("std ") && (latency || kind.unit().startsWith("tok/s"));
        return new Metric(id, percentile ? label : Names.capitalised(label), kind.unit(), kind.better(), point -> {
            Double value = point.metrics().get(id);
            if (value == null || (positive && value <= 0)) {
                return Double.NaN;
            }
            return latency ? value * 1000 : value;
        });
    }

    /** Whether the name is one of upstream's, even if no point at hand reports it. */
    public static boolean isStandard(String id) {
        Matcher parts = STATISTIC.matcher(id);
        return KINDS.contains(kind(id))
                && (parts.matches()
                        ? STATISTICS.contains(parts.group(1))
                        : Character.isUpperCase(kind(id).label().charAt(0))
                                && !kind(id).unit().equals(MS));
    }

    /** The metrics that the points report, each with the number of points that have it. */
    public static Map<Metric, Integer> reportedBy(Collection<Point> points) {
        Map<String, Integer> counts = new HashMap<>();
        points.forEach(point -> point.metrics().keySet().forEach(id -> counts.merge(id, 1, Integer::sum)));
        // Upstream computes it as 1 / std_tpot, which means nothing.
        counts.remove("std_intvty");
        Map<Metric, Integer> reported = new LinkedHashMap<>();
        counts.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Comparator.comparingInt(Metrics::kindRank)
                        .thenComparing(id -> kind(id).name())
                        .thenComparingInt(id -> STATISTICS.indexOf(id.split("_", 2)[0]))
                        .thenComparing(Comparator.naturalOrder())))
                .forEach(entry -> reported.put(byId(entry.getKey()), entry.getValue()));
        return reported;
    }

    private static int kindRank(String id) {
        int rank = KINDS.indexOf(kind(id));
        return rank < 0 ? KINDS.size() : rank;
    }

    private static Kind kind(String id) {
        Matcher parts = STATISTIC.matcher(id);
        String name = parts.matches() ? parts.group(2) : id;
        return KINDS.stream()
                .filter(kind -> kind.name().equals(name))
                .findFirst()
                .orElseGet(() -> new Kind(
                        name,
                        name.replace('_', ' ')
                                .replace("gpu", "GPU")
                                .replace("cpu", "CPU")
                                .replace("kv ", "KV "),
                        "",
                        COST_LIKE.matcher(name).find() ? Direction.LOWER : Direction.HIGHER));
    }

    private static Kind latency(String name, String label) {
        return new Kind(name, label, MS, Direction.LOWER);
    }

    private static Kind rate(String name, String label, String unit) {
        return new Kind(name, label, unit, Direction.HIGHER);
    }
}
