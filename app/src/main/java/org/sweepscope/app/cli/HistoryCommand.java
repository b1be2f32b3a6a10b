package org.sweepscope.app.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.Snapshot;
import org.sweepscope.model.analysis.compare.TargetHistory;
import org.sweepscope.model.explain.steps.CurveSteps;
import org.sweepscope.model.explain.steps.NamedHistory;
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
    private TextOrJson format = TextOrJson.TEXT;

    @Option(
            names = "--threshold",
            paramLabel = "PERCENT",
            description = "The smallest jump or step to name, up or down. Default: 10.")
    private double threshold = CurveSteps.DEFAULT_THRESHOLD;

    @Mixin
    private WorkspaceOption workspace = new WorkspaceOption();

    @Mixin
    private final FigureOptions file = new FigureOptions();

    @Override
    public Integer call() {
        boolean drawn = file.wanted();
        if (drawn && format == TextOrJson.TEXT) {
            view.preferGpuFronts();
        }
        Map<View, BenchmarkPoints> views = view.withPoints(database.existing(home()));
        if (drawn) {
            View chosen = file.choose(
                            views,
                            each -> Snapshot.datesOf(Objects.requireNonNull(views.get(each))
                                                    .runs())
                                            .size()
                                    > 1)
                    .view();
            views.keySet().retainAll(List.of(chosen));
        }
        List<NamedHistory> histories = histories(views);
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        ArrayNode series = root.putArray("series");
        for (NamedHistory named : histories) {
            named.history().notices().forEach(err()::println);
            if (named.points().all().stream().anyMatch(Point::synthetic)) {
                err().println("Synthetic data: these points were not measured.");
            }
            if (format == TextOrJson.JSON) {
                fill(series, named);
            } else if (!drawn) {
                print(named);
            }
        }
        if (format == TextOrJson.JSON) {
            printJson(root);
        }
        return drawn ? new ChangeCharts(file, err()).history(histories.get(0)) : ExitCode.OK;
    }

    private List<NamedHistory> histories(Map<View, BenchmarkPoints> views) {
        ConfigHistory configs = workspace.history();
        List<NamedHistory> histories = new ArrayList<>();
        views.forEach((chosen, stored) -> {
            Metric x =
                    new Analysis(chosen.withRuns(Runs.ALL), stored.all()).axes().x();
            histories.add(NamedHistory.of(chosen, stored, x.parse(target), threshold, configs));
        });
        return histories;
    }

    private static void fill(ArrayNode series, NamedHistory named) {
        TargetHistory history = named.history();
        history.series().forEach((group, days) -> {
            ObjectNode item = ComparisonOutput.group(series, named.view(), history.axes(), group)
                    .put("target", history.target());
            ArrayNode list = item.putArray("days");
            for (TargetHistory.Day day : days) {
                ObjectNode own = list.addObject()
                        .put("date", day.date().toString())
                        .put("value", day.value())
                        .put("kind", day.kind());
                ArrayNode marks = own.putArray("steps");
                named.steps()
                        .on(group, day.date())
                        .forEach(step -> marks.addObject()
                                .put("curve", step.curve())
                                .put("percent", step.percent())
                                .put("withinNoise", step.change().noise().withinNoise()));
                named.milestone(group, day.date())
                        .ifPresent(jump -> own.putObject("jump")
                                .put("percent", jump.percent())
                                .put("curve", jump.curve())
                                .put("name", jump.name()));
            }
            ObjectNode lacking = item.putObject("withoutMetric");
            history.lacking(group).forEach((day, count) -> lacking.put(day.toString(), count));
        });
    }

    private void print(NamedHistory named) {
        Axes axes = named.history().axes();
        out().println("%s %s: %s at %s %s"
                .formatted(
                        named.view().benchmark().model(),
                        named.view().benchmark().workload().id(),
                        axes.y().title(),
                        axes.x().label(),
                        axes.x().format(named.history().target())));
        Group front = null;
        for (NamedHistory.DayEntry entry : named.entries()) {
            if (!entry.front().equals(front)) {
                front = entry.front();
                out().println();
                out().println(front.title());
            }
            out().println("  %s  %12s  %s"
                    .formatted(
                            entry.date(),
                            Optional.ofNullable(entry.value())
                                    .map(axes.y()::number)
                                    .orElse("-"),
                            Stream.concat(Stream.of(entry.kind()), entry.remarks().stream())
                                    .collect(Collectors.joining("; "))));
        }
        out().println();
    }
}
