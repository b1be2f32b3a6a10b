package org.sweepscope.model.link;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Which concurrencies are worth an estimate. */
final class Trials {
    /** The error is measured only up to this factor past the last point. */
    private static final double REACH = 2;

    private static final List<Double> BELOW = List.of(0.5, 0.75);
    private static final List<Double> ABOVE = List.of(1.25, 1.5);

    private Trials() {}

    /** Those next to a listed concurrency: halfway to each measured neighbour, past the ends, and measured but not listed. */
    static NavigableSet<Integer> beside(List<Integer> listed, List<Integer> measured) {
        NavigableSet<Integer> trials = new TreeSet<>(measured);
        for (int i = 1; i < measured.size(); i++) {
            int low = measured.get(i - 1);
            int high = measured.get(i);
            if (listed.contains(low) || listed.contains(high)) {
                double middle = Math.sqrt((double) low * high);
                trials.add(round(middle) > low && round(middle) < high ? round(middle) : (int) Math.round(middle));
            }
        }
        int lowest = measured.get(0);
        int highest = measured.get(measured.size() - 1);
        if (listed.contains(lowest)) {
            BELOW.forEach(factor -> trials.add(round(lowest * factor)));
        }
        if (listed.contains(highest)) {
            ABOVE.forEach(factor -> trials.add(round(highest * factor)));
        }
        listed.forEach(trials::remove);
        return trials;
    }

    static boolean withinReach(Estimate estimate) {
        double factor = (double) estimate.conc() / estimate.from().get(0);
        return estimate.from().size() > 1 || (factor <= REACH && factor >= 1 / REACH);
    }

    /** To a quarter of a power of two, as people choose them: 6, 12, 80, 224. Such values divide evenly over workers. */
    private static int round(double value) {
        long step = Math.max(1, Long.highestOneBit((long) value) / 4);
        return (int) Math.min(Integer.MAX_VALUE, Math.max(1, Math.round(value / step) * step));
    }
}
