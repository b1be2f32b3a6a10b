package org.sweepscope.model.analysis.signs;

import java.util.Locale;
import java.util.regex.Pattern;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Names;

/** Values for a sentence or a summary, each in the unit that suits its size. An axis keeps one unit instead. */
public final class Readably {
    /** Upstream's cache figures run from 0 to 1, even those that it names "pct". */
    private static final Pattern SHARE = Pattern.compile("hit_rate$|cache_usage_pct$");

    private Readably() {}

    /** "95.3 s", "47.5 ms", "100%", "659". */
    public static String value(Metric metric, double value) {
        if (metric.unit().equals("ms")) {
            return time(value / 1000);
        }
        if (SHARE.matcher(metric.id()).find()) {
            return share(value);
        }
        return metric.unit().isEmpty() && value == Math.rint(value) ? whole(value) : metric.format(value);
    }

    /** The label that goes with {@link #value}. */
    public static String label(Metric metric) {
        return SHARE.matcher(metric.id()).find() ? metric.label().replace(" pct", "") : metric.label();
    }

    public static String time(double seconds) {
        return seconds >= 1 ? Names.number(seconds) + " s" : Names.number(seconds * 1000) + " ms";
    }

    /** "96.3%" for 0.963. */
    public static String share(double fraction) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * fraction).replace(".0%", "%");
    }

    static String whole(double value) {
        return String.format(Locale.ROOT, "%,.0f", value);
    }
}
