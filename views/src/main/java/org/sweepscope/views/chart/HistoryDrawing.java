package org.sweepscope.views.chart;

import java.awt.Dimension;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItemCollection;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.compare.TargetHistory;
import org.sweepscope.model.analysis.rank.RankWords;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.explain.steps.NamedHistory;
import org.sweepscope.model.export.ChangeTables;
import org.sweepscope.model.export.Table;
import org.sweepscope.model.results.Point;

/** Progress over time at a target, with its steps named. */
@Internal
public record HistoryDrawing(NamedHistory named) implements Drawing {
    @Override
    public String subject() {
        return Names.benchmark(named.view().benchmark());
    }

    @Override
    public Caption caption(Styling styling, LocalDate today) {
        TargetHistory history = named.history();
        Axes axes = history.axes();
        List<String> notes = new ArrayList<>(List.of(explanation(styling)));
        notes.addAll(notices());
        notes.addAll(CaptionParts.leftOut(
                styling,
                series(Palette.LIGHT),
                HistoryChart.courses(history).stream()
                        .filter(course -> styling.shows(course.key()))
                        .flatMap(course -> course.days().stream())
                        .flatMap(day -> Stream.ofNullable(day.value())
                                .map(value -> Sketch.at(HistoryChart.millis(day.date()), value)))
                        .toList(),
                "value"));
        CaptionParts.strayNotes(styling, anchors().stream().map(Anchor::key)).ifPresent(notes::add);
        return new Caption(
                subject() + ": " + axes.y().label() + " over time",
                CaptionParts.scope(atTarget(), named.view()),
                String.join(" ", notes),
                CaptionParts.credit(named.plotted(), today));
    }

    private String explanation(Styling styling) {
        String days = "Each day shows the front as it was published then, interpolated at the target.";
        if (named.milestones().isEmpty()) {
            return days;
        }
        return days + " A dot marks a jump of " + Names.exact(named.threshold()) + "% or more."
                + (styling.shows(Styling.Part.LABELS)
                        ? " Where there is room, the largest are named by what changed at the same time, which is no proof of a cause."
                        : "");
    }

    /** Whole sentences on what the history leaves out or assumes. */
    public List<String> notices() {
        TargetHistory history = named.history();
        Set<Group> drawn = HistoryChart.courses(history).stream()
                .map(HistoryChart.Course::front)
                .collect(Collectors.toSet());
        List<String> never = history.series().keySet().stream()
                .filter(front -> !drawn.contains(front))
                .map(Group::title)
                .toList();
        List<String> said = new ArrayList<>();
        if (!never.isEmpty()) {
            said.add("Never at the target: " + Words.few(never, 8, "front", "fronts") + ".");
        }
        // This chart's X is time, and Explore says why the target is on its metric.
        history.facts().stream().filter(fact -> !Axes.explainsX(fact)).forEach(said::add);
        return said;
    }

    /** Whether no front meets the target on any day. */
    public boolean isEmpty() {
        return HistoryChart.courses(named.history()).isEmpty();
    }

    @Override
    public List<String> conclusion() {
        List<String> sentences = new ArrayList<>(named.conclusion());
        if (!isEmpty()) {
            sentences.set(0, atTarget() + ", " + sentences.get(0));
        }
        return sentences;
    }

    private String atTarget() {
        TargetHistory history = named.history();
        return "At " + RankWords.inSentence(Limit.noWorseThan(history.axes().x(), history.target()));
    }

    @Override
    public boolean synthetic() {
        return named.plotted().stream().anyMatch(Point::synthetic);
    }

    @Override
    public List<Series> series(Palette palette) {
        return HistoryChart.courses(named.history()).stream()
                .map(course -> new Series(course.key(), course.key(), course.color(palette, Styling.NONE)))
                .toList();
    }

    @Override
    public List<Anchor> anchors() {
        return HistoryChart.courses(named.history()).stream()
                .flatMap(course -> course.days().stream()
                        .filter(day -> day.at() != null)
                        .map(day -> new Anchor(course.key(day.date()), course.key() + " on " + day.date())))
                .toList();
    }

    @Override
    public AxisUnit xUnit() {
        return new AxisUnit.Days();
    }

    @Override
    public AxisUnit yUnit() {
        return new AxisUnit.Measured(named.history().axes().y());
    }

    @Override
    public List<BenchmarkPoints> results() {
        return List.of(named.points());
    }

    @Override
    public Dimension leastSize() {
        return new Dimension(640, 320);
    }

    @Override
    public JFreeChart chart(Palette palette, Styling styling) {
        return HistoryChart.build(named, palette, styling);
    }

    @Override
    public LegendItemCollection legend(Palette palette, Styling styling) {
        LegendItemCollection items = HistoryChart.keys(named.history(), palette, styling);
        if (styling.shows(Styling.Part.FADED_POINTS)
                && named.entries().stream()
                        .anyMatch(entry ->
                                entry.milestone() == null && !entry.steps().isEmpty())) {
            items.add(Sketch.key(
                    "Step of a curve, with no jump here", palette.muted(), HistoryChart.GAIN, true, null, palette));
        }
        return items;
    }

    @Override
    public Table table() {
        return ChangeTables.of(named);
    }

    @Override
    public String name() {
        return CaptionParts.fileName(named.view(), named.history().axes(), "history");
    }
}
