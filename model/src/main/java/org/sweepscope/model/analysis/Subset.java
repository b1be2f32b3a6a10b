package org.sweepscope.model.analysis;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.sweepscope.model.results.Point;

/** Some of an index's points. It answers questions about them from the columns, without visiting a point. */
final class Subset extends AbstractList<Point> implements RandomAccess {
    private final PointIndex index;
    private final int[] rows;

    Subset(PointIndex index, int[] rows) {
        this.index = index;
        this.rows = rows;
    }

    @Override
    public Point get(int position) {
        return index.points().get(rows[position]);
    }

    @Override
    public int size() {
        return rows.length;
    }

    BitSet rows() {
        BitSet set = new BitSet(index.points().size());
        for (int row : rows) {
            set.set(row);
        }
        return set;
    }

    Subset where(IntPredicate test) {
        int[] kept = new int[rows.length];
        int size = 0;
        for (int row : rows) {
            // Written either way, as a branch would often be guessed wrong.
            kept[size] = row;
            size += test.test(row) ? 1 : 0;
        }
        return size == rows.length ? this : new Subset(index, Arrays.copyOf(kept, size));
    }

    Subset having(Metric metric, Prices prices) {
        MetricColumn column = index.metric(metric, prices);
        return column.complete() ? this : where(column::has);
    }

    int count(Trait trait) {
        BitSet having = index.rowsWith(trait);
        return having.isEmpty() ? 0 : where(having::get).size();
    }

    boolean any(Trait trait) {
        BitSet having = index.rowsWith(trait);
        return !having.isEmpty() && Arrays.stream(rows).anyMatch(having::get);
    }

    <T> Map<T, Integer> counts(Column<T> column) {
        return column.counts(rows);
    }

    /** In natural order, every value that the index has or that is {@code chosen}, with its number among these points. */
    Map<String, Integer> counts(Facet facet, Set<String> chosen) {
        Map<String, Integer> counts = new TreeMap<>(Names.NATURAL);
        chosen.forEach(value -> counts.put(value, 0));
        counts.putAll(counts(index.facet(facet)));
        return new LinkedHashMap<>(counts);
    }

    /** The values that these points have. */
    <T> Set<T> values(Column<T> column) {
        Map<T, Integer> counts = counts(column);
        counts.values().removeIf(count -> count == 0);
        return counts.keySet();
    }

    Set<String> values(Facet facet) {
        return values(index.facet(facet));
    }

    Samples samples(Axes axes, Prices prices) {
        return new Samples(index.points(), index.metric(axes.x(), prices), index.metric(axes.y(), prices), rows);
    }
}
