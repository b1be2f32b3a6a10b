package org.sweepscope.model.results.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.JsonRows;
import org.sweepscope.model.results.files.UnusableRowException;
import org.sweepscope.model.results.labels.Filling;
import org.sweepscope.model.results.labels.Hints;
import org.sweepscope.model.results.shapes.Observation;
import org.sweepscope.model.results.shapes.RowReader;
import org.sweepscope.model.results.shapes.RowReaders;

/** An observation as the database holds it, to be read again. */
record StoredText(long position, long textId, long number, RowSource source, String shape, String original) {
    /** Of the observations {@code o}. */
    static final String COLUMNS =
            "o.id AS position, o.text_id, o.row_number, o.shape, o.import_id, s.name, i.labels, s.hints";

    static final String OBSERVATIONS = """
            store.observations o JOIN store.imports i ON i.id = o.import_id
            JOIN store.sources s ON s.import_id = o.import_id AND s.id = o.source_id""";

    /** Takes {@link #COLUMNS} and {@code original}, which may be NULL where it is that of the row before. */
    static final class Mapper implements Sql.RowMapper<StoredText> {
        private final Map<String, Labels> labels = new HashMap<>();
        private final Map<String, Hints> hints = new HashMap<>();
        private String original = "";

        @Override
        public StoredText map(ResultSet row) throws SQLException {
            original = Objects.requireNonNullElse(row.getString("original"), original);
            Hints own = hints.computeIfAbsent(row.getString(8), StoredJson::hints);
            Labels given = labels.computeIfAbsent(row.getString(7), StoredJson::labels);
            RowSource source = new RowSource(
                    row.getLong(5),
                    row.getString(6),
                    own.answered().values().isEmpty() ? given : own.answered().over(given),
                    own);
            return new StoredText(row.getLong(1), row.getLong(2), row.getLong(3), source, row.getString(4), original);
        }
    }

    JsonRow row() {
        return JsonRows.parse(original);
    }

    /** Throws {@link UnusableRowException} if the row gives no point. {@code row} is {@link #row()}, which copies may share. */
    PointReport read(JsonRow row) {
        RowReader reader = reader();
        Filling filling = Filling.of(reader, row, source.labels(), source.hints());
        Observation observation;
        boolean labelled = true;
        try {
            observation = reader.read(row, filling.labels());
        } catch (UnusableRowException e) {
            observation = Kinship.withStandIns(reader, row)
                    .filter(read -> e.needsLabels())
                    .orElseThrow(() -> e);
            labelled = false;
        }
        return PointReport.of(
                position,
                source,
                reader,
                filling,
                observation,
                Kinship.of(source, number, reader, row, observation, labelled));
    }

    /** What {@code alone}, the row by itself, adds to the leader's point. Its workload decides what ITL means. */
    PointReport follow(JsonRow row, PointReport alone, PointReport leader) {
        Observation led = leader.original();
        Labels labels = Labels.ofValid(Map.of(
                "gpus",
                String.valueOf(led.deployment().gpus()),
                "workload",
                led.workload().id(),
                "conc",
                String.valueOf(led.conc())));
        try {
            return alone.following(leader, reader().read(row, labels));
        } catch (UnusableRowException e) {
            // The row states a layout that the leader's GPUs do not fit, and the leader's counts.
            return alone.following(leader, alone.original());
        }
    }

    private RowReader reader() {
        return RowReaders.named(shape)
                .orElseThrow(() -> new SweepscopeException("The database holds rows of the shape '" + shape
                        + "', which only a newer Sweepscope reads. Upgrade, or use another database."));
    }
}
