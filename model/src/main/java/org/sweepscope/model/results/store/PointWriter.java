package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;

/**
 * Keeps the derived tables in step with the observations, inside the caller's transaction. Most rows are the only report
 * of their point, so each is written as a point at once. The few that turn out to have company are merged afterwards.
 */
final class PointWriter implements AutoCloseable {
    /** What a row adds to the derived tables. Any thread can work it out. */
    record Derived(@Nullable Long fingerprint, int uncertainty, Kinship kinship, PointTable.Prepared alone) {
        static Derived of(PointReport report) {
            String fingerprint = report.original().fingerprint();
            return new Derived(
                    fingerprint == null ? null : Sql.key(fingerprint),
                    report.uncertainty(),
                    report.kinship(),
                    PointTable.Prepared.of(PointMerger.alone(report)));
        }
    }

    static final String READINGS = """
            store.readings (
                observation BIGINT, text_id BIGINT, identity BIGINT, fingerprint BIGINT,
                uncertainty INTEGER)""";

    private final Connection connection;
    private final Progress progress;
    private final Setups setups;
    private final MetricPlaces places;
    private final TableAppender readings;
    private final TableAppender points;
    private final TableAppender jobFiles;
    private final TableAppender rounded;
    private final Set<Integer> changedSetups = new HashSet<>();

    PointWriter(Connection connection, Progress progress) throws SQLException {
        this.connection = connection;
        this.progress = progress;
        setups = new Setups(connection);
        places = new MetricPlaces(connection);
        readings = TableAppender.of(connection, "readings");
        points = TableAppender.of(connection, "points");
        jobFiles = TableAppender.of(connection, "job_files");
        rounded = TableAppender.of(connection, "rounded");
    }

    /** A text has the id of the observation that brought it. Any other observation of it is merged later. */
    void add(Derived row, long textId) throws SQLException {
        long position = row.alone().position();
        readings.add(position, textId, row.alone().identity(), row.fingerprint(), row.uncertainty());
        Kinship kinship = row.kinship();
        JobFile file = kinship.file();
        if (file != null) {
            Joins.append(jobFiles, position, file, kinship.labelled());
        }
        if (kinship.slack() > 0) {
            rounded.add(position, kinship.slack());
        }
        if (textId == position && kinship.labelled()) {
            append(row.alone());
        }
    }

    private void append(PointTable.Prepared row) throws SQLException {
        int setup = setups.idOf(row.point().deployment(), row.point().workload());
        changedSetups.add(setup);
        PointTable.append(points, row, setup, places.idOf(row.metrics().otherNames()));
    }

    void flush() throws SQLException {
        readings.flush();
        jobFiles.flush();
        rounded.flush();
    }

    /** Ends the adding of the observations from {@code first} on, and says how many of them brought no new point. */
    long finishAdding(long first) throws SQLException {
        flush();
        TouchedPoints touched = new TouchedPoints(connection).addShared(first);
        replace(touched);
        return touched.duplicatesFrom(first);
    }

    /** Derives the touched points again. */
    void replace(TouchedPoints touched) throws SQLException {
        points.flush();
        changedSetups.addAll(Inferences.undo(connection));
        merge(touched);
        if (RoundedCopies.pair(connection)) {
            merge(touched);
        }
        changedSetups.addAll(Inferences.draw(connection, setups));
        NewestPoints.update(connection, changedSetups);
        DetailLinks.update(connection);
    }

    private void merge(TouchedPoints touched) throws SQLException {
        Joins.update(connection, touched);
        String stale = "FROM store.points WHERE identity IN (FROM touched)";
        changedSetups.addAll(Sql.list(connection, "SELECT DISTINCT setup " + stale, row -> row.getInt(1)));
        Sql.update(connection, "DELETE " + stale);
        touched.merge(
                page -> {
                    for (MergedPoint point : page) {
                        append(PointTable.Prepared.of(point));
                    }
                },
                fraction -> {
                    progress.throwIfCancelled();
                    progress.report(fraction, "Joining the rows of each point");
                });
        points.flush();
        setups.save();
    }

    @Override
    public void close() throws SQLException {
        try (readings;
                jobFiles;
                rounded) {
            points.close();
        }
    }
}
