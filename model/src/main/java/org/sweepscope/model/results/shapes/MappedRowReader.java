package org.sweepscope.model.results.shapes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.ModelKeys;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.UnusableRowException;
import org.sweepscope.model.results.labels.PathHints;
import org.sweepscope.model.results.tables.ColumnMeaning;
import org.sweepscope.model.results.tables.MappedRow;
import org.sweepscope.model.results.tables.TableImport;
import org.sweepscope.model.results.tables.TableMapping;

/** A row of anyone's table, by the mapping that is stored with it. */
final class MappedRowReader extends ClientReader {
    private static final Pattern COUNTED_GPU =
            Pattern.compile("(\\d+) ?[xX×] ?(\\p{L}.*)|(\\p{L}.*\\d[xX]?) ?[xX×] ?(\\d+)");
    private static final Pattern FAILED =
            Pattern.compile("(?i)(?:fail|error|crash|oom|timeout|timed.out|cancel|abort).*");
    private static final Pattern BLANK = Pattern.compile("(?i)n/?a|nan|null|-");
    private static final Set<String> FROM_NAMES =
            Set.of("gpu", "model", "framework", "precision", "spec", "offload", "workload");
    private static final int MAX_NAMED_COLUMNS = 8;

    /** Reading one row asks for its labels some twenty times. */
    private volatile Map.@Nullable Entry<JsonRow, Labels> lastStated;

    @Override
    public String shape() {
        return "mapped-table";
    }

    @Override
    public boolean accepts(JsonRow row) {
        return MappedRow.isOne(row);
    }

    @Override
    String weights(JsonRow row) {
        return "";
    }

    @Override
    Optional<Workload> workload(JsonRow row) {
        return stated(row).workload();
    }

    @Override
    OfferedLoad load(JsonRow row) {
        return new OfferedLoad.Capped(stated(row).count("conc"));
    }

    @Override
    public String date(JsonRow row) {
        return String.join("", MappedRow.of(row).texts("date"));
    }

    @Override
    void rejectFailed(JsonRow row) {
        for (String status : MappedRow.of(row).texts(ColumnMeaning.STATUS)) {
            if (FAILED.matcher(status).matches()) {
                throw Failures.failed("its status is '" + status + "'");
            }
        }
    }

    @Override
    Labels stated(JsonRow row) {
        Map.Entry<JsonRow, Labels> known = lastStated;
        if (known == null || !known.getKey().equals(row)) {
            known = Map.entry(row, labelCells(row));
            lastStated = known;
        }
        return known.getValue();
    }

    private static Labels labelCells(JsonRow row) {
        MappedRow mapped = MappedRow.of(row);
        Map<String, String> stated = new HashMap<>();
        mapped.mapping().columns().forEach((header, meaning) -> {
            String key = meaning.target();
            String text = mapped.cells().text(header);
            if (Labels.KEYS.contains(key)
                    && !key.equals("date")
                    && !text.isEmpty()
                    && !BLANK.matcher(text).matches()) {
                put(
                        stated,
                        key,
                        key.endsWith("dp-attn") ? String.valueOf(mapped.cells().flag(header)) : text);
            }
        });
        try {
            return new Labels(stated);
        } catch (SweepscopeException e) {
            throw new UnusableRowException("a cell is no valid label. " + e.getMessage());
        }
    }

    private static void put(Map<String, String> stated, String key, String text) {
        Matcher counted = COUNTED_GPU.matcher(text);
        if (key.equals("gpu") && counted.matches()) {
            boolean countFirst = counted.group(1) != null;
            stated.put(key, counted.group(countFirst ? 2 : 3));
            stated.putIfAbsent("gpus", counted.group(countFirst ? 1 : 4));
        } else if (key.equals("gpu") && text.matches("\\d{1,3}")) {
            throw new UnusableRowException(
                    "its GPU type is '" + text + "'; if that is a count, map the column to gpus");
        } else if (key.equals("model")) {
            stated.put(key, ModelKeys.ofPath(text));
        } else if (key.equals("workload")) {
            stated.put(
                    key, text.replaceFirst("^(\\d+) ?[/:x] ?(\\d+)$", "$1_$2").replaceFirst("(?i)k ?/ ?", "k"));
        } else if (!(Labels.LAYOUT.contains(key) && text.matches("0(?:\\.0+)?"))) {
            stated.put(key, text.replaceFirst("^(\\d+)\\.0+$", "$1"));
        }
    }

    /** What the run's name suggests. It never gives the GPU count. */
    private Labels named(JsonRow row) {
        Map<String, String> named = new HashMap<>();
        MappedRow.of(row)
                .texts(ColumnMeaning.NAME)
                .forEach(name -> named.putAll(PathHints.of(name).values()));
        named.keySet().retainAll(FROM_NAMES);
        named.keySet().removeAll(stated(row).values().keySet());
        return new Labels(named);
    }

