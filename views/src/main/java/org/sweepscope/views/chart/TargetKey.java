package org.sweepscope.views.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.sweepscope.model.analysis.Direction;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.core.Words;

/** A small table in an exported plot: each drawn front's value at the target, the best first. */
record TargetKey(Figure figure, Palette palette, List<TargetValue> values) {
    private static final int MAX_ROWS = 12;
    private static final int MAX_UNREACHED = 3;
    private static final String OUT_OF_REACH = "out of reach";
    private static final float SIZE = 11;
    private static final double ROW = 16;
    private static final double PADDING = 8;
    private static final double GAP = 10;

    record Row(String name, Color color, String value, String remark) {}

    List<Row> rows() {
        Metric y = figure.analysis().axes().y();
        Comparator<Double> bestFirst =
                y.better() == Direction.LOWER ? Comparator.naturalOrder() : Comparator.reverseOrder();
        long unreached = values.stream().filter(at -> at.value() == null).count();
        boolean folded = unreached > MAX_UNREACHED;
        List<TargetValue> listed = values.stream()
                .filter(at -> at.value() != null || !folded)
                .sorted(Comparator.comparing(TargetValue::value, Comparator.nullsLast(bestFirst)))
                .toList();
        List<Row> rows =
                listed.stream().limit(MAX_ROWS).map(at -> row(at, y)).collect(Collectors.toCollection(ArrayList::new));
        if (listed.size() > MAX_ROWS) {
            rows.add(new Row((listed.size() - MAX_ROWS) + " more", palette.muted(), "", "not listed"));
        }
        if (folded) {
            rows.add(new Row(Words.count(unreached, "front"), palette.muted(), "–", OUT_OF_REACH));
        }
        return rows;
    }

    private Row row(TargetValue at, Metric y) {
        String name = figure.appearance().name(at.front(), null);
        boolean band = figure.overall().contains(at.front());
        return new Row(
                name.isEmpty() ? "Overall" : band ? name + " overall" : name,
                palette.ink(figure.appearance().color(at.front(), palette)),
                at.value() == null ? "–" : y.format(at.value()),
                switch (at.kind()) {
                    case INTERPOLATED -> "×";
                    case MEASURED -> "measured";
                    case CLAMPED -> "end of the front";
                    case UNREACHABLE -> OUT_OF_REACH;
                });
    }

    /** The height of a plot that holds the table of so many fronts, and the data beside it. */
    static int room(int fronts) {
        return (int) (2 * ROW * (Math.min(fronts, MAX_ROWS + 2) + 1));
    }

    /** In the emptiest place near {@code anchor}. */
    void paint(Graphics2D g, LabelPlacer placer, Point2D anchor) {
        List<Row> rows = rows();
        Metric x = figure.analysis().axes().x();
        String title = ("At " + x.exact(values.get(0).target()) + " " + x.unit()).strip();
        Pen strong = new Pen(SIZE, true, palette.text());
        Pen plain = new Pen(SIZE, false, palette.text());
        double columns = strong.widest(rows.stream().map(Row::name))
                + GAP
                + plain.widest(rows.stream().map(Row::value));
        double width = Math.max(
                strong.width(title), columns + GAP + plain.widest(rows.stream().map(Row::remark)));
        placer.placeNear(anchor, width + 2 * PADDING, (rows.size() + 1) * ROW + PADDING + 2)
                .ifPresent(box -> {
                    Callout.frame(g, box, palette);
                    double left = box.getX() + PADDING;
                    double line = box.getY() + ROW + 1;
                    strong.left(g, title, left, line);
                    for (Row row : rows) {
                        line += ROW;
                        new Pen(SIZE, true, row.color()).left(g, row.name(), left, line);
                        plain.right(g, row.value(), left + columns, line);
                        new Pen(SIZE, false, palette.muted()).left(g, row.remark(), left + columns + GAP, line);
                    }
                });
    }
}
