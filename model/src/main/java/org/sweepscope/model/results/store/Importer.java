package org.sweepscope.model.results.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.OpenFile;
import org.sweepscope.model.results.detail.JobFiles;
import org.sweepscope.model.results.files.InOrder;
import org.sweepscope.model.results.files.JsonRows;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.results.files.ResultFiles;
import org.sweepscope.model.results.files.Unpacking;
import org.sweepscope.model.results.labels.Surroundings;
import org.sweepscope.model.results.tables.TableImport;

/** Turns the documents of one import into stored observations, and notes whatever gives none. */
public final class Importer implements ResultFiles.Visitor {
    private static final String NOTHING_OVER_TIME = "no performance points: it holds no values over time";
    private static final String NO_POINT_YET =
            "no performance points: it is kept, but no point is known to have been measured there at its time";

    private final long id;
    private final ImportWriter writer;
    private final InOrder steps = new InOrder();
    private final UnlabelledFiles unlabelled = new UnlabelledFiles();
    private final RunCommits commits = new RunCommits();
    private final Labels labels;
    private final Progress progress;
    private final TableImport tables;
    private final Map<String, Labels> answers;
    private final ImportNotes notes = new ImportNotes();
    private final Surroundings.Finder surroundings = new Surroundings.Finder();

    /** Whether the database is one of synthetic points; null while it has none of either kind. */
    private @Nullable Boolean synthetic;

    private Importer(
            long id,
            ImportWriter writer,
            Labels labels,
            Map<String, Labels> answers,
            @Nullable Boolean synthetic,
            Progress progress,
            TableImport tables) {
        this.tables = tables;
        this.id = id;
        this.progress = progress;
        this.writer = writer;
        this.labels = labels;
        this.answers = answers;
        this.synthetic = synthetic;
    }

    /** Imports inside the caller's transaction. {@code beforeSaving} is told of the files that lack labels, and may throw. */
    public static ImportReport run(
            Connection connection,
            List<Path> paths,
            Labels labels,
            Map<String, Labels> answers,
            Progress progress,
            TableImport tables,
            Consumer<List<OpenFile>> beforeSaving)
            throws SQLException {
        List<Path> absolute =
                paths.stream().map(path -> path.toAbsolutePath().normalize()).toList();
        List<String> names = absolute.stream().map(Path::toString).toList();
        Instant time = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        long id = ImportLog.begin(connection, time, names, labels);
        ImportReport report;
        try (ImportWriter writer = new ImportWriter(connection, id, progress)) {
            Importer importer = new Importer(id, writer, labels, answers, synthetic(connection), progress, tables);
            new ResultFiles(importer, progress, Unpacking.MAX_BYTES).visit(absolute);
            importer.steps.finish();
            importer.unlabelled.settle(connection, writer);
            beforeSaving.accept(importer.notes.openFiles());
            long duplicates = writer.finish();
            importer.commits.write(connection, id);
            importer.notes.skipUnlessNoted(writer.unlinkedFiles(), NO_POINT_YET);
            report = new ImportReport(
                    id,
                    time,
                    names,
                    labels,
                    writer.observationCount() - duplicates,
                    duplicates,
                    writer.evalCount(),
                    importer.notes.skipped(),
                    importer.notes.warnings());
        }
        if (report.evals() > 0) {
            EvalTable.derive(connection);
        }
        ImportLog.finish(connection, report);
        progress.report(1, "Saving");
        return report;
    }

    /** All rows of a database are of one kind, so any one tells. */
    private static @Nullable Boolean synthetic(Connection connection) throws SQLException {
        List<Boolean> any =
                Sql.list(connection, "SELECT synthetic FROM store.points LIMIT 1", row -> row.getBoolean(1));
        if (any.isEmpty()) {
            any = Sql.list(
                    connection,
                    "SELECT original FROM store.texts LIMIT 1",
                    row -> JsonRows.parse(row.getString(1)).flag("synthetic"));
        }
        return any.isEmpty() ? null : any.get(0);
    }

    @Override
    public void skipped(String name, String reason) {
        steps.then(() -> notes.skip(name, reason));
    }

    @Override
    public boolean takesBeside(String name) {
        return CompanionFile.isOne(Neighbours.fileName(name));
    }

    @Override
    public void document(String name, InputStream content, Neighbours files) throws IOException {
        String own = Neighbours.fileName(name);
        // A text file that the user names may hold results, unless its name says otherwise.
        boolean certain = JobFiles.kindOf(own)
                .filter(kind -> kind != JobFiles.JobFileKind.ANY_LOG)
                .isPresent();
        if (certain || (CompanionFile.isOne(own) && !tables.isNamed(name))) {
            try {
                CompanionFile.read(own, content)
                        .ifPresentOrElse(
                                file -> writeDetail(details -> details.add(name, null, file)),
                                () -> skipped(name, certain ? NOTHING_OVER_TIME : ResultFiles.NO_RESULT_FILE));
            } catch (JsonProcessingException e) {
                skipped(name, JsonRows.mistake(e));
            }
            return;
        }
        Labels answered = answers.getOrDefault(name, Labels.NONE);
        Surroundings around = surroundings.of(name, files, answered);
        if (RunCommits.statesOne(name)) {
            if (!commits.read(content, answered.over(labels).over(around.hints().found()))) {
                skipped(name, "no performance points: nor the commit of a known run");
            }
            return;
        }
        new ImportedDocument(this, new RowSource(id, name, answered.over(labels), around.hints()), around, files)
                .read(content, tables);
    }

    InOrder steps() {
        return steps;
    }

    ImportNotes notes() {
        return notes;
    }

    UnlabelledFiles unlabelled() {
        return unlabelled;
    }

    Progress progress() {
        return progress;
    }

    long nextPosition() {
        return writer.nextPosition();
    }

    /** Whether a row may join the database. The first one decides whether that is one of synthetic points. */
    boolean admits(boolean made) {
        synthetic = synthetic == null ? made : synthetic;
        return synthetic == made;
    }

    void add(ImportWriter.Pending row) {
        writer.add(row);
    }

    void writeDetail(ImportWriter.DetailWork work) {
        writer.withDetails(work);
    }
}
