package org.sweepscope.views.chart;

import java.awt.Dimension;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItemCollection;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.export.Table;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.chart.Diagram.Form;
import org.sweepscope.views.chart.Diagram.Spot;
import org.sweepscope.views.chart.Diagram.Strip;
import org.sweepscope.views.chart.Diagram.Trace;

/**
 * A {@link Diagram} that stands alone.
 *
 * @param points those that its values come from
 */
@Internal
public record DiagramDrawing(
        Diagram diagram,
        String name,
        String title,
        String scope,
        List<String> notes,
        List<Point> points,
        List<BenchmarkPoints> results)
        implements Drawing {
    private static final int STRIP_HEIGHT = 70;
    private static final int FRAME_HEIGHT = 60;

    @Override
    public String subject() {
        // The axis of a single strip gives only the unit.
        return title;
    }

    @Override
    public Caption caption(Styling styling, LocalDate today) {
        List<String> said = new ArrayList<>(notes);
        if (!diagram.bands().isEmpty()) {
            said.add("The shaded times are before and after the measurement.");
        }
        List<String> hidden = diagram.inks().keySet().stream()
                .filter(series -> !styling.shows(series))
                .toList();
        if (!hidden.isEmpty()) {
            said.add("Hidden: " + Words.list(hidden) + ".");
        }
        long outside = diagram.strips().stream()
                .flatMap(strip -> strip.traces().stream())
                .filter(trace -> styling.shows(trace.name()) && trace.form() != Form.RINGS)
                .flatMap(trace -> trace.values().stream())
                .filter(spot -> spot.known()
                        && !(styling.x().holds(spot.x()) && styling.y().holds(spot.y())))
                .count();
        if (outside > 0) {
            said.add("The axes leave out " + Words.count(outside, "value") + ".");
        }
        return new Caption(
                title,
                scope,
                String.join(" ", said),
                Caption.source(points) + " Drawn with Sweepscope on " + today + ".");
    }

    @Override
    public boolean synthetic() {
        return points.stream().anyMatch(Point::synthetic);
    }

    @Override
    public List<Series> series(Palette palette) {
        return diagram.inks().entrySet().stream()
                .map(ink ->
                        new Series(ink.getKey(), ink.getKey(), ink.getValue().color(palette)))
                .toList();
    }

    @Override
    public List<Anchor> anchors() {
        return diagram.strips().stream()
                .flatMap(strip -> strip.traces().stream())
                .flatMap(trace -> trace.notable().stream()
                        .map(spot -> new Anchor(
                                trace.key(spot),
                                diagram.x().title() + " " + Math.round(spot.x()) + " on the line of " + trace.name())))
                .toList();
    }

    @Override
    public AxisUnit xUnit() {
        return diagram.x().unit();
    }

    /** Several strips have several units. */
    @Override
    public AxisUnit yUnit() {
        return diagram.strips().size() == 1 ? diagram.strips().get(0).y().unit() : new AxisUnit.Unranged();
    }

    @Override
    public Set<Styling.Part> parts() {
        return EnumSet.complementOf(EnumSet.of(Styling.Part.LABELS, Styling.Part.FADED_POINTS));
    }

    @Override
    public Dimension leastSize() {
        Dimension least = Drawing.super.leastSize();
        return new Dimension(
                least.width,
                Math.max(
                        least.height,
                        FRAME_HEIGHT + STRIP_HEIGHT * diagram.strips().size()));
    }

    @Override
    public JFreeChart chart(Palette palette, Styling styling) {
        return DiagramBuilder.bare(diagram, palette, styling);
    }

    @Override
    public LegendItemCollection legend(Palette palette, Styling styling) {
        return DiagramBuilder.legend(diagram, palette, styling);
    }

    /** A row for each value. Only a bar has an end. */
    @Override
    public Table table() {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Strip strip : diagram.strips()) {
            for (Trace trace : strip.traces()) {
                String mark = trace.form().name().toLowerCase(Locale.ROOT);
                for (int i = 0; i < trace.values().size(); i++) {
                    Spot spot = trace.spots().get(i);
                    Double end =
                            trace.form() == Form.BARS ? trace.spots().get(i + 1).x() : null;
                    if (spot.known()) {
                        rows.add(Arrays.<@Nullable Object>asList(
                                title,
                                trace.name(),
                                mark,
                                diagram.x().name(),
                                spot.x(),
                                end,
                                strip.y().name(),
                                spot.y()));
                    }
                }
            }
        }
        return new Table(
                List.of(
                        new Table.Column("plot", Table.Type.VARCHAR),
                        new Table.Column("series", Table.Type.VARCHAR),
                        new Table.Column("drawn_as", Table.Type.VARCHAR),
                        new Table.Column("x_axis", Table.Type.VARCHAR),
                        new Table.Column("x", Table.Type.DOUBLE),
                        new Table.Column("x_end", Table.Type.DOUBLE),
                        new Table.Column("y_axis", Table.Type.VARCHAR),
                        new Table.Column("y", Table.Type.DOUBLE)),
                rows);
    }
}
