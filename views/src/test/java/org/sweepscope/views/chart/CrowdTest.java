package org.sweepscope.views.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;

class CrowdTest {
    private static final Rectangle2D AREA = new Rectangle2D.Double(40, 10, 300, 200);

    private final Random random = new Random(7);
    private final Figure figure = new Figure(
            new Analysis(
                    View.of(TestPoint.KIMI),
                    Stream.generate(() -> TestPoint.at(
                                            Math.exp(5 * random.nextDouble()), Math.exp(8 * random.nextDouble()))
                                    .build())
                            .limit(PointLayer.CROWD + 1000)
                            .toList()),
            ChartOptions.DEFAULT);

    /** Zoomed in, so that points lie outside on every side. */
    private XYPlot plot(boolean log) {
        Metric metric = Metrics.byId("tput_per_gpu");
        XYPlot plot = new XYPlot(null, Ticks.axis(metric, log), Ticks.axis(metric, log), null);
        plot.getDomainAxis().setRange(2, 90);
        plot.getRangeAxis().setRange(5, 1500);
        return plot;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void markersLieWhereTheAxesPutTheirValues(boolean log) {
        XYPlot plot = plot(log);
        Projection projection = new Projection(plot, AREA, figure.panels().get(0));

        assertThat(projection.pixelX(17))
                .isCloseTo(plot.getDomainAxis().valueToJava2D(17, AREA, RectangleEdge.BOTTOM), within(1e-9));
        assertThat(projection.pixelY(700))
                .isCloseTo(plot.getRangeAxis().valueToJava2D(700, AREA, RectangleEdge.LEFT), within(1e-9));
        assertThat(projection.valueX(projection.pixelX(17))).isCloseTo(17, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void thinningKeepsOnePointOfEachCellThatHasAny(boolean log) {
        Projection projection = new Projection(plot(log), AREA, figure.panels().get(0));
        Function<Point2D, List<Integer>> cell =
                at -> List.of((int) ((at.getX() - AREA.getX()) / 6), (int) ((at.getY() - AREA.getY()) / 6));

        List<List<Integer>> kept =
                Thinning.of(projection).stream().map(projection::at).map(cell).toList();

        assertThat(kept).doesNotHaveDuplicates();
        assertThat(Set.copyOf(kept))
                .isEqualTo(figure.analysis().samples().stream()
                        .map(projection::at)
                        .filter(AREA::contains)
                        .map(cell)
                        .collect(Collectors.toSet()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void stampsLookLikeTheShapesOfAnExport(int scale) {
        int[] shapes = pixels(Surface.VECTOR, scale);
        int[] stamps = pixels(StampedImage.surface(scale), scale);

        assertThat(IntStream.of(shapes).distinct().count()).isGreaterThan(50);
        for (int shift : new int[] {0, 8, 16}) {
            assertThat(IntStream.range(0, shapes.length)
                            .map(at -> Math.abs(((shapes[at] >> shift) & 255) - ((stamps[at] >> shift) & 255)))
                            .max()
                            .orElseThrow())
                    .as("of 255; a shift by a pixel gives over 100")
                    .isLessThan(20);
        }
    }

    /** Every marker with its rim, overlapping, on the middle of a pixel; the first reaches over the edge. */
    private static int[] pixels(Surface surface, int scale) {
        BufferedImage image = new BufferedImage(120 * scale, 30 * scale, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.scale(scale, scale);
        Surface.Marks marks = surface.marks(g, new Rectangle2D.Double(0, 0, 120, 30));
        double middle = 0.5 / scale;
        for (int slot = 0; slot < 14; slot++) {
            Glyph glyph = new Glyph(new Marker(slot), PointLayer.RADIUS);
            marks.add(glyph.withRim(), 8 * slot + middle, 2 * slot + middle, Color.WHITE);
            marks.add(glyph, 8 * slot + middle, 2 * slot + middle, Palette.faded(Palette.LIGHT.hue(slot), 0.6));
        }
        marks.finish();
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
