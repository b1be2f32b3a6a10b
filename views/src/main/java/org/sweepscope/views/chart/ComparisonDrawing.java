package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.ui.RectangleEdge;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.analysis.compare.RunComparison;
import org.sweepscope.model.analysis.compare.Snapshot;
import org.sweepscope.model.analysis.rank.RankWords;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.explain.steps.FrontVerdict;
import org.sweepscope.model.export.ChangeTables;
import org.sweepscope.model.export.Table;
import org.sweepscope.model.results.Point;

/** One front before and after, with the change at equal X. */
@Internal
public final class ComparisonDrawing implements Drawing {
    /** Of the baseline and the candidate. */
    public static final List<Ink> INKS = List.of(Ink.ORANGE, Ink.BLUE);

    private static final List<String> KEYS = List.of(RunComparison.BASELINE, RunComparison.CANDIDATE);
    private static final BasicStroke LINE = Marker.PLAIN.stroke(2);
    private static final BasicStroke DASHED = new Marker(1).stroke(2);
    private static final BasicStroke LINK = new Marker(2).stroke(1.3f);
    private static final int CHANGES_LABELLED = 8;
    private static final int FEW_POINTS = 14;

    /** In pixels: how far a line may be off its curve. */
    private static final double TOLERANCE = 0.1;

    /** The share of the X axis that lies between two labelled changes. */
    private static final double APART = 0.08;

    /** The baseline's marks are rings, which show around the candidate's where a point stayed. */
    private record Side(String key, String name, Ink ink, Front front, boolean earlier) {
        Shape mark() {
            return Marker.PLAIN.shape(earlier ? 5 : 3.6);
        }

        BasicStroke stroke() {
            return earlier ? DASHED : LINE;
        }

        Color color(Palette palette, Styling styling) {
            return styling.color(key, ink.color(palette));
        }
    }

    private final RunComparison comparison;
    private final FrontVerdict verdict;
    private final BenchmarkPoints results;
    private final Axes axes;
    private final List<Side> sides = new ArrayList<>();

    /** Chooses the scales, as Explore would for these points. */
    private final Figure scales;

    public ComparisonDrawing(
            RunComparison comparison, FrontVerdict verdict, BenchmarkPoints results, ChartOptions options) {
        this.comparison = comparison;
        this.verdict = verdict;
        this.results = results;
        axes = verdict.axes();
        FrontChange change = verdict.change();
        for (int i = 0; i < KEYS.size(); i++) {
            Front front = i == 0 ? change.baseline() : change.candidate();
            if (front != null) {
                sides.add(new Side(KEYS.get(i), comparison.names().get(i), INKS.get(i), front, i == 0));
            }
        }
        scales = new Figure(comparison.only(change), ChartOptions.DEFAULT.withLog(options.logX(), options.logY()));
    }

    public RunComparison comparison() {
        return comparison;
    }

    public FrontVerdict verdict() {
        return verdict;
    }

    /** The scales that it is drawn in. */
    public ChartOptions options() {
        return ChartOptions.DEFAULT.withLog(scales.logX(), scales.logY());
    }

    @Override
    public String subject() {
        String front = verdict.change().group().label();
        return Names.benchmark(comparison.analysis().view().benchmark()) + (front.isEmpty() ? "" : " on " + front);
    }

    @Override
    public Caption caption(Styling styling, LocalDate today) {
        View view = comparison.analysis().view();
        List<String> notes = new ArrayList<>();
        notes.add(verdict.describe());
        notes.add(
                comparison.baseline() instanceof Snapshot.AsOf || comparison.candidate() instanceof Snapshot.AsOf
                        ? "A date shows the newest run of each curve up to that day."
                        : "Runs " + comparison.baseline().id() + " and "
                                + comparison.candidate().id() + ".");
        notes.add("Lines are interpolated between the measured points.");
        if (styling.shows(Styling.Part.FADED_POINTS)
                && sides.stream()
                        .anyMatch(side -> side.front().members().size()
                                > side.front().points().size())) {
            notes.add("Faded points are dominated.");
        }
        if (labelsConcurrencies(styling)) {
            notes.add("A label such as c8 gives the concurrency.");
        }
        notices().stream().filter(notice -> !Axes.explainsX(notice)).forEach(notes::add);
        notes.addAll(CaptionParts.leftOut(
                styling,
                series(Palette.LIGHT),
                shown(styling)
                        .flatMap(side -> side.front().members().stream())
                        .map(ComparisonDrawing::place)
                        .toList(),
                "point"));
        CaptionParts.strayNotes(styling, anchors().stream().map(Anchor::key)).ifPresent(notes::add);
        // The title names the front, so a filter that also admits others would mislead.
        Filters filters = view.filters();
        for (Facet facet : verdict.change().group().values().keySet()) {
            filters = filters.with(facet, List.of());
        }
        return new Caption(
                subject() + ": before and after",
                CaptionParts.scope(
                        "From " + styling.name(KEYS.get(0), comparison.names().get(0)) + " to "
                                + styling.name(KEYS.get(1), comparison.names().get(1))
                                + verdict.extent().map("  ·  "::concat).orElse(""),
                        view.withFilters(filters)),
                String.join(" ", notes),
                CaptionParts.credit(samples().map(comparison::original).toList(), today));
    }

