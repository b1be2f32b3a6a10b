package org.sweepscope.app.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Correction;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Preview;
import org.sweepscope.model.results.ResultStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "correct",
        description = "Corrects labels or GPU counts of imported points, or restores the originals."
                + " Without --label or --restore, it lists the points.")
final class CorrectCommand extends Subcommand {
    private static final List<String> FIELDS = List.of(
            "model",
            "gpu",
            "framework",
            "precision",
            "spec",
            "offload",
            "variant",
            "topology",
            "gpus",
            "workload",
            "conc",
            "run",
            "date");

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Option(names = "--import", paramLabel = "ID", description = "Only the points of this import.")
    private @Nullable Long importId;

    @Option(
            names = "--point",
            paramLabel = "ID",
            description = "Only this point, by the id that the list shows. Repeatable.")
    private List<String> ids = new ArrayList<>();

    @Option(
            names = "--where",
            paramLabel = "NAME=VALUE",
            description =
                    "Only points with this model, gpu, framework, precision, spec, offload, variant, topology, gpus, workload, conc, run or date. Repeatable.")
    private Map<String, String> where = new LinkedHashMap<>();

    @Option(
            names = "--label",
            paramLabel = "NAME=VALUE",
            description = "The right value, with the names of 'ingest --label'. Repeatable.")
    private Map<String, String> labels = new LinkedHashMap<>();

    @Option(names = "--restore", description = "Bring back what the files say.")
    private boolean restore;

    @Override
    public Integer call() {
        Labels changes = new Labels(labels);
        check();
        ResultStore store = database.existing(home());
        List<Point> points = select(store);
        if (points.isEmpty()) {
            err().println("No point matches. 'sweepscope correct' alone lists all points.");
            return ExitCode.FAILED;
        }
        if (restore) {
            out().println("Restored " + Words.count(store.restore(points), "point") + ".");
        } else if (labels.isEmpty()) {
            Map<String, Correction> corrections = store.corrections(points);
            points.forEach(point -> out().println(line(point)
                    + Optional.ofNullable(corrections.get(point.id()))
                            .map(correction ->
                                    "  (corrected from " + correction.original().text() + ")")
                            .orElse("")));
        } else {
            int count = store.correct(points, changes);
            points.forEach(point -> out().println(line(point) + "  ->  "
                    + Correction.preview(point, changes).text()));
            out().println("Corrected " + Words.count(count, "point") + ". --restore brings back the originals.");
        }
        return ExitCode.OK;
    }

    private void check() {
        if (restore && !labels.isEmpty()) {
            throw new SweepscopeException("Give either --label or --restore.");
        }
        if (!labels.isEmpty() && importId == null && ids.isEmpty() && where.isEmpty()) {
            throw new SweepscopeException("Say which points to correct, with --import, --point or --where.");
        }
        for (String name : where.keySet()) {
            if (!FIELDS.contains(name)) {
                throw new SweepscopeException(
                        "--where has no name '" + name + "'. Names are " + Words.list(FIELDS) + ".");
            }
        }
        if (ids.stream().anyMatch(id -> id.length() < FrontText.SHORT_ID)) {
            throw new SweepscopeException("A point's id has at least " + FrontText.SHORT_ID + " characters.");
        }
    }

    private List<Point> select(ResultStore store) {
        Stream<Point> points = importId != null
                ? store.pointsOf(importId).stream()
                : store.allPoints(new ProgressLines(err())).stream().flatMap(List::stream);
        return points.filter(point -> ids.isEmpty() || ids.stream().anyMatch(point.id()::startsWith))
                .filter(this::matches)
                .toList();
    }

    private boolean matches(Point point) {
        Map<String, String> fields = new HashMap<>(Correction.labelsOf(point));
        fields.put("topology", point.deployment().topology().family());
        fields.putIfAbsent("variant", Deployment.NO_VARIANT);
        fields.put("conc", String.valueOf(point.conc()));
        return where.entrySet().stream()
                .allMatch(wanted ->
                        wanted.getValue().equalsIgnoreCase(fields.getOrDefault(wanted.getKey(), Deployment.UNKNOWN)));
    }

    private static String line(Point point) {
        return FrontText.shortId(point) + "  " + Preview.of(point).text()
                + (point.deployment().variant().isEmpty()
                        ? ""
                        : "  variant " + point.deployment().variant());
    }
}
