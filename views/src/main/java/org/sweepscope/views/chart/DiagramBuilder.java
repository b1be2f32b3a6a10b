package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.LengthAdjustmentType;
import org.jfree.chart.ui.RectangleAnchor;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.Range;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.core.Internal;
import org.sweepscope.views.chart.Diagram.Form;
import org.sweepscope.views.chart.Diagram.Scale;
import org.sweepscope.views.chart.Diagram.Spacing;
import org.sweepscope.views.chart.Diagram.Spot;
import org.sweepscope.views.chart.Diagram.Strip;
import org.sweepscope.views.chart.Diagram.Trace;
import org.sweepscope.views.chart.Diagram.XBand;
import org.sweepscope.views.chart.Diagram.XMark;

/** Turns a {@link Diagram} into a JFreeChart. It needs no display. */
@Internal
public final class DiagramBuilder {
    /** The share of an axis that stays free beyond its values. A vertical axis is short, and needs room for a ring. */
    private static final double X_MARGIN = 0.04;

    private static final double Y_MARGIN = 0.1;

    private static final double STRIP_TITLE_HEIGHT = 22;
    private static final double LABELLED_BAND = 0.1;
    private static final double LABEL_HEIGHT = 13;
    private static final BasicStroke SOLID = Marker.PLAIN.stroke(ChartBuilder.LINE_WIDTH);
    private static final float[] DASH = {4, 3};

    private DiagramBuilder() {}

    /** For the screen, with a small title and legend. */
    public static JFreeChart build(Diagram diagram, Palette palette) {
        JFreeChart chart = bare(diagram, palette, Styling.NONE);
        if (!diagram.title().isEmpty()) {
            TextTitle title = new TextTitle(diagram.title(), ChartFonts.bold(13, diagram.title()));
            title.setPaint(palette.text());
            title.setHorizontalAlignment(HorizontalAlignment.LEFT);
            title.setPadding(8, 10, 0, 0);
            chart.setTitle(title);
        }
        addLegend(chart, diagram, palette);
        return chart;
    }

    /** The strips alone. */
    static JFreeChart bare(Diagram diagram, Palette palette, Styling styling) {
        List<Strip> shown = diagram.strips().stream()
                .map(strip -> new Strip(
                        strip.y(),
                        strip.traces().stream()
                                .filter(trace -> styling.shows(trace.name()))
                                .toList()))
                .toList();
        DoubleStream xs = shown.stream().flatMap(DiagramBuilder::spots).mapToDouble(Spot::x);
        CombinedDomainXYPlot strips = new CombinedDomainXYPlot(
                axis(diagram.x().title(), diagram.x(), range(diagram.x().spacing(), xs, X_MARGIN), palette));
        styling.x().applyTo(strips.getDomainAxis());
        strips.setGap(0);
        strips.setInsets(new RectangleInsets(0, 4, 0, 14));
        for (Strip strip : shown) {
            XYPlot plot = plot(diagram.x(), strip, palette, styling);
            strips.add(plot);
            annotate(plot, diagram, strips.getSubplots().size() == 1, palette);
            // Adding a plot takes its insets away.
            plot.setInsets(new RectangleInsets(STRIP_TITLE_HEIGHT, 0, 0, 0));
            styling.y().applyTo(plot.getRangeAxis());
            plot.setDomainGridlinesVisible(styling.shows(Styling.Part.GRID));
            plot.setRangeGridlinesVisible(styling.shows(Styling.Part.GRID));
            if (!styling.notes().isEmpty()) {
                plot.addAnnotation(notes(strip, palette, styling));
            }
        }
        return ChartBuilder.chart(strips, palette);
    }

    private static Sketch notes(Strip strip, Palette palette, Styling styling) {
        Sketch sketch = new Sketch(palette);
        for (Trace trace : strip.traces()) {
            sketch.avoid(trace.spots().stream()
                    .filter(Spot::known)
                    .map(spot -> Sketch.at(spot.x(), spot.y()))
                    .toList());
            trace.notable().forEach(spot -> sketch.note(styling, trace.key(spot), Sketch.at(spot.x(), spot.y())));
        }
        return sketch;
    }

    private static Stream<Spot> spots(Strip strip) {
        return strip.traces().stream().flatMap(trace -> trace.spots().stream()).filter(Spot::known);
    }

