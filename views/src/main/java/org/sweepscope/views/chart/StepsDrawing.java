package org.sweepscope.views.chart;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItemCollection;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.explain.steps.CurveStep;
import org.sweepscope.model.explain.steps.ExplainedStep;
import org.sweepscope.model.explain.steps.StepReport;
import org.sweepscope.model.export.ChangeTables;
import org.sweepscope.model.export.Table;
import org.sweepscope.model.results.Point;

/**
 * The largest steps as bars, the worst first.
 *
 * @param views those that were searched
 */
@Internal
public record StepsDrawing(StepReport report, Map<View, BenchmarkPoints> views) implements Drawing {
    private static final int MOST_BARS = 14;
    private static final int LEAST_GAINS = 5;
    private static final int ROW_HEIGHT = 30;
    static final String LOSS = "Loss";
    static final String GAIN = "Gain";

    static String series(ExplainedStep step) {
        return step.step().percent() < 0 ? LOSS : GAIN;
    }

    static String key(ExplainedStep step) {
        return step.step().example().id();
    }

    static Color color(String series, Palette palette, Styling styling) {
        return styling.color(series, series.equals(LOSS) ? palette.danger() : palette.success());
    }

    /** The worst losses, and then the largest gains with the very largest last. */
    private List<ExplainedStep> bars(Styling styling) {
        List<ExplainedStep> all = report.steps().stream()
                .filter(step -> styling.shows(series(step)))
                .toList();
        if (all.size() <= MOST_BARS) {
            return all;
        }
        int gains = (int) all.stream().filter(step -> series(step).equals(GAIN)).count();
        int losses = Math.min(all.size() - gains, MOST_BARS - Math.min(gains, LEAST_GAINS));
        return Stream.concat(all.stream().limit(losses), all.stream().skip((long) all.size() - MOST_BARS + losses))
                .toList();
    }

    private View view() {
        return views.keySet().iterator().next();
    }

    private boolean oneModel() {
        return views.keySet().stream()
                        .map(view -> view.benchmark().model())
                        .distinct()
                        .count()
                == 1;
    }

    /** A bar's name need not repeat the title. */
    private String label(CurveStep step) {
        if (views.size() == 1) {
            return step.curve();
        }
        return oneModel() ? step.curve() + ", " + step.benchmark().workload().id() : step.title();
    }

    @Override
    public String subject() {
        return views.size() == 1
                ? Names.benchmark(view().benchmark())
                : oneModel() ? Names.model(view().benchmark().model()) : "All models";
    }

    @Override
    public Caption caption(Styling styling, LocalDate today) {
        List<ExplainedStep> bars = bars(styling);
        List<String> notes = new ArrayList<>(List.of(
                "A step is the median change between two runs of a curve at equal layout and concurrency.",
                "It is named by what changed at the same time, which is no proof of a cause."));
        cut(styling).ifPresent(notes::add);
        notes.addAll(notices());
        notes.addAll(CaptionParts.leftOut(
                styling,
                series(Palette.LIGHT),
                bars.stream().map(bar -> Sketch.at(bar.step().percent(), 0)).toList(),
                "bar's end"));
        CaptionParts.strayNotes(styling, anchors().stream().map(Anchor::key)).ifPresent(notes::add);
        return new Caption(
                subject() + ": steps in throughput per GPU",
                CaptionParts.scope(report.summary().replaceFirst("\\.$", ""), view()),
                String.join(" ", notes),
                CaptionParts.credit(points(), today));
    }

    /** The report's, without the advice for the command line, and the mark that synthetic data has anyway. */
    public List<String> notices() {
        return report.notices().stream()
                .filter(notice -> !notice.startsWith("Synthetic"))
                .map(notice -> notice.replaceFirst(" Import with .*", ""))
                .toList();
    }

    /** A sentence on the steps that have no bar. */
    public Optional<String> cut(Styling styling) {
        long all = report.steps().stream()
                .filter(step -> styling.shows(series(step)))
                .count();
        return all <= MOST_BARS
                ? Optional.empty()
                : Optional.of("The bars are the largest losses and gains: " + MOST_BARS + " of " + all + ".");
    }

    private List<Point> points() {
        return report.steps().stream()
                .flatMap(step -> step.step().pairs().points().stream())
                .toList();
    }

    @Override
    public List<String> conclusion() {
        return Stream.concat(
                        Stream.of(report.summary()),
                        report.steps().stream()
                                .limit(1)
                                .filter(first -> series(first).equals(LOSS))
                                .map(worst -> "The worst is " + worst.step().brief() + "."))
                .toList();
    }

    @Override
    public boolean synthetic() {
        return points().stream().anyMatch(Point::synthetic);
    }

    @Override
    public List<Series> series(Palette palette) {
        return report.steps().stream()
                .map(StepsDrawing::series)
                .distinct()
                .map(series -> new Series(series, series, color(series, palette, Styling.NONE)))
                .toList();
    }

    @Override
    public List<Anchor> anchors() {
        return bars(Styling.NONE).stream()
                .map(bar -> new Anchor(key(bar), Names.percent(bar.step().percent()) + " " + label(bar.step())))
                .toList();
    }

    @Override
    public AxisUnit xUnit() {
        return new AxisUnit.Plain("%");
    }

    @Override
    public AxisUnit yUnit() {
        return new AxisUnit.Unranged();
    }

    @Override
    public List<BenchmarkPoints> results() {
        return List.copyOf(views.values());
    }

    @Override
    public Set<Styling.Part> parts() {
        return EnumSet.complementOf(EnumSet.of(Styling.Part.FADED_POINTS));
    }

    @Override
    public Dimension leastSize() {
        return new Dimension(600, 60 + ROW_HEIGHT * bars(Styling.NONE).size());
    }

    @Override
    public JFreeChart chart(Palette palette, Styling styling) {
        return ChartBuilder.chart(new StepBars(bars(styling), this::label, palette, styling), palette);
    }

    @Override
    public LegendItemCollection legend(Palette palette, Styling styling) {
        LegendItemCollection items = new LegendItemCollection();
        Shape swatch = new Rectangle2D.Double(-5, -5, 10, 10);
        series(palette).stream()
                .filter(series -> styling.shows(series.key()))
                .forEach(series -> items.add(Sketch.key(
                        styling.name(series.key(), series.name()),
                        color(series.key(), palette, styling),
                        swatch,
                        false,
                        null,
                        palette)));
        if (bars(styling).stream().anyMatch(bar -> bar.step().change().noise().isWithin())) {
            items.add(Sketch.key("Within noise", palette.muted(), swatch, true, null, palette));
        }
        return items;
    }

    @Override
    public Table table() {
        return ChangeTables.of(report);
    }

    @Override
    public String name() {
        return oneModel() ? view().benchmark().model() + " steps" : "steps";
    }
}
