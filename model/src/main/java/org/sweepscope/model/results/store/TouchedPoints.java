package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.files.JsonRow;

/**
 * The identities whose points a write may change, in the temporary table {@code touched}. Only their rows are read and
 * merged again.
 */
final class TouchedPoints {
    /** The readings under the identity that their leader and its correction give them. */
    static final String CORRECTED = """
            (SELECT r.* REPLACE (coalesce(c.identity, leader, r.identity) AS identity), leader, changes, counted_gpus, measurement
             FROM store.readings r LEFT JOIN store.joins ON follower = r.identity
             LEFT JOIN store.corrections c ON c.was = coalesce(leader, r.identity))""";

    /** A row that lacks labels is left out where it was imported again with more of them. */
    private static final String ROWS = """
            CREATE OR REPLACE TEMP TABLE touched_rows AS
            WITH own AS (FROM %s WHERE identity IN (FROM touched)),
            best AS (
                SELECT text_id, min(uncertainty) AS least FROM store.readings
                WHERE text_id IN (SELECT text_id FROM own WHERE uncertainty > 0) GROUP BY text_id),
            current AS (
                SELECT own.*, min(observation) OVER (PARTITION BY identity) AS first,
                    observation = min(observation) OVER (PARTITION BY identity, text_id) AS leads
                FROM own LEFT JOIN best USING (text_id) WHERE uncertainty <= coalesce(least, uncertainty))
            SELECT %s, CASE WHEN leads THEN t.original END AS original, first, leader, changes, counted_gpus, measurement
            FROM %s JOIN current c ON c.observation = o.id JOIN store.texts t ON t.id = c.text_id
            ORDER BY first, o.text_id, o.id""".formatted(CORRECTED, StoredText.COLUMNS, StoredText.OBSERVATIONS);

    /** {@code group} is the same for the rows of one identity. */
    private record Member(
            long group,
            StoredText text,
            @Nullable Long leader,
            @Nullable String changes,
            int countedGpus,
            String measurement) {}

    private final Connection connection;

    TouchedPoints(Connection connection) throws SQLException {
        this.connection = connection;
        Sql.script(connection, "CREATE OR REPLACE TEMP TABLE touched (identity BIGINT)");
    }

    /** Adds what a query selects, and what joins and corrections make of it. */
    TouchedPoints add(String identities, Object... parameters) throws SQLException {
        Sql.update(
                connection,
                "INSERT INTO touched WITH given(key) AS MATERIALIZED (" + identities
                        + "), led AS (FROM given UNION SELECT leader FROM store.joins WHERE follower IN (FROM given))"
                        + " FROM led UNION SELECT identity FROM store.corrections WHERE was IN (FROM led)",
                parameters);
        return this;
    }

    /** Adds the identities of all readings of the texts that a query selects, since one may take another's place. */
    TouchedPoints addTexts(String texts, Object... parameters) throws SQLException {
        return add("SELECT identity FROM store.readings WHERE text_id IN (" + texts + ")", parameters);
    }

    TouchedPoints addImport(long id) throws SQLException {
        return addTexts("SELECT text_id FROM store.observations WHERE import_id = ?", id);
    }

    /** Adds what the readings from {@code first} on have in common with others, or with a correction. */
    TouchedPoints addShared(long first) throws SQLException {
        addTexts("SELECT text_id FROM store.readings WHERE observation >= ? AND text_id <> observation", first);
        return add("""
                WITH new AS (SELECT identity FROM store.readings WHERE observation >= ?)
                SELECT identity FROM store.readings WHERE identity IN (FROM new) GROUP BY identity HAVING count(*) > 1
                UNION SELECT was FROM store.corrections WHERE was IN (FROM new) OR identity IN (FROM new)""", first);
    }

