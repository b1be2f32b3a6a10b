package org.sweepscope.model.results.detail;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.sweepscope.model.results.detail.TimeSeries.Quantity;
import org.sweepscope.model.results.detail.TimeSeries.TimedValue;

/**
 * Makes one series of each quantity from the readings of several parts: engines, DP ranks or GPUs. Numbers of requests
 * are added up, and the rest is averaged.
 */
final class Gauges {
    /** A longer series is thinned evenly. */
    static final int MAX_VALUES = 20_000;
    /** An idle rank writes nothing, so its last reading must not count for ever. */
    private static final double STALE_SECONDS = 30;
    /** The parts' readings of one moment are written within this time. */
    private static final double ROUND_SECONDS = 0.9;

    private record PartReading(double seconds, String part, double value) {}

    private final Map<Quantity, List<PartReading>> readings = new EnumMap<>(Quantity.class);

    /** Leaves out a time or a value that is not a number. */
    void add(Quantity quantity, double seconds, String part, double value) {
        if (Double.isFinite(seconds) && Double.isFinite(value)) {
            readings.computeIfAbsent(quantity, any -> new ArrayList<>()).add(new PartReading(seconds, part, value));
        }
    }

    boolean isEmpty() {
        return readings.isEmpty();
    }

    List<TimeSeries> series(String source) {
        List<TimeSeries> series = new ArrayList<>();
        readings.forEach((quantity, all) -> series.add(new TimeSeries(source, quantity, thin(combine(quantity, all)))));
        return series;
    }

    /** One value for each round, which ends when time moves on or a part reports again. */
    private static List<TimedValue> combine(Quantity quantity, List<PartReading> all) {
        all.sort(Comparator.comparingDouble(PartReading::seconds));
        boolean adds = quantity == Quantity.RUNNING || quantity == Quantity.WAITING;
        List<TimedValue> values = new ArrayList<>();
        Map<String, PartReading> latest = new HashMap<>();
        Set<String> round = new HashSet<>();
        int next = 0;
        while (next < all.size()) {
            double start = all.get(next).seconds();
            round.clear();
            while (next < all.size()
                    && all.get(next).seconds() - start < ROUND_SECONDS
                    && round.add(all.get(next).part())) {
                PartReading reading = all.get(next++);
                latest.put(reading.part(), reading);
            }
            latest.values().removeIf(reading -> start - reading.seconds() > STALE_SECONDS);
            DoubleStream parts = latest.values().stream().mapToDouble(PartReading::value);
            values.add(
                    new TimedValue(start, adds ? parts.sum() : parts.average().orElseThrow()));
        }
        return values;
    }

    private static List<TimedValue> thin(List<TimedValue> values) {
        int kept = Math.min(values.size(), MAX_VALUES);
        return IntStream.range(0, kept)
                .mapToObj(index -> values.get((int) ((long) index * values.size() / kept)))
                .toList();
    }
}
