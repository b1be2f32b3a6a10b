package org.sweepscope.model.results.detail;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.detail.LogClock.LineTime;
import org.sweepscope.model.results.detail.Recording.TimeBasis;

/** A server's log as text with times, and the series of its engine's reports. */
final class ServerLogReader {
    /** The text is kept up to here, while the series come from the whole file. */
    static final int MAX_KEPT_CHARS = 32_000_000;

    private static final int MAX_KEPT_LINE = 50_000;

    /** Libraries in one server write their times differently, and only one way is followed: that of the reports. */
    private static final class TimedLines {
        final List<EngineLines> engines = List.of(new VllmLines(), new SglangLines());
        final NavigableMap<Double, Integer> lineAt = new TreeMap<>();
        int reports;
    }

    private final LogClock clock = new LogClock();
    private final Map<TimeBasis, TimedLines> byBasis = new EnumMap<>(TimeBasis.class);
    private final List<String> lines = new ArrayList<>();
    private long chars;
    private long leftOut;

    private ServerLogReader() {}

    static Recording read(String source, InputStream in) throws IOException {
        ServerLogReader reader = new ServerLogReader();
        String unfinished = TextLines.read(in, reader::take);
        if (!unfinished.isEmpty()) {
            // It may end in the middle of a number, so it is only shown.
            reader.keep(unfinished);
        }
        return reader.recording(source);
    }

    private void take(String line) {
        keep(line);
        LineTime time = clock.timeOf(line);
        if (time == null) {
            return;
        }
        TimedLines timed = byBasis.computeIfAbsent(time.basis(), any -> new TimedLines());
        timed.lineAt.putIfAbsent(Math.floor(time.seconds()), lines.size() - 1);
        for (EngineLines engine : timed.engines) {
            timed.reports += engine.take(line, time.seconds()) ? 1 : 0;
        }
    }

    private void keep(String line) {
        if (chars > MAX_KEPT_CHARS) {
            leftOut++;
            return;
        }
        String kept = Words.shortened(line, MAX_KEPT_LINE);
        lines.add(kept);
        chars += kept.length() + 1;
    }

    private Recording recording(String source) {
        if (leftOut > 0) {
            lines.add("[Sweepscope keeps the first 32 MB of a log. " + leftOut + " more lines are in the file.]");
        }
        Map.Entry<TimeBasis, TimedLines> followed = byBasis.entrySet().stream()
                .max(Map.Entry.comparingByValue(Comparator.<TimedLines>comparingInt(timed -> timed.reports)
                        .thenComparingInt(timed -> timed.lineAt.size())))
                .orElse(Map.entry(TimeBasis.NO_ZONE, new TimedLines()));
        List<TimeSeries> series = followed.getValue().engines.stream()
                .flatMap(engine -> engine.series(source).stream())
                .toList();
        return new Recording(
                followed.getKey(), series, Optional.of(new ServerLog(source, lines, followed.getValue().lineAt)));
    }
}
