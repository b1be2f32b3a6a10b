package org.sweepscope.model.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.sweepscope.model.results.Point;

/** One property of a list of points: its few distinct values, and for each point the number of its own. */
final class Column<T> {
    private final int[] codes;
    private final List<T> values;
    /** For each value, a point that has it. */
    private final List<Point> examples;

    private Column(int[] codes, List<T> values, List<Point> examples) {
        this.codes = codes;
        this.values = values;
        this.examples = examples;
    }

    static <T> Column<T> of(List<Point> points, Function<Point, T> property) {
        Map<T, Integer> known = new LinkedHashMap<>();
        List<Point> examples = new ArrayList<>();
        int[] codes = new int[points.size()];
        int row = 0;
        for (Point point : points) {
            int code = known.computeIfAbsent(property.apply(point), value -> examples.size());
            if (code == examples.size()) {
                examples.add(point);
            }
            codes[row++] = code;
        }
        return new Column<>(codes, List.copyOf(known.keySet()), examples);
    }

    /** A property that follows from this one, and so is worked out once for each value. */
    <R> Column<R> derive(Function<Point, R> property) {
        Column<R> coarser = of(examples, property);
        int[] derived = new int[codes.length];
        Arrays.setAll(derived, row -> coarser.codes[codes[row]]);
        return new Column<>(derived, coarser.values, coarser.examples);
    }

    List<T> values() {
        return values;
    }

    /** Whether a row's value passes the test, which sees each value once. */
    IntPredicate rowsWhere(Predicate<T> test) {
        boolean[] passes = new boolean[values.size()];
        for (int code = 0; code < passes.length; code++) {
            passes[code] = test.test(values.get(code));
        }
        return row -> passes[codes[row]];
    }

    /** Every value, with the number of these rows that have it. */
    Map<T, Integer> counts(int[] rows) {
        int[] tally = tally(rows);
        Map<T, Integer> counts = new LinkedHashMap<>();
        for (int code = 0; code < tally.length; code++) {
            counts.put(values.get(code), tally[code]);
        }
        return counts;
    }

    /** Deals out the rows by value. Values and rows keep the order in which they occur. */
    Map<T, int[]> split(int[] rows) {
        if (values.size() == 1 && rows.length > 0) {
            return Map.of(values.get(0), rows);
        }
        int[] sizes = tally(rows);
        int[][] byCode = new int[values.size()][];
        int[] filled = new int[values.size()];
        Map<T, int[]> parts = new LinkedHashMap<>();
        for (int row : rows) {
            int code = codes[row];
            if (filled[code] == 0) {
                byCode[code] = new int[sizes[code]];
                parts.put(values.get(code), byCode[code]);
            }
            byCode[code][filled[code]++] = row;
        }
        return parts;
    }

    private int[] tally(int[] rows) {
        if (values.size() == 1) {
            return new int[] {rows.length};
        }
        int[] tally = new int[values.size()];
        for (int row : rows) {
            tally[codes[row]]++;
        }
        return tally;
    }
}
