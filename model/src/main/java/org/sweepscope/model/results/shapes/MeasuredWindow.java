package org.sweepscope.model.results.shapes;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.sweepscope.model.results.files.JsonRow;

/**
 * When a benchmark measured, in seconds since 1970.
 *
 * @param zone the seconds by which the client's wall clock was ahead of UTC; 0 where that is not known
 */
public record MeasuredWindow(double start, double end, double zone) {
    public static final MeasuredWindow UNKNOWN = new MeasuredWindow(Double.NaN, Double.NaN, 0);

    private static final double ZONE_STEP = 900;
    private static final double MAX_ZONE = 14 * 3600;

    /** As far as AIPerf's summary or a benchmark client's row tells. */
    public static MeasuredWindow of(JsonRow row) {
        if (row.has("min_request_timestamp")) {
            double start = row.child("min_request_timestamp").number("avg") / 1e9;
            double end = row.child("max_response_timestamp").number("avg") / 1e9;
            return new MeasuredWindow(start, end, zone(wallClock(row.text("start_time")) - start));
        }
        if (row.has("benchmark_start_time_unix")) {
            double end = row.number("benchmark_end_time_unix");
            return new MeasuredWindow(row.number("benchmark_start_time_unix"), end, zone(saved(row) - end));
        }
        if (row.has("aiperf_version") && row.has("end_time")) {
            return new MeasuredWindow(wallClock(row.text("start_time")), wallClock(row.text("end_time")), 0);
        }
        return UNKNOWN;
    }

    /** A client dates its row when it saves it. */
    private static double saved(JsonRow row) {
        return wallClock(row.text("date")
                .replaceFirst("^(\\d{4})(\\d\\d)(\\d\\d)-(\\d\\d)(\\d\\d)(\\d\\d)$", "$1-$2-$3T$4:$5:$6"));
    }

    private static double wallClock(String time) {
        try {
            return LocalDateTime.parse(time).toInstant(ZoneOffset.UTC).toEpochMilli() / 1e3;
        } catch (DateTimeException | ArithmeticException e) {
            return Double.NaN;
        }
    }

    /** The time zone that is nearest to a difference between two clocks; 0 if none is. */
    public static double zone(double ahead) {
        return Math.abs(ahead) < MAX_ZONE + ZONE_STEP / 2 ? Math.round(ahead / ZONE_STEP) * ZONE_STEP : 0;
    }

    public boolean isKnown() {
        return start <= end;
    }

    /** The seconds that it has in common with a stretch of time; negative if the two lie apart. */
    public double overlap(double from, double to) {
        return Math.min(end, to) - Math.max(start, from);
    }
}