    @Override
    public List<String> gaps(JsonRow row) {
        List<String> gaps = new ArrayList<>(super.gaps(row));
        gaps.removeAll(named(row).values().keySet());
        return gaps;
    }

    @Override
    public Observation read(JsonRow row, Labels given) {
        Observation read;
        try {
            read = super.read(row, given.over(named(row)));
        } catch (UnusableRowException e) {
            throw e.needsLabels() && !MappedRow.of(row).confirmed()
                    ? new UnusableRowException(
                            e.reason() + ", or with --propose-mapping FILE if a column has that", true)
                    : e;
        }
        String variant = stated(row).get("variant");
        return variant.isEmpty()
                ? read
                : new Observation(
                        read.deployment().withVariant(variant),
                        read.workload(),
                        read.conc(),
                        null,
                        null,
                        null,
                        read.run(),
                        false,
                        read.synthetic(),
                        read.missingLabels(),
                        read.metrics());
    }

    /** Engines differ in whether data parallelism multiplies TP's GPUs or divides them. */
    private static boolean spansMore(JsonRow row) {
        MappedRow mapped = MappedRow.of(row);
        return ColumnMeaning.SCALE.stream()
                .flatMap(target -> mapped.texts(target).stream())
                .anyMatch(text -> !text.matches("[01](?:\\.0+)?"));
    }

    @Override
    boolean describesOneServer(JsonRow row) {
        return stated(row).has("tp") && !spansMore(row);
    }

    @Override
    Optional<GpuLayout> layout(JsonRow row, Labels labels) {
        boolean counted = Stream.of("gpus", "workers", "decode-gpus").anyMatch(labels::has);
        return spansMore(row) && !counted ? Optional.empty() : super.layout(row, labels);
    }

    @Override
    Map<String, Double> metrics(JsonRow row, Workload workload, GpuLayout layout) {
        Map<String, Double> metrics = MappedRow.of(row).metrics();
        double total = perGpu(metrics, Throughputs.TOTAL, "total_tput_tps", layout);
        double input = perGpu(metrics, Throughputs.INPUT, "input_tput_tps", layout);
        double output = perGpu(metrics, Throughputs.OUTPUT, "output_tput_tps", layout);
        if (output == 0) {
            throw Failures.noOutput();
        }
        if (output > total || input > total) {
            throw new UnusableRowException(
                    "its output or input throughput is above its total throughput; check which columns are per GPU");
        }
        putKnown(metrics, Throughputs.TOTAL, firstKnown(total, input + output));
        if (workload.equals(Workload.AGENTIC) && metrics.keySet().stream().noneMatch(Latencies::isItlOrInteractivity)) {
            // In an agentic run, ITL is the time per output token.
            Map.copyOf(metrics).forEach((name, value) -> metrics.put(name.replace("_tpot", "_itl"), value));
        }
        return metrics;
    }

    private static double perGpu(Map<String, Double> metrics, String perGpu, String whole, GpuLayout layout) {
        return metrics.getOrDefault(perGpu, metrics.getOrDefault(whole, Double.NaN) / layout.gpus());
    }

    @Override
    public List<String> doubts(JsonRow row, Labels labels, Observation observation) {
        MappedRow mapped = MappedRow.of(row);
        TableMapping mapping = mapped.mapping();
        List<String> doubts =
                new ArrayList<>(super.doubts(row, stated(row).over(labels).over(named(row)), observation));
        Latencies.contradiction(observation).ifPresent(doubts::add);
        List<String> fromName = named(row).values().keySet().stream()
                .filter(key -> !labels.has(key))
                .toList();
        if (!fromName.isEmpty()) {
            doubts.add("the name of the run gave its " + Words.list(fromName));
        }
        if (!mapping.openColumns().isEmpty()) {
            doubts.add("not read, since " + mapping.openColumns()
                    + (mapped.confirmed() ? " in the mapping" : TableImport.HOW_TO_MAP));
        }
        if (!mapped.confirmed()) {
            List<String> whole = mapping.headers(meaning -> meaning.isUsed() && meaning.isWholeThroughput());
            List<String> ignored = mapping.headers(ColumnMeaning.IGNORED::equals);
            doubts.add("read by its headers"
                    + (whole.isEmpty() ? "" : ", with " + quoted(whole) + " as that of all GPUs together")
                    + (ignored.isEmpty() ? "" : ", without " + quoted(ignored))
                    + "; if that is wrong" + TableImport.HOW_TO_MAP.replaceFirst(";", ","));
        }
        return doubts;
    }

    private static String quoted(List<String> headers) {
        int more = headers.size() - MAX_NAMED_COLUMNS;
        return Words.list(Stream.concat(
                        headers.stream().limit(MAX_NAMED_COLUMNS).map(header -> "'" + header + "'"),
                        more > 0 ? Stream.of(Words.count(more, "more column")) : Stream.empty())
                .toList());
    }
}
