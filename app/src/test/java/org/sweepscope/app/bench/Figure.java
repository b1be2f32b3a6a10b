package org.sweepscope.app.bench;

import java.math.BigDecimal;
import java.util.Locale;

/**
 * One row of the table.
 *
 * @param target the highest ratio of {@code value} to {@code baselineValue} that will do
 */
record Figure(String work, double value, String baseline, double baselineValue, Unit unit, double target) {
    static final String HEADER =
            "| Work | Measured | Baseline | Measured | Ratio | Target |\n|---|--:|---|--:|--:|---|";

    enum Unit {
        SECONDS,
        MEGABYTES;

        String format(double value) {
            if (this == MEGABYTES) {
                return String.format(Locale.ROOT, "%.0f MB", value);
            }
            return value < 1
                    ? String.format(Locale.ROOT, "%.0f ms", value * 1000)
                    : String.format(Locale.ROOT, "%.2f s", value);
        }
    }

    static Figure time(String work, String baseline, Bench.Medians medians, double target) {
        return new Figure(
                work, medians.work().seconds(), baseline, medians.baseline().seconds(), Unit.SECONDS, target);
    }

    boolean met() {
        return value <= target * baselineValue;
    }

    String row() {
        return String.format(
                Locale.ROOT,
                "| %s | %s | %s | %s | %.2fx | at most %sx: %s |",
                work,
                unit.format(value),
                baseline,
                unit.format(baselineValue),
                value / baselineValue,
                BigDecimal.valueOf(target).stripTrailingZeros().toPlainString(),
                met() ? "met" : "**missed**");
    }
}
