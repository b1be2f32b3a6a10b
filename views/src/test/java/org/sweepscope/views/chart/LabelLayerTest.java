package org.sweepscope.views.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;

class LabelLayerTest {
    @Test
    void aLaterLabelKeepsClearOfAFrontsNameAsLastDrawn() {
        Figure figure = new Figure(
                new Analysis(
                        View.of(TestPoint.KIMI),
                        List.of(
                                TestPoint.at(2, 100).build(),
                                TestPoint.at(5, 300).build())),
                ChartOptions.DEFAULT);
        JFreeChart chart = ChartBuilder.build(figure, Palette.LIGHT, null, Surface.VECTOR);
        chart.createBufferedImage(500, 400);
        chart.createBufferedImage(800, 600);

        List<Rectangle2D> names = LabelLayer.names(chart.getXYPlot());
        assertThat(names).hasSize(1);

        Rectangle2D name = names.get(0);
        LabelPlacer placer = new LabelPlacer(new Rectangle2D.Double(0, 0, 800, 600));
        placer.avoid(name);
        assertThat(placer.place(List.of(new Point2D.Double(name.getCenterX(), name.getMaxY() + 10)), 40, 14, 0))
                .hasValueSatisfying(box -> assertThat(box.intersects(name)).isFalse());
    }
}
