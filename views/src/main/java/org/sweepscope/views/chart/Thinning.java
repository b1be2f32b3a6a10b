package org.sweepscope.views.chart;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.Samples;

/** In a crowd, one point per cell of a few pixels looks the same and bounds the work. Zooming shows the rest. */
final class Thinning {
    private static final double CELL = 6;

    private final Projection projection;
    private final Samples samples;
    private final IntToDoubleFunction heights;
    private final List<Sample> kept = new ArrayList<>();

    private Thinning(Projection projection) {
        this.projection = projection;
        samples = projection.panel().samples();
        heights = projection.up().log() ? samples.logY() : samples::y;
    }

    /** Of the points within the axes, one for each cell that has any. */
    static List<Sample> of(Projection projection) {
        Thinning thinning = new Thinning(projection);
        Rectangle2D area = projection.area();
        int from = thinning.samples.countBelow(projection.valueX(area.getMinX()));
        for (int column = 0; column * CELL < area.getWidth(); column++) {
            double right = Math.min(area.getMaxX(), area.getMinX() + (column + 1) * CELL);
            int to = thinning.samples.countBelow(projection.valueX(right));
            thinning.thinColumn(from, to);
            from = to;
        }
        return thinning.kept;
    }

    /** It goes in strides: taken in the order of X, each cell's first point would lie at its left edge and make stripes. */
    private void thinColumn(int from, int to) {
        double top = projection.area().getMinY();
        double height = projection.area().getHeight();
        boolean[] taken = new boolean[(int) (height / CELL) + 1];
        int stride = (int) Math.sqrt(to - from);
        for (int start = from; start < from + stride; start++) {
            for (int i = start; i < to; i += stride) {
                double depth = projection.up().pixelAlong(heights.applyAsDouble(i)) - top;
                int row = (int) (depth * (1 / CELL));
                if (depth >= 0 && depth < height && !taken[row]) {
                    taken[row] = true;
                    kept.add(samples.get(i));
                }
            }
        }
    }
}
