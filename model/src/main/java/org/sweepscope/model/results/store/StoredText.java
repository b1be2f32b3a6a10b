package org.sweepscope.model.results.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.files.JsonRows;
import org.sweepscope.model.results.files.Row;
import org.sweepscope.model.results.files.UnusableRowException;
import org.sweepscope.model.results.labels.Filling;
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
        private String original = "";

        @Override
        public StoredText map(ResultSet row) throws SQLException {
            original = Objects.requireNonNullElse(row.getString("original"), original);
            RowSource source = new RowSource(
                    row.getLong(5),
                    row.getString(6),
                    labels.computeIfAbsent(row.getString(7), StoredJson::labels),
                    labels.computeIfAbsent(row.getString(8), StoredJson::labels));
            return new StoredText(row.getLong(1), row.getLong(2), row.getLong(3), source, row.getString(4), original);
        }
    }

    Row row() {
        return JsonRows.parse(original);
    }

    /** Throws {@link UnusableRowException} if the row gives no point. {@code row} is {@link #row()}, which copies may share. */
    PointReport read(Row row) {
        RowReader reader = RowReaders.named(shape)
                .orElseThrow(() -> new SweepscopeException("The database holds rows of the shape '" + shape
                        + "', which only a newer Sweepscope reads. Upgrade, or use another database."));
        Filling filling = Filling.of(reader, row, source.labels(), source.hints());
        return PointReport.of(position, source, reader, filling, reader.read(row, filling.labels()));
    }
}
