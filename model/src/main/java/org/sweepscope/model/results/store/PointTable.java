package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.GpuCountSource;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.points.MetricName;
import org.sweepscope.model.results.points.MetricValues;
import org.sweepscope.model.results.points.Recency;

/** The table {@code points}: a point as a row, and back. */
final class PointTable {
    /**
     * {@code position} is the point's first observation, and {@code identity} is what its observations share. The points
     * that one run measured on one curve have the same {@code origin}, as others may by chance. Measured numbers hardly compress, and
     * trying takes a tenth of an import.
     */
    static final String TABLE = """
            store.points (
                position BIGINT, identity BIGINT, origin INTEGER,
                latest BOOLEAN, published BOOLEAN, power_valid BOOLEAN,
                id UUID, setup INTEGER, conc INTEGER,
                fingerprint VARCHAR, dataset VARCHAR, image VARCHAR, run VARCHAR, date DATE, run_url VARCHAR,
                import_id BIGINT, synthetic BOOLEAN, source VARCHAR, further_sources VARCHAR,
                correction VARCHAR, gpus_source VARCHAR,
                metric_set INTEGER, other_metrics DOUBLE[] USING COMPRESSION uncompressed,
            """
            + MetricColumns.USUAL.stream()
                    .map(name -> name + " DOUBLE USING COMPRESSION uncompressed")
                    .collect(Collectors.joining(", "))
            + ")";

    private static final String LABELS =
            "id::VARCHAR, setup, conc, fingerprint, dataset, image, run, date, run_url, import_id, synthetic, source, further_sources, correction, gpus_source";
    private static final int METRIC_SET = 16;

    /**
     * A point with what its row needs worked out, which any thread can do.
     *
     * @param point without its metrics, since thousands wait to be written
     */
    record Prepared(
            Point point, long position, long identity, UUID id, int origin, boolean validPower, MetricColumns metrics) {
        static Prepared of(MergedPoint merged) {
            Point point = merged.point();
            Point labels = new Point(
                    "",
                    point.deployment(),
                    point.workload(),
                    point.conc(),
                    point.fingerprint(),
                    point.dataset(),
                    point.image(),
                    point.run(),
                    point.importOrder(),
                    point.synthetic(),
                    Map.of(),
                    point.sources(),
                    point.correction(),
                    point.gpusSource());
            return new Prepared(
                    labels,
                    merged.position(),
                    merged.identity(),
                    UUID.fromString(point.id()),
                    Recency.origin(point).hashCode(),
                    MetricName.hasValidPower(point),
                    MetricColumns.of(point.metrics()));
        }
    }

    private final Map<Integer, Setups.Setup> setups;
    private final Map<Integer, List<String>> metricSets;
    private final RunCommits commits;
    private final MetricValues.Packer packer = new MetricValues.Packer();
    private final Map<Object, Object> shared = new HashMap<>();

    private PointTable(Map<Integer, Setups.Setup> setups, Map<Integer, List<String>> metricSets, RunCommits commits) {
        this.commits = commits;
        this.setups = setups;
        this.metricSets = metricSets;
    }

    /** Whether it is among the newest is left for {@link NewestPoints} to say. */
    static void append(TableAppender rows, Prepared row, int setup, int metricSet) throws SQLException {
        Point point = row.point();
        List<String> sources = point.sources();
        rows.addWithNumbers(
                row.metrics().usual(),
                row.position(),
                row.identity(),
                row.origin(),
                false,
                false,
                row.validPower(),
                row.id(),
                setup,
                point.conc(),
                point.fingerprint(),
                point.dataset(),
                point.image(),
                point.run().id(),
                point.run().date(),
                point.run().url(),
                point.importOrder(),
                point.synthetic(),
                sources.get(0),
                sources.size() == 1 ? null : StoredJson.write(sources.subList(1, sources.size())),
                point.correction(),
                point.gpusSource().id(),
                metricSet,
                row.metrics().others());
    }

    /** The points of the setups that meet the condition, in the order in which they were first imported. */
    static List<Point> read(
            Connection connection, Map<Integer, Setups.Setup> setups, String condition, Object... parameters)
            throws SQLException {
        PointTable table = new PointTable(setups, MetricPlaces.read(connection), RunCommits.stored(connection));
        return Sql.list(
                connection,
                query(
                        connection,
                        setups,
                        ", metric_set, other_metrics, " + String.join(", ", MetricColumns.USUAL),
                        condition),
                row -> table.point(row, table.metrics(row)),
                parameters);
    }

    /** Likewise, but far quicker, with no metrics. */
    static List<Point> readLabels(Connection connection, Map<Integer, Setups.Setup> setups, String condition)
            throws SQLException {
        PointTable table = new PointTable(setups, Map.of(), RunCommits.stored(connection));
        return Sql.list(connection, query(connection, setups, "", condition), row -> table.point(row, Map.of()));
    }

    /** The condition can use the temporary table {@code chosen_setups}. */
    private static String query(Connection connection, Map<Integer, Setups.Setup> setups, String more, String condition)
            throws SQLException {
        Sql.keys(connection, "chosen_setups", "INTEGER", setups.keySet());
        return "SELECT " + LABELS + more + " FROM store.points WHERE setup IN (FROM chosen_setups) AND " + condition
                + " ORDER BY position";
    }

    private Point point(ResultSet row, Map<String, Double> metrics) throws SQLException {
        Setups.Setup setup = Objects.requireNonNull(setups.get(row.getInt(2)));
        List<String> sources = new ArrayList<>(List.of(row.getString(12)));
        Optional.ofNullable(row.getString(13)).map(StoredJson::strings).ifPresent(sources::addAll);
        return new Point(
                row.getString(1),
                setup.deployment(),
                Objects.requireNonNull(setup.workload()),
                row.getInt(3),
                text(row, 4),
                text(row, 5),
                text(row, 6),
                once(commits.run(row.getString(7), row.getObject(8, LocalDate.class), row.getString(9))),
                row.getLong(10),
                row.getBoolean(11),
                metrics,
                once(List.copyOf(sources)),
                text(row, 14),
                GpuCountSource.valueOf(row.getString(15).toUpperCase(Locale.ROOT)));
    }

    private Map<String, Double> metrics(ResultSet row) throws SQLException {
        Object[] boxed = (Object[]) row.getArray(METRIC_SET + 1).getArray();
        double[] others = new double[boxed.length];
        Arrays.setAll(others, place -> (Double) boxed[place]);
        double[] usual = new double[MetricColumns.USUAL.size()];
        for (int column = 0; column < usual.length; column++) {
            double value = row.getDouble(METRIC_SET + 2 + column);
            usual[column] = row.wasNull() ? Double.NaN : value;
        }
        return new MetricColumns(usual, metricSets.getOrDefault(row.getInt(METRIC_SET), List.of()), others)
                .asMap(packer);
    }

    private @Nullable String text(ResultSet row, int column) throws SQLException {
        String text = row.getString(column);
        return text == null ? null : once(text);
    }

    /** What many points have in common is kept once. */
    @SuppressWarnings("unchecked") // Each value is its own key.
    private <T> T once(T value) {
        return (T) shared.computeIfAbsent(value, Function.identity());
    }
}
