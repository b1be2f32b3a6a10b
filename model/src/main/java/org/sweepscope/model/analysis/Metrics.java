package org.sweepscope.model.analysis;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.results.Point;

/** Gives upstream's flat metric names a label, a unit and a direction. A name it does not know is plotted as it is. */
public final class Metrics {
    private static final List<String> STATISTICS =
            List.of("mean", "median", "p75", "p90", "p95", "p99", "p99.9", "std");
    private static final Pattern STATISTIC = Pattern.compile("(mean|median|std|p\\d+(?:\\.\\d+)?)_(.+)");
    private static final Pattern COST_LIKE = Pattern.compile("joules|energy|power|cost|latency|error");
    private static final Pattern MEASURED_POWER = Pattern.compile("power_w$|joules_per_|energy_j$");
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
            new Kind("joules_per_total_token", "Measured energy per token", "J", Direction.LOWER),
            new Kind("joules_per_output_token", "Measured energy per output token", "J", Direction.LOWER),
            new Kind("joules_per_input_token", "Measured energy per input token", "J", Direction.LOWER),
            new Kind("total_gpu_energy_j", "Measured energy", "J", Direction.LOWER),
            new Kind("duration_seconds", "Duration", "s", Direction.LOWER));

    private Metrics() {}

    /** A metric that needs prices has the built-in ones, until a {@link View} gives it its own. */
    public static Metric byId(String id) {
        return PricedMetric.of(id).map(priced -> priced.at(Prices.BUILT_IN)).orElseGet(() -> reported(id));
    }

    static Metric priced(Metric metric, Prices prices) {
        return PricedMetric.of(metric.id()).map(priced -> priced.at(prices)).orElse(metric);
    }

    private static Metric reported(String id) {
        boolean power = isMeasuredPower(id);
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
            if (value == null || (positive && value <= 0) || (power && !hasValidPower(point))) {
                return Double.NaN;
            }
            return latency ? value * 1000 : value;
        });
    }

    /** Whether the name is one of upstream's, even if no point at hand reports it. */
    public static boolean isStandard(String id) {
        Matcher parts = STATISTIC.matcher(id);
        if (PricedMetric.of(id).isPresent()) {
            return true;
        }
        return KINDS.contains(kind(id))
                && (parts.matches()
                        ? STATISTICS.contains(parts.group(1))
                        : Character.isUpperCase(kind(id).label().charAt(0))
                                && !kind(id).unit().equals(MS));
    }

    /** The metrics that the points report, each with the number of points that have a usable value. */
    public static Map<Metric, Integer> reportedBy(Collection<Point> points) {
        return counted(namedBy(points).stream(), points);
    }

    /** The metrics for which any point has a number, usable or not. */
    public static List<Metric> namedBy(Collection<Point> points) {
        // Stored points share their sets of names, of which there are few.
        Set<Set<String>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        points.forEach(point -> seen.add(point.metrics().keySet()));
        return seen.stream()
                .flatMap(Set::stream)
                .distinct()
                // Upstream computes it as 1 / std_tpot, which means nothing.
                .filter(id -> !id.equals("std_intvty"))
                .sorted(Comparator.comparingInt(Metrics::kindRank)
                        .thenComparing(id -> kind(id).name())
                        .thenComparingInt(id -> STATISTICS.indexOf(id.split("_", 2)[0]))
                        .thenComparing(Comparator.naturalOrder()))
                .map(Metrics::byId)
                .toList();
    }

    /** The cost and per-MW metrics that the points have at these prices, counted likewise. */
    public static Map<Metric, Integer> pricedFor(Collection<Point> points, Prices prices) {
        return counted(Arrays.stream(PricedMetric.values()).map(priced -> priced.at(prices)), points);
    }

    private static Map<Metric, Integer> counted(Stream<Metric> metrics, Collection<Point> points) {
        List<Metric> all = metrics.toList();
        int[] having = new int[all.size()];
        // Point by point, so that each is fetched from memory once.
        for (Point point : points) {
            for (int i = 0; i < having.length; i++) {
                having[i] += all.get(i).of(point).isPresent() ? 1 : 0;
            }
        }
        Map<Metric, Integer> counts = new LinkedHashMap<>();
        for (int i = 0; i < having.length; i++) {
            counts.put(all.get(i), having[i]);
        }
        counts.values().removeIf(count -> count == 0);
        return counts;
    }

    /** The "p90" of {@code p90_itl}; empty for a metric that is no statistic. */
    public static String statistic(Metric metric) {
        Matcher parts = STATISTIC.matcher(metric.id());
        return parts.matches() ? parts.group(1) : "";
    }

    /** The label that all statistics of one quantity share: "ITL". */
    public static String quantity(Metric metric) {
        return statistic(metric).isEmpty()
                ? metric.label()
                : Names.capitalised(kind(metric.id()).label());
    }

    /** Whether the metric is an input throughput, or is computed from one. */
    public static boolean isInput(Metric metric) {
        return PricedMetric.of(metric.id())
                .map(priced -> priced.throughput)
                .orElse(metric.id())
                .startsWith("input_tput");
    }

    static boolean isTimePerToken(Metric metric) {
        return Set.of("itl", "tpot", "full_response_itl")
                        .contains(kind(metric.id()).name())
                && !statistic(metric).equals("std");
    }

    static boolean isMeasuredPower(String id) {
        return MEASURED_POWER.matcher(id).find();
    }

    /** Upstream's own test: earlier schemas measured over other windows. */
    static boolean hasValidPower(Point point) {
        return point.metrics().getOrDefault("power_valid", 0.0) == 1
                && point.metrics().getOrDefault("power_metric_schema_version", 0.0) == 2;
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
