package org.sweepscope.model.results.points;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.Entry;

/**
 * A point's metrics, unmodifiable. Points with the same metric names share one index of them, so a point costs eight
 * bytes per metric, a tenth of a hash map.
 */
public final class MetricValues extends AbstractMap<String, Double> {
    /** Makes maps that share their names. Safe for several threads. */
    public static final class Packer {
        private final Map<List<String>, Index> indexes = new ConcurrentHashMap<>();

        /** Neither argument may be changed afterwards. */
        public Map<String, Double> pack(List<String> names, double[] values) {
            return new MetricValues(indexes.computeIfAbsent(names, Index::new), values);
        }
    }

    private static final class Index {
        private final List<String> names;
        private final Map<String, Integer> positions = new HashMap<>();
        private final Set<String> keys = Collections.unmodifiableSet(positions.keySet());

        Index(List<String> names) {
            this.names = names;
            names.forEach(name -> positions.put(name, positions.size()));
        }
    }

    private final Index index;
    private final double[] values;

    private MetricValues(Index index, double[] values) {
        this.index = index;
        this.values = values;
    }

    @Override
    public @Nullable Double get(Object name) {
        Integer position = index.positions.get(name);
        return position == null ? null : values[position];
    }

    @Override
    public boolean containsKey(Object name) {
        return index.positions.containsKey(name);
    }

    @Override
    public int size() {
        return values.length;
    }

    /** The same object for all points with these names. */
    @Override
    public Set<String> keySet() {
        return index.keys;
    }

    @Override
    public Set<Entry<String, Double>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<String, Double>> iterator() {
                return IntStream.range(0, values.length)
                        .mapToObj(position -> Map.entry(index.names.get(position), values[position]))
                        .iterator();
            }

            @Override
            public int size() {
                return values.length;
            }
        };
    }
}