    /** Whole sentences on what the comparison leaves out or assumes. */
    public List<String> notices() {
        Analysis all = comparison.analysis();
        List<String> reasons = all.leftOut().describe(axes).stream()
                .filter(reason -> !reason.endsWith("filtered out"))
                .toList();
        return Stream.concat(
                        reasons.isEmpty()
                                ? Stream.empty()
                                : Stream.of("Left out of all fronts: " + Words.list(reasons) + "."),
                        all.notices().stream())
                .toList();
    }

    private boolean labelsConcurrencies(Styling styling) {
        return styling.shows(Styling.Part.LABELS)
                && shown(styling).mapToInt(side -> side.front().points().size()).sum() <= FEW_POINTS;
    }

    private Stream<Side> shown(Styling styling) {
        return sides.stream().filter(side -> styling.shows(side.key()));
    }

    private Stream<Sample> samples() {
        return sides.stream().flatMap(side -> side.front().members().stream());
    }

    private static Point2D place(Sample sample) {
        return Sketch.at(sample.x(), sample.y());
    }

    @Override
    public List<String> conclusion() {
        List<String> names = comparison.names();
        return verdict.percent().isEmpty()
                ? List.of(verdict.describe())
                : List.of(headline() + ", from " + names.get(0) + " to " + names.get(1) + ".", verdict.describe());
    }

    private String headline() {
        return verdict.percent().isEmpty()
                ? verdict.change().summary(axes)
                : verdict.figure() + " in " + RankWords.inSentence(axes.y()) + " at equal "
                        + RankWords.inSentence(axes.x());
    }

    @Override
    public boolean synthetic() {
        return scales.analysis().synthetic();
    }

    @Override
    public List<Series> series(Palette palette) {
        return sides.stream()
                .map(side -> new Series(side.key(), side.name(), side.ink().color(palette)))
                .toList();
    }

    @Override
    public List<Anchor> anchors() {
        return sides.stream()
                .flatMap(side -> side.front().points().stream()
                        .map(sample -> new Anchor(sample.point().id(), describe(side, sample))))
                .toList();
    }

    private static String describe(Side side, Sample sample) {
        Point point = sample.point();
        return String.join(
                " · ",
                side.name(),
                Facet.FRAMEWORK.labelOf(point),
                Facet.LAYOUT.of(point),
                "concurrency " + point.conc());
    }

    @Override
    public AxisUnit xUnit() {
        return new AxisUnit.Measured(axes.x());
    }

    @Override
    public AxisUnit yUnit() {
        return new AxisUnit.Measured(axes.y());
    }

    @Override
    public List<BenchmarkPoints> results() {
        return List.of(results);
    }

