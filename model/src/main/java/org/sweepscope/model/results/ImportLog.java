package org.sweepscope.model.results;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.duckdb.DuckDBAppender;

/** The record of what each import did. */
final class ImportLog {
    private static final String SKIPPED = "skipped";
    private static final String WARNING = "warning";

    private ImportLog() {}

    static void add(Connection connection, ImportReport report) throws SQLException {
        Sql.update(
                connection,
                "INSERT INTO store.imports VALUES (?, epoch_ms(?::BIGINT), ?, ?, ?, ?, ?)",
                report.id(),
                report.time().toEpochMilli(),
                StoredJson.write(report.paths()),
                StoredJson.write(report.labels().values()),
                report.added(),
                report.duplicates(),
                report.evals());
        try (DuckDBAppender notes = ImportWriter.appender(connection, "notes")) {
            append(notes, report.id(), SKIPPED, report.skipped());
            append(notes, report.id(), WARNING, report.warnings());
            notes.flush();
        }
    }

    private static void append(DuckDBAppender table, long id, String kind, List<ImportReport.Note> notes)
            throws SQLException {
        int position = 0;
        for (ImportReport.Note note : notes) {
            table.beginRow()
                    .append(id)
                    .append(++position)
                    .append(kind)
                    .append(note.source())
                    .append(note.reason())
                    .endRow();
        }
    }

    static List<ImportReport> list(Connection connection) throws SQLException {
        Map<Long, List<ImportReport.Note>> skipped = notes(connection, SKIPPED);
        Map<Long, List<ImportReport.Note>> warnings = notes(connection, WARNING);
        List<ImportReport> reports = new ArrayList<>();
        Sql.forEach(
                connection,
                "SELECT id, epoch_ms(imported_at), paths, labels, added, duplicates, evals FROM store.imports ORDER BY id DESC",
                row -> reports.add(new ImportReport(
                        row.getLong(1),
                        Instant.ofEpochMilli(row.getLong(2)),
                        StoredJson.strings(row.getString(3)),
                        StoredJson.labels(row.getString(4)),
                        row.getLong(5),
                        row.getLong(6),
                        row.getLong(7),
                        skipped.getOrDefault(row.getLong(1), List.of()),
                        warnings.getOrDefault(row.getLong(1), List.of()))));
        return reports;
    }

    private static Map<Long, List<ImportReport.Note>> notes(Connection connection, String kind) throws SQLException {
        Map<Long, List<ImportReport.Note>> notes = new HashMap<>();
        Sql.forEach(
                connection,
                "SELECT import_id, source, reason FROM store.notes WHERE kind = ? ORDER BY position",
                row -> notes.computeIfAbsent(row.getLong(1), id -> new ArrayList<>())
                        .add(new ImportReport.Note(row.getString(2), row.getString(3))),
                kind);
        return notes;
    }

    static boolean remove(Connection connection, long id) throws SQLException {
        for (String table : List.of("observations", "sources", "notes")) {
            Sql.update(connection, "DELETE FROM store." + table + " WHERE import_id = ?", id);
        }
        Corrections.removeOrphans(connection);
        return Sql.update(connection, "DELETE FROM store.imports WHERE id = ?", id) > 0;
    }
}
