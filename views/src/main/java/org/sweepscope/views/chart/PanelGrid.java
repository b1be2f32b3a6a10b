package org.sweepscope.views.chart;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.PlotState;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleInsets;

/** Small multiples. This plot's own axes hold the range and the titles that all panels share. */
final class PanelGrid extends XYPlot {
    private static final long serialVersionUID = 1L;
    private static final double AXIS_TITLE = 24;
    private static final double PANEL_TITLE = 16;
    private static final double TICKS_LEFT = 42;
    private static final double TICKS_BELOW = 21;
    private static final double BEST_ASPECT = 1.4;

    private final transient Map<Panel, XYPlot> plots;
    private final transient Palette palette;
    private transient List<Projection> drawn = List.of();

    PanelGrid(Map<Panel, XYPlot> plots, ValueAxis x, ValueAxis y, Palette palette) {
        super(null, x, y, null);
        this.plots = plots;
        this.palette = palette;
        AxisSpace left = new AxisSpace();
        left.setLeft(TICKS_LEFT);
        AxisSpace below = new AxisSpace();
        below.setBottom(TICKS_BELOW);
        for (XYPlot plot : plots.values()) {
            plot.getDomainAxis().setLabel(null);
            plot.getRangeAxis().setLabel(null);
            plot.setFixedRangeAxisSpace(left);
            plot.setFixedDomainAxisSpace(below);
            plot.setInsets(new RectangleInsets(PANEL_TITLE + 4, 0, 0, 10));
        }
    }

    /** Where the panels were last drawn. */
    List<Projection> projections() {
        return drawn;
    }

    Stream<XYPlot> plots() {
        return plots.values().stream();
    }

    @Override
    public void draw(Graphics2D g, Rectangle2D area, Point2D anchor, PlotState state, PlotRenderingInfo info) {
        Rectangle2D grid = new Rectangle2D.Double(
                area.getX() + AXIS_TITLE + 4,
                area.getY() + 4,
                area.getWidth() - AXIS_TITLE - 12,
                area.getHeight() - AXIS_TITLE - 4);
        int columns = columns(plots.size(), grid);
        double width = grid.getWidth() / columns;
        double height = grid.getHeight() / rows(plots.size(), columns);
        // All text goes first: after a plot is drawn, JavaFX's bridge may skip a colour that it takes to be set.
        title(g, getDomainAxis(), grid.getWidth(), grid.getCenterX(), area.getMaxY() - 7, 0);
        title(g, getRangeAxis(), grid.getHeight(), area.getX() + AXIS_TITLE - 3, grid.getCenterY(), -Math.PI / 2);
        IdentityHashMap<Panel, Rectangle2D> cells = new IdentityHashMap<>();
        for (Panel panel : plots.keySet()) {
            int row = cells.size() / columns;
            double left = grid.getX() + width * (cells.size() % columns);
            double top = grid.getY() + height * row;
            cells.put(panel, new Rectangle2D.Double(left, top, width, height));
            new Pen(12, true, palette.text()).left(g, panel.title(), left + TICKS_LEFT, top + PANEL_TITLE - 1);
        }
        List<Projection> projections = new ArrayList<>();
        plots.forEach((panel, plot) -> {
            plot.getDomainAxis().setRange(getDomainAxis().getRange());
            plot.getRangeAxis().setRange(getRangeAxis().getRange());
            PlotRenderingInfo own = new PlotRenderingInfo(null);
            plot.draw(g, cells.get(panel), null, null, own);
            projections.add(new Projection(plot, own.getDataArea(), panel));
        });
        drawn = projections;
    }

    private void title(Graphics2D g, ValueAxis axis, double room, double x, double y, double angle) {
        String text = Ticks.fitted(axis, g, room);
        AffineTransform upright = g.getTransform();
        g.translate(x, y);
        g.rotate(angle);
        g.setFont(axis.getLabelFont());
        g.setPaint(palette.text());
        double width = g.getFontMetrics().getStringBounds(text, g).getWidth();
        g.drawString(text, (float) -width / 2, 0);
        g.setTransform(upright);
    }

    /** The number of columns that gives the largest panels of a good shape. */
    private static int columns(int count, Rectangle2D grid) {
        return IntStream.rangeClosed(1, count)
                .boxed()
                .max(Comparator.comparingDouble(columns ->
                        Math.min(grid.getWidth() / columns / BEST_ASPECT, grid.getHeight() / rows(count, columns))))
                .orElse(1);
    }

    private static int rows(int count, int columns) {
        return (count + columns - 1) / columns;
    }
}