    @Override
    public JFreeChart chart(Palette palette, Styling styling) {
        Sketch sketch = new Sketch(palette);
        if (shown(styling).count() == KEYS.size() && styling.shows(Styling.Part.LABELS)) {
            markChanges(sketch, palette);
        }
        if (styling.shows(Styling.Part.FADED_POINTS)) {
            shown(styling)
                    .forEach(side -> side.front().members().stream()
                            .filter(sample -> !side.front().points().contains(sample))
                            .forEach(sample -> sketch.add(dot(
                                    side,
                                    sample,
                                    Marker.PLAIN.shape(side.earlier() ? 3.6 : 2.5),
                                    palette.dominated(side.color(palette, styling))))));
        }
        // The dashes go over the solid line, so that both show where the front stayed.
        shown(styling)
                .sorted(Comparator.comparing(Side::earlier))
                .forEach(side -> sketch.line(curve(side.front()), side.color(palette, styling), side.stroke()));
        Set<Point2D> labelled = new HashSet<>();
        shown(styling)
                .forEach(side -> side.front().points().forEach(sample -> {
                    sketch.add(dot(side, sample, side.mark(), side.color(palette, styling)));
                    sketch.note(styling, sample.point().id(), place(sample));
                    if (labelsConcurrencies(styling) && labelled.add(place(sample))) {
                        sketch.add(
                                place(sample),
                                new Callout(
                                        Callout.Role.HINT,
                                        side.color(palette, styling),
                                        "c" + sample.point().conc()));
                    }
                }));
        ValueAxis x = ChartBuilder.axis(axes.x(), scales.logX(), palette);
        ValueAxis y = ChartBuilder.axis(axes.y(), scales.logY(), palette);
        x.setRange(scales.extent().left(), scales.extent().right());
        y.setRange(scales.extent().bottom(), scales.extent().top());
        JFreeChart chart = sketch.chart(x, y, styling);
        if (styling.shows(Styling.Part.SUBTITLE) && styling.subtitle() == null) {
            String headline = headline();
            chart.addSubtitle(ChartExport.text(
                    headline, ChartFonts.bold(16, headline), color(verdict.outcome(), palette), RectangleEdge.TOP));
        }
        return chart;
    }

    private Sketch.Dot dot(Side side, Sample sample, Shape shape, Color color) {
        String tooltip = describe(side, sample) + "\n" + axes.y().format(sample.y()) + " at "
                + axes.x().format(sample.x());
        return new Sketch.Dot(place(sample), shape, color, side.earlier(), tooltip, sample);
    }

    private Sketch.Route curve(Front front) {
        return (plot, area) -> Curve.corners(
                axes, front, new Projection(plot, area, scales.panels().get(0)), TOLERANCE);
    }

    /** A dotted link between the lines at the largest changes. */
    private void markChanges(Sketch sketch, Palette palette) {
        List<FrontChange.Step> largest = verdict.change().moved(axes).stream()
                .filter(step -> Stream.of(step.baseline(), step.candidate())
                        .noneMatch(value -> value.kind() == TargetValue.Kind.CLAMPED))
                .sorted(Comparator.comparingDouble(step -> -Math.abs(Objects.requireNonNull(step.percent()))))
                .toList();
        List<Double> marked = new ArrayList<>();
        for (FrontChange.Step step : largest) {
            double along = share(step.x());
            if (marked.size() < CHANGES_LABELLED
                    && marked.stream().allMatch(other -> Math.abs(other - along) > APART)) {
                marked.add(along);
                double was = Objects.requireNonNull(step.baseline().value());
                double now = Objects.requireNonNull(step.candidate().value());
                Color color = color(verdict.outcome(step), palette);
                sketch.line(List.of(Sketch.at(step.x(), was), Sketch.at(step.x(), now)), color, LINK);
                sketch.add(
                        Sketch.at(step.x(), now),
                        new Callout(Callout.Role.VALUE, color, Names.percent(Objects.requireNonNull(step.percent()))));
            }
        }
    }

    /** How far along the X axis this is, where its whole width is 1. */
    private double share(double x) {
        Viewport extent = scales.extent();
        return scales.logX()
                ? Math.log(x) / Math.log(extent.right() / extent.left())
                : x / (extent.right() - extent.left());
    }

    static Color color(FrontVerdict.Outcome outcome, Palette palette) {
        return switch (outcome) {
            case BETTER -> palette.success();
            case WORSE -> palette.danger();
            case NEITHER -> palette.muted();
        };
    }

    @Override
    public LegendItemCollection legend(Palette palette, Styling styling) {
        LegendItemCollection items = new LegendItemCollection();
        shown(styling)
                .forEach(side -> items.add(Sketch.key(
                        styling.name(side.key(), side.name()),
                        side.color(palette, styling),
                        side.mark(),
                        side.earlier(),
                        side.stroke(),
                        palette)));
        return items;
    }

    @Override
    public Table table() {
        return ChangeTables.of(comparison, verdict);
    }

    @Override
    public String name() {
        String both = comparison.baseline().id() + " " + comparison.candidate().id();
        return CaptionParts.fileName(comparison.analysis().view(), axes, both);
    }
}
