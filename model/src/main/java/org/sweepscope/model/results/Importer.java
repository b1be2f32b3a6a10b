package org.sweepscope.model.results;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;

/** Turns the documents of one import into stored observations, and notes whatever gives none. */
final class Importer implements ResultFiles.Visitor {
    /** Past this many in one file, unusable rows are counted rather than listed. */
    private static final int MAX_LISTED_ROWS = 200;

    private final ImportWriter writer;
    private final Labels labels;
    private final Map<String, String> given;
    private final List<ImportReport.Note> skipped = new ArrayList<>();
    private final List<ImportReport.Note> warnings = new ArrayList<>();
    /** Whether the database is one of synthetic points; null while it has none of either kind. */
    private @Nullable Boolean synthetic;

    Importer(ImportWriter writer, Labels labels, @Nullable Boolean synthetic) {
        this.writer = writer;
        this.labels = labels;
        this.given = RowLabels.of(labels).byName();
        this.synthetic = synthetic;
    }

    List<ImportReport.Note> skippedNotes() {
        return List.copyOf(skipped);
    }

    List<ImportReport.Note> warnings() {
        return List.copyOf(warnings);
    }

    @Override
    public void skipped(String name, String reason) {
        skipped.add(new ImportReport.Note(name, reason));
    }

    @Override
    public void document(String name, InputStream content) {
        Document document = new Document(name);
        try {
            FileFormats.of(name.replaceFirst("(?i)\\.gz$", ""))
                    .orElse(FileFormats.JSON)
                    .read(content, document);
            if (document.rows == 0) {
                skipped(name, "no performance points: the file has no rows");
            }
        } catch (IOException e) {
            String kept = document.rows == 0
                    ? ""
                    : "; only the " + Words.count(document.rows, "row") + " before it could be read";
            skipped(name, SweepscopeException.reason(e) + kept);
        }
        document.leftOut.forEach((reason, rows) -> skipped(name, counted(reason, rows)));
        document.doubts.forEach((reason, rows) -> warnings.add(new ImportReport.Note(name, counted(reason, rows))));
    }

    private static String counted(String reason, long rows) {
        return rows > 1 ? reason + " (" + Words.count(rows, "row") + ")" : reason;
    }

    private final class Document implements FileFormat.Sink {
        private final String name;
        private final Map<String, Long> leftOut = new LinkedHashMap<>();
        private final Map<String, Long> doubts = new LinkedHashMap<>();
        private int source = -1;
        private long rows;
        private long unusable;

        Document(String name) {
            this.name = name;
        }

        @Override
        public void broken(String reason) {
            rows++;
            unusable(reason);
        }

        private void unusable(String reason) {
            if (++unusable <= MAX_LISTED_ROWS) {
                skipped(name, "row " + rows + ": " + reason);
            } else {
                leftOut.merge("further failed or incomplete rows", 1L, Long::sum);
            }
        }

        @Override
        public void row(Row row, String text) {
            rows++;
            Optional<RowReader> reader = RowReaders.of(row);
            if (reader.isEmpty()) {
                leftOut.merge(RowReaders.whyUnread(row), 1L, Long::sum);
                return;
            }
            try {
                store(reader.get(), reader.get().read(row, labels), text);
            } catch (UnusableRowException e) {
                unusable(e.reason());
            }
        }

        private void store(RowReader reader, Observation observation, String text) {
            if (synthetic != null && synthetic != observation.synthetic()) {
                leftOut.merge(
                        synthetic
                                ? "measured results cannot join the synthetic ones in this database; use another"
                                : "synthetic results cannot join the measured ones in this database; use another",
                        1L,
                        Long::sum);
                return;
            }
            synthetic = observation.synthetic();
            if (source < 0) {
                source = writer.addSource(name, Runs.inPath(name));
            }
            writer.addObservation(source, rows, reader.shape(), text, observation);
            warnAboutLabels(observation);
        }

        private void warnAboutLabels(Observation observation) {
            Deployment deployment = observation.deployment();
            List<String> unknown = new ArrayList<>(observation.missingLabels());
            if (!deployment.model().equals(Deployment.UNKNOWN) && unknown.remove("model")) {
                doubt("no model key; taken as " + deployment.model() + " from the name of the weights");
            }
            if (!unknown.isEmpty()) {
                doubt(Words.list(unknown) + " not stated, so shown as unknown; ingest it again with "
                        + unknown.stream()
                                .map(label -> "--label " + label + "=…")
                                .collect(Collectors.joining(" ")));
            }
            warnIfUnused("gpu", deployment.gpu());
            warnIfUnused("model", deployment.model());
            warnIfUnused("framework", deployment.framework());
            warnIfUnused("precision", deployment.precision());
        }

        private void warnIfUnused(String label, String stated) {
            String value = given.getOrDefault(label, "");
            if (!value.isEmpty() && !value.equals(stated)) {
                doubt("the label " + label + "=" + value + " was not applied where the file says " + stated);
            }
        }

        private void doubt(String reason) {
            doubts.merge(reason, 1L, Long::sum);
        }
    }
}
