package org.sweepscope.model.results.store;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.files.DumpTables;
import org.sweepscope.model.results.files.FileFormat;
import org.sweepscope.model.results.files.InOrder;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.JsonRows;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.results.files.UnusableRowException;
import org.sweepscope.model.results.labels.Filling;
import org.sweepscope.model.results.labels.LabelNotes;
import org.sweepscope.model.results.labels.MissingLabels;
import org.sweepscope.model.results.labels.Surroundings;
import org.sweepscope.model.results.shapes.AiperfRecords;
import org.sweepscope.model.results.shapes.ClientRequests;
import org.sweepscope.model.results.shapes.EvalReader;
import org.sweepscope.model.results.shapes.Observation;
import org.sweepscope.model.results.shapes.RequestColumns;
import org.sweepscope.model.results.shapes.RowReader;
import org.sweepscope.model.results.shapes.RowReaders;
import org.sweepscope.model.results.shapes.ServerCommand;
import org.sweepscope.model.results.tables.TableImport;

/** The rows of one file. They are read on any thread. What they change, here and in the database, is done in their order on the importing one. */
final class ImportedDocument implements FileFormat.Sink {
    /** Past this many in one file, unusable rows are counted rather than listed. */
    private static final int MAX_LISTED_ROWS = 200;

    private static final char UNDECODED = '\uFFFD';

    private final Importer importer;
    private final InOrder steps;
    private final ImportNotes report;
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

    ImportedDocument(Importer importer, RowSource source, Surroundings around, Neighbours files) throws IOException {
        this.importer = importer;
        this.source = source;
        this.around = around;
        steps = importer.steps();
        report = importer.notes();
        name = source.name();
        this.files = files;
        dump = DumpTables.around(name, files);
        notes = new LabelNotes(source.labels());
    }

    void read(InputStream content, TableImport tables) {
        try {
            tables.read(name, content, this, this::skipped);
            finish();
        } catch (IOException e) {
            String kept = rows == 0 || records != null
                    ? ""
                    : "; only the " + Words.count(rows, "row") + " before it could be read";
            skipped(SweepscopeException.reason(e) + kept);
        }
        steps.then(() -> {
            leftOut.forEach((reason, count) -> report.skip(name, counted(reason, count)));
            doubts.forEach((reason, count) -> report.warn(name, counted(reason, count)));
        });
    }

    private void skipped(String reason) {
        importer.skipped(name, reason);
    }

    private static String counted(String reason, long rows) {
        return rows > 1 ? reason + " (" + Words.count(rows, "row") + ")" : reason;
    }

    @Override
    public void broken(String reason) {
        long number = ++rows;
        steps.then(() -> unusable(number, reason));
    }

    @Override
    public void row(JsonRow row, String text) {
        importer.progress().throwIfCancelled();
        long number = ++rows;
        try {
            if (AiperfRecords.isRecord(row)) {
                records = records == null ? new AiperfRecords() : records;
                records.add(row);
            } else if (dump.isPresent()) {
                JsonRow joined = dump.get().join(row);
                take(joined, joined.json().toString(), reason -> unusable(number, reason));
            } else {
                take(row, text, reason -> unusable(number, reason));
            }
        } catch (UnusableRowException e) {
            steps.then(() -> unusable(number, e.reason()));
        }
    }

    /** Records give a point only when all were read: the statistics of a part would be another benchmark's. */
    private void finish() {
        if (records != null) {
            steps.finish();
        }
        if (rows == 0) {
            skipped("no performance points: the file has no rows");
        } else if (records != null && unusable > 0) {
            skipped(
                    "no point, since the statistics need every request; remove the rows named above to do without them");
        } else if (records != null) {
            String beside = name.replaceFirst("\\.jsonl(\\.gz)?$", "_aiperf.json");
            JsonRow summary =
                    records.summary(!beside.equals(name) && files.has(beside) ? summaryIn(beside) : Optional.empty());
            take(summary, summary.json().toString(), reason -> report.skip(name, reason));
        }
    }

    private Optional<JsonRow> summaryIn(String file) {
        try {
            return files.rows(file).stream().findFirst();
        } catch (IOException e) {
            doubt(SweepscopeException.reason(e));
            return Optional.empty();
        }
    }

    private void take(JsonRow row, String text, Consumer<String> ifUnusable) {
        long number = rows;
        long position = importer.nextPosition();
        steps.add(text.length(), () -> {
            try {
                return read(row, text, number, position);
            } catch (UnusableRowException e) {
                return () -> ifUnusable.accept(e.reason());
            }
        });
    }

