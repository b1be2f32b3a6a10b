package org.sweepscope.model.analysis.sql;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.sql.Contents.Chosen;
import org.sweepscope.model.analysis.sql.Contents.Reading;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.core.Pool;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.EvalScore;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.results.StoredRow;

/** Defines every view. Columns may be added, and never renamed or removed. */
final class Tables {
    private static final List<String> THROUGHPUTS = List.of(
            "tput_per_gpu",
            "input_tput_per_gpu",
            "output_tput_per_gpu",
            "input_tput_per_prefill_gpu",
            "output_tput_per_decode_gpu");
    private static final List<String> LATENCIES = List.of("itl", "tpot", "ttft", "e2el", "intvty");
    private static final List<String> STATISTICS = List.of("mean", "median", "p75", "p90", "p95", "p99");

    static final List<Table<?>> ALL = List.of(points(), metrics(), evals(), observations(), imports());

    private Tables() {}

    private static Table<Chosen> points() {
        Table<Chosen> table = new Table<Chosen>("points", "One row per point, from all runs.", Contents::points)
                .text(
                        "id",
                        "The point; joins metrics.point_id",
                        row -> row.point().id());
        labels(table, row -> row.point().deployment());
        table.text(
                        "workload",
                        "agentic, or lengths such as 8k1k",
                        row -> row.point().workload().id())
                .integer(
                        "isl", "Nominal input length; NULL when agentic", row -> length(row, Workload.FixedLength::isl))
                .integer(
                        "osl",
                        "Nominal output length; NULL when agentic",
                        row -> length(row, Workload.FixedLength::osl))
                .integer("conc", "Concurrency", row -> row.point().conc());
        run(table, row -> row.point().run());
        table.flag("latest", "Kept by --runs latest, the chart's default", Chosen::latest)
                .flag("published", "Kept by --runs published", Chosen::published);
        Stream.of(
                        THROUGHPUTS.stream(),
                        LATENCIES.stream()
                                .flatMap(kind -> STATISTICS.stream().map(statistic -> statistic + "_" + kind)),
                        Stream.of("avg_power_w"))
                .flatMap(Function.identity())
                .map(Metrics::byId)
                .forEach(metric ->
                        table.column(metric.id(), "DOUBLE", metric.title(), row -> value(metric, row.point())));
        table.flag(
                "disagg",
                "Prefill and decode have their own workers",
                row -> !(topology(row) instanceof Topology.Aggregated));
        pool(
                table,
                "",
                "Aggregated",
                row -> topology(row) instanceof Topology.Aggregated whole
                        ? Optional.of(whole.pool())
                        : Optional.empty());
        pool(table, "prefill_", "Prefill", row -> split(row).map(Topology.Disaggregated::prefill));
        pool(table, "decode_", "Decode", row -> split(row).map(Topology.Disaggregated::decode));
        return table.text(
                        "dataset",
                        "The trace dataset of an agentic point",
                        row -> row.point().dataset())
                .text("image", "Container image", row -> row.point().image())
                .text("fingerprint", "Recipe fingerprint", row -> row.point().fingerprint())
                .flag(
                        "synthetic",
                        "Made by a model, not measured",
                        row -> row.point().synthetic())
                .text(
                        "source",
                        "The first file that reported it",
                        row -> row.point().sources().stream().findFirst().orElse(null))
                .text(
                        "correction",
                        "What a user changed after the import",
                        row -> row.point().correction());
    }

    private static <T> void labels(Table<T> table, Function<T, Deployment> of) {
        table.text("model", "Model key, such as kimik3", row -> of.apply(row).model())
                .text("gpu", "GPU key, such as gb300", row -> of.apply(row).gpu())
                .text("framework", "Serving framework", row -> of.apply(row).framework())
                .text("precision", "Such as fp4", row -> of.apply(row).precision())
                .text("spec", "Speculation, or none", row -> of.apply(row).spec())
                .text(
                        "offload",
                        "KV offload backend, on, or none",
                        row -> of.apply(row).offload())
                .text(
                        "topology",
                        "Such as TP8, DEP8 or 1P3D",
                        row -> of.apply(row).topology().family())
                .text(
                        "layout",
                        "The full shape of each role",
                        row -> of.apply(row).topology().layout())
                .integer("gpus", "All serving GPUs", row -> of.apply(row).gpus());
    }

