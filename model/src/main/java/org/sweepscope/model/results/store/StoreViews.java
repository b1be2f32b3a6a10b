package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.results.detail.TimeSeries;
import org.sweepscope.model.results.points.MetricName;
import org.sweepscope.model.results.points.PointField;

/** The documented SQL views, which are in the database file. Columns may be added, and never renamed or removed. */
public final class StoreViews {
    /** {@code type} is DuckDB's. */
    public record ViewColumn(String name, String type, String meaning, String expression) {}

    /** {@code from} is the rest of the query, after its columns. */
    public record Definition(String name, String description, List<ViewColumn> columns, String from) {}

    private static final String TEXT = PointField.TEXT;
    private static final String COUNT = PointField.COUNT;
    private static final String FLAG = PointField.FLAG;
    private static final String WHOLE = "BIGINT";
    private static final String NUMBER = "DOUBLE";

    private StoreViews() {}

    public static List<Definition> all() {
        return List.of(points(), metrics(), evals(), observations(), imports(), requests(), series());
    }

    static void create(Connection connection) throws SQLException {
        for (Definition view : all()) {
            Sql.script(
                    connection,
                    view.columns().stream()
                            .map(column ->
                                    "(" + column.expression() + ")::" + column.type() + " AS \"" + column.name() + '"')
                            .collect(Collectors.joining(
                                    ", ",
                                    "CREATE OR REPLACE VIEW main." + view.name() + " AS SELECT ",
                                    " FROM " + view.from())));
        }
    }

    private static Definition points() {
        List<ViewColumn> columns = new ArrayList<>();
        columns.add(new ViewColumn("id", TEXT, "The point; joins metrics.point_id", "p.id"));
        columns.addAll(stored(PointField.LABELS));
        columns.addAll(stored(PointField.WORKLOAD));
        columns.addAll(ofPoint("conc"));
        columns.addAll(stored(PointField.RUN));
        columns.add(stored("latest", FLAG, "Kept by --runs latest, the chart's default"));
        columns.add(stored("published", FLAG, "Kept by --runs published"));
        usualMetrics()
                .forEach(metric -> columns.add(new ViewColumn(
                        metric.id(), NUMBER, metric.label() + " (" + metric.unit() + ")", shown(metric))));
        columns.addAll(stored(PointField.ROLES));
        columns.addAll(ofPoint("dataset", "image", "fingerprint", "synthetic"));
        columns.add(stored("source", TEXT, "The first file that reported it"));
        columns.addAll(ofPoint("correction"));
        columns.addAll(stored(List.of(PointField.VARIANT, PointField.GPUS_SOURCE)));
        return new Definition(
                "points",
                "One row per point, from all runs.",
                columns,
                "store.points p JOIN store.setups s ON s.id = setup");
    }

    /** One branch for each column, so that a query for one metric reads that column alone. */
    private static Definition metrics() {
        String usual = usualMetrics()
                .map(metric -> "SELECT id, %s AS metric, %s AS value, %s AS unit FROM store.points"
                        .formatted(Sql.literal(metric.id()), shown(metric), Sql.literal(metric.unit())))
                .collect(Collectors.joining(" UNION ALL "));
        String others =
                "SELECT id, metric, %s, unit FROM store.points JOIN store.metric_places USING (metric_set) WHERE meaningful"
                        .formatted(shown("other_metrics[place]", "scale", "positive", "power"));
        return new Definition(
                "metrics",
                "One row per point and metric that it reports.",
                List.of(
                        new ViewColumn("point_id", TEXT, "Joins points.id", "id"),
                        stored("metric", TEXT, "Metric id, such as p99.9_ttft"),
                        stored("value", NUMBER, "As the chart shows it"),
                        stored("unit", TEXT, "Such as ms; empty where none is known")),
                "(" + usual + " UNION ALL " + others + ") WHERE value IS NOT NULL");
    }

    private static Stream<MetricName> usualMetrics() {
        return MetricColumns.USUAL.stream().map(MetricName::of);
    }

    private static String shown(MetricName metric) {
        return shown(metric.id(), metric.scale(), metric.positive(), metric.measuredPower());
    }

    /** {@link MetricName#valueIn} in SQL. */
    private static String shown(String value, Object scale, Object positive, Object power) {
        return "CASE WHEN (%1$s > 0 OR NOT %3$s) AND (power_valid OR NOT %4$s) AND isfinite(%1$s) THEN %1$s * %2$s END"
                .formatted(value, scale, positive, power);
    }

