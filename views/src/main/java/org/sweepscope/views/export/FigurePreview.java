package org.sweepscope.views.export;

import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.views.chart.AxisRange;
import org.sweepscope.views.chart.Caption;
import org.sweepscope.views.chart.Drawing;
import org.sweepscope.views.chart.Styling;

/**
 * All that the export dialog must ask a drawing for, made off the JavaFX thread. A range that the chart refuses is left open.
 *
 * @param image empty where there is a {@code problem}
 * @param styling as drawn
 * @param own the drawing's words, before the user's replace them
 * @param textPoints the printed size of the footer and the ticks
 */
record FigurePreview(
        Optional<BufferedImage> image,
        Styling styling,
        Caption own,
        List<Drawing.Series> series,
        List<Drawing.Anchor> anchors,
        double textPoints,
        Optional<String> xProblem,
        Optional<String> yProblem,
        Optional<String> problem) {

    static FigurePreview of(Printout asked, Dimension room) {
        Styling styling = asked.styling();
        Optional<String> xProblem = refusal(asked, styling.x(), AxisRange.AUTO);
        Optional<String> yProblem = refusal(asked, AxisRange.AUTO, styling.y());
        Styling possible = styling.withRanges(
                xProblem.isEmpty() ? styling.x() : AxisRange.AUTO, yProblem.isEmpty() ? styling.y() : AxisRange.AUTO);
        Page page = asked.page();
        Printout printout = asked.exhibit().printout(page, possible, asked.today());
        double scale = Math.min(room.getWidth() / page.width(), room.getHeight() / page.height());
        BufferedImage image = new BufferedImage(
                (int) Math.max(1, page.width() * scale),
                (int) Math.max(1, page.height() * scale),
                BufferedImage.TYPE_INT_RGB);
        double textPoints = 0;
        Optional<String> problem = Optional.empty();
        try {
            textPoints = printout.paint(image);
        } catch (SweepscopeException e) {
            problem = Optional.ofNullable(e.getMessage());
        }
        Drawing drawing = asked.drawing();
        return new FigurePreview(
                problem.isEmpty() ? Optional.of(image) : Optional.empty(),
                possible,
                printout.ownCaption(),
                drawing.series(page.palette()),
                drawing.anchors(),
                textPoints,
                xProblem,
                yProblem,
                problem);
    }

    /** Only the chart knows whether its axis is logarithmic, and where an open end lies. */
    private static Optional<String> refusal(Printout printout, AxisRange x, AxisRange y) {
        try {
            if (!x.equals(AxisRange.AUTO) || !y.equals(AxisRange.AUTO)) {
                printout.drawing()
                        .chart(printout.page().palette(), printout.styling().withRanges(x, y));
            }
            return Optional.empty();
        } catch (SweepscopeException e) {
            return Optional.ofNullable(e.getMessage());
        }
    }
}
