package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.detail.Recording.TimeBasis;
import org.sweepscope.model.results.shapes.MeasuredWindow;

/**
 * A file in the {@link DetailTables}, and what its clock has to do with that of a benchmark.
 *
 * @param succeeded how many of its measured requests did; -1 if it holds no requests
 * @param start its first time; after {@code stop}, or NaN, if it has none
 */
record StoredDetail(
        long detail, String name, long succeeded, @Nullable TimeBasis clock, double start, double stop) {
    static final String COLUMNS =
            "detail, name, coalesce((SELECT succeeded FROM store.request_summaries s WHERE s.detail = details.detail), -1) AS succeeded, clock, start, stop";

    /** A job stops its server and its monitors soon after the benchmark. */
    private static final double SHUTDOWN_SECONDS = 300;

    static StoredDetail of(ResultSet row) throws SQLException {
        String clock = row.getString("clock");
        return new StoredDetail(
                row.getLong("detail"),
                row.getString("name"),
                row.getLong("succeeded"),
                clock == null ? null : TimeBasis.valueOf(clock),
                Sql.orNaN(row, "start"),
                Sql.orNaN(row, "stop"));
    }

    /** Those that only their place ties to a point. Of two files at one path, the one that was imported last counts. */
    static List<StoredDetail> placed(Connection connection) throws SQLException {
        return Sql.list(
                connection,
                "SELECT " + COLUMNS
                        + " FROM store.detail_files JOIN store.details USING (detail) WHERE observation IS NULL"
                        + " QUALIFY row_number() OVER (PARTITION BY name ORDER BY import_id DESC) = 1 ORDER BY name",
                StoredDetail::of);
    }

    boolean requests() {
        return succeeded >= 0;
    }

    boolean isTimed() {
        return clock != null && start <= stop;
    }

    /**
     * The seconds by which its clock is ahead of that of the windows. A log states no time zone. It is taken to be the
     * client's or UTC, whichever covers more of the windows, unless one in which the file ends as the last window does
     * covers far more.
     */
    double ahead(Collection<MeasuredWindow> windows) {
        MeasuredWindow last = windows.stream()
                .max(Comparator.comparingDouble(MeasuredWindow::end))
                .orElseThrow();
        if (clock == TimeBasis.UTC && covered(windows, 0) > 0) {
            return 0;
        }
        double years = yearsAhead(last.end());
        double best = Stream.of(years + last.zone(), years)
                .max(Comparator.comparingDouble(ahead -> covered(windows, ahead)))
                .orElseThrow();
        double zone = MeasuredWindow.zone(stop - years - last.end());
        boolean endsWithIt = zone % 1800 == 0 && Math.abs(stop - years - zone - last.end()) <= SHUTDOWN_SECONDS;
        // A benchmark of an hour still overlaps a log whose clock is an hour off.
        double guessed = years + zone;
        return endsWithIt && covered(windows, guessed) >= 1.5 * covered(windows, best) ? guessed : best;
    }

    /** The whole years, in seconds, that bring a file without one nearest to that time. */
    double yearsAhead(double time) {
        if (clock != TimeBasis.NO_YEAR) {
            return 0;
        }
        OffsetDateTime own = Instant.ofEpochSecond((long) stop).atOffset(ZoneOffset.UTC);
        return (double) (own.toEpochSecond()
                - own.plusYears(Math.round((time - stop) / (365.25 * 24 * 3600)))
                        .toEpochSecond());
    }

    private double covered(Collection<MeasuredWindow> windows, double ahead) {
        return windows.stream()
                .mapToDouble(window -> Math.max(0, Math.rint(window.overlap(start - ahead, stop - ahead))))
                .sum();
    }
}
