package org.sweepscope.model.results.shapes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.LongToDoubleFunction;
import java.util.stream.DoubleStream;

/** The positive values of one measure. A run can stream billions of chunks, so past a limit values are only counted, by size. */
final class MeasureSamples {
    /** The bits of a value's mantissa that tell its bucket. A percentile is then right to 0.004%. */
    private static final int BITS = 14;

    private static final int MANTISSA = 52;

    private final int exactUpTo;
    private DoubleStream.Builder exact = DoubleStream.builder();

    /** By exponent, and then by the start of the mantissa. */
    private long[][] buckets = {};

    private long count;
    private double sum;
    private double squares;

    MeasureSamples(int exactUpTo) {
        this.exactUpTo = exactUpTo;
    }

    void add(double value) {
        if (count == exactUpTo) {
            buckets = new long[Double.MAX_EXPONENT - Double.MIN_EXPONENT + 2][];
            exact.build().forEach(this::countBySize);
            exact = DoubleStream.builder();
        }
        if (count++ < exactUpTo) {
            exact.add(value);
        } else {
            countBySize(value);
        }
    }

    private void countBySize(double value) {
        long bits = Double.doubleToRawLongBits(value);
        int exponent = (int) (bits >> MANTISSA);
        if (buckets[exponent] == null) {
            buckets[exponent] = new long[1 << BITS];
        }
        buckets[exponent][(int) (bits >> (MANTISSA - BITS)) & ((1 << BITS) - 1)]++;
        sum += value;
        squares += value * value;
    }

    /** Writes the statistics as AIPerf names them. Call it once. */
    void describe(ObjectNode measure) {
        double[] sorted = exact.build().sorted().toArray();
        boolean counted = count > exactUpTo;
        double mean = (counted ? sum : DoubleStream.of(sorted).sum()) / count;
        double spread = counted
                ? Math.max(0, squares - sum * mean)
                : DoubleStream.of(sorted)
                        .map(value -> (value - mean) * (value - mean))
                        .sum();
        measure.put("avg", mean).put("std", Math.sqrt(spread / count));
        LongToDoubleFunction ranked = counted ? this::middleOfBucket : rank -> sorted[(int) rank];
        for (int percent : new int[] {50, 75, 90, 95, 99}) {
            double position = (count - 1) * (percent / 100.0);
            long rank = (long) position;
            double below = ranked.applyAsDouble(rank);
            double above = ranked.applyAsDouble(Math.min(rank + 1, count - 1));
            measure.put("p" + percent, below + (position - rank) * (above - below));
        }
    }

    private double middleOfBucket(long rank) {
        long passed = 0;
        for (int exponent = 0; ; exponent++) {
            for (int bucket = 0; buckets[exponent] != null && bucket < 1 << BITS; bucket++) {
                passed += buckets[exponent][bucket];
                if (passed > rank) {
                    return Double.longBitsToDouble(
                            (long) exponent << MANTISSA | (2L * bucket + 1) << (MANTISSA - BITS - 1));
                }
            }
        }
    }
}
