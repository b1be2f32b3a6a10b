package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.PlotState;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.explain.steps.CurveStep;
import org.sweepscope.model.explain.steps.ExplainedStep;
import org.sweepscope.model.results.Run;

/** A bar for each step, beside its curve, date and name. */
@SuppressWarnings("serial") // Charts are never serialised.
final class StepBars extends XYPlot {
    private static final float NAME = 12;
    private static final double GAP = 12;
    private static final double NAMES_SHARE = 0.5;
    private static final double TALLEST_ROW = 56;

    private final List<ExplainedStep> bars;
    private final Function<CurveStep, String> label;
    private final Palette palette;
    private final Styling styling;
    private final transient Pen strong;
    private final transient Pen faint;
    private double namesWidth;

    StepBars(List<ExplainedStep> bars, Function<CurveStep, String> label, Palette palette, Styling styling) {
        super(null, null, new NumberAxis(), new XYLineAndShapeRenderer());
        this.bars = bars;
        this.label = label;
        this.palette = palette;
        this.styling = styling;
        strong = new Pen(NAME, true, palette.text());
        faint = new Pen(11, false, palette.muted());
        DoubleSummaryStatistics ends = DoubleStream.concat(
                        DoubleStream.of(0),
                        bars.stream().mapToDouble(bar -> bar.step().percent()))
                .summaryStatistics();
        double margin = 0.04 * Math.max(1, ends.getMax() - ends.getMin());
        ValueAxis percent =
                ChartBuilder.styled(Ticks.axis(Diagram.Spacing.LINEAR), "Change of throughput per GPU (%)", palette);
        percent.setRange(ends.getMin() - margin, ends.getMax() + margin);
        styling.x().applyTo(percent);
        setDomainAxis(percent);
        getRangeAxis().setVisible(false);
        ChartBuilder.styled(this, palette).setInsets(new RectangleInsets(8, 10, 2, 16));
        setRangeGridlinesVisible(false);
        setDomainGridlinesVisible(styling.shows(Styling.Part.GRID));
    }

    @Override
    public void draw(
            Graphics2D g, Rectangle2D area, Point2D anchor, PlotState parent, @Nullable PlotRenderingInfo info) {
        double widest = Math.max(
                strong.widest(bars.stream().map(bar -> label.apply(bar.step()))),
                faint.widest(bars.stream().map(this::detail)));
        namesWidth = Math.min(widest, NAMES_SHARE * area.getWidth());
        AxisSpace space = new AxisSpace();
        space.setLeft(namesWidth + 2 * GAP + percentWidth());
        setFixedRangeAxisSpace(space, false);
        super.draw(g, area, anchor, parent, info);
    }

    private double percentWidth() {
        return strong.widest(bars.stream().map(bar -> Names.percent(bar.step().percent())));
    }

    /** The date, and then the user's note or else the step's name and what became of it. */
    private String detail(ExplainedStep bar) {
        Run run = bar.step().after();
        Stream<String> own = styling.shows(Styling.Part.LABELS)
                ? Stream.of(bar.configs().name(), bar.recovery() == null ? "" : "recovered")
                : Stream.empty();
        String note = styling.notes().get(StepsDrawing.key(bar));
        return Stream.concat(
                        Stream.of(
                                run.date() == null
                                        ? CurveStep.name(run)
                                        : run.date().toString()),
                        note == null ? own : Stream.of(note.replace('\n', ' ')))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    private Rectangle2D row(int index, Rectangle2D area) {
        double height = Math.min(TALLEST_ROW, area.getHeight() / bars.size());
        double names = namesWidth + 2 * GAP + percentWidth();
        return new Rectangle2D.Double(
                area.getX() - names, area.getY() + index * height, area.getWidth() + names, height);
    }

    /** The words lie outside the data's area, to which all later drawing is clipped. */
    @Override
    public void drawBackground(Graphics2D g, Rectangle2D area) {
        super.drawBackground(g, area);
        for (int i = 0; i < bars.size(); i++) {
            ExplainedStep bar = bars.get(i);
            Rectangle2D row = row(i, area);
            if (i % 2 == 0) {
                g.setPaint(Palette.faded(palette.grid(), 0.45));
                g.fill(new Rectangle2D.Double(row.getX() - 4, row.getY(), row.getWidth() + 4, row.getHeight()));
            }
            strong.left(g, label.apply(bar.step()), row.getX(), row.getCenterY() - 2, namesWidth);
            faint.left(g, detail(bar), row.getX(), row.getCenterY() + 11, namesWidth);
            Color ink = bar.step().change().noise().isWithin() ? palette.muted() : palette.ink(color(bar));
            new Pen(NAME, true, ink)
                    .right(g, Names.percent(bar.step().percent()), area.getX() - GAP, row.getCenterY() + 4);
        }
    }

    private Color color(ExplainedStep bar) {
        return StepsDrawing.color(StepsDrawing.series(bar), palette, styling);
    }

    @Override
    public void drawAnnotations(Graphics2D g, Rectangle2D area, @Nullable PlotRenderingInfo info) {
        double zero = getDomainAxis().valueToJava2D(0, area, RectangleEdge.BOTTOM);
        g.setStroke(new BasicStroke(1.2f));
        for (int i = 0; i < bars.size(); i++) {
            ExplainedStep bar = bars.get(i);
            Rectangle2D row = row(i, area);
            double end = getDomainAxis().valueToJava2D(bar.step().percent(), area, RectangleEdge.BOTTOM);
            double thickness = 0.56 * row.getHeight();
            Shape shape = new Rectangle2D.Double(
                    Math.min(zero, end), row.getCenterY() - thickness / 2, Math.abs(end - zero), thickness);
            g.setPaint(color(bar));
            if (bar.step().change().noise().isWithin()) {
                g.draw(shape);
            } else {
                g.fill(shape);
            }
            new Sketch.Hit(row, bar.step().title() + "\n" + detail(bar), bar).addTo(info);
        }
        g.setPaint(palette.axis());
        g.draw(new Line2D.Double(zero, area.getMinY(), zero, area.getMaxY()));
    }
}