    private static ValueAxis axis(String label, Scale scale, Range range, Palette palette) {
        ValueAxis axis = ChartBuilder.styled(Ticks.axis(scale.spacing()), label, palette);
        axis.setLabelFont(ChartFonts.regular(11, label));
        axis.setLabelPaint(palette.muted());
        axis.setLabelInsets(new RectangleInsets(1, 0, 4, 0));
        axis.setLabel(label.isEmpty() ? null : label);
        axis.setRange(range);
        return axis;
    }

    private static Range range(Spacing spacing, DoubleStream values, double share) {
        if (spacing.logarithmic()) {
            Range powers =
                    range(Spacing.LINEAR, values.filter(value -> value > 0).map(Math::log), share);
            return new Range(Math.exp(powers.getLowerBound()), Math.exp(powers.getUpperBound()));
        }
        DoubleSummaryStatistics all = values.summaryStatistics();
        if (spacing != Spacing.LINEAR || all.getCount() == 0) {
            all.accept(0);
            all.accept(spacing == Spacing.PERCENT ? 100 : 0);
        }
        double margin = all.getMax() - all.getMin() > 1e-9 ? share * (all.getMax() - all.getMin()) : 1;
        boolean startsAtZero = spacing != Spacing.LINEAR && all.getMin() == 0;
        return new Range(startsAtZero ? 0 : all.getMin() - margin, all.getMax() + margin);
    }

    private static XYPlot plot(Scale x, Strip strip, Palette palette, Styling styling) {
        XYPlot plot = ChartBuilder.styled(new TitledPlot(strip.y().title(), palette.muted()), palette);
        plot.setRangeAxis(
                axis("", strip.y(), range(strip.y().spacing(), spots(strip).mapToDouble(Spot::y), Y_MARGIN), palette));
        for (int i = 0; i < strip.traces().size(); i++) {
            Trace trace = strip.traces().get(i);
            XYItemRenderer renderer =
                    renderer(trace, styling.color(trace.name(), trace.ink().color(palette)));
            renderer.setDefaultToolTipGenerator((data, series, item) -> String.join(
                            "\n",
                            trace.name(),
                            x.title() + ": " + Names.number(data.getXValue(series, item)),
                            strip.y().title() + ": " + Names.number(data.getYValue(series, item)))
                    .strip());
            plot.setDataset(i, dataset(trace, x, strip.y()));
            plot.setRenderer(i, renderer);
        }
        return plot;
    }

    private static XYIntervalSeriesCollection dataset(Trace trace, Scale across, Scale up) {
        XYIntervalSeries series = new XYIntervalSeries(trace.name(), false, true);
        List<Spot> spots = trace.spots();
        int reach = trace.form() == Form.BARS ? 1 : 0;
        for (int i = 0; i + reach < spots.size(); i++) {
            Spot spot = spots.get(i);
            boolean drawn = spot.known() && fits(spot.x(), across) && fits(spot.y(), up);
            double y = drawn ? spot.y() : Double.NaN;
            series.add(spot.x(), spot.x(), spots.get(i + reach).x(), y, y, y);
        }
        XYIntervalSeriesCollection dataset = new XYIntervalSeriesCollection();
        dataset.addSeries(series);
        return dataset;
    }

    private static boolean fits(double value, Scale scale) {
        return value > 0 || !scale.spacing().logarithmic();
    }

