package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.detail.Recording;
import org.sweepscope.model.results.detail.Recording.TimeBasis;
import org.sweepscope.model.results.detail.RequestSummary;
import org.sweepscope.model.results.detail.RequestSummary.TimedRequest;
import org.sweepscope.model.results.detail.ServerLog;
import org.sweepscope.model.results.detail.TimeSeries;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.results.shapes.MeasuredWindow;
import org.sweepscope.model.results.shapes.RequestColumns;

/** Appends the details of one import to the {@link DetailTables}. An import that has none costs nothing here. */
final class DetailWriter implements AutoCloseable {
    /** Clients also time requests by a clock that starts when their machine does. */
    private static final double YEAR_2001 = 1e9;

    private static final int SHOWN = 1500;
    private static final int SHOWN_OF_RARE = 100;

    /** Done once at import, so that opening a point takes no longer with more requests. */
    private static final String SUM_UP = """
            INSERT INTO store.request_summaries
            SELECT detail, count(*) FILTER (counts), count(*) FILTER (error IS NOT NULL AND NOT warm_up), count(*) FILTER (warm_up), %s
            FROM (SELECT *, error IS NULL AND NOT warm_up AS counts FROM store.requests WHERE detail >= ?) GROUP BY detail""".formatted(Stream.of(RequestSummary.Measure.values())
            .map(measure -> "quantile_cont(CASE WHEN counts THEN %s END, %s)"
                    .formatted(
                            measure,
                            IntStream.rangeClosed(0, 100)
                                    .mapToObj(percent -> percent / 100.0)
                                    .toList()))
            .collect(Collectors.joining(", ")));

    /** Every nth request. Warm-up and errors are counted apart, so that a few among a million still show. */
    private static final String SAMPLE = """
            INSERT INTO store.request_samples
            WITH numbered AS (
                SELECT rowid AS id, detail, warm_up OR error IS NOT NULL AS rare, warm_up AS warm,
                    row_number() OVER (PARTITION BY detail, warm, rare ORDER BY start_s, rowid) AS number
                FROM store.requests WHERE detail >= $1)
            FROM store.requests WHERE detail >= $1 AND rowid IN (
                SELECT id FROM numbered JOIN store.request_summaries USING (detail)
                WHERE (number - 1) %% ceil(least(
                    (succeeded + failed + warm_up) / %d,
                    CASE WHEN warm THEN warm_up WHEN rare THEN failed END / %d))::BIGINT = 0)
            ORDER BY rowid""".formatted(SHOWN, SHOWN_OF_RARE);

    private final Connection connection;
    private final long importId;
    private final Map<String, TableAppender> tables = new HashMap<>();
    private final Map<UUID, Long> known = new HashMap<>();
    private long first;
    private long last;

    DetailWriter(Connection connection, long importId) {
        this.connection = connection;
        this.importId = importId;
    }

    /** {@code observation} is that of the row which sums the requests up; null if only the file's place tells their point. */
    void add(String name, @Nullable Long observation, RequestColumns requests) throws SQLException {
        MeasuredWindow window = requests.window();
        TimeBasis clock = window.start() > YEAR_2001 ? TimeBasis.UTC : null;
        if (!register(name, observation, Sql.shortened(requests.digest()), clock, window.start(), window.end())) {
            return;
        }
        TableAppender rows = table("requests");
        for (int i = 0; i < requests.size(); i++) {
            TimedRequest request = requests.get(i);
            double[] numbers = {
                request.startSeconds() - window.start(),
                request.ttft(),
                request.itl(),
                request.e2el(),
                request.inputTokens(),
                request.outputTokens()
            };
            rows.addWithNumbers(numbers, last, request.warmUp(), request.error());
        }
    }

    void add(String name, @Nullable Long observation, CompanionFile file) throws SQLException {
        Recording recording = file.recording();
        DoubleSummaryStatistics times = file.times();
        if (!register(name, observation, file.hash(), recording.basis(), times.getMin(), times.getMax())) {
            return;
        }
        for (TimeSeries series : recording.series()) {
            String part = series.source().substring(Neighbours.fileName(name).length());
            for (TimeSeries.TimedValue value : series.values()) {
                table("series").add(last, part, series.quantity().id(), value.seconds(), value.value());
            }
        }
        if (recording.log().isPresent()) {
            add(recording.log().get());
        }
        int position = 0;
        for (CompanionFile.Setting setting : file.settings()) {
            table("server_settings").add(last, position++, setting.role(), setting.name(), setting.value());
        }
    }

    private void add(ServerLog log) throws SQLException {
        Map<Integer, Double> times = new HashMap<>();
        log.lineAt().forEach((time, line) -> times.putIfAbsent(line, time));
        for (int line = 0; line < log.lines().size(); line++) {
            table("log_lines").add(last, line, log.lines().get(line), times.get(line));
        }
    }

    /** Says whether the content is new, and so is to be written as detail {@link #last}. */
    private boolean register(
            String name, @Nullable Long observation, UUID hash, @Nullable TimeBasis clock, double start, double stop)
            throws SQLException {
        if (first == 0) {
            Sql.forEach(
                    connection,
                    "SELECT hash, detail FROM store.details",
                    row -> known.put((UUID) row.getObject(1), row.getLong(2)));
            last = known.isEmpty() ? 0 : Collections.max(known.values());
            first = last + 1;
        }
        boolean fresh = !known.containsKey(hash);
        if (fresh) {
            known.put(hash, ++last);
            table("details")
                    .addWithNumbers(new double[] {start, stop}, last, hash, clock == null ? null : clock.name());
        }
        table("detail_files").add(importId, known.get(hash), name, observation);
        return fresh;
    }

    private TableAppender table(String name) throws SQLException {
        TableAppender table = tables.get(name);
        if (table == null) {
            table = TableAppender.of(connection, name);
            tables.put(name, table);
        }
        return table;
    }

    /** The files of this import that {@link DetailLinks} found no point for. */
    List<String> unlinked() throws SQLException {
        return first == 0
                ? List.of()
                : Sql.list(
                        connection,
                        "SELECT DISTINCT name FROM store.detail_files ANTI JOIN store.detail_links USING (detail) WHERE import_id = ? AND observation IS NULL ORDER BY name",
                        row -> row.getString(1),
                        importId);
    }

    void finish() throws SQLException {
        boolean requests = tables.containsKey("requests");
        close();
        if (requests) {
            Sql.update(connection, SUM_UP, first);
            Sql.update(connection, SAMPLE, first);
        }
    }

    @Override
    public void close() throws SQLException {
        List<TableAppender> open = List.copyOf(tables.values());
        tables.clear();
        for (TableAppender table : open) {
            table.close();
        }
    }
}
