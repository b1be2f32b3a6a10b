package org.sweepscope.model.results.detail;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.sweepscope.model.results.detail.TimeSeries.TimedValue;

/**
 * What one of a job's files recorded, with the file's own times, in seconds since 1970.
 *
 * @param series none is empty
 */
public record Recording(TimeBasis basis, List<TimeSeries> series, Optional<ServerLog> log) {
    /** How much a file says about its times. */
    public enum TimeBasis {
        /** They are true instants. */
        UTC,
        /** They are a machine's local time, read as if it were UTC. */
        NO_ZONE,
        /** As {@link #NO_ZONE}, and read as if the file began in {@link #ASSUMED_YEAR}. */
        NO_YEAR
    }

    /** A leap year, so that every day is in it. */
    static final int ASSUMED_YEAR = 2000;

    static Recording of(TimeBasis basis, List<TimeSeries> series) {
        return new Recording(basis, series, Optional.empty());
    }

    /** The earliest time of the series, or of the log if there are none. Empty if nothing has a time. */
    public Optional<Double> start() {
        return series.stream()
                .map(one -> one.values().get(0).seconds())
                .min(Double::compare)
                .or(() -> log.flatMap(text -> text.lineAt().keySet().stream().findFirst()));
    }

    /** Puts times without a year into the year that brings them closest to a moment of the job. */
    public Recording inYearOf(double epochSeconds) {
        if (basis != TimeBasis.NO_YEAR) {
            return this;
        }
        double start = start().orElse(0.0);
        int near = local(epochSeconds).getYear() - local(start).getYear();
        int years = IntStream.rangeClosed(near - 1, near + 1)
                .boxed()
                .min(Comparator.comparingDouble(added -> Math.abs(plusYears(start, added) - epochSeconds)))
                .orElseThrow();
        return retimed(TimeBasis.NO_ZONE, seconds -> plusYears(seconds, years));
    }

    /** With every time counted from {@code zero}, which is on the file's own clock. */
    public Recording countedFrom(double zero) {
        return retimed(basis, seconds -> seconds - zero);
    }

    private Recording retimed(TimeBasis to, DoubleUnaryOperator time) {
        return new Recording(
                to, series.stream().map(one -> retimed(one, time)).toList(), log.map(text -> retimed(text, time)));
    }

    private static TimeSeries retimed(TimeSeries series, DoubleUnaryOperator time) {
        List<TimedValue> values = series.values().stream()
                .map(value -> new TimedValue(time.applyAsDouble(value.seconds()), value.value()))
                .toList();
        return new TimeSeries(series.source(), series.quantity(), values);
    }

    private static ServerLog retimed(ServerLog log, DoubleUnaryOperator time) {
        NavigableMap<Double, Integer> lineAt = new TreeMap<>();
        log.lineAt().forEach((seconds, line) -> lineAt.putIfAbsent(time.applyAsDouble(seconds), line));
        return new ServerLog(log.source(), log.lines(), lineAt);
    }

    private static double plusYears(double seconds, int years) {
        return local(seconds).plusYears(years).toEpochSecond(ZoneOffset.UTC) + seconds % 1;
    }

    private static LocalDateTime local(double seconds) {
        return LocalDateTime.ofEpochSecond((long) seconds, 0, ZoneOffset.UTC);
    }
}