    private Runnable read(JsonRow row, String text, long number, long position) {
        if (EvalReader.accepts(row)) {
            EvalReader.read(row, source.labels());
            boolean made = row.flag("synthetic");
            ImportWriter.Pending pending =
                    ImportWriter.Pending.of(position, source, number, EvalReader.SHAPE, text, null);
            return () -> store(pending, made, List.of("no performance points; imported as eval scores"));
        }
        return RowReaders.of(row)
                .map(reader -> readPoint(reader, row, reader.stored(row, text), number, position))
                .or(() -> ClientRequests.inLog(row).map(requests -> () -> storeRequests(null, requests)))
                .orElse(() -> leftOut.merge(RowReaders.whyUnread(row), 1L, Long::sum));
    }

    private Runnable readPoint(RowReader reader, JsonRow row, String text, long number, long position) {
        Filling filling = Filling.of(reader, row, source.labels(), source.hints());
        Observation observation;
        try {
            observation = reader.read(row, filling.labels());
        } catch (UnusableRowException e) {
            if (!e.needsLabels()) {
                throw e;
            }
            Optional<RequestColumns> requests = requestsOf(row);
            return () -> {
                noteJobProblems(filling);
                if (!around.countDoubt().isEmpty() && reader.gpus(row, filling.labels()) == 0) {
                    doubts.put(around.countDoubt() + MissingLabels.RETRY + "--label gpus=N", 1L);
                }
                ask(reader, text);
                // A row with the labels may still come, in this import or a later one.
                requests.ifPresent(own -> storeRequests(null, own));
                leftOut.merge(e.reason(), 1L, Long::sum);
                if (leftOut.getOrDefault(e.reason(), 0L) == 1) {
                    awaitLeader(
                            new StoredText(position, position, number, source, reader.shape(), text),
                            e.reason(),
                            requests);
                }
            };
        }
        List<String> about = new ArrayList<>(notes.about(observation, filling, around));
        if (reader.coarse()) {
            LabelNotes.contradiction(observation, filling, around).ifPresent(about::add);
        }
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
        Optional<CompanionFile> server = ServerCommand.inRow(row).map(CompanionFile::of);
        Optional<RequestColumns> requests = requestsOf(row);
        return () -> {
            noteJobProblems(filling);
            if (!store(pending, made, about)) {
                return;
            }
            requests.ifPresent(own -> storeRequests(position, own));
            server.ifPresent(own -> importer.writeDetail(details -> details.add(name, position, own)));
            if (worthAsking) {
                ask(reader, text);
                Optional.ofNullable(kinship.file())
                        .filter(file -> rows == 1 || records != null)
                        .ifPresent(file -> importer.unlabelled().add(file, true, this::forgetLabelNotes));
            }
        };
    }

    /** Stores a file's one row after all, if another file turns out to have the labels that it lacks. */
    private void awaitLeader(StoredText text, String reason, Optional<RequestColumns> requests) {
        JsonRow row = text.row();
        Kinship kinship;
        try {
            kinship = text.read(row).kinship();
        } catch (UnusableRowException e) {
            return;
        }
        Optional.ofNullable(kinship.file())
                .ifPresent(file -> importer.unlabelled().add(file, false, () -> {
                    long position = importer.nextPosition();
                    PointReport read = new StoredText(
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
                                            PointWriter.Derived.of(read)),
                                    read.original().synthetic(),
                                    List.of())) {
                        report.forgetSkip(name, reason);
                        forgetLabelNotes();
                        requests.ifPresent(own -> storeRequests(position, own));
                    }
                }));
    }

    private void forgetLabelNotes() {
        report.forgetLabels(name);
    }

    private Optional<RequestColumns> requestsOf(JsonRow row) {
        return records != null && AiperfRecords.isSummary(row)
                ? Optional.of(records.requests())
                : ClientRequests.inRow(row);
    }

    private void storeRequests(@Nullable Long observation, RequestColumns requests) {
        if (requests.overflowed() || requests.size() == 0) {
            report.warn(name, "its single requests are not stored, since they are past the limit for one run");
        } else {
            importer.writeDetail(details -> details.add(name, observation, requests));
        }
    }

    private void noteJobProblems(Filling filling) {
        if (filling.uncertainty() > 0) {
            around.problems().forEach(problem -> doubts.put(problem, 1L));
        }
    }

    private void ask(RowReader reader, String text) {
        if (!asked) {
            report.ask(Filling.ask(name, reader, JsonRows.parse(text), around));
        }
        asked = true;
    }

    private boolean store(ImportWriter.Pending row, boolean made, List<String> about) {
        if (!importer.admits(made)) {
            leftOut.merge(
                    !made
                            ? "measured results cannot join the synthetic ones in this database; use another"
                            : "synthetic results cannot join the measured ones in this database; use another",
                    1L,
                    Long::sum);
            return false;
        }
        importer.add(row);
        about.forEach(this::doubt);
        return true;
    }

    private void unusable(long number, String reason) {
        if (++unusable <= MAX_LISTED_ROWS) {
            report.skip(name, "row " + number + ": " + reason);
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
