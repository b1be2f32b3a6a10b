package org.sweepscope.model.results.shapes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.core.Gpus;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.core.Pool;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Names;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.labels.RowLabels;
import org.sweepscope.model.results.labels.RunLabels;

/** The lines of the official dashboard's CSV export. It writes seconds, also under a header that says ms. */
final class DashboardCsvReader implements RowReader {
    private static final Pattern STATISTIC = Pattern.compile("(mean|median|std|p\\d[\\d.]*) (.+)");
    private static final Map<String, String> MEASURES = Map.of(
            "ttft",
            "ttft",
            "time to first token",
            "ttft",
            "tpot",
            "tpot",
            "itl",
            "itl",
            "interactivity",
            "intvty",
            "e2e latency",
            "e2el",
            "end-to-end latency",
            "e2el",
            "e2e normalized interactivity",
            "e2e_norm_intvty");
    private static final Map<String, String> THROUGHPUTS = Map.of(
            "throughput/gpu",
            Throughputs.TOTAL,
            "input throughput/gpu",
            Throughputs.INPUT,
            "output throughput/gpu",
            Throughputs.OUTPUT);
    private static final Set<String> NOT_METRICS = Set.of(
            "model",
            "isl",
            "osl",
            "hardware",
            "hardware key",
            "framework",
            "precision",
            "tp",
            "concurrency",
            "date",
            "disaggregated",
            "num prefill gpus",
            "num decode gpus",
            "spec decoding",
            "ep",
            "dp attention",
            "is multinode",
            "run url");

    @Override
    public String shape() {
        return "dashboard-csv";
    }

    @Override
    public boolean accepts(JsonRow row) {
        JsonRow line = row.byPlainNames();
        return Stream.of("model", "isl", "hardware", "concurrency").allMatch(line::has);
    }

    @Override
    public boolean coarse() {
        return true;
    }

    @Override
    public Observation read(JsonRow row, Labels labels) {
        JsonRow line = row.byPlainNames();
        boolean agentic = line.text("isl", "osl").isEmpty();
        Workload workload = agentic
                ? Workload.AGENTIC
                : new Workload.FixedLength(line.requiredCount("isl"), line.requiredCount("osl"));
        GpuLayout layout = layout(line);
        Map<String, Double> metrics = metrics(line);
        if (holdsMilliseconds(row, metrics)) {
            metrics.replaceAll(
                    (name, value) -> Latencies.isLatency(name) && !name.endsWith("_intvty") ? value / 1000 : value);
        }
        if (agentic) {
            Latencies.resolveAgentic(metrics, Latencies.Interactivity.SLOW_TAIL);
        } else {
            Latencies.resolveFixedLength(metrics);
        }
        Throughputs.resolve(
                metrics,
                layout,
                agentic || layout.prefillGpus() == 0 ? Throughputs.Basis.UNKNOWN : Throughputs.Basis.PER_ROLE);
        Failures.rejectUnmeasured(metrics);
        // One display name can stand for several keys, so it counts as the name of weights, which a label refines.
        RowLabels names = new RowLabels(
                        "",
                        Gpus.key(Names.plain(line.text("hardware", "hardware key"))
                                .replaceFirst("_.*", "")),
                        Names.framework(line.text("framework")),
                        Names.precision(line.text("precision")),
                        Names.plain(line.text("model")))
                .filledFrom(labels);
        return new Observation(
                names.deployment(line.text("spec decoding"), layout, "none"),
                workload,
                line.requiredCount("concurrency"),
                null,
                null,
                null,
                RunLabels.ofUrl(line.text("run url"), line.text("date")),
                true,
                false,
                names.missing(),
                metrics);
    }

    /** People correct the values to fit the header. TPOT times interactivity is then near 1,000 and not near 1. */
    private static boolean holdsMilliseconds(JsonRow row, Map<String, Double> metrics) {
        return row.json()
                        .propertyStream()
                        .anyMatch(column -> Names.lower(column.getKey()).endsWith("(ms)"))
                && Stream.of("median", "mean", "p99")
                        .mapToDouble(statistic -> metrics.getOrDefault(statistic + "_tpot", 0.0)
                                * metrics.getOrDefault(statistic + "_intvty", 0.0))
                        .anyMatch(product -> product > 100 && product < 10_000);
    }

    @Override
    public List<String> doubts(JsonRow row, Labels labels, Observation observation) {
        return Latencies.contradiction(observation).stream().toList();
    }

    /** The column TP is the GPU count. The workers of each role are not exported. */
    private static GpuLayout layout(JsonRow line) {
        int gpus = line.requiredCount("tp");
        if (line.flag("disaggregated")) {
            int prefill = line.count("num prefill gpus");
            return new GpuLayout(
                    new Topology.UnknownSplit(gpus),
                    gpus,
                    prefill < gpus && prefill + line.count("num decode gpus") == gpus ? prefill : 0);
        }
        Parallelism engine = new Parallelism(gpus, line.size("ep"), line.flag("dp attention"), 1, 1, 1);
        return new GpuLayout(new Topology.Aggregated(new Pool(1, engine)), gpus, 0);
    }

    private static Map<String, Double> metrics(JsonRow line) {
        Map<String, Double> metrics = new HashMap<>();
        line.json().fieldNames().forEachRemaining(column -> {
            Matcher parts = STATISTIC.matcher(column);
            String known = parts.matches() && MEASURES.containsKey(parts.group(2))
                    ? parts.group(1) + "_" + MEASURES.get(parts.group(2))
                    : THROUGHPUTS.get(column);
            double value = known != null ? line.cell(column) : line.number(column);
            // Older exports write 0 for what is missing.
            if (value != 0 && !column.isEmpty() && !NOT_METRICS.contains(column)) {
                ClientReader.putKnown(metrics, known != null ? known : column.replaceAll("[^a-z0-9.]+", "_"), value);
            }
        });
        return metrics;
    }

    @Override
    public String date(JsonRow row) {
        return row.byPlainNames().text("date");
    }
}
