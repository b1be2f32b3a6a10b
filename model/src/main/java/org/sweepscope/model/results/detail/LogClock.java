package org.sweepscope.model.results.detail;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.detail.Recording.TimeBasis;

/** Finds the time near the start of each line of one file. */
final class LogClock {
    /** Launchers put their own words first, such as {@code (APIServer pid=7)} or a rank. */
    private static final int HEAD = 120;

    private static final Pattern TIME =
            Pattern.compile("(?<![\\d/-])(?:(?<year>\\d{4})[-/])?(?<month>\\d\\d)[-/](?<day>\\d\\d)"
                    + "(?:/(?<lateYear>\\d{4}))?[ T-](?<hour>\\d\\d):(?<minute>\\d\\d):(?<second>\\d\\d)"
                    + "(?:[.,](?<fraction>\\d{1,9}))?(?<zone>Z|[+-]\\d\\d:?\\d\\d)?");

    record LineTime(TimeBasis basis, double seconds) {}

    private int assumedYear = Recording.ASSUMED_YEAR;
    private int lastMonth;

    @Nullable
    LineTime timeOf(String line) {
        int colon = line.indexOf(':');
        if (colon < 0 || colon > HEAD) {
            return null;
        }
        Matcher time = TIME.matcher(line).region(Math.max(0, colon - 14), Math.min(line.length(), HEAD));
        try {
            return time.find() ? read(time) : null;
        } catch (DateTimeException notATime) {
            return null;
        }
    }

    private LineTime read(Matcher time) {
        String year = time.group("year") == null ? time.group("lateYear") : time.group("year");
        String zone = time.group("zone");
        String fraction = time.group("fraction");
        int month = number(time, "month");
        long seconds = LocalDateTime.of(
                        year == null ? yearOf(month) : Integer.parseInt(year),
                        month,
                        number(time, "day"),
                        number(time, "hour"),
                        number(time, "minute"),
                        number(time, "second"))
                .toEpochSecond(zone == null ? ZoneOffset.UTC : ZoneOffset.of(zone));
        TimeBasis dated = zone == null ? TimeBasis.NO_ZONE : TimeBasis.UTC;
        return new LineTime(
                year == null ? TimeBasis.NO_YEAR : dated,
                seconds + (fraction == null ? 0 : Double.parseDouble("." + fraction)));
    }

    /** Processes write side by side, so a line of December can still follow one of January. */
    private int yearOf(int month) {
        if (Math.abs(month - lastMonth) == 11 && lastMonth != 0) {
            assumedYear += month == 1 ? 1 : -1;
        }
        lastMonth = month;
        return assumedYear;
    }

    private static int number(Matcher time, String group) {
        return Integer.parseInt(time.group(group));
    }
}
