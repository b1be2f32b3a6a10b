package org.sweepscope.app.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.TargetHistory;
import org.sweepscope.model.explain.steps.CurveStep;
import org.sweepscope.model.explain.steps.CurveSteps;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Point;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "history",
        description = "Prints what each front delivered at a target, day by day, as it was published.")
@SuppressWarnings("NullAway.Init")
final class HistoryCommand extends Subcommand {
    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Mixin
    private ViewOptions view = new ViewOptions();

    @Option(
            names = "--target",
            converter = TargetText.class,
            required = true,
            paramLabel = "X",
            description = "A value of the X axis, such as 20 or 20ms.")
    private String target;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    private CompareCommand.Format format = CompareCommand.Format.TEXT;

    @Override
    public Integer call() {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        ArrayNode series = root.putArray("series");
        view.withPoints(database.existing(home())).forEach((chosen, stored) -> {
            List<Point> points = stored.all();
            Metric x = new Analysis(chosen.withRuns(Runs.ALL), points).axes().x();
            TargetHistory history = TargetHistory.of(chosen, points, x.parse(target));
            CurveSteps steps = CurveSteps.of(Map.of(chosen, stored), CurveSteps.DEFAULT_THRESHOLD, ConfigHistory.NONE);
            history.notices().forEach(err()::println);
            if (points.stream().anyMatch(Point::synthetic)) {
                err().println("Synthetic data: these points were not measured.");
            }
            if (format == CompareCommand.Format.JSON) {
                history.series()
                        .forEach((group, days) -> fill(
                                ComparisonOutput.group(series, chosen, history.axes(), group)
                                        .put("target", history.target()),
                                days,
                                day -> steps.on(group, day)));
            } else {
                print(chosen, history, steps);
            }
        });
        if (format == CompareCommand.Format.JSON) {
            printJson(root);
        }
        return ExitCode.OK;
    }

    private static void fill(
            ObjectNode item, List<TargetHistory.Day> days, Function<LocalDate, List<CurveStep>> steps) {
        ArrayNode list = item.putArray("days");
        for (TargetHistory.Day day : days) {
            ArrayNode marks = list.addObject()
                    .put("date", day.date().toString())
                    .put("value", day.value())
                    .put("kind", day.kind())
                    .putArray("steps");
            steps.apply(day.date())
                    .forEach(step -> marks.addObject()
                            .put("curve", step.curve())
                            .put("percent", step.percent())
                            .put("withinNoise", step.change().noise().withinNoise()));
        }
    }

    private void print(View chosen, TargetHistory history, CurveSteps steps) {
        Axes axes = history.axes();
        out().println("%s %s: %s at %s %s"
                .formatted(
                        chosen.benchmark().model(),
                        chosen.benchmark().workload().id(),
                        axes.y().title(),
                        axes.x().label(),
                        axes.x().format(history.target())));
        history.series().forEach((group, days) -> {
            out().println();
            out().println(group.title());
            days.forEach(day -> out().println("  %s  %12s  %s%s"
                    .formatted(
                            day.date(),
                            Optional.ofNullable(day.value())
                                    .map(axes.y()::number)
                                    .orElse("-"),
                            day.kind(),
                            steps.on(group, day.date()).stream()
                                    .map(step -> "; step of " + step.brief())
                                    .collect(Collectors.joining()))));
        });
        out().println();
    }
}
