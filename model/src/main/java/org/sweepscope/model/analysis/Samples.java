package org.sweepscope.model.analysis;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.AbstractList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.sweepscope.model.results.Point;

/** An unmodifiable list that makes each sample when asked. A pass over many is quicker by {@link #x} and {@link #y}. */
public final class Samples extends AbstractList<Sample> implements RandomAccess {
    private final List<Point> points;
    private final MetricColumn x;
    private final MetricColumn y;
    private final int[] rows;

    /** The points in these rows. */
    Samples(List<Point> points, MetricColumn x, MetricColumn y, int[] rows) {
        this.points = points;
        this.x = x;
        this.y = y;
        this.rows = rows;
    }

    @Override
    public Sample get(int position) {
        return new Sample(points.get(rows[position]), x(position), y(position));
    }

    @Override
    public int size() {
        return rows.length;
    }

    public double x(int position) {
        return x.at(rows[position]);
    }

    public double y(int position) {
        return y.at(rows[position]);
    }

    /** The natural logarithm of Y, by position. They are taken once for all views of these points. */
    public IntToDoubleFunction logY() {
        double[] logarithms = y.logarithms();
        return position -> logarithms[rows[position]];
    }

    /** A round X amid the samples, where a target starts. They must be by rising X, and at least one. */
    public double roundMiddle() {
        return BigDecimal.valueOf(x(size() / 2)).round(new MathContext(2)).doubleValue();
    }

    /** How many lie left of {@code limit}, in a list by rising X. */
    public int countBelow(double limit) {
        int low = 0;
        int high = rows.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (x(middle) < limit) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Those whose X is from {@code left} to {@code right}, in a list by rising X. */
    public List<Sample> between(double left, double right) {
        int from = countBelow(left);
        return subList(from, Math.max(from, countBelow(Math.nextUp(right))));
    }

    /** Those that pass the test, in the same order. It makes every sample. */
    public Samples where(Predicate<Sample> test) {
        int[] kept = IntStream.range(0, rows.length)
                .filter(position -> test.test(get(position)))
                .map(position -> rows[position])
                .toArray();
        return new Samples(points, x, y, kept);
    }

    /** By the value of the column, in the order in which the values first occur. */
    <T> Map<T, Samples> split(Column<T> column) {
        Map<T, Samples> parts = new LinkedHashMap<>();
        column.split(rows).forEach((value, part) -> parts.put(value, new Samples(points, x, y, part)));
        return parts;
    }

    /** With the samples at these positions moved to the head, in the order given. */
    Samples ledBy(List<Integer> positions) {
        int[] moved = new int[rows.length];
        BitSet leads = new BitSet(rows.length);
        int size = 0;
        for (int position : positions) {
            leads.set(position);
            moved[size++] = rows[position];
        }
        for (int position = 0; position < rows.length; position++) {
            if (!leads.get(position)) {
                moved[size++] = rows[position];
            }
        }
        return new Samples(points, x, y, moved);
    }
}
