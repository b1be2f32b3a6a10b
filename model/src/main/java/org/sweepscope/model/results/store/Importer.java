package org.sweepscope.model.results.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.OpenFile;
import org.sweepscope.model.results.files.DumpTables;
import org.sweepscope.model.results.files.FileFormat;
import org.sweepscope.model.results.files.JsonRows;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.results.files.ResultFiles;
import org.sweepscope.model.results.files.Row;
import org.sweepscope.model.results.files.Unpacking;
import org.sweepscope.model.results.files.UnusableRowException;
import org.sweepscope.model.results.labels.Filling;
import org.sweepscope.model.results.labels.LabelNotes;
import org.sweepscope.model.results.labels.MissingLabels;
import org.sweepscope.model.results.labels.Surroundings;
import org.sweepscope.model.results.shapes.AiperfRecords;
import org.sweepscope.model.results.shapes.EvalReader;
import org.sweepscope.model.results.shapes.Observation;
import org.sweepscope.model.results.shapes.RowReader;
import org.sweepscope.model.results.shapes.RowReaders;
import org.sweepscope.model.results.tables.TableImport;

/** Turns the documents of one import into stored observations, and notes whatever gives none. */
public final class Importer implements ResultFiles.Visitor {
    /** Past this many in one file, unusable rows are counted rather than listed. */
    private static final int MAX_LISTED_ROWS = 200;

    private static final int MAX_REASON_CHARS = 600;
    private static final char UNDECODED = '\uFFFD';

    private final long id;
    private final ImportWriter writer;
    private final InOrder steps = new InOrder();
    private final UnlabelledFiles unlabelled = new UnlabelledFiles();
    private final Labels labels;
    private final Progress progress;
    private final TableImport tables;
    private final Map<String, Labels> answers;
    private final List<ImportReport.Note> skipped = new ArrayList<>();
    private final List<ImportReport.Note> warnings = new ArrayList<>();
    private final List<OpenFile> openFiles = new ArrayList<>();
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
        try (ImportWriter writer = new ImportWriter(connection, progress)) {
            Importer importer = new Importer(id, writer, labels, answers, synthetic(connection), progress, tables);
            new ResultFiles(importer, progress, Unpacking.MAX_BYTES).visit(absolute);
            importer.steps.finish();
            importer.unlabelled.settle(connection, writer);
            beforeSaving.accept(List.copyOf(importer.openFiles));
            long duplicates = writer.finish();
            report = new ImportReport(
                    id,
                    time,
                    names,
                    labels,
                    writer.observationCount() - duplicates,
                    duplicates,
                    writer.evalCount(),
                    List.copyOf(importer.skipped),
                    List.copyOf(importer.warnings));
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
        steps.then(() -> skipped.add(note(name, reason)));
    }

    @Override
    public void document(String name, InputStream content, Neighbours files) throws IOException {
        Document document = new Document(name, files);
        try {
            tables.read(name, content, document, reason -> skipped(name, reason));
            document.finish();
        } catch (IOException e) {
            String kept = document.rows == 0 || document.records != null
                    ? ""
                    : "; only the " + Words.count(document.rows, "row") + " before it could be read";
            skipped(name, SweepscopeException.reason(e) + kept);
        }
        steps.then(() -> {
            document.leftOut.forEach((reason, rows) -> skipped.add(note(name, counted(reason, rows))));
            document.doubts.forEach((reason, rows) -> warnings.add(note(name, counted(reason, rows))));
        });
    }

    /** A reason may quote a file, which can hold anything. */
    private static ImportReport.Note note(String name, String reason) {
        String cut = reason.length() > MAX_REASON_CHARS ? reason.substring(0, MAX_REASON_CHARS) + "…" : reason;
        return new ImportReport.Note(name, cut.replaceAll("[\\p{Cc}\\p{Cs}]+", " "));
    }

    private static String counted(String reason, long rows) {
        return rows > 1 ? reason + " (" + Words.count(rows, "row") + ")" : reason;
    }

