package org.sweepscope.model.results.store;

import java.sql.Array;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.detail.PointDetail;
import org.sweepscope.model.results.detail.RequestSummary;
import org.sweepscope.model.results.detail.RequestSummary.Measure;
import org.sweepscope.model.results.detail.RequestSummary.TimedRequest;
import org.sweepscope.model.results.detail.ServerLog;
import org.sweepscope.model.results.detail.TimeSeries;

/** Reads one point's detail. */
public final class DetailQueries {
    private static final int MAX_VALUES = 2000;

    /**
     * Every nth value, so that medians and shares of time stay what they were, and the highest. The measured window is
     * thinned by itself, since it may be a small part of a long log.
     */
    private static final String SERIES = """
            SELECT metric, seconds, value, part FROM (
                SELECT rowid AS id, part, metric, t - $2 AS seconds, value, seconds BETWEEN 0 AND $3 AS measured
                FROM store.series WHERE detail = $1)
            WINDOW stretch AS (PARTITION BY part, metric, measured)
            QUALIFY (row_number() OVER (stretch ORDER BY seconds, id) - 1) %% ceil(count(*) OVER stretch / %d)::BIGINT = 0
                OR id = arg_max(id, (value, -id)) OVER stretch
            ORDER BY seconds, id""".formatted(MAX_VALUES);

    private record Link(long detail, String source, double zero, double seconds) {}

    private DetailQueries() {}

    public static PointDetail of(Connection connection, Point point) throws SQLException {
        List<Link> links = Sql.list(
                connection,
                "SELECT detail, source, zero, seconds FROM store.detail_links WHERE point = try_cast(? AS UUID) ORDER BY source, detail",
                row -> new Link(row.getLong(1), row.getString(2), Sql.orNaN(row, "zero"), Sql.orNaN(row, "seconds")),
                point.id());
        Optional<RequestSummary> requests = Optional.empty();
        List<TimeSeries> series = new ArrayList<>();
        List<ServerLog> logs = new ArrayList<>();
        Map<String, Set<String>> values = new LinkedHashMap<>();
        for (Link link : links) {
            requests = requests.isPresent() ? requests : requests(connection, link.detail());
            series.addAll(series(connection, link));
            log(connection, link).ifPresent(logs::add);
            Sql.forEach(
                    connection,
                    "SELECT concat_ws('.', nullif(role, ''), name), value FROM store.server_settings WHERE detail = ? ORDER BY position",
                    row -> values.computeIfAbsent(row.getString(1), name -> new LinkedHashSet<>())
                            .add(row.getString(2)),
                    link.detail());
        }
        Map<String, String> settings = new LinkedHashMap<>();
        values.forEach((name, stated) -> settings.put(name, String.join(" | ", stated)));
        OptionalDouble seconds = links.stream()
                .mapToDouble(Link::seconds)
                .filter(length -> length > 0)
                .findFirst();
        return new PointDetail(
                requests, List.copyOf(series), List.copyOf(logs), seconds, Collections.unmodifiableMap(settings));
    }

    private static Optional<RequestSummary> requests(Connection connection, long detail) throws SQLException {
        return Sql.list(
                        connection,
                        "FROM store.request_summaries WHERE detail = ?",
                        row -> new RequestSummary(
                                row.getLong("succeeded"),
                                row.getLong("failed"),
                                row.getLong("warm_up"),
                                percentiles(row),
                                shown(connection, detail)),
                        detail)
                .stream()
                .findFirst();
    }

    private static Map<Measure, List<Double>> percentiles(ResultSet row) throws SQLException {
        Map<Measure, List<Double>> percentiles = new EnumMap<>(Measure.class);
        for (Measure measure : Measure.values()) {
            Array values = row.getArray(measure.name().toLowerCase(Locale.ROOT));
            if (values != null) {
                percentiles.put(
                        measure,
                        Stream.of((Object[]) values.getArray())
                                .map(Double.class::cast)
                                .toList());
            }
        }
        return Collections.unmodifiableMap(percentiles);
    }

    private static List<TimedRequest> shown(Connection connection, long detail) throws SQLException {
        return Sql.list(
                connection,
                "FROM store.request_samples WHERE detail = ? ORDER BY start_s, rowid",
                row -> new TimedRequest(
                        row.getBoolean("warm_up"),
                        Sql.orNaN(row, "start_s"),
                        Sql.orNaN(row, "ttft"),
                        Sql.orNaN(row, "itl"),
                        Sql.orNaN(row, "e2el"),
                        Sql.orNaN(row, "input_tokens"),
                        Sql.orNaN(row, "output_tokens"),
                        row.getString("error")),
                detail);
    }

    private static List<TimeSeries> series(Connection connection, Link link) throws SQLException {
        Map<String, Map<TimeSeries.Quantity, List<TimeSeries.TimedValue>>> parts = new TreeMap<>();
        Sql.forEach(
                connection,
                SERIES,
                row -> parts.computeIfAbsent(row.getString("part"), part -> new EnumMap<>(TimeSeries.Quantity.class))
                        .computeIfAbsent(
                                TimeSeries.Quantity.valueOf(row.getString(1).toUpperCase(Locale.ROOT)),
                                quantity -> new ArrayList<>())
                        .add(new TimeSeries.TimedValue(row.getDouble(2), row.getDouble(3))),
                link.detail(),
                link.zero(),
                link.seconds());
        List<TimeSeries> series = new ArrayList<>();
        parts.forEach((part, quantities) -> quantities.forEach(
                (quantity, values) -> series.add(new TimeSeries(link.source() + part, quantity, List.copyOf(values)))));
        return series;
    }

    private static Optional<ServerLog> log(Connection connection, Link link) throws SQLException {
        List<String> lines = new ArrayList<>();
        NavigableMap<Double, Integer> lineAt = new TreeMap<>();
        Sql.forEach(
                connection,
                "SELECT line, t FROM store.log_lines WHERE detail = ? ORDER BY number",
                row -> {
                    double time = Sql.orNaN(row, "t");
                    if (!Double.isNaN(time)) {
                        lineAt.putIfAbsent(time - link.zero(), lines.size());
                    }
                    lines.add(row.getString(1));
                },
                link.detail());
        return lines.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new ServerLog(link.source(), List.copyOf(lines), Collections.unmodifiableNavigableMap(lineAt)));
    }
}
