package org.sweepscope.model.results.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Names;

/**
 * What one column of a table holds. A question mark stands for what its header leaves open, as in {@code ?_ttft ms}.
 *
 * @param target a metric, a label, or one of the other constants here
 * @param unit empty for a target that has none
 */
public record ColumnMeaning(String target, String unit) {
    public static final String OPEN = "?";
    public static final ColumnMeaning IGNORED = new ColumnMeaning("ignore", "");

    /** A run's name, which may suggest labels. */
    public static final String NAME = "name";

    public static final String STATUS = "status";

    /** Data parallelism or nodes. Above 1, TP no longer gives the GPU count. */
    public static final List<String> SCALE = List.of("dp", "nodes");

    static final String ALL_GPUS = "tok/s";
    static final String PER_GPU = "tok/s/gpu";
    private static final String PER_USER = "tok/s/user";
    private static final String THROUGHPUT = "_throughput";
    private static final Map<String, Double> PER_SECOND = Map.of("s", 1.0, "ms", 1e3, "us", 1e6, "ns", 1e9);
    private static final Pattern STATISTIC =
            Pattern.compile("(?:\\?|mean|median|std|p\\d\\d?(?:\\.\\d+)?)_(ttft|tpot|itl|e2el|intvty)");
    private static final Pattern TOKENS = Pattern.compile("(?:\\?|total|output|input)" + THROUGHPUT);

    /** The commonest first. */
    private static final List<String> TARGETS = Stream.of(
                    Stream.of(
                            IGNORED.target,
                            "conc",
                            "gpus",
                            "total_throughput",
                            "output_throughput",
                            "input_throughput"),
                    Stream.of("gpu", "model", "isl", "osl", "variant"),
                    Stream.of("ttft", "tpot", "itl", "e2el", "intvty")
                            .flatMap(quantity -> Stream.of("mean", "median", "p75", "p90", "p95", "p99", "p99.9")
                                    .map(statistic -> statistic + "_" + quantity)),
                    Stream.of("mean_qps", NAME, STATUS),
                    Labels.KEYS.stream(),
                    SCALE.stream())
            .flatMap(targets -> targets)
            .distinct()
            .toList();

    /** The targets to choose from. For a metric, those of the same quantity lead. */
    public List<String> choices() {
        String quantity = isMetric() ? target.substring(target.indexOf('_')) : IGNORED.target;
        return Stream.of(
                        Stream.of(IGNORED.target),
                        TARGETS.stream().filter(other -> other.endsWith(quantity)),
                        Stream.of(target).filter(own -> !own.startsWith(OPEN) && !TARGETS.contains(own)),
                        TARGETS.stream())
                .flatMap(targets -> targets)
                .distinct()
                .toList();
    }

    /** Reads {@link #text()}. A unit that is needed and not given is open. */
    public static ColumnMeaning parse(String text) {
        List<String> words = List.of(Names.lower(text.strip()).split("\\s+", 2));
        ColumnMeaning bare = IGNORED.withTarget(words.get(0));
        if (!bare.isMetric() && !TARGETS.contains(bare.target)) {
            throw new SweepscopeException("'" + bare.target + "' is no metric or label. Write one such as p90_itl ms,"
                    + " output_throughput tok/s, conc or gpus, or else ignore.");
        }
        if (words.size() == 1 || words.get(1).equals(bare.unit)) {
            return bare;
        }
        if (!bare.units().contains(words.get(1))) {
            throw new SweepscopeException("'" + words.get(1) + "' is no unit of " + bare.target + ", which takes "
                    + (bare.units().isEmpty() ? "none" : String.join(" or ", bare.units())) + ".");
        }
        return new ColumnMeaning(bare.target, words.get(1));
    }

    /** Keeps the unit if it suits the other target. */
    public ColumnMeaning withTarget(String other) {
        List<String> units = new ColumnMeaning(other, "").units();
        if (units.size() < 2) {
            return new ColumnMeaning(other, String.join("", units));
        }
        return new ColumnMeaning(other, units.contains(unit) ? unit : OPEN);
    }

    /** Those that the target can have. */
    public List<String> units() {
        Matcher statistic = STATISTIC.matcher(target);
        if (statistic.matches()) {
            return statistic.group(1).equals("intvty") ? List.of(PER_USER) : List.of("ms", "s", "us", "ns");
        }
        if (TOKENS.matcher(target).matches()) {
            return List.of(ALL_GPUS, PER_GPU);
        }
        return target.equals("mean_qps") ? List.of("req/s") : List.of();
    }

    public boolean isMetric() {
        return !units().isEmpty();
    }

    public boolean isOpen() {
        return text().contains(OPEN);
    }

    /** Whether the column is read. */
    public boolean isUsed() {
        return !isOpen() && !equals(IGNORED);
    }

    public boolean isWholeThroughput() {
        return unit.equals(ALL_GPUS);
    }

    /** The name under which the value is stored. */
    public String metric() {
        if (!target.endsWith(THROUGHPUT)) {
            return target;
        }
        String tokens = target.replace(THROUGHPUT, "");
        return isWholeThroughput() ? tokens + "_tput_tps" : (tokens + "_tput_per_gpu").replace("total_", "");
    }

    /** Latencies are stored in seconds. */
    public double stored(double cell) {
        return cell / PER_SECOND.getOrDefault(unit, 1.0);
    }

    /** What an open meaning lacks, such as "the unit". */
    public String lack() {
        boolean tokens = target.endsWith(THROUGHPUT);
        List<String> lacks = new ArrayList<>();
        if (target.startsWith(OPEN)) {
            lacks.add(tokens ? "which tokens it counts" : "the statistic");
        }
        if (unit.equals(OPEN)) {
            lacks.add(tokens ? "whether it is per GPU" : "the unit");
        }
        return String.join(" or ", lacks);
    }

    public String text() {
        return (target + " " + unit).strip();
    }
}
