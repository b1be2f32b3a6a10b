package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.points.Arms;
import org.sweepscope.model.results.points.JobPlace;

/**
 * What a point has from other points: the date of its run, and the arm that it is of. Each write takes all of it back
 * and infers it again, so that it never depends on the order of the writes.
 */
final class Inferences {
    /** The points with a date from their run. */
    static final String DATED = "store.dated (position BIGINT)";

    /** The points with a variant from their path, and their setups without and with it. */
    static final String ARMS = "store.arms (position BIGINT, own_setup INTEGER, arm_setup INTEGER)";

    private static final String RUN_DATES = """
            CREATE OR REPLACE TEMP TABLE run_dates AS
                SELECT run, min(date) AS day FROM store.points
                WHERE date IS NOT NULL AND run IN (SELECT run FROM store.points WHERE date IS NULL) GROUP BY run;
            INSERT INTO store.dated SELECT position FROM store.points JOIN run_dates USING (run) WHERE date IS NULL;
            UPDATE store.points p SET date = day FROM run_dates d WHERE p.run = d.run AND date IS NULL""";

    private static final String PLACED = """
            SELECT position, setup, p.conc, source, import_id, p.run IS NOT NULL, kind = 'ROW'
            FROM store.points p JOIN store.job_files ON observation = position
            WHERE kind <> 'ROW' OR p.run IS NULL""";

    private record Placed(long position, int setup, List<String> trail) {}

    /** {@code importId} is 0 for a client's files, whose arms may come in several imports. */
    private record Contest(Setups.Setup setup, int conc, long importId) {}

    private Inferences() {}

    /** Leaves each point as its own rows make it. Gives the setups whose points change. */
    static Set<Integer> undo(Connection connection) throws SQLException {
        Set<Integer> changed = affected(connection);
        if (!changed.isEmpty()) {
            Sql.script(connection, """
                    UPDATE store.points SET date = NULL WHERE position IN (FROM store.dated);
                    UPDATE store.points p SET setup = own_setup FROM store.arms a WHERE p.position = a.position;
                    DELETE FROM store.dated;
                    DELETE FROM store.arms""");
        }
        return changed;
    }

    /** Gives the setups whose points change. */
    static Set<Integer> draw(Connection connection, Setups setups) throws SQLException {
        Sql.script(connection, RUN_DATES);
        nameArms(connection, setups);
        return affected(connection);
    }

    private static Set<Integer> affected(Connection connection) throws SQLException {
        return new HashSet<>(Sql.list(connection, """
                SELECT setup FROM store.points WHERE position IN (FROM store.dated)
                UNION SELECT own_setup FROM store.arms UNION SELECT arm_setup FROM store.arms""", row -> row.getInt(1)));
    }

    private static void nameArms(Connection connection, Setups setups) throws SQLException {
        Map<Integer, Setups.Setup> known = setups.byId();
        Map<Contest, List<List<String>>> contests = new HashMap<>();
        List<Placed> points = new ArrayList<>();
        Map<List<Object>, List<String>> trails = new HashMap<>();
        Sql.forEach(connection, PLACED, row -> {
            String file = row.getString(4);
            int conc = row.getInt(3);
            JobPlace place = JobPlace.of(file);
            boolean upstream = row.getBoolean(7) || !place.artifact().isEmpty();
            if (upstream && row.getBoolean(6)) {
                return;
            }
            // The name of a file of InferenceX's says what it holds, or which runner wrote it.
            String path = upstream ? String.join("/", place.folders()) + "/" : file;
            Placed point = new Placed(
                    row.getLong(1),
                    row.getInt(2),
                    trails.computeIfAbsent(List.of(path, conc), key -> Arms.trail(path, conc)));
            Setups.Setup setup = Objects.requireNonNull(known.get(point.setup()));
            Setups.Setup plain = new Setups.Setup(setup.deployment().withVariant(""), setup.workload());
            points.add(point);
            contests.computeIfAbsent(new Contest(plain, conc, upstream ? row.getLong(5) : 0), key -> new ArrayList<>())
                    .add(point.trail());
        });
        Arms arms = new Arms();
        contests.values().forEach(arms::tellApart);

        Map<Placed, String> variants = new HashMap<>();
        for (Placed point : points) {
            String variant = arms.variant(point.trail());
            if (!variant.isEmpty()
                    && Objects.requireNonNull(known.get(point.setup()))
                            .deployment()
                            .variant()
                            .isEmpty()) {
                variants.put(point, variant);
            }
        }
        // A point that the user has declared to be of no arm has kept that word until here.
        Sql.forEach(
                connection,
                "SELECT position, setup FROM store.points WHERE setup IN (SELECT id FROM store.setups WHERE variant = ?)",
                row -> variants.put(new Placed(row.getLong(1), row.getInt(2), List.of()), ""),
                Deployment.NO_VARIANT);
        if (variants.isEmpty()) {
            return;
        }
        try (TableAppender rows = TableAppender.of(connection, "arms")) {
            for (Map.Entry<Placed, String> arm : variants.entrySet()) {
                Placed point = arm.getKey();
                Setups.Setup own = Objects.requireNonNull(known.get(point.setup()));
                rows.add(
                        point.position(),
                        point.setup(),
                        setups.idOf(own.deployment().withVariant(arm.getValue()), own.workload()));
            }
        }
        setups.save();
        Sql.update(
                connection,
                "UPDATE store.points p SET setup = arm_setup FROM store.arms a WHERE p.position = a.position");
    }
}
