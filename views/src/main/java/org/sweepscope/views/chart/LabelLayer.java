package org.sweepscope.views.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jfree.chart.plot.XYPlot;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Sample;

/** The words in the plot: the target's, the user's notes, and then the names of fronts and concurrencies where there is room. */
final class LabelLayer extends Layer {
    private static final int MAX_NAMES = 40;
    private static final int MAX_ANCHORS = 16;
    private static final int MAX_CONCURRENCIES = 300;
    /** Among more points than this, labels do not try to keep off the faded ones. */
    private static final int MAX_SPARED = 500;
    /** In pixels. Labels need only a rough course of each line. */
    private static final double ROUGHLY = 1.5;
    /** A name nearer than this to another front's point would be read as that point's. */
    private static final double NAME_CLEARANCE = 13;
    /** Likewise for a concurrency, which is smaller, and any other point. */
    private static final double CONCURRENCY_CLEARANCE = 10;
    /** Lying beside another front's line is nearly as bad as crossing one, which counts 1. */
    private static final double BESIDE_A_LINE = 0.95;

    private final Figure figure;
    private final Palette palette;
    private final transient List<Rectangle2D> names = new ArrayList<>();
    private final transient List<Rectangle2D> notes = new ArrayList<>();

    LabelLayer(Figure figure, Panel panel, Palette palette) {
        super(panel);
        this.figure = figure;
        this.palette = palette;
    }

    /** Where the fronts were named when a plot, or each of its panels, was last drawn. */
    static List<Rectangle2D> names(XYPlot plot) {
        return layers(plot).flatMap(layer -> layer.names.stream()).toList();
    }

    /** Likewise for the user's notes. */
    static List<Rectangle2D> notes(XYPlot plot) {
        return layers(plot).flatMap(layer -> layer.notes.stream()).toList();
    }

    private static Stream<LabelLayer> layers(XYPlot plot) {
        return (plot instanceof PanelGrid grid ? grid.plots() : Stream.of(plot))
                .flatMap(each -> each.getAnnotations().stream())
                .flatMap(annotation -> annotation instanceof LabelLayer layer ? Stream.of(layer) : Stream.empty());
    }

    @Override
    void paint(Graphics2D g, Projection projection) {
        names.clear();
        notes.clear();
        Panel panel = projection.panel();
        LabelPlacer placer = new LabelPlacer(projection.area());
        List<Sample> visible = panel.prominent().stream()
                .filter(sample -> projection.area().contains(projection.at(sample)))
                .toList();
        List<Point2D> markers = visible.stream().map(projection::at).toList();
        markers.forEach(marker -> placer.avoid(marker, PointLayer.RADIUS + 1));
        Map<Front, List<Line2D>> lines = new HashMap<>();
        for (Front front : panel.fronts()) {
            lines.put(front, Curve.pieces(Curve.corners(figure.analysis().axes(), front, projection, ROUGHLY)));
        }
        for (Front front : panel.overall()) {
            Curve.pieces(Curve.band(figure, front, projection, ROUGHLY)).forEach(placer::avoid);
        }
        lines.values().forEach(pieces -> pieces.forEach(placer::avoid));
        if (panel.samples().size() <= MAX_SPARED) {
            panel.samples().stream()
                    .filter(sample -> !panel.prominent().contains(sample))
                    .forEach(sample -> placer.spare(projection.at(sample)));
        }
        TargetLayer.of(figure, panel, palette).ifPresent(target -> target.label(g, projection, placer));
        if (!figure.styling().notes().isEmpty()) {
            for (Sample sample : panel.samples()) {
                Callout.note(figure.styling(), sample.point().id(), palette)
                        .filter(note -> projection.area().contains(projection.at(sample)))
                        .flatMap(note -> note.paint(g, projection.at(sample), placer, palette))
                        .ifPresent(notes::add);
            }
        }
        if (figure.styling().shows(Styling.Part.LABELS)) {
            // Short fronts go first, as they have the fewest places to choose from.
            panel.fronts().stream()
                    .limit(MAX_NAMES)
                    .sorted(Comparator.comparingInt(front -> front.points().size()))
                    .forEach(front -> name(g, projection, placer, front, markers, lines));
        }
        if (figure.labelsConcurrencies()) {
            g.setFont(ChartFonts.regular(10, ""));
            for (Sample sample : visible.subList(0, Math.min(visible.size(), MAX_CONCURRENCIES))) {
                List<Point2D> own = List.of(projection.at(sample));
                String text = "c" + sample.point().conc();
                placer.place(own, width(g, text), 11, 0, box -> nearOther(box, markers, own, CONCURRENCY_CLEARANCE))
                        .ifPresent(box -> write(g, text, box, palette.muted()));
            }
        }
    }

    private void name(
            Graphics2D g,
            Projection projection,
            LabelPlacer placer,
            Front front,
            List<Point2D> markers,
            Map<Front, List<Line2D>> lines) {
        String name = figure.appearance().name(front, projection.panel().facet());
        if (name.isEmpty()) {
            return;
        }
        List<Point2D> own = front.points().stream()
                .map(projection::at)
                .filter(projection.area()::contains)
                .toList();
        Set<Point2D> ownSet = Set.copyOf(own);
        List<Line2D> others = projection.panel().fronts().stream()
                .filter(other -> !other.group().equals(front.group()))
                .flatMap(other -> lines.getOrDefault(other, List.of()).stream())
                .toList();
        ToDoubleFunction<Rectangle2D> drawback = box -> nearOther(box, markers, ownSet, NAME_CLEARANCE)
                + (LabelPlacer.crossed(others, LabelPlacer.grown(box, 7, 7)) > 0 ? BESIDE_A_LINE : 0);
        g.setFont(ChartFonts.bold(11, name));
        placer.place(endsFirst(own), width(g, name), 12, 1, drawback).ifPresent(box -> {
            write(g, name, box, palette.ink(figure.appearance().color(front, palette)));
            names.add(box);
        });
    }

    /** Infinite where the box is that near to a marker that is not its own; else 0. */
    private static double nearOther(Rectangle2D box, List<Point2D> markers, Collection<Point2D> own, double clearance) {
        Rectangle2D around = LabelPlacer.grown(box, clearance, clearance);
        return markers.stream()
                        .filter(around::contains)
                        .anyMatch(marker -> !own.contains(marker) && LabelPlacer.distance(marker, box) < clearance)
                ? Double.POSITIVE_INFINITY
                : 0;
    }

    /** At an end, a name is least likely to be taken for a neighbour's. */
    private static List<Point2D> endsFirst(List<Point2D> points) {
        List<Point2D> anchors = new ArrayList<>(points);
        Collections.reverse(anchors);
        if (anchors.size() > 2) {
            anchors.add(1, anchors.remove(anchors.size() - 1));
        }
        return anchors.subList(0, Math.min(anchors.size(), MAX_ANCHORS));
    }

    /** Of the box for a text in the current font. */
    static double width(Graphics2D g, String text) {
        return g.getFontMetrics().getStringBounds(text, g).getWidth() + 2;
    }

    static void write(Graphics2D g, String text, Rectangle2D box, Color color) {
        g.setPaint(color);
        g.drawString(text, (float) box.getX() + 1, (float) box.getMaxY() - 2);
    }
}
