package org.sweepscope.views.explore;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.sweepscope.model.analysis.Sample;

/** How a column of the point table sorts. */
record RowOrder<K>(BiFunction<Shown, Sample, K> key, Comparator<K> order) {
    static <K extends Comparable<K>> RowOrder<K> by(BiFunction<Shown, Sample, K> key) {
        return new RowOrder<>(key, Comparator.<K>naturalOrder());
    }

    /** Rows with the same key keep their order. Each key is made once, and only distinct ones are compared. */
    List<Sample> sort(Shown shown, List<Sample> rows, boolean descending) {
        return rows.stream().collect(Collectors.groupingBy(row -> key.apply(shown, row))).entrySet().stream()
                .sorted(Map.Entry.comparingByKey(descending ? order.reversed() : order))
                .flatMap(alike -> alike.getValue().stream())
                .toList();
    }
}