    /** Rows are read on any thread. What they change, here and in the database, is done in their order on the importing one. */
    private final class Document implements FileFormat.Sink {
        private final String name;
        private final Neighbours files;
        private final Optional<DumpTables> dump;
        private final Surroundings around;
        private final LabelNotes notes;
        private final RowSource source;
        private final Map<String, Long> leftOut = new LinkedHashMap<>();
        private final Map<String, Long> doubts = new LinkedHashMap<>();
        private @Nullable AiperfRecords records;
        private long rows;
        private long unusable;
        private boolean asked;

        Document(String name, Neighbours files) throws IOException {
            this.name = name;
            this.files = files;
            dump = DumpTables.around(name, files);
            Labels answered = answers.getOrDefault(name, Labels.NONE);
            around = surroundings.of(name, files, answered);
            source = new RowSource(id, name, answered.over(labels), around.hints());
            notes = new LabelNotes(source.labels());
        }

        @Override
        public void broken(String reason) {
            long number = ++rows;
            steps.then(() -> unusable(number, reason));
        }

        @Override
        public void row(Row row, String text) {
            progress.throwIfCancelled();
            long number = ++rows;
            try {
                if (AiperfRecords.isRecord(row)) {
                    records = records == null ? new AiperfRecords() : records;
                    records.add(row);
                } else if (dump.isPresent()) {
                    Row joined = dump.get().join(row);
                    take(joined, joined.json().toString(), reason -> unusable(number, reason));
                } else {
                    take(row, text, reason -> unusable(number, reason));
                }
            } catch (UnusableRowException e) {
                steps.then(() -> unusable(number, e.reason()));
            }
        }

        /** Records give a point only when all were read: the statistics of a part would be another benchmark's. */
        void finish() throws IOException {
            if (records != null) {
                steps.finish();
            }
            if (rows == 0) {
                skipped(name, "no performance points: the file has no rows");
            } else if (records != null && unusable > 0) {
                skipped(
                        name,
                        "no point, since the statistics need every request; remove the rows named above to do without them");
            } else if (records != null) {
                String beside = name.replaceFirst("\\.jsonl(\\.gz)?$", "_aiperf.json");
                Row summary = records.summary(
                        !beside.equals(name) && files.has(beside) ? summaryIn(beside) : Optional.empty());
                take(summary, summary.json().toString(), reason -> skipped.add(note(name, reason)));
            }
        }

        private Optional<Row> summaryIn(String file) {
            try {
                return files.rows(file).stream().findFirst();
            } catch (IOException e) {
                doubt(SweepscopeException.reason(e));
                return Optional.empty();
            }
        }

        private void take(Row row, String text, Consumer<String> ifUnusable) {
            long number = rows;
            long position = writer.nextPosition();
            steps.add(text.length(), () -> {
                try {
                    return read(row, text, number, position);
                } catch (UnusableRowException e) {
                    return () -> ifUnusable.accept(e.reason());
                }
            });
        }

        private Runnable read(Row row, String text, long number, long position) {
            if (EvalReader.accepts(row)) {
                EvalReader.read(row, source.labels());
                boolean made = row.flag("synthetic");
                ImportWriter.Pending pending =
                        ImportWriter.Pending.of(position, source, number, EvalReader.SHAPE, text, null);
                return () -> store(pending, made, List.of("no performance points; imported as eval scores"));
            }
            return RowReaders.of(row)
                    .map(reader -> readPoint(reader, row, reader.stored(row, text), number, position))
                    .orElse(() -> leftOut.merge(RowReaders.whyUnread(row), 1L, Long::sum));
        }

