package org.sweepscope.app.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.history.ConfigOrigin;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "origins",
        description =
                "Finds the commit and the entry that measured each point. All runs count, unless --runs says otherwise.")
@SuppressWarnings("NullAway.Init")
final class OriginsCommand extends Subcommand {
    @Parameters(paramLabel = "WORKSPACE", description = "A clone of InferenceX, which may be bare.")
    private Path workspace;

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Mixin
    private ViewOptions view = new ViewOptions();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    private TextOrJson format = TextOrJson.TEXT;

    private record Line(Run run, ConfigOrigin origin) {}

    @Override
    public Integer call() {
        if (!Files.isDirectory(workspace)) {
            throw new SweepscopeException(workspace + " is not a folder. Name a clone of InferenceX.");
        }
        List<Point> points = new ArrayList<>();
        view.preferRuns(Runs.ALL);
        view.withPoints(database.existing(home()))
                .forEach((chosen, stored) -> stored.of(chosen.runs()).stream()
                        .filter(chosen.filters()::admits)
                        .filter(point -> chosen.limits().stream().allMatch(limit -> limit.admits(point)))
                        .forEach(points::add));
        ConfigHistory history = ConfigHistory.of(workspace);
        Map<String, ConfigOrigin> origins = history.origins(points, Progress.NONE);
        List<String> missing = history.missing();
        missing.forEach(err()::println);
        if (points.stream().anyMatch(Point::synthetic)) {
            err().println("Synthetic data: these points were not measured.");
        }
        if (format == TextOrJson.JSON) {
            ObjectNode root = JsonNodeFactory.instance.objectNode();
            ArrayNode list = root.putArray("points");
            origins.forEach((id, origin) -> fill(list.addObject().put("id", id), origin));
            missing.forEach(root.putArray("missing")::add);
            printJson(root);
        } else {
            print(points, origins);
        }
        return ExitCode.OK;
    }

    static ObjectNode fill(ObjectNode item, ConfigOrigin origin) {
        return item.put("configKey", origin.configKey())
                .put("commit", origin.commit())
                .put("image", origin.image())
                .put("certainty", origin.certainty().id())
                .put("reason", origin.reason());
    }

    private void print(List<Point> points, Map<String, ConfigOrigin> origins) {
        out().println(ConfigOrigin.summary(origins.values()));
        Map<Line, Integer> lines = new LinkedHashMap<>();
        points.stream()
                .sorted(Comparator.comparing(
                        point -> point.run().date(), Comparator.nullsLast(Comparator.reverseOrder())))
                .forEach(point -> lines.merge(
                        new Line(point.run(), Objects.requireNonNull(origins.get(point.id()))), 1, Integer::sum));
        lines.forEach((line, count) -> {
            ConfigOrigin origin = line.origin();
            out().println();
            out().println("%s, run %s, %s: %s"
                    .formatted(
                            Objects.toString(line.run().date(), "No date"),
                            Objects.toString(line.run().id(), "unknown"),
                            Words.count(count, "point"),
                            origin.configKey() == null
                                    ? "no origin"
                                    : origin.configKey() + " with " + origin.image() + " ("
                                            + origin.certainty().id() + ")"));
            out().println("  " + origin.reason());
        });
    }
}
