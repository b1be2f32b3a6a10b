package org.sweepscope.model.core;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** A cache that forgets the values longest unused once all together weigh too much. Any thread may use it. */
@Internal
public final class RecentValues<K, V> {
    private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);
    private final ToIntFunction<V> weight;
    private long room;

    public RecentValues(long limit, ToIntFunction<V> weight) {
        this.room = limit;
        this.weight = weight;
    }

    /** No lock is held while a value is made, so two threads may both make it. */
    public V get(K key, Function<K, V> make) {
        synchronized (this) {
            V known = values.get(key);
            if (known != null) {
                return known;
            }
        }
        V made = make.apply(key);
        keep(key, made);
        return made;
    }

    private synchronized void keep(K key, V value) {
        if (values.putIfAbsent(key, value) == null) {
            room -= weight.applyAsInt(value);
        }
        for (Iterator<V> oldest = values.values().iterator(); room < 0 && values.size() > 1; oldest.remove()) {
            room += weight.applyAsInt(oldest.next());
        }
    }
}
