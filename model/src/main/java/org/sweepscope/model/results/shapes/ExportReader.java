package org.sweepscope.model.results.shapes;

import static org.sweepscope.model.core.io.VersionedFile.EXPORTED_TABLE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.GpuCountSource;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Names;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.UnusableRowException;
import org.sweepscope.model.results.labels.RunLabels;
import org.sweepscope.model.results.points.CsvLine;

/** The rows of Sweepscope's own CSV and Parquet exports. Their labels and metrics are already normalised. */
final class ExportReader implements RowReader {
    /** The columns of the axes and limits are scaled or derived copies of these. */
    private static final Pattern REPORTED = Pattern.compile("(?!(?:x|y|limit): )(.+) \\([^()]*\\)", Pattern.DOTALL);

    @Override
    public String shape() {
        return "sweepscope-export";
    }

    @Override
    public boolean accepts(JsonRow row) {
        return row.has(EXPORTED_TABLE.key());
    }

    /** A count does not become a fact by being exported. */
    @Override
    public GpuCountSource gpusSource(JsonRow row) {
        return Stream.of(GpuCountSource.values())
                .filter(source -> source.id().equals(row.text("gpus_source")))
                .findFirst()
                .orElse(GpuCountSource.FILE);
    }

    @Override
    public Observation read(JsonRow row, Labels labels) {
        if (EXPORTED_TABLE.isNewer(row.requiredCount(EXPORTED_TABLE.key()))) {
            throw new UnusableRowException(
                    "an export of format " + row.count(EXPORTED_TABLE.key()) + ", which needs a newer Sweepscope");
        }
        String layout = required(row, "layout");
        Deployment deployment = new Deployment(
                Names.lower(required(row, "model")),
                Names.lower(required(row, "gpu")),
                Names.lower(required(row, "framework")),
                Names.lower(required(row, "precision")),
                Names.lower(required(row, "spec")),
                LayoutNames.parse(layout)
                        .orElseThrow(() ->
                                new UnusableRowException("layout is '" + layout + "', not a layout such as TEP8")),
                row.requiredCount("gpus"),
                Names.lower(required(row, "offload")),
                Objects.requireNonNullElse(text(row, "variant"), ""));
        String workload = required(row, "workload");
        // A file that has lost this column must not turn synthetic points into measured ones.
        required(row, "synthetic");
        Map<String, Double> metrics = metrics(row);
        Failures.rejectUnmeasured(metrics);
        return new Observation(
                deployment,
                Workload.parse(workload)
                        .orElseThrow(() -> new UnusableRowException(
                                "workload is '" + workload + "', not agentic or lengths such as 8k1k")),
                row.requiredCount("conc"),
                text(row, "recipe_fingerprint"),
                text(row, "dataset"),
                text(row, "image"),
                run(row),
                true,
                row.flag("synthetic"),
                List.of(),
                metrics,
                text(row, "correction"));
    }

    @Override
    public String date(JsonRow row) {
        return row.text("date");
    }

    private static Run run(JsonRow row) {
        String date = row.text("date");
        Run linked = RunLabels.ofUrl(Objects.requireNonNullElse(text(row, "run_url"), ""), date);
        // A spreadsheet may round a long id, and leaves the URL alone.
        return new Run(linked.id() != null ? linked.id() : text(row, "run"), linked.date(), linked.url());
    }

    private static Map<String, Double> metrics(JsonRow row) {
        Map<String, Double> metrics = new HashMap<>();
        row.json().fieldNames().forEachRemaining(header -> {
            Matcher name = REPORTED.matcher(CsvLine.unguarded(header));
            if (name.matches()) {
                ClientReader.putKnown(metrics, name.group(1), row.cell(header));
            }
        });
        return metrics;
    }

    private static String required(JsonRow row, String key) {
        String text = text(row, key);
        if (text == null) {
            throw new UnusableRowException(key + " is missing");
        }
        return text;
    }

    private static @Nullable String text(JsonRow row, String key) {
        String text = row.textOrNull(key);
        return text == null ? null : CsvLine.unguarded(text);
    }
}