    /**
     * How many of the readings from {@code first} on bring no point of their own. It counts as {@link PointMerger} joins.
     * A point that takes the place of an unlabelled one is a new one.
     */
    long duplicatesFrom(long first) throws SQLException {
        return Sql.number(connection, """
                SELECT sum(rows - after + before)::BIGINT FROM (
                    SELECT count(*) FILTER (observation >= $1) AS rows, greatest(1, count(DISTINCT fingerprint)) AS after,
                        greatest((min(observation) < $1)::INTEGER, count(DISTINCT fingerprint) FILTER (observation < $1)) AS before
                    FROM %s WHERE identity IN (FROM touched) GROUP BY identity)""".formatted(CORRECTED), first);
    }

    /** Those of the points that the database still has, with their rows. {@code condition} is on the table {@code points}. */
    static List<MergedPoint> find(Connection connection, Collection<Point> points, String condition)
            throws SQLException {
        Set<String> ids = points.stream().map(Point::id).collect(Collectors.toSet());
        Sql.keys(connection, "wanted", "VARCHAR", ids);
        return new TouchedPoints(connection)
                .add("SELECT identity FROM store.points WHERE id IN (SELECT try_cast(key AS UUID) FROM wanted) AND "
                        + condition)
                .merged(merged -> ids.contains(merged.point().id()));
    }

    List<MergedPoint> merged(Predicate<MergedPoint> wanted) throws SQLException {
        List<MergedPoint> found = new ArrayList<>();
        merge(page -> page.stream().filter(wanted).forEach(found::add), fraction -> {});
        return found;
    }

    /** Gives the points as the rows and corrections now make them, some at a time. */
    void merge(Sql.PageHandler<MergedPoint> handler, DoubleConsumer progress) throws SQLException {
        if (Sql.number(connection, "SELECT count(*) FROM touched") == 0) {
            return;
        }
        Sql.script(connection, ROWS);
        StoredText.Mapper texts = new StoredText.Mapper();
        // The rows of the last identity on a page may go on on the next.
        List<Member> open = new ArrayList<>();
        Sql.inPages(
                connection,
                "SELECT rowid FROM touched_rows",
                "FROM touched_rows WHERE rowid >= ? AND rowid < ?",
                row -> new Member(
                        row.getLong("first"),
                        texts.map(row),
                        row.getObject("leader", Long.class),
                        row.getString("changes"),
                        row.getInt("counted_gpus"),
                        Objects.toString(row.getString("measurement"), "")),
                page -> {
                    open.addAll(page);
                    long last = page.get(page.size() - 1).group();
                    handler.accept(points(open.stream().filter(member -> member.group() != last)));
                    open.removeIf(member -> member.group() != last);
                },
                progress);
        handler.accept(points(open.stream()));
    }

    private static List<MergedPoint> points(Stream<Member> members) {
        return List.copyOf(members.collect(Collectors.groupingBy(Member::group, TreeMap::new, Collectors.toList()))
                        .values())
                .parallelStream()
                .flatMap(group -> PointMerger.points(reports(group)).stream())
                .toList();
    }

    private static List<PointReport> reports(List<Member> group) {
        Map<Long, JsonRow> parsed = new HashMap<>();
        List<PointReport> own = group.stream()
                .map(Member::text)
                .map(text -> text.read(parsed.computeIfAbsent(text.textId(), id -> text.row())))
                .toList();
        List<PointReport> reports = new ArrayList<>();
        for (int i = 0; i < group.size(); i++) {
            Member member = group.get(i);
            Long leader = member.leader();
            PointReport alone = own.get(i);
            Optional<PointReport> report = leader == null
                    ? Optional.of(alone).filter(PointReport::labelled)
                    : own.stream()
                            .filter(other -> Sql.key(other.was()) == leader)
                            .min(PointReport.BY_TRUST)
                            .map(best -> member.text()
                                    .follow(
                                            Objects.requireNonNull(
                                                    parsed.get(member.text().textId())),
                                            alone,
                                            best));
            String changes = member.changes();
            report.map(found -> changes == null
                            ? found
                            : found.corrected(StoredJson.labels(changes), member.countedGpus(), member.measurement()))
                    .ifPresent(reports::add);
        }
        return reports;
    }
}