    private static <T> void run(Table<T> table, Function<T, Run> of) {
        table.text("run", "Run id or name", row -> of.apply(row).id())
                .column("date", "DATE", "Date of the run", row -> of.apply(row).date())
                .text(
                        "run_url",
                        "The run's page, with its attempt",
                        row -> of.apply(row).url());
    }

    private static void pool(Table<Chosen> table, String prefix, String role, Function<Chosen, Optional<Pool>> pool) {
        Function<Function<Parallelism, Object>, Function<Chosen, @Nullable Object>> size =
                part -> row -> pool.apply(row).map(Pool::parallelism).map(part).orElse(null);
        table.integer(
                        prefix + "workers",
                        role + " workers",
                        row -> pool.apply(row).map(Pool::workers).orElse(null))
                .integer(prefix + "tp", role + " tensor parallelism", size.apply(Parallelism::tp))
                .integer(prefix + "ep", role + " expert parallelism", size.apply(Parallelism::ep))
                .integer(prefix + "pp", role + " pipeline parallelism", size.apply(Parallelism::pp))
                .integer(prefix + "dcp", role + " DCP size", size.apply(Parallelism::dcp))
                .integer(prefix + "pcp", role + " PCP size", size.apply(Parallelism::pcp))
                .flag(prefix + "dp_attention", role + " DP attention", size.apply(Parallelism::dpAttention));
    }

    private static Topology topology(Chosen row) {
        return row.point().deployment().topology();
    }

    private static Optional<Topology.Disaggregated> split(Chosen row) {
        return topology(row) instanceof Topology.Disaggregated roles ? Optional.of(roles) : Optional.empty();
    }

    private static @Nullable Integer length(Chosen row, Function<Workload.FixedLength, Integer> side) {
        return row.point().workload() instanceof Workload.FixedLength lengths ? side.apply(lengths) : null;
    }

    private static @Nullable Double value(Metric metric, Point point) {
        OptionalDouble value = metric.of(point);
        return value.isPresent() ? value.getAsDouble() : null;
    }

    private static Table<Reading> metrics() {
        return new Table<Reading>("metrics", "One row per point and metric that it reports.", Contents::metrics)
                .text("point_id", "Joins points.id", row -> row.point().id())
                .text(
                        "metric",
                        "Metric id, such as p99.9_ttft",
                        row -> row.metric().id())
                .column("value", "DOUBLE", "As the chart shows it", Reading::value)
                .text(
                        "unit",
                        "Such as ms; empty where none is known",
                        row -> row.metric().unit());
    }

    private static Table<EvalScore> evals() {
        Table<EvalScore> table = new Table<EvalScore>("evals", "One row per accuracy score.", Contents::evals)
                .text("task", "Such as gsm8k", EvalScore::task)
                .column("score", "DOUBLE", "From 0 to 1", EvalScore::score);
        labels(table, EvalScore::deployment);
        table.integer("conc", "Concurrency, where stated", row -> row.conc() == 0 ? null : row.conc());
        run(table, EvalScore::run);
        return table;
    }

    private static Table<StoredRow> observations() {
        return new Table<StoredRow>("observations", "One row per imported row, uncorrected.", Contents::observations)
                .column("import_id", "BIGINT", "Joins imports.id", StoredRow::importId)
                .text("source", "Its file", StoredRow::source)
                .column("row_number", "BIGINT", "Its place in the file", StoredRow::number)
                .text("kind", "performance or eval", StoredRow::kind)
                .text("shape", "The reader that took it", StoredRow::shape)
                .text("original", "The row as JSON, in the source's own units", StoredRow::original);
    }

    private static Table<ImportReport> imports() {
        return new Table<ImportReport>("imports", "One row per import.", Contents::imports)
                .column("id", "BIGINT", "The import", ImportReport::id)
                .column(
                        "imported_at",
                        "TIMESTAMP",
                        "In UTC",
                        row -> LocalDateTime.ofInstant(row.time(), ZoneOffset.UTC))
                .text("paths", "What was imported, as a JSON array", row -> json(row.paths()))
                .text(
                        "labels",
                        "The labels given, as a JSON object",
                        row -> json(row.labels().values()))
                .column("added", "BIGINT", "Points that it added", ImportReport::added)
                .column("duplicates", "BIGINT", "Rows that reported a known point", ImportReport::duplicates)
                .integer(
                        "skipped",
                        "Notes on files and rows left out",
                        row -> row.skipped().size())
                .integer(
                        "warnings",
                        "Notes on rows that were imported",
                        row -> row.warnings().size());
    }

    private static String json(Object value) {
        return new ObjectMapper().valueToTree(value).toString();
    }
}
