package org.sweepscope.model.check.change;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Pairs the things of a base with those of its head. Each has at most one partner. */
public final class Pairs<T> {
    private final IdentityHashMap<T, T> baseOf = new IdentityHashMap<>();
    private List<T> base;
    private List<T> head;

    public Pairs(List<T> base, List<T> head) {
        this.base = base;
        this.head = head;
    }

    /** Pairs, in order, those that are still single and have equal keys. Give the strictest key first. */
    public Pairs<T> by(Function<T, @Nullable Object> key) {
        return by(key, key);
    }

    /** As {@link #by(Function)}, with a key for each side. A null key pairs with nothing. */
    public Pairs<T> by(Function<T, @Nullable Object> baseKey, Function<T, @Nullable Object> headKey) {
        if (base.isEmpty() || head.isEmpty()) {
            return this;
        }
        Map<Object, Queue<T>> waiting = new HashMap<>();
        for (T old : base) {
            Object key = baseKey.apply(old);
            if (key != null) {
                waiting.computeIfAbsent(key, unseen -> new ArrayDeque<>()).add(old);
            }
        }
        Set<T> taken = Collections.newSetFromMap(new IdentityHashMap<>());
        for (T now : head) {
            Queue<T> candidates = waiting.get(headKey.apply(now));
            if (candidates != null && !candidates.isEmpty()) {
                T old = candidates.remove();
                baseOf.put(now, old);
                taken.add(old);
            }
        }
        base = base.stream().filter(old -> !taken.contains(old)).toList();
        head = head.stream().filter(now -> !baseOf.containsKey(now)).toList();
        return this;
    }

    public Optional<T> baseOf(T now) {
        return Optional.ofNullable(baseOf.get(now));
    }

    /** Those of the head with no partner. */
    public List<T> added() {
        return head;
    }

    /** Those of the base with no partner. */
    public List<T> removed() {
        return base;
    }
}
