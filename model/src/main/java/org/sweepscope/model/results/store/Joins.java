package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.results.shapes.MeasuredWindow;

/** Keeps the table {@code joins}: which identities report the point of another, their leader. */
final class Joins {
    static final String TABLE = "store.joins (follower BIGINT, leader BIGINT)";

    /** A {@link JobFile} for each observation that has one. */
    static final String FILES = """
            store.job_files (
                observation BIGINT, job BIGINT, kind VARCHAR, run VARCHAR, workload VARCHAR, conc INTEGER,
                requests DOUBLE, throughput DOUBLE, remarks VARCHAR, labelled BOOLEAN, start DOUBLE, stop DOUBLE, zone DOUBLE)""";

    /** The files of the jobs that have a client's. One that was imported again with more labels cannot lead. */
    private static final String CANDIDATES = """
            SELECT f.*, identity, r.text_id, import_id,
                labelled AND uncertainty = min(uncertainty) OVER (PARTITION BY r.text_id) AS may_lead
            FROM store.job_files f JOIN store.readings r USING (observation) JOIN store.observations ON id = observation
            WHERE job IN (SELECT job FROM store.job_files WHERE kind <> 'ROW')
            ORDER BY observation""";

    private static final String COPIES = """
            SELECT copy.identity, original.identity FROM store.copies c
            JOIN store.readings copy ON copy.observation = c.observation
            JOIN store.readings original ON original.observation = c.original ORDER BY c.observation""";

    private record Stored(JobFile file, boolean mayLead, long identity, long text, long importId) {}

    private record Pair(Stored follower, Stored leader) {}

    /** The place that a leader has for one file of a kind. */
    private record Seat(long leader, JobFile.Kind kind) {}

    private static final Comparator<Pair> BEST_FIRST = Comparator.comparing(
                    (Pair pair) -> pair.follower().file().kind())
            .thenComparing(pair -> pair.leader().file().kind())
            .thenComparingDouble(
                    pair -> pair.follower().file().distance(pair.leader().file()))
            .thenComparing(pair -> pair.follower().importId() != pair.leader().importId());

    private Joins() {}

    static void append(TableAppender files, long observation, JobFile file, boolean labelled) throws SQLException {
        MeasuredWindow window = file.window();
        files.addWithNumbers(
                new double[] {window.start(), window.end(), window.zone()},
                observation,
                file.job(),
                file.kind().name(),
                file.run(),
                file.workload(),
                file.conc(),
                file.requests(),
                file.throughput(),
                file.remarks(),
                labelled);
    }

    /** The stored files that have their labels, and lie in one of the jobs. */
    static List<JobFile> labelledIn(Connection connection, List<Long> jobs) throws SQLException {
        Sql.keys(connection, "jobs", "BIGINT", jobs);
        return Sql.list(connection, "FROM store.job_files WHERE labelled AND job IN (FROM jobs)", Joins::file);
    }

    private static JobFile file(ResultSet row) throws SQLException {
        return new JobFile(
                row.getLong("job"),
                JobFile.Kind.valueOf(row.getString("kind")),
                row.getString("run"),
                row.getString("workload"),
                row.getInt("conc"),
                row.getDouble("requests"),
                row.getDouble("throughput"),
                row.getString("remarks"),
                window(row));
    }

    static MeasuredWindow window(ResultSet row) throws SQLException {
        return new MeasuredWindow(Sql.orNaN(row, "start"), Sql.orNaN(row, "stop"), row.getDouble("zone"));
    }

    /** Works all joins out again, and adds the identities of those that come or go to the touched ones. */
    static void update(Connection connection, TouchedPoints touched) throws SQLException {
        Map<Long, Long> leaders = ofJobs(Sql.list(
                connection,
                CANDIDATES,
                row -> new Stored(
                        file(row),
                        row.getBoolean("may_lead"),
                        row.getLong("identity"),
                        row.getLong("text_id"),
                        row.getLong("import_id"))));
        Sql.forEach(connection, COPIES, row -> join(leaders, row.getLong(1), row.getLong(2)));

        Map<Long, Long> before = new HashMap<>();
        Sql.forEach(connection, "FROM store.joins", row -> before.put(row.getLong(1), row.getLong(2)));
        Map<Long, Long> now =
                leaders.keySet().stream().collect(Collectors.toMap(key -> key, key -> root(leaders, key)));
        if (now.equals(before)) {
            return;
        }
        Sql.update(connection, "DELETE FROM store.joins");
        try (TableAppender rows = TableAppender.of(connection, "joins")) {
            for (Map.Entry<Long, Long> join : now.entrySet()) {
                rows.add(join.getKey(), join.getValue());
            }
        }
        Sql.keys(
                connection,
                "rejoined",
                "BIGINT",
                Stream.concat(before.entrySet().stream(), now.entrySet().stream())
                        .filter(join -> !(before.entrySet().contains(join)
                                && now.entrySet().contains(join)))
                        .flatMap(join -> Stream.of(join.getKey(), join.getValue()))
                        .toList());
        touched.add("FROM rejoined");
    }

    private static Map<Long, Long> ofJobs(List<Stored> files) {
        Map<Object, List<Stored>> near = new HashMap<>();
        for (Stored stored : files) {
            if (stored.mayLead()) {
                keys(stored)
                        .forEach(key -> near.computeIfAbsent(key, unseen -> new ArrayList<>())
                                .add(stored));
            }
        }
        Map<Long, Long> leaders = new HashMap<>();
        Map<Seat, Long> seated = new HashMap<>();
        files.stream()
                .filter(follower -> follower.file().kind() != JobFile.Kind.ROW)
                .flatMap(follower -> keys(follower)
                        .flatMap(key -> near.getOrDefault(key, List.of()).stream())
                        .filter(leader -> follower.file().follows(leader.file()))
                        .map(leader -> new Pair(follower, leader)))
                .sorted(BEST_FIRST)
                .forEachOrdered(pair -> {
                    Stored follower = pair.follower();
                    Seat seat = new Seat(
                            root(leaders, pair.leader().identity()),
                            follower.file().kind());
                    // Of two runs in one folder, only the nearer is the row's.
                    if (!leaders.containsKey(follower.identity())
                            && seated.computeIfAbsent(seat, free -> follower.text()) == follower.text()) {
                        join(leaders, follower.identity(), seat.leader());
                    }
                });
        return leaders;
    }

    private static Stream<Object> keys(Stored stored) {
        JobFile file = stored.file();
        return file.run().isEmpty() ? Stream.of(file.job()) : Stream.of(file.job(), file.run());
    }

    private static void join(Map<Long, Long> leaders, long follower, long leader) {
        if (root(leaders, leader) != follower) {
            leaders.putIfAbsent(follower, leader);
        }
    }

    private static long root(Map<Long, Long> leaders, long identity) {
        Long leader = leaders.get(identity);
        return leader == null ? identity : root(leaders, leader);
    }
}
