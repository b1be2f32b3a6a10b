package org.sweepscope.model.results.shapes;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.results.files.JsonRow;

/** The files that a benchmark writes beside its result. They give no point, and nothing is wrong with them. */
public final class Companions {
    /** {@code table} finds the same content in the first lines of a CSV file. */
    private record Kind(String name, Predicate<JsonRow> row, Optional<Pattern> table) {
        Kind(String name, Predicate<JsonRow> row) {
            this(name, row, Optional.empty());
        }

        Kind(String name, Predicate<JsonRow> row, String table) {
            this(name, row, Optional.of(Pattern.compile("(?im)^" + table)));
        }

        String reason() {
            return "no performance points: " + name;
        }
    }

    private static final List<Kind> KINDS = List.of(
            new Kind("the time slices of an AIPerf run", row -> row.has("timeslices"), "Timeslice,"),
            new Kind(
                    "AIPerf's statistics over several runs, each of which has a summary of its own",
                    row -> row.child("metadata").has("aggregation_type") || row.has("per_combination_metrics"),
                    "metric,mean,std,min,max,cv,"),
            new Kind(
                    "the server metrics that AIPerf collected during a run",
                    row -> row.has("metrics")
                            && (row.has("endpoint_url") || (row.has("summary") && row.has("benchmark_id"))),
                    "# AIPerf Server Metrics"),
            new Kind(
                    "the GPU telemetry of a run",
                    row -> row.has("telemetry_data") && row.has("timestamp_ns"),
                    "timestamp, ?(?:index|gpu),.*power"),
            new Kind(
                    "the prompts or responses of an AIPerf run",
                    row -> Stream.of("payloads", "response_text")
                            .anyMatch(row.json().path("data").path(0)::has)),
            new Kind(
                    "Perf Analyzer's log of requests, which GenAI-Perf's summary sums up",
                    row -> row.json().path("experiments").path(0).has("requests")),
            new Kind(
                    "srt-slurm's short rollup, which has less than benchmark-rollup.csv",
                    row -> row.has("benchmark_type") && row.has("runs")));

    private Companions() {}

    /** Why the row gives no point, if it is a companion's. */
    static Optional<String> ofRow(JsonRow row) {
        return KINDS.stream().filter(kind -> kind.row().test(row)).findFirst().map(Kind::reason);
    }

    /** The same for a CSV file that starts with {@code head}. */
    public static Optional<String> ofTable(String head) {
        return KINDS.stream()
                .filter(kind ->
                        kind.table().filter(table -> table.matcher(head).find()).isPresent())
                .findFirst()
                .map(Kind::reason);
    }
}
