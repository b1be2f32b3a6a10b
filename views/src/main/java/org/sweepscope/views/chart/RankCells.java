package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.time.LocalDate;
import java.util.List;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.rank.Placing;
import org.sweepscope.model.analysis.rank.RankMatrix;
import org.sweepscope.model.results.Point;

/** Models down, GPUs across. The nearer a value is to the best of its row, the stronger its colour. */
final class RankCells extends RankPlot {
    private static final long serialVersionUID = 1L;
    private static final double HEAD = 40;
    private static final double FULL_ROW = 52;
    private static final double MOST_ROW = 120;
    private static final double TWO_LINES = 36;
    private static final double LEAST_COLUMN = 104;
    private static final double MOST_COLUMN = 220;

    private final transient List<RankMatrix.Line> lines;
    private final transient List<Drawing.Series> gpus;
    private final transient Pen strong;

    RankCells(List<RankMatrix.Line> lines, List<Drawing.Series> gpus, Palette palette) {
        super(palette);
        this.lines = lines;
        this.gpus = gpus;
        strong = new Pen(13, true, palette.text());
    }

    private double cellsStart() {
        return 2.5 * MARGIN + strong.widest(lines.stream().map(RankMatrix.Line::name));
    }

    @Override
    double leastWidth() {
        return cellsStart() + gpus.size() * LEAST_COLUMN + MARGIN;
    }

    @Override
    double leastHeight() {
        return HEAD + lines.size() * (TWO_LINES + 4) + MARGIN;
    }

    @Override
    double fullHeight() {
        return HEAD + lines.size() * FULL_ROW + MARGIN;
    }

    @Override
    void paint(Graphics2D g, double width, double height) {
        double start = cellsStart();
        double across = Math.min(MOST_COLUMN, (width - start - MARGIN) / gpus.size());
        double down = Math.min(MOST_ROW, (height - HEAD - MARGIN) / lines.size());
        for (int column = 0; column < gpus.size(); column++) {
            Drawing.Series gpu = gpus.get(column);
            strong.centred(g, gpu.name(), start + (column + 0.5) * across, HEAD - 13, across);
            g.setPaint(gpu.color());
            g.fill(new Rectangle2D.Double(start + column * across + 1.5, HEAD - 6, across - 3, 3));
        }
        for (int row = 0; row < lines.size(); row++) {
            RankMatrix.Line line = lines.get(row);
            double top = HEAD + row * down;
            strong.left(g, line.name(), MARGIN, top + down / 2 + 5, start);
            for (int column = 0; column < gpus.size(); column++) {
                Rectangle2D cell =
                        new Rectangle2D.Double(start + column * across + 1.5, top + 1.5, across - 3, down - 3);
                paintCell(g, line, gpus.get(column).key(), cell);
            }
        }
    }

    private void paintCell(Graphics2D g, RankMatrix.Line line, String gpu, Rectangle2D cell) {
        Placing placing = line.placings().get(gpu);
        Pen faint = new Pen(11, false, palette.muted());
        if (placing == null) {
            g.setPaint(Palette.faded(palette.grid(), 0.45));
            g.fill(cell);
            faint.centred(g, line.text(gpu), cell.getCenterX(), cell.getCenterY() + 4, cell.getWidth());
            return;
        }
        Placing best = line.best().orElseThrow();
        double share = Math.min(placing.value(), best.value()) / Math.max(placing.value(), best.value());
        g.setPaint(Palette.faded(Ink.BLUE.color(palette), 0.06 + 0.4 * (share > 0 ? Math.min(1, share * share) : 0)));
        g.fill(cell);
        boolean wins = placing.rank() == 1 && line.contested();
        if (wins) {
            g.setPaint(palette.text());
            g.setStroke(new BasicStroke(1.2f));
            g.draw(cell);
        }
        boolean twoLines = cell.getHeight() >= TWO_LINES;
        new Pen(14, wins || line.ties(gpu), palette.text())
                .centred(
                        g, line.text(gpu), cell.getCenterX(), cell.getCenterY() + (twoLines ? -1 : 5), cell.getWidth());
        Point point = placing.winner().point();
        if (twoLines) {
            String detail = Facet.PRECISION.labelOf(point) + " · "
                    + placing.date().map(LocalDate::toString).orElse("no date");
            new Pen(10, false, palette.text())
                    .centred(g, detail, cell.getCenterX(), cell.getCenterY() + 13, cell.getWidth());
        }
        leadsTo(cell, point);
    }
}
