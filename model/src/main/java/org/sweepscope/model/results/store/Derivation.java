package org.sweepscope.model.results.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.files.InOrder;
import org.sweepscope.model.results.files.UnusableRowException;

/** Makes all derived tables and the views again from the observations, inside the caller's transaction. */
final class Derivation {
    /**
     * Raise this when a stored row would give another point than before, or when a derived table or a view changes. The
     * next use of each database then derives everything again, once.
     */
    static final int VERSION = 7;

    private static final List<String> TABLES = List.of(
            PointWriter.READINGS,
            Corrections.TABLE,
            Joins.TABLE,
            Joins.FILES,
            RoundedCopies.TABLE,
            Inferences.DATED,
            Inferences.ARMS,
            Setups.TABLE,
            MetricPlaces.TABLE,
            PointTable.TABLE,
            DetailLinks.TABLE,
            EvalTable.TABLE);

    /** Identities are about to change, so each correction is tied to the observations that it covers. */
    private static final String CARRY = """
            CREATE OR REPLACE TEMP TABLE carried AS
            SELECT observation, changes, counted_gpus, was_measurement FROM store.readings r JOIN store.corrections ON was = r.identity""";

    private static final String ROWS = """
            SELECT %s, original, changes, counted_gpus, was_measurement
            FROM %s JOIN store.texts t ON t.id = text_id LEFT JOIN carried ON observation = o.id
            WHERE kind = '%s' AND t.id >= $1 AND t.id < $2 AND text_id >= $1 AND text_id < $2 ORDER BY position""".formatted(StoredText.COLUMNS, StoredText.OBSERVATIONS, Schema.PERFORMANCE);

    private record Carried(
            StoredText text,
            @Nullable String changes,
            int countedGpus,
            @Nullable String measurement) {}

    private final List<Corrections.Change> corrections = new ArrayList<>();
    private final Map<Long, List<ImportReport.Note>> refused = new TreeMap<>();
    private final PointWriter writer;

    private Derivation(PointWriter writer) {
        this.writer = writer;
    }

    static void run(Connection connection, Progress progress) throws SQLException {
        Sql.script(connection, CARRY);
        DetailTables.createIfMissing(connection);
        Sql.script(connection, "CREATE TABLE IF NOT EXISTS " + RunCommits.TABLE);
        for (String table : TABLES) {
            Sql.script(connection, "CREATE OR REPLACE TABLE " + table);
        }
        try (PointWriter writer = new PointWriter(connection, progress)) {
            new Derivation(writer).readAll(connection, progress);
            writer.finishAdding(0);
        }
        EvalTable.derive(connection);
        StoreViews.create(connection);
    }

    private void readAll(Connection connection, Progress progress) throws SQLException {
        StoredText.Mapper texts = new StoredText.Mapper();
        InOrder steps = new InOrder();
        Sql.inPages(
                connection,
                "SELECT id FROM store.texts",
                ROWS,
                row -> new Carried(
                        texts.map(row),
                        row.getString("changes"),
                        row.getInt("counted_gpus"),
                        row.getString("was_measurement")),
                page -> page.forEach(row -> steps.add(row.text().original().length(), () -> read(row))),
                fraction -> {
                    progress.throwIfCancelled();
                    progress.report(fraction, "Updating the database for this version of Sweepscope");
                });
        steps.finish();
        corrections.sort(Comparator.comparing(
                Corrections.Change::report, PointReport.BY_TRUST.thenComparingLong(PointReport::position)));
        Corrections.append(connection, corrections);
        ImportLog.noteRefused(connection, refused);
    }

    private Runnable read(Carried row) {
        StoredText text = row.text();
        PointReport report;
        try {
            report = text.read(text.row());
        } catch (UnusableRowException e) {
            ImportReport.Note note =
                    new ImportReport.Note(text.source().name(), "row " + text.number() + ": " + e.reason());
            return () -> refused.computeIfAbsent(text.source().importId(), id -> new ArrayList<>())
                    .add(note);
        }
        PointWriter.Derived derived = PointWriter.Derived.of(report);
        return () -> {
            String changes = row.changes();
            if (changes != null) {
                // Where the throughput per GPU has changed, the readers have divided it by another count.
                boolean sameCount = report.original().measurement().equals(row.measurement());
                corrections.add(new Corrections.Change(
                        report,
                        StoredJson.labels(changes),
                        sameCount
                                ? row.countedGpus()
                                : report.original().deployment().gpus()));
            }
            try {
                writer.add(derived, text.textId());
            } catch (SQLException e) {
                throw new Database.UncheckedSqlException(e);
            }
        };
    }
}
