package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Collectors;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.entity.ChartEntity;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.util.ShapeUtils;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.explain.steps.CurveStep;

/** A triangle on the history: down for a loss, up for a gain, and hollow within noise. */
@SuppressWarnings("serial") // Charts are never serialised.
final class StepMark extends AbstractXYAnnotation {
    private static final float SIZE = 5.5f;
    private static final double REACH = 9;

    /** What the mouse finds at a mark. */
    static final class StepEntity extends ChartEntity {
        final CurveStep step;

        private StepEntity(Shape area, String tooltip, CurveStep step) {
            super(area, tooltip);
            this.step = step;
        }
    }

    private final List<CurveStep> steps;
    private final double time;
    private final double value;
    private final Palette palette;

    /** The first of the steps decides the look; the tooltip names all. */
    StepMark(List<CurveStep> steps, double time, double value, Palette palette) {
        this.steps = steps;
        this.time = time;
        this.value = value;
        this.palette = palette;
    }

    @Override
    public void draw(
            Graphics2D graphics,
            XYPlot plot,
            Rectangle2D area,
            ValueAxis dates,
            ValueAxis values,
            int renderer,
            @Nullable PlotRenderingInfo info) {
        CurveStep step = steps.get(0);
        double x = dates.valueToJava2D(time, area, plot.getDomainAxisEdge());
        double y = values.valueToJava2D(value, area, plot.getRangeAxisEdge());
        boolean loss = step.percent() < 0;
        Shape triangle = ShapeUtils.createTranslatedShape(
                loss ? ShapeUtils.createDownTriangle(SIZE) : ShapeUtils.createUpTriangle(SIZE), x, y);
        Color colour = loss ? palette.danger() : palette.success();
        graphics.setPaint(step.change().noise().isWithin() ? palette.background() : colour);
        graphics.fill(triangle);
        graphics.setPaint(colour);
        graphics.setStroke(new BasicStroke(1.2f));
        graphics.draw(triangle);
        if (info != null && info.getOwner().getEntityCollection() != null) {
            info.getOwner()
                    .getEntityCollection()
                    .add(new StepEntity(
                            new Rectangle2D.Double(x - REACH, y - REACH, 2 * REACH, 2 * REACH),
                            steps.stream().map(CurveStep::brief).collect(Collectors.joining("\n")),
                            step));
        }
    }
}
