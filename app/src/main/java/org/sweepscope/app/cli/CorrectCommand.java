package org.sweepscope.app.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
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
    private static final int SHORT_ID = 8;
    private static final Map<String, Function<Point, Object>> FIELDS = new TreeMap<>(Map.of(
            "model", point -> point.deployment().model(),
            "gpu", point -> point.deployment().gpu(),
            "framework", point -> point.deployment().framework(),
            "precision", point -> point.deployment().precision(),
            "spec", point -> point.deployment().spec(),
            "topology", point -> point.deployment().topology().family(),
            "gpus", point -> point.deployment().gpus(),
            "workload", point -> point.workload().id(),
            "conc", Point::conc,
            "run", point -> Objects.toString(point.run().id(), Deployment.UNKNOWN)));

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
                    "Only points with this model, gpu, framework, precision, spec, topology, gpus, workload, conc or run. Repeatable.")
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
        ResultStore store = new ResultStore(database.resolve(home()));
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
                            .map(correction -> "  (corrected from " + describe(correction.original()) + ")")
                            .orElse("")));
        } else {
            int count = store.correct(points, changes);
            points.forEach(
                    point -> out().println(line(point) + "  ->  " + describe(Correction.preview(point, changes))));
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
            if (!FIELDS.containsKey(name)) {
                throw new SweepscopeException(
                        "--where has no name '" + name + "'. Names are " + Words.list(FIELDS.keySet()) + ".");
            }
        }
        if (ids.stream().anyMatch(id -> id.length() < SHORT_ID)) {
            throw new SweepscopeException("A point's id has at least " + SHORT_ID + " characters.");
        }
    }

    private List<Point> select(ResultStore store) {
        Stream<Point> points = importId != null
                ? store.pointsOf(importId).stream()
                : store.benchmarks().keySet().stream().flatMap(benchmark -> store.points(benchmark).stream());
        return points.filter(point -> ids.isEmpty() || ids.stream().anyMatch(point.id()::startsWith))
                .filter(point -> FIELDS.entrySet().stream()
                        .allMatch(field -> !where.containsKey(field.getKey())
                                || field.getValue()
                                        .apply(point)
                                        .toString()
                                        .equalsIgnoreCase(where.get(field.getKey()))))
                .toList();
    }

    private static String line(Point point) {
        return point.id().substring(0, SHORT_ID) + "  " + describe(Preview.of(point));
    }

    private static String describe(Preview.Usable point) {
        Deployment deployment = point.deployment();
        return String.join(
                        " ",
                        deployment.model(),
                        point.workload().id(),
                        deployment.gpu(),
                        deployment.framework(),
                        deployment.precision(),
                        deployment.topology().family())
                + ", " + Words.count(deployment.gpus(), "GPU") + ", conc " + point.conc()
                + (Double.isNaN(point.tputPerGpu())
                        ? ""
                        : String.format(Locale.ROOT, ", %.1f tok/s/GPU", point.tputPerGpu()));
    }
}
