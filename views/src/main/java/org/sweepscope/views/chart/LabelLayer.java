package org.sweepscope.views.chart;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jfree.chart.plot.XYPlot;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Sample;

/** Names the fronts, then the concurrencies of their points, wherever there is room. */
final class LabelLayer extends Layer {
    private static final int MAX_NAMES = 40;
    private static final int MAX_CONCURRENCIES = 300;

    private final Figure figure;
    private final Palette palette;
    private final transient List<Rectangle2D> names = new ArrayList<>();

    LabelLayer(Figure figure, Panel panel, Palette palette) {
        super(panel);
        this.figure = figure;
        this.palette = palette;
    }

    /** Where the fronts were named when a plot, or each of its panels, was last drawn. */
    static List<Rectangle2D> names(XYPlot plot) {
        return (plot instanceof PanelGrid grid ? grid.plots() : Stream.of(plot))
                .flatMap(each -> each.getAnnotations().stream())
                .flatMap(annotation -> annotation instanceof LabelLayer layer ? layer.names.stream() : Stream.empty())
                .toList();
    }

    @Override
    void paint(Graphics2D g, Projection projection) {
        names.clear();
        LabelPlacer placer = new LabelPlacer(projection.area());
        List<Sample> visible = projection.panel().prominent().stream()
                .filter(sample -> projection.area().contains(projection.at(sample)))
                .toList();
        visible.forEach(sample -> placer.avoid(projection.at(sample), PointLayer.RADIUS + 1));
        Stream.concat(projection.panel().fronts().stream(), projection.panel().overall().stream())
                .forEach(front -> {
                    for (int i = 1; i < front.points().size(); i++) {
                        placer.avoid(new Line2D.Double(
                                projection.at(front.points().get(i - 1)),
                                projection.at(front.points().get(i))));
                    }
                });
        Double target = figure.options().target();
        if (target != null) {
            double x = projection.pixelX(target);
            placer.avoid(new Line2D.Double(
                    x, projection.area().getMinY(), x, projection.area().getMaxY()));
        }
        // Short fronts go first, as they have the fewest places to choose from.
        projection.panel().fronts().stream()
                .limit(MAX_NAMES)
                .filter(front -> !projection.panel().name(front).isEmpty())
                .sorted(Comparator.comparingInt(front -> front.points().size()))
                .forEach(front -> {
                    String name = projection.panel().name(front);
                    g.setFont(ChartFonts.bold(11, name));
                    write(g, placer, name, anchors(front, projection), palette.ink(figure.color(front, palette)), 2)
                            .ifPresent(names::add);
                });
        if (figure.labelsConcurrencies()) {
            g.setFont(ChartFonts.regular(10, ""));
            visible.stream()
                    .limit(MAX_CONCURRENCIES)
                    .forEach(sample -> write(
                            g,
                            placer,
                            "c" + sample.point().conc(),
                            List.of(projection.at(sample)),
                            palette.muted(),
                            0));
        }
    }

    /** The two ends first, where a name is least likely to be taken for a neighbour's. */
    private static List<Point2D> anchors(Front front, Projection projection) {
        List<Point2D> anchors = front.points().stream()
                .map(projection::at)
                .filter(projection.area()::contains)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(anchors);
        if (anchors.size() > 2) {
            anchors.add(1, anchors.remove(anchors.size() - 1));
        }
        return anchors.subList(0, Math.min(anchors.size(), 16));
    }

    private Optional<Rectangle2D> write(
            Graphics2D g, LabelPlacer placer, String text, List<Point2D> anchors, Color color, int crossings) {
        Font font = g.getFont();
        double width = g.getFontMetrics(font).getStringBounds(text, g).getWidth();
        Optional<Rectangle2D> place = placer.place(anchors, width + 2, font.getSize2D() + 1, crossings);
        place.ifPresent(box -> {
            g.setPaint(Palette.faded(palette.background(), 0.7));
            g.fill(box);
            g.setPaint(color);
            g.drawString(text, (float) box.getX() + 1, (float) box.getMaxY() - 2);
        });
        return place;
    }
}
