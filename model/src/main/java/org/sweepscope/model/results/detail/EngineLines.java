package org.sweepscope.model.results.detail;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Collects the lines of one log in which an engine reports its load. */
interface EngineLines {
    /** True if the line is such a report. */
    boolean take(String line, double seconds);

    List<TimeSeries> series(String source);

    /** The pattern's first group, or NaN if the line has none. */
    static double number(Pattern pattern, String line) {
        Matcher found = pattern.matcher(line);
        return found.find() ? Double.parseDouble(found.group(1)) : Double.NaN;
    }

    /** The pattern's first match, or nothing. */
    static String text(Pattern pattern, String line) {
        Matcher found = pattern.matcher(line);
        return found.find() ? found.group() : "";
    }
}