    private static XYItemRenderer renderer(Trace trace, Color color) {
        Form form = trace.form();
        if (form == Form.BARS) {
            XYBarRenderer bars = new XYBarRenderer(0.12);
            bars.setBarPainter(new StandardXYBarPainter());
            bars.setShadowVisible(false);
            bars.setSeriesPaint(0, Palette.faded(color, 0.8));
            return bars;
        }
        // A line through one value would not show.
        boolean line =
                form != Form.POINTS && form != Form.RINGS && trace.spots().size() > 1;
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(line, !line || form == Form.LINE_WITH_POINTS);
        double radius = form == Form.RINGS ? 6.5 : form == Form.POINTS ? 2.2 : 3;
        renderer.setDrawSeriesLineAsPath(true);
        renderer.setSeriesPaint(0, form == Form.POINTS ? Palette.faded(color, 0.6) : color);
        renderer.setSeriesStroke(0, form == Form.DASHED_LINE ? dashed(ChartBuilder.LINE_WIDTH) : SOLID);
        renderer.setSeriesShape(0, new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius));
        renderer.setSeriesShapesFilled(0, form != Form.RINGS);
        renderer.setDrawOutlines(form == Form.RINGS);
        renderer.setSeriesOutlineStroke(0, new BasicStroke(2));
        return renderer;
    }

    private static BasicStroke dashed(float width) {
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, DASH, 0);
    }

    private static void annotate(XYPlot plot, Diagram diagram, boolean labelled, Palette palette) {
        for (XBand band : diagram.bands()) {
            IntervalMarker marker = new IntervalMarker(band.from(), band.to(), Palette.faded(palette.muted(), 0.12));
            marker.setOutlinePaint(null);
            // The label of a narrow band would lie on the values beside it.
            Range shown = plot.getDomainAxis().getRange();
            boolean wide =
                    shown.constrain(band.to()) - shown.constrain(band.from()) > LABELLED_BAND * shown.getLength();
            add(plot, marker, labelled && wide ? band.label() : "", 0, palette);
            marker.setLabelAnchor(RectangleAnchor.TOP_LEFT);
            marker.setLabelOffsetType(LengthAdjustmentType.CONTRACT);
        }
        for (int i = 0; i < diagram.marks().size(); i++) {
            XMark mark = diagram.marks().get(i);
            // Each label has a line of its own, because marks may lie close together.
            add(plot, new ValueMarker(mark.at(), palette.muted(), dashed(1)), labelled ? mark.label() : "", i, palette);
        }
    }

    private static void add(XYPlot plot, org.jfree.chart.plot.Marker marker, String label, int line, Palette palette) {
        marker.setAlpha(1);
        marker.setLabel(label.isEmpty() ? null : label);
        marker.setLabelFont(ChartFonts.regular(11, label));
        marker.setLabelPaint(palette.text());
        marker.setLabelBackgroundColor(Palette.faded(palette.background(), 0));
        marker.setLabelAnchor(RectangleAnchor.TOP_RIGHT);
        marker.setLabelTextAnchor(TextAnchor.TOP_LEFT);
        marker.setLabelOffset(new RectangleInsets(2 + line * LABEL_HEIGHT, 4, 0, 4));
        plot.addDomainMarker(marker);
    }

    /** A single name needs no legend, unless the user has given it. */
    static LegendItemCollection legend(Diagram diagram, Palette palette, Styling styling) {
        Map<String, Ink> inks = diagram.inks();
        LegendItemCollection items = new LegendItemCollection();
        inks.forEach((name, ink) -> {
            if (styling.shows(name) && (inks.size() > 1 || styling.look(name).name() != null)) {
                Color color = styling.color(name, ink.color(palette));
                items.add(new LegendItem(
                        styling.name(name, name), null, null, null, new Ellipse2D.Double(-4, -4, 8, 8), color));
            }
        });
        return items;
    }

    private static void addLegend(JFreeChart chart, Diagram diagram, Palette palette) {
        LegendItemCollection items = legend(diagram, palette, Styling.NONE);
        if (items.getItemCount() > 0) {
            LegendTitle legend = new LegendTitle(() -> items);
            legend.setPosition(RectangleEdge.TOP);
            legend.setHorizontalAlignment(HorizontalAlignment.LEFT);
            legend.setPadding(3, 8, 0, 0);
            legend.setItemFont(
                    ChartFonts.regular(11, String.join("", diagram.inks().keySet())));
            legend.setItemPaint(palette.text());
            legend.setItemLabelPadding(new RectangleInsets(1, 2, 1, 10));
            chart.addLegend(legend);
        }
    }

    /** Writes the title of its vertical axis above itself, since a low strip has no room for it at the side. */
    private static final class TitledPlot extends XYPlot {
        private static final long serialVersionUID = 1L;

        private final String title;
        private final Color color;

        TitledPlot(String title, Color color) {
            this.title = title;
            this.color = color;
        }

        @Override
        public void drawBackground(Graphics2D g, Rectangle2D area) {
            super.drawBackground(g, area);
            new Pen(11, false, color).left(g, title, area.getMinX(), area.getMinY() - 5);
        }
    }
}