        private Runnable readPoint(RowReader reader, Row row, String text, long number, long position) {
            Filling filling = Filling.of(reader, row, source.labels(), source.hints());
            Observation observation;
            try {
                observation = reader.read(row, filling.labels());
            } catch (UnusableRowException e) {
                if (!e.needsLabels()) {
                    throw e;
                }
                return () -> {
                    noteJobProblems(filling);
                    if (!around.countDoubt().isEmpty() && reader.gpus(row, filling.labels()) == 0) {
                        doubts.put(around.countDoubt() + MissingLabels.RETRY + "--label gpus=N", 1L);
                    }
                    ask(reader, text);
                    leftOut.merge(e.reason(), 1L, Long::sum);
                    if (leftOut.getOrDefault(e.reason(), 0L) == 1) {
                        awaitLeader(
                                new StoredText(position, position, number, source, reader.shape(), text), e.reason());
                    }
                };
            }
            List<String> about = new ArrayList<>(notes.about(observation, filling, around));
            about.addAll(reader.doubts(row, filling.labels(), observation));
            if (observation.run().date() == null && !reader.date(row).isEmpty()) {
                about.add("the date '" + reader.date(row) + "' is unclear, so it is not used; write it as YYYY-MM-DD");
            }
            if (text.indexOf(UNDECODED) >= 0) {
                about.add("some characters are not UTF-8, and are lost; save the file as UTF-8");
            }
            boolean worthAsking = LabelNotes.worthAsking(observation, filling, around);
            Kinship kinship = Kinship.of(source, number, reader, row, observation, true);
            ImportWriter.Pending pending = ImportWriter.Pending.of(
                    position,
                    source,
                    number,
                    reader.shape(),
                    text,
                    PointWriter.Derived.of(PointReport.of(position, source, reader, filling, observation, kinship)));
            boolean made = observation.synthetic();
            return () -> {
                noteJobProblems(filling);
                if (store(pending, made, about) && worthAsking) {
                    ask(reader, text);
                    Optional.ofNullable(kinship.file())
                            .filter(file -> rows == 1 || records != null)
                            .ifPresent(file -> unlabelled.add(file, true, this::forgetLabelNotes));
                }
            };
        }

        /** Stores a file's one row after all, if another file turns out to have the labels that it lacks. */
        private void awaitLeader(StoredText text, String reason) {
            Row row = text.row();
            Kinship kinship;
            try {
                kinship = text.read(row).kinship();
            } catch (UnusableRowException e) {
                return;
            }
            Optional.ofNullable(kinship.file())
                    .ifPresent(file -> unlabelled.add(file, false, () -> {
                        long position = writer.nextPosition();
                        PointReport report = new StoredText(
                                        position, position, text.number(), source, text.shape(), text.original())
                                .read(row);
                        if (leftOut.getOrDefault(reason, 0L) == 1
                                && store(
                                        ImportWriter.Pending.of(
                                                position,
                                                source,
                                                text.number(),
                                                text.shape(),
                                                text.original(),
                                                PointWriter.Derived.of(report)),
                                        report.original().synthetic(),
                                        List.of())) {
                            skipped.remove(note(name, reason));
                            forgetLabelNotes();
                        }
                    }));
        }

        private void forgetLabelNotes() {
            openFiles.removeIf(file -> file.source().equals(name));
            warnings.removeIf(note -> note.source().equals(name)
                    && (note.reason().startsWith("taken from ")
                            || note.reason().contains(MissingLabels.RETRY.substring(1))));
        }

        private void noteJobProblems(Filling filling) {
            if (filling.uncertainty() > 0) {
                around.problems().forEach(problem -> doubts.put(problem, 1L));
            }
        }

        private void ask(RowReader reader, String text) {
            if (!asked) {
                openFiles.add(Filling.ask(name, reader, JsonRows.parse(text), around));
            }
            asked = true;
        }

        private boolean store(ImportWriter.Pending row, boolean made, List<String> about) {
            if (synthetic != null && synthetic != made) {
                leftOut.merge(
                        synthetic
                                ? "measured results cannot join the synthetic ones in this database; use another"
                                : "synthetic results cannot join the measured ones in this database; use another",
                        1L,
                        Long::sum);
                return false;
            }
            synthetic = made;
            writer.add(row);
            about.forEach(this::doubt);
            return true;
        }

        private void unusable(long number, String reason) {
            if (++unusable <= MAX_LISTED_ROWS) {
                skipped.add(note(name, "row " + number + ": " + reason));
            } else {
                leftOut.merge("further failed or incomplete rows", 1L, Long::sum);
            }
        }

        private void doubt(String reason) {
            doubts.merge(
                    doubts.size() < MAX_LISTED_ROWS || doubts.containsKey(reason) ? reason : "further warnings",
                    1L,
                    Long::sum);
        }
    }
}
