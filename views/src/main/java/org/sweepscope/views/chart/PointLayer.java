package org.sweepscope.views.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import org.sweepscope.model.analysis.Sample;

/** The markers: faded ones first, then those of the drawn fronts. */
final class PointLayer extends Layer {
    static final double RADIUS = 4;
    static final int CROWD = 2000;
    /** For a point in a crowd, or whose series is not in the legend. */
    private static final Glyph DOT = new Glyph(Marker.PLAIN, 2.5);

    private static final double FADED_RADIUS = 3;

    private final Figure figure;
    private final Palette palette;
    private final Surface surface;

    PointLayer(Figure figure, Panel panel, Palette palette, Surface surface) {
        super(panel);
        this.figure = figure;
        this.palette = palette;
        this.surface = surface;
    }

    @Override
    void paint(Graphics2D g, Projection projection) {
        boolean crowded = projection.panel().samples().size() > CROWD;
        Surface.Marks marks = (crowded ? surface : Surface.VECTOR).marks(g, projection.area());
        if (crowded) {
            addCrowd(marks, projection);
        } else {
            addFaded(marks, projection);
        }
        for (Sample sample : projection.panel().prominent()) {
            Point2D at = projection.at(sample);
            if (projection.area().contains(at)) {
                Glyph glyph = glyph(sample, RADIUS);
                Color color =
                        Palette.faded(figure.appearance().color(sample, palette), figure.sidelined(sample) ? 0.15 : 1);
                marks.add(glyph.withRim(), at.getX(), at.getY(), palette.background());
                marks.add(glyph, at.getX(), at.getY(), color);
            }
        }
        marks.finish();
    }

    private void addFaded(Surface.Marks marks, Projection projection) {
        for (Sample sample : projection.panel().samples()) {
            Point2D at = projection.at(sample);
            if (projection.area().contains(at)
                    && !projection.panel().prominent().contains(sample)) {
                marks.add(
                        glyph(sample, FADED_RADIUS),
                        at.getX(),
                        at.getY(),
                        faded(sample, figure.appearance().color(sample, palette)));
            }
        }
    }

    /** A point of a front may be among the dots; its marker covers it. Finding each dot's series would take too long. */
    private void addCrowd(Surface.Marks marks, Projection projection) {
        for (Sample sample : Thinning.of(projection)) {
            Color hue = figure.appearance().gpuColor(Appearance.gpu(sample), palette);
            marks.add(DOT, projection.pixelX(sample.x()), projection.pixelY(sample.y()), faded(sample, hue));
        }
    }

    private Glyph glyph(Sample sample, double radius) {
        String series = figure.appearance().series(sample);
        return series == null ? DOT : new Glyph(figure.appearance().marker(series), radius);
    }

    private Color faded(Sample sample, Color hue) {
        return figure.sidelined(sample) ? Palette.faded(hue, 0.12) : palette.dominated(hue);
    }
}
