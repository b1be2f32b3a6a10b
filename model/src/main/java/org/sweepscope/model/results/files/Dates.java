package org.sweepscope.model.results.files;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The day of a date or a timestamp, also as spreadsheets rewrite them. */
public final class Dates {
    private static final String TIME = "(?:[T ,].*)?";
    private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4})[-/.年] ?(\\d\\d?)[-/.月] ?(\\d\\d?)[.日]?" + TIME);
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)([-/.])(\\d\\d?)\\2(\\d{4})" + TIME);
    private static final Pattern DAY_AND_MONTH =
            Pattern.compile("(?<day>\\d\\d?)[- ](?<month>[A-Za-z]{3,9})[- ](?<year>\\d{4})" + TIME);
    private static final Pattern MONTH_AND_DAY =
            Pattern.compile("(?<month>[A-Za-z]{3,9}) (?<day>\\d\\d?),? (?<year>\\d{4})" + TIME);

    /** A spreadsheet's count of days, from 2009 to 2064. */
    private static final Pattern SERIAL = Pattern.compile("([45]\\d{4})(?:\\.\\d+)?");

    private static final LocalDate SERIAL_ZERO = LocalDate.of(1899, 12, 30);

    private Dates() {}

    /** Null for no date, and for one that can be read in two ways, such as 6/2/2026. */
    public static @Nullable LocalDate parse(String text) {
        try {
            Matcher parts = YEAR_FIRST.matcher(text);
            if (parts.matches()) {
                return LocalDate.of(number(parts, 1), number(parts, 2), number(parts, 3));
            }
            if (parts.usePattern(YEAR_LAST).matches()) {
                return yearLast(
                        number(parts, 1),
                        number(parts, 3),
                        number(parts, 4),
                        parts.group(2).equals("."));
            }
            if (parts.usePattern(DAY_AND_MONTH).matches()
                    || parts.usePattern(MONTH_AND_DAY).matches()) {
                return named(parts);
            }
            return parts.usePattern(SERIAL).matches() ? SERIAL_ZERO.plusDays(number(parts, 1)) : null;
        } catch (DateTimeException e) {
            return null;
        }
    }

    /** Wherever dots are written, the day comes first. */
    private static @Nullable LocalDate yearLast(int first, int second, int year, boolean dots) {
        if (dots || first > 12 || first == second) {
            return LocalDate.of(year, second, first);
        }
        return second > 12 ? LocalDate.of(year, first, second) : null;
    }

    private static @Nullable LocalDate named(Matcher parts) {
        String name = parts.group("month").toUpperCase(Locale.ROOT);
        return Stream.of(Month.values())
                .filter(month -> month.name().startsWith(name))
                .findFirst()
                .map(month -> LocalDate.of(
                        Integer.parseInt(parts.group("year")), month, Integer.parseInt(parts.group("day"))))
                .orElse(null);
    }

    private static int number(Matcher parts, int group) {
        return Integer.parseInt(parts.group(group));
    }
}
