package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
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

    /** A point is InferenceX's own also where a client's file came before the row. */
    private static final String PLACED = """
            WITH own AS (SELECT identity FROM store.readings JOIN store.job_files USING (observation) WHERE kind = 'ROW'),
            led AS (
                SELECT observation FROM store.readings
                WHERE identity IN (FROM own UNION SELECT follower FROM store.joins WHERE leader IN (FROM own)))
            SELECT position, setup, p.conc, source, import_id, p.run IS NOT NULL, position IN (FROM led),
                other_metrics[place], if(count(*) OVER (PARTITION BY source) > 1, remarks, '')
            FROM store.points p JOIN store.job_files ON observation = position
            LEFT JOIN (FROM store.metric_places WHERE metric = 'request_rate') USING (metric_set)
            WHERE kind <> 'ROW' OR p.run IS NULL""";

    private record Placed(long position, int setup, List<String> trail) {}

    /**
     * @param load the concurrency or, where that is only measured and so differs between arms, the request rate
     * @param importId 0 for a client's files, whose arms may come in several imports
     */
    private record Contest(Setups.Setup setup, double load, long importId) {}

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
            Setups.Setup setup = Objects.requireNonNull(known.get(row.getInt(2)));
            // Among the rows of one file, only what they say of themselves tells the arms apart.
            String remarks = row.getString(9);
            boolean byRate = setup.deployment().variant().endsWith(Deployment.RATE_VARIANT);
            Placed point = new Placed(
                    row.getLong(1),
                    row.getInt(2),
                    trails.computeIfAbsent(
                            Arrays.asList(path, remarks, conc, byRate, setup.workload()),
                            key -> Arms.trail(path, remarks, conc, byRate, setup.workload())));
            Setups.Setup plain = new Setups.Setup(
                    setup.deployment().withVariant(byRate ? Deployment.RATE_VARIANT : ""), setup.workload());
            points.add(point);
            contests.computeIfAbsent(
                            new Contest(plain, byRate ? row.getDouble(8) : conc, upstream ? row.getLong(5) : 0),
                            key -> new ArrayList<>())
                    .add(point.trail());
        });
        // Paths can part as high as /home and /tmp, which must not name the points of every other model.
        Map<String, Arms> ofModel = new HashMap<>();
        Function<Setups.Setup, Arms> arms =
                setup -> ofModel.computeIfAbsent(setup.deployment().model(), model -> new Arms());
        contests.forEach((contest, rivals) -> arms.apply(contest.setup()).tellApart(rivals));

        Map<Placed, String> variants = new HashMap<>();
        for (Placed point : points) {
            Setups.Setup own = Objects.requireNonNull(known.get(point.setup()));
            String variant = own.deployment()
                    .inArm(arms.apply(own).variant(point.trail()))
                    .variant();
            if (!variant.equals(own.deployment().variant())) {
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
