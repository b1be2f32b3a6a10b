package org.sweepscope.views.chart;

import java.awt.Shape;
import java.awt.geom.Line2D;
import java.time.LocalDate;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.export.PlottedPoints;
import org.sweepscope.model.export.Table;
import org.sweepscope.model.results.Benchmark;

/**
 * Explore's chart.
 *
 * @param zoom null for the whole figure
 */
@Internal
public record FrontsDrawing(Figure figure, @Nullable Viewport zoom) implements Drawing {
    private static final Shape LEGEND_LINE = new Line2D.Double(-14, 0, 14, 0);

    @Override
    public Caption caption(Styling styling, LocalDate today) {
        return Caption.of(figure, zoom, today);
    }

    @Override
    public boolean synthetic() {
        return figure.analysis().synthetic();
    }

    @Override
    public List<Series> series(Palette palette) {
        return LegendEntry.of(figure, palette).stream()
                .filter(entry -> !entry.key().isEmpty())
                .map(entry -> new Series(entry.key(), entry.label(), entry.color()))
                .toList();
    }

    @Override
    public JFreeChart chart(Palette palette, Styling styling) {
        JFreeChart chart = ChartBuilder.build(figure, palette, zoom, Surface.VECTOR);
        styling.x().applyTo(chart.getXYPlot().getDomainAxis());
        styling.y().applyTo(chart.getXYPlot().getRangeAxis());
        return chart;
    }

    @Override
    public LegendItemCollection legend(Palette palette, Styling styling) {
        LegendItemCollection items = new LegendItemCollection();
        for (LegendEntry entry : LegendEntry.of(figure, palette)) {
            boolean hollow = entry.marker().hollow() || entry.ring();
            items.add(new LegendItem(
                    styling.name(entry.key(), entry.label()),
                    null,
                    null,
                    null,
                    entry.kind() != LegendEntry.Kind.OVERALL,
                    entry.shape(),
                    true,
                    hollow ? palette.background() : entry.color(),
                    hollow,
                    entry.color(),
                    entry.outline(),
                    entry.line(),
                    entry.line() ? LEGEND_LINE : new Line2D.Double(),
                    entry.stroke(),
                    entry.color()));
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
        Analysis analysis = figure.analysis();
        Benchmark benchmark = analysis.view().benchmark();
        return String.join(
                " ",
                benchmark.model(),
                benchmark.workload().id(),
                analysis.axes().x().id());
    }
}