    private static Definition evals() {
        List<ViewColumn> columns =
                new ArrayList<>(List.of(stored("task", TEXT, "Such as gsm8k"), stored("score", NUMBER, "From 0 to 1")));
        columns.addAll(stored(PointField.LABELS));
        columns.add(new ViewColumn("conc", COUNT, "Concurrency, where stated", "nullif(conc, 0)"));
        columns.addAll(stored(PointField.RUN));
        return new Definition(
                "evals",
                "One row per accuracy score.",
                columns,
                "store.evals JOIN store.setups ON id = setup ORDER BY model, position");
    }

    private static Definition observations() {
        return new Definition(
                "observations",
                "One row per imported row, uncorrected.",
                List.of(
                        new ViewColumn("import_id", WHOLE, "Joins imports.id", "o.import_id"),
                        new ViewColumn("source", TEXT, "Its file", "s.name"),
                        stored("row_number", WHOLE, "Its place in the file"),
                        stored("kind", TEXT, "performance or eval"),
                        stored("shape", TEXT, "The reader that took it"),
                        stored("original", TEXT, "The row as JSON, in the source's own units")),
                StoredText.OBSERVATIONS + " JOIN store.texts t ON t.id = text_id");
    }

    private static Definition imports() {
        String notes = "SELECT count(*) FROM store.notes WHERE import_id = id AND kind = ";
        return new Definition(
                "imports",
                "One row per import.",
                List.of(
                        stored("id", WHOLE, "The import"),
                        stored("imported_at", "TIMESTAMP", "In UTC"),
                        stored("paths", TEXT, "What was imported, as a JSON array"),
                        stored("labels", TEXT, "The labels given, as a JSON object"),
                        stored("added", WHOLE, "Points that it added"),
                        stored("duplicates", WHOLE, "Rows that reported a known point"),
                        new ViewColumn(
                                "skipped",
                                COUNT,
                                "Notes on files and rows left out",
                                notes + Sql.literal(ImportLog.SKIPPED)),
                        new ViewColumn(
                                "warnings",
                                COUNT,
                                "Notes on rows that were imported",
                                notes + Sql.literal(ImportLog.WARNING))),
                "store.imports ORDER BY id DESC");
    }

    private static Definition requests() {
        return new Definition(
                "requests",
                "One row per request, for points that came with theirs.",
                List.of(
                        new ViewColumn("point_id", TEXT, "Joins points.id", "point"),
                        new ViewColumn(
                                "phase",
                                TEXT,
                                "warmup or profiling",
                                "CASE WHEN warm_up THEN 'warmup' ELSE 'profiling' END"),
                        stored("start_s", NUMBER, "Seconds from the start of the measured window"),
                        stored("ttft", NUMBER, "Time to first token (ms)"),
                        stored("itl", NUMBER, "Its mean time per output token after the first (ms)"),
                        stored("e2el", NUMBER, "End-to-end latency (ms)"),
                        stored("input_tokens", WHOLE, "Input length"),
                        stored("output_tokens", WHOLE, "Output length"),
                        stored("error", TEXT, "NULL if it succeeded")),
                "store.requests JOIN store.detail_links USING (detail)");
    }

    private static Definition series() {
        return new Definition(
                "series",
                "One row per value that a server's log, a metrics export or a GPU monitor recorded.",
                List.of(
                        new ViewColumn("point_id", TEXT, "Joins points.id", "point"),
                        stored("source", TEXT, "Its file's name"),
                        stored(
                                "metric",
                                TEXT,
                                Stream.of(TimeSeries.Quantity.values())
                                        .map(TimeSeries.Quantity::id)
                                        .collect(Collectors.joining(", "))),
                        new ViewColumn("t_s", NUMBER, "Seconds from the start of the measured window", "t - zero"),
                        stored("value", NUMBER, "Shares run from 0 to 1"),
                        new ViewColumn(
                                "part",
                                TEXT,
                                "The role or endpoint, where one file has several; else NULL",
                                "nullif(trim(part, ' ()'), '')")),
                "store.series JOIN store.detail_links USING (detail)");
    }

    private static ViewColumn stored(String name, String type, String meaning) {
        return new ViewColumn(name, type, meaning, '"' + name + '"');
    }

    private static List<ViewColumn> ofPoint(String... names) {
        return stored(Stream.of(names)
                .map(name -> PointField.named(name, PointField.ofPoint()))
                .toList());
    }

    private static List<ViewColumn> stored(List<? extends PointField<?>> fields) {
        return fields.stream()
                .map(field -> stored(field.name(), field.type(), field.meaning()))
                .toList();
    }
}
