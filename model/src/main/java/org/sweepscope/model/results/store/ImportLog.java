package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.StoredRow;

/** The record of each import, and what hangs on it. */
public final class ImportLog {
    static final String SKIPPED = "skipped";
    static final String WARNING = "warning";
    private static final String REFUSED = "; it gave a point in an earlier version of Sweepscope";

    private ImportLog() {}

    /** The import is there before its rows, which need its labels. */
    static long begin(Connection connection, Instant time, List<String> paths, Labels labels) throws SQLException {
        long id = Sql.number(connection, "SELECT nextval('store.import_ids')");
        Sql.update(
                connection,
                "INSERT INTO store.imports VALUES (?, epoch_ms(?::BIGINT), ?, ?, 0, 0, 0)",
                id,
                time.toEpochMilli(),
                StoredJson.write(paths),
                StoredJson.write(labels.values()));
        return id;
    }

    static void finish(Connection connection, ImportReport report) throws SQLException {
        Sql.update(
                connection,
                "UPDATE store.imports SET added = ?, duplicates = ?, evals = ? WHERE id = ?",
                report.added(),
                report.duplicates(),
                report.evals(),
                report.id());
        append(connection, report.id(), SKIPPED, report.skipped());
        append(connection, report.id(), WARNING, report.warnings());
    }

    /** Lists, by import, the stored rows that today's readers refuse. The rows are kept, as later readers may take them. */
    static void noteRefused(Connection connection, Map<Long, List<ImportReport.Note>> refused) throws SQLException {
        Sql.update(connection, "DELETE FROM store.notes WHERE ends_with(reason, ?)", REFUSED);
        for (Map.Entry<Long, List<ImportReport.Note>> rows : refused.entrySet()) {
            append(
                    connection,
                    rows.getKey(),
                    SKIPPED,
                    rows.getValue().stream()
                            .map(note -> new ImportReport.Note(note.source(), note.reason() + REFUSED))
                            .toList());
        }
    }

    private static void append(Connection connection, long id, String kind, List<ImportReport.Note> notes)
            throws SQLException {
        int position = (int) Sql.number(
                connection, "SELECT max(position) FROM store.notes WHERE import_id = ? AND kind = ?", id, kind);
        try (TableAppender rows = TableAppender.of(connection, "notes")) {
            for (ImportReport.Note note : notes) {
                rows.add(id, ++position, kind, note.source(), note.reason());
            }
        }
    }

    public static List<ImportReport> list(Connection connection) throws SQLException {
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

    /** The points that an import reports, whether or not it brought them first. */
    public static List<Point> points(Connection connection, long id) throws SQLException {
        List<MergedPoint> reported = new TouchedPoints(connection)
                .addImport(id)
                .merged(point -> point.reports().stream()
                        .anyMatch(report -> report.source().importId() == id));
        Sql.keys(
                connection,
                "reported",
                "BIGINT",
                reported.stream().map(MergedPoint::position).toList());
        return PointTable.read(connection, Setups.read(connection, "true"), "position IN (FROM reported)").stream()
                .sorted(Comparator.comparing((Point point) -> point.deployment().model())
                        .thenComparing(point -> point.workload().id()))
                .toList();
    }

    public static void rows(Connection connection, Consumer<StoredRow> each) throws SQLException {
        Sql.inPages(
                connection,
                "SELECT id FROM store.observations",
                "SELECT o.import_id, s.name, row_number, kind, shape, original FROM " + StoredText.OBSERVATIONS
                        + " JOIN store.texts t ON t.id = text_id WHERE o.id >= ? AND o.id < ? ORDER BY o.id",
                row -> new StoredRow(
                        row.getLong(1),
                        row.getString(2),
                        row.getLong(3),
                        row.getString(4),
                        row.getString(5),
                        row.getString(6)),
                page -> page.forEach(each),
                fraction -> {});
    }

    /** Corrections go with their last row, so that a file which is removed and imported again starts afresh. */
    public static boolean remove(Connection connection, long id) throws SQLException {
        boolean evals = Sql.number(connection, "SELECT evals FROM store.imports WHERE id = ?", id) > 0;
        TouchedPoints touched = new TouchedPoints(connection).addImport(id);
        String own = " IN (SELECT id FROM store.observations WHERE import_id = ?)";
        for (String table : List.of("readings", "job_files", "rounded", "copies")) {
            Sql.update(connection, "DELETE FROM store." + table + " WHERE observation" + own, id);
        }
        Sql.update(connection, "DELETE FROM store.copies WHERE original" + own, id);
        for (String table : List.of("observations", "sources", "notes", "run_commits")) {
            Sql.update(connection, "DELETE FROM store." + table + " WHERE import_id = ?", id);
        }
        DetailTables.removeImport(connection, id);
        Sql.script(connection, """
                DELETE FROM store.texts WHERE id NOT IN (SELECT text_id FROM store.observations);
                DELETE FROM store.corrections WHERE was NOT IN (SELECT identity FROM store.readings)""");
        try (PointWriter writer = new PointWriter(connection, Progress.NONE)) {
            writer.replace(touched);
        }
        if (evals) {
            EvalTable.derive(connection);
        }
        return Sql.update(connection, "DELETE FROM store.imports WHERE id = ?", id) > 0;
    }
}
