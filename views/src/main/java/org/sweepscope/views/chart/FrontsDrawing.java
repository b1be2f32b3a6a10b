package org.sweepscope.views.chart;

import java.awt.Dimension;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.data.Range;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.export.PlottedPoints;
import org.sweepscope.model.export.Table;

/**
 * Explore's chart.
 *
 * @param zoom null for the whole figure
 */
@Internal
public record FrontsDrawing(Figure figure, @Nullable Viewport zoom) implements Drawing {
    private static final int PANEL_WIDTH = 190;
    private static final int PANEL_HEIGHT = 140;

    @Override
    public String subject() {
        return Names.benchmark(figure.analysis().view().benchmark());
    }

    @Override
    public Caption caption(Styling styling, LocalDate today) {
        Figure printed = figure.printed(styling);
        return FrontsCaption.of(printed, viewport(printed), today);
    }

    @Override
    public boolean synthetic() {
        return figure.analysis().synthetic();
    }

    @Override
    public List<Series> series(Palette palette) {
        return LegendEntry.of(figure.printed(Styling.NONE), palette).stream()
                .filter(entry -> !entry.key().isEmpty())
                .map(entry -> new Series(entry.key(), entry.label(), entry.color()))
                .toList();
    }

    @Override
    public JFreeChart chart(Palette palette, Styling styling) {
        Figure printed = figure.printed(styling);
        return ChartBuilder.build(printed, palette, viewport(printed), Surface.VECTOR);
    }

    /** The user's ranges go before the zoom, and that before the figure's own. */
    private Viewport viewport(Figure printed) {
        Viewport own = zoom != null && zoom.suits(printed) ? zoom : printed.extent();
        Range x = printed.styling().x().over(new Range(own.left(), own.right()), printed.logX());
        Range y = printed.styling().y().over(new Range(own.bottom(), own.top()), printed.logY());
        return new Viewport(x.getLowerBound(), x.getUpperBound(), y.getLowerBound(), y.getUpperBound());
    }

    @Override
    public Dimension leastSize() {
        Dimension least = Drawing.super.leastSize();
        int panels = figure.panels().size();
        if (panels > 1) {
            int across = (int) Math.ceil(Math.sqrt(panels));
            int down = (panels + across - 1) / across;
            return new Dimension(
                    Math.max(least.width, PANEL_WIDTH * across), Math.max(least.height, PANEL_HEIGHT * down));
        }
        int listed = figure.options().target() == null
                ? 0
                : figure.fronts().size() + figure.overall().size();
        return new Dimension(least.width, Math.max(least.height, TargetKey.room(listed)));
    }

    /** The points of the drawn fronts, front by front. */
    @Override
    public List<Anchor> anchors() {
        Axes axes = figure.analysis().axes();
        return Stream.concat(figure.fronts().stream(), figure.overall().stream())
                .flatMap(front -> front.points().stream())
                .distinct()
                .map(sample -> new Anchor(
                        sample.point().id(),
                        Facet.GPU.labelOf(sample.point()) + " " + Facet.TOPOLOGY.labelOf(sample.point())
                                + ", concurrency "
                                + sample.point().conc() + " (" + axes.x().format(sample.x()) + ", "
                                + axes.y().format(sample.y()) + ")"))
                .toList();
    }

    @Override
    public LegendItemCollection legend(Palette palette, Styling styling) {
        LegendItemCollection items = new LegendItemCollection();
        for (LegendEntry entry : LegendEntry.of(figure.printed(styling), palette)) {
            LegendItem item = Sketch.key(
                    entry.label(),
                    entry.color(),
                    entry.kind() == LegendEntry.Kind.OVERALL ? null : entry.shape(),
                    entry.marker().hollow() || entry.ring(),
                    entry.line() ? entry.stroke() : null,
                    palette);
            item.setOutlineStroke(entry.outline());
            items.add(item);
        }
        return items;
    }

    @Override
    public AxisUnit xUnit() {
        return new AxisUnit.Measured(figure.analysis().axes().x());
    }

    @Override
    public AxisUnit yUnit() {
        return new AxisUnit.Measured(figure.analysis().axes().y());
    }

    @Override
    public List<BenchmarkPoints> results() {
        return List.of(figure.analysis().points());
    }

    @Override
    public Table table() {
        return PlottedPoints.of(figure.analysis(), figure.links(), Caption.source(figure.analysis()));
    }

    @Override
    public String name() {
        Axes axes = figure.analysis().axes();
        return CaptionParts.fileName(
                figure.analysis().view(), axes, "vs " + axes.x().id());
    }
}
