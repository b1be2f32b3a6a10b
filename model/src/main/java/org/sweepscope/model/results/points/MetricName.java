package org.sweepscope.model.results.points;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Point;

/** What one of upstream's flat metric names means. A name that is not known here is a plain number. */
public final class MetricName {
    private static final List<String> STATISTICS =
            List.of("mean", "median", "p75", "p90", "p95", "p99", "p99.9", "std");
    private static final Pattern STATISTIC = Pattern.compile("(mean|median|std|p\\d+(?:\\.\\d+)?)_(.+)");
    private static final Pattern COST_LIKE =
            Pattern.compile("joules|energy|power|cost|latency|error|failed|cache_usage");
    private static final Pattern MEASURED_POWER = Pattern.compile("power_w$|joules_per_|energy_j$");
    private static final Pattern SHARE = Pattern.compile("(?:hit_rate|kv_cache_usage_pct)$");
    private static final String MS = "ms";
    private static final String PER_USER = "tok/s/user";

    private record Kind(String name, String label, String unit, boolean lowerIsBetter) {}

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
            new Kind("qps", "request rate", "req/s", false),
            new Kind("avg_power_w", "Measured power per GPU", "W", true),
            new Kind("joules_per_total_token", "Measured energy per token", "J", true),
            new Kind("joules_per_output_token", "Measured energy per output token", "J", true),
            new Kind("joules_per_input_token", "Measured energy per input token", "J", true),
            new Kind("total_gpu_energy_j", "Measured energy", "J", true),
            new Kind("duration_seconds", "Duration", "s", true));

    /** The order in which lists show them. */
    public static final Comparator<MetricName> ORDER = Comparator.<MetricName>comparingInt(name -> name.place)
            .thenComparing(MetricName::quantity)
            .thenComparingInt(name -> STATISTICS.indexOf(name.statistic))
            .thenComparing(MetricName::id);

    private static final Map<String, MetricName> PARSED = new ConcurrentHashMap<>();

    private final String id;
    private final String statistic;
    private final Kind kind;
    private final boolean measuredPower;
    private final boolean positive;
    private final int scale;
    private final int place;

    private MetricName(String id, String statistic, Kind kind) {
        this.id = id;
        this.statistic = statistic;
        this.kind = kind;
        measuredPower = MEASURED_POWER.matcher(id).find();
        positive = !statistic.equals("std") && (unit().equals(MS) || unit().startsWith("tok/s"));
        scale = unit().equals(MS) ? 1000 : 1;
        place = KINDS.contains(kind) ? KINDS.indexOf(kind) : KINDS.size();
    }

    public static MetricName of(String id) {
        return PARSED.computeIfAbsent(id, MetricName::parse);
    }

    private static MetricName parse(String id) {
        Matcher parts = STATISTIC.matcher(id);
        String quantity = parts.matches() ? parts.group(2) : id;
        Kind kind = KINDS.stream()
                .filter(known -> known.name().equals(quantity))
                .findFirst()
                .orElseGet(() -> new Kind(
                        quantity,
                        quantity.replace("usage_pct", "usage")
                                .replace('_', ' ')
                                .replace("gpu", "GPU")
                                .replace("cpu", "CPU")
                                .replace("kv ", "KV "),
                        "",
                        COST_LIKE.matcher(quantity).find()));
        return new MetricName(id, parts.matches() ? parts.group(1) : "", kind);
    }

    public String id() {
        return id;
    }

    /** The "p90" of {@code p90_itl}; empty for a metric that is no statistic. */
    public String statistic() {
        return statistic;
    }

    /** The "itl" of {@code p90_itl}. */
    public String quantity() {
        return kind.name();
    }

    /**
     * The higher percentiles of the same latency or interactivity, the nearest first. None of them is better than this one, since
     * a percentile of interactivity is that of the slow tail.
     */
    public List<String> furtherInTail() {
        List<String> percentiles = STATISTICS.subList(STATISTICS.indexOf("median"), STATISTICS.indexOf("std"));
        if (!percentiles.contains(statistic) || !(unit().equals(MS) || unit().equals(PER_USER))) {
            return List.of();
        }
        return percentiles.stream()
                .skip(percentiles.indexOf(statistic) + 1L)
                .map(higher -> higher + "_" + quantity())
                .toList();
    }

    public String quantityLabel() {
        return Words.capitalised(kind.label());
    }

    public String label() {
        String label = statistic.isEmpty() ? kind.label() : statistic + " " + kind.label();
        return statistic.startsWith("p") ? label : Words.capitalised(label);
    }

    /** As it is shown; empty for a plain number. */
    public String unit() {
        return kind.unit();
    }

    public boolean lowerIsBetter() {
        return kind.lowerIsBetter();
    }

    /** Whether upstream reports a metric of this name. */
    public boolean standard() {
        return KINDS.contains(kind)
                && (statistic.isEmpty()
                        ? Character.isUpperCase(kind.label().charAt(0)) && !unit().equals(MS)
                        : STATISTICS.contains(statistic));
    }

    /** Every name for which {@link #standard} holds. */
    public static List<String> standardIds() {
        return KINDS.stream()
                .flatMap(kind -> Stream.concat(
                        Stream.of(kind.name()), STATISTICS.stream().map(statistic -> statistic + "_" + kind.name())))
                .filter(id -> of(id).standard())
                .toList();
    }

    /** Upstream computes {@code std_intvty} as 1 / {@code std_tpot}, which means nothing. */
    public boolean meaningful() {
        return !id.equals("std_intvty");
    }

    /** Turns a stored value into {@link #unit()}: latencies are stored in seconds. */
    public int scale() {
        return scale;
    }

    /** Whether only values above 0 count. A failed run reports zeros, and a zero latency would dominate every real point. */
    public boolean positive() {
        return positive;
    }

    /** Whether values count only in a point that {@linkplain #hasValidPower has valid power readings}. */
    public boolean measuredPower() {
        return measuredPower;
    }

    /** In {@link #unit()}; NaN where the point has no value that counts. */
    public double valueIn(Point point) {
        Double value = point.metrics().get(id);
        return value == null || (positive && value <= 0) || (measuredPower && !hasValidPower(point))
                ? Double.NaN
                : value * scale;
    }

    /** Whether values are fractions from 0 to 1, as upstream's KV usage is despite its "pct". */
    public static boolean isShare(String id) {
        return SHARE.matcher(id).find();
    }

    /** Upstream's own test: earlier schemas measured over other windows. */
    public static boolean hasValidPower(Point point) {
        return point.metrics().getOrDefault("power_valid", 0.0) == 1
                && point.metrics().getOrDefault("power_metric_schema_version", 0.0) == 2;
    }

    private static Kind latency(String name, String label) {
        return new Kind(name, label, MS, true);
    }

    private static Kind rate(String name, String label, String unit) {
        return new Kind(name, label, unit, false);
    }
}
