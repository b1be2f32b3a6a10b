package org.sweepscope.model.results;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;

/** Turns the documents of one import into stored observations, and notes whatever gives none. */
final class Importer implements ResultFiles.Visitor {
    /** Past this many in one file, unusable rows are counted rather than listed. */
    private static final int MAX_LISTED_ROWS = 200;

    private static final int MAX_REASON_CHARS = 600;
    private static final char UNDECODED = '\uFFFD';

    /** An AIPerf export lies this far below its job folder. */
    private static final int JOB_DEPTH = 6;

    private final ImportWriter writer;
    private final Labels labels;
    private final Progress progress;
    private final LabelNotes notes;
    private final List<ImportReport.Note> skipped = new ArrayList<>();
    private final List<ImportReport.Note> warnings = new ArrayList<>();
    private final List<OpenFile> openFiles = new ArrayList<>();
    private final Map<String, SlurmJob> jobs = new HashMap<>();

    /** Whether the database is one of synthetic points; null while it has none of either kind. */
    private @Nullable Boolean synthetic;

    Importer(ImportWriter writer, Labels labels, @Nullable Boolean synthetic, Progress progress) {
        this.progress = progress;
        this.writer = writer;
        this.labels = labels;
        this.notes = new LabelNotes(labels);
        this.synthetic = synthetic;
    }

    List<ImportReport.Note> skippedNotes() {
        return List.copyOf(skipped);
    }

    List<ImportReport.Note> warnings() {
        return List.copyOf(warnings);
    }

    List<OpenFile> openFiles() {
        return List.copyOf(openFiles);
    }

    @Override
    public void skipped(String name, String reason) {
        skipped.add(note(name, reason));
    }

    @Override
    public void document(String name, InputStream content, Neighbours files) throws IOException {
        Document document = new Document(name, files);
        try {
            FileFormats.read(name, content, document);
            document.finish();
        } catch (IOException e) {
            String kept = document.rows == 0 || document.records != null
                    ? ""
                    : "; only the " + Words.count(document.rows, "row") + " before it could be read";
            skipped(name, SweepscopeException.reason(e) + kept);
        }
        document.leftOut.forEach((reason, rows) -> skipped(name, counted(reason, rows)));
        document.doubts.forEach((reason, rows) -> warnings.add(note(name, counted(reason, rows))));
    }

    /** A reason may quote a file, which can hold anything. */
    private static ImportReport.Note note(String name, String reason) {
        String cut = reason.length() > MAX_REASON_CHARS ? reason.substring(0, MAX_REASON_CHARS) + "…" : reason;
        return new ImportReport.Note(name, cut.replaceAll("[\\p{Cc}\\p{Cs}]+", " "));
    }

    private static String counted(String reason, long rows) {
        return rows > 1 ? reason + " (" + Words.count(rows, "row") + ")" : reason;
    }

    private SlurmJob jobAround(String name, Neighbours files) {
        String folder = Neighbours.folderOf(name);
        for (int depth = 0; depth < JOB_DEPTH && !folder.isEmpty(); depth++, folder = Neighbours.folderOf(folder)) {
            SlurmJob job = jobs.computeIfAbsent(folder, key -> SlurmJob.in(key, files));
            if (!job.equals(SlurmJob.NONE)) {
                return job;
            }
        }
        return SlurmJob.NONE;
    }

    private final class Document implements FileFormat.Sink {
        private final String name;
        private final Neighbours files;
        private final Optional<DumpTables> dump;
        private final SlurmJob job;
        private final Labels hints;
        private final Map<String, Long> leftOut = new LinkedHashMap<>();
        private final Map<String, Long> doubts = new LinkedHashMap<>();
        private @Nullable AiperfRecords records;
        private int source = -1;
        private long rows;
        private long unusable;
        private boolean asked;

        Document(String name, Neighbours files) throws IOException {
            this.name = name;
            this.files = files;
            dump = DumpTables.around(name, files);
            job = jobAround(name, files);
            hints = job.labels().over(PathHints.of(name));
        }

        @Override
        public void broken(String reason) {
            rows++;
            unusable(reason);
        }

        @Override
        public void row(Row row, String text) {
            progress.throwIfCancelled();
            rows++;
            try {
                if (AiperfRecords.isRecord(row)) {
                    records = records == null ? new AiperfRecords() : records;
                    records.add(row);
                } else if (dump.isPresent()) {
                    Row joined = dump.get().join(row);
                    take(joined, joined.json().toString());
                } else {
                    take(row, text);
                }
            } catch (UnusableRowException e) {
                unusable(e.reason());
            }
        }

        /** Records give a point only when all were read: the statistics of a part would be another benchmark's. */
        void finish() throws IOException {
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
                try {
                    take(summary, summary.json().toString());
                } catch (UnusableRowException e) {
                    skipped(name, e.reason());
                }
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

        private void take(Row row, String text) {
            if (EvalReader.accepts(row)) {
                EvalScore score = EvalReader.read(row, labels);
                if (admits(row.flag("synthetic"))) {
                    writer.addEval(source(), rows, text, score, row.flag("synthetic"));
                    doubt("no performance points; imported as eval scores");
                }
                return;
            }
            Optional<RowReader> reader = RowReaders.of(row);
            if (reader.isPresent()) {
                store(reader.get(), row, reader.get().stored(row, text));
            } else {
                leftOut.merge(RowReaders.whyUnread(row), 1L, Long::sum);
            }
        }

        private void store(RowReader reader, Row row, String text) {
            Filling filling = Filling.of(reader, row, labels, hints);
            if (filling.uncertainty() > 0) {
                job.problems().forEach(problem -> doubts.put("the job folder gave only some labels: " + problem, 1L));
            }
            Observation observation;
            try {
                observation = reader.read(row, filling.labels());
            } catch (UnusableRowException e) {
                if (!e.needsLabels()) {
                    throw e;
                }
                ask(reader, text);
                leftOut.merge(e.reason(), 1L, Long::sum);
                return;
            }
            if (admits(observation.synthetic())) {
                writer.addObservation(source(), rows, reader.shape(), text, observation, filling.uncertainty());
                notes.about(observation, filling.hinted(), hints, job.labels()).forEach(this::doubt);
                reader.doubts(row, filling.labels(), observation).forEach(this::doubt);
                if (observation.run().date() == null && !reader.date(row).isEmpty()) {
                    doubt("the date '" + reader.date(row) + "' is unclear, so it is not used; write it as YYYY-MM-DD");
                }
                if (text.indexOf(UNDECODED) >= 0) {
                    doubt("some characters are not UTF-8, and are lost; save the file as UTF-8");
                }
                if (LabelNotes.worthAsking(observation, filling.hinted(), job.labels())) {
                    ask(reader, text);
                }
            }
        }

        private void ask(RowReader reader, String text) {
            if (!asked) {
                openFiles.add(new OpenFile(name, reader, JsonRows.parse(text), hints));
            }
            asked = true;
        }

        private boolean admits(boolean made) {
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
            return true;
        }

        private int source() {
            if (source < 0) {
                source = writer.addSource(name, hints);
            }
            return source;
        }

        private void unusable(String reason) {
            if (++unusable <= MAX_LISTED_ROWS) {
                skipped(name, "row " + rows + ": " + reason);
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
