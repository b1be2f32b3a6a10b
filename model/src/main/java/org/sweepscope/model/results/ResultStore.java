package org.sweepscope.model.results;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.sweepscope.model.core.Progress;

/**
 * The results database. It keeps each row as it was imported, and derives points from the rows. It holds the file only
 * during a call, so any number of threads and processes can share it. Calls wait for their turn, and throw
 * {@link SweepscopeException} for a damaged or newer file, which they leave unchanged.
 */
public final class ResultStore implements PointSource {
    private final Path file;
    private final Database database;

    /** Touches nothing. A missing file reads as empty, and the first import creates it. */
    public ResultStore(Path file) {
        this.file = file.toAbsolutePath();
        this.database = new Database(this.file, Schema.CURRENT);
    }

    public Path file() {
        return file;
    }

    @Override
    public Map<Benchmark, Integer> benchmarks() {
        return database.read(Map.of(), PointQueries::benchmarks);
    }

    @Override
    public List<Point> points(Benchmark benchmark) {
        return database.read(List.of(), connection -> PointQueries.points(connection, benchmark));
    }

    /** The points of each benchmark. Much quicker than asking for each in turn. */
    public Collection<List<Point>> allPoints(Progress progress) {
        return database.read(progress, List.of(), connection -> PointQueries.all(connection, progress));
    }

    /**
     * Imports files, folders and zips in one transaction. A file or row that cannot be read is noted in the report, and
     * the rest is imported.
     *
     * @throws CancellationException if {@code progress} cancels; nothing is imported then
     */
    public ImportReport ingest(List<Path> paths, Labels labels, Progress progress) {
        return ingest(paths, labels, progress, files -> {});
    }

    /** As {@link #ingest} with no labels, but imports nothing if a file lacks labels or would take them from its path. */
    public ImportAttempt ingestUnlessUnsure(List<Path> paths, Progress progress) {
        List<OpenFile> open = new ArrayList<>();
        try {
            return new ImportAttempt.Done(ingest(paths, Labels.NONE, progress, files -> {
                if (open.addAll(files)) {
                    throw new CancellationException();
                }
            }));
        } catch (CancellationException e) {
            if (open.isEmpty()) {
                throw e;
            }
            return new ImportAttempt.NeedsLabels(List.copyOf(open));
        }
    }

    private ImportReport ingest(
            List<Path> paths, Labels labels, Progress progress, Consumer<List<OpenFile>> beforeSaving) {
        List<Path> absolute =
                paths.stream().map(path -> path.toAbsolutePath().normalize()).toList();
        return database.write(progress, connection -> {
            long id = Sql.number(connection, "SELECT nextval('store.import_ids')");
            long before = PointQueries.identities(connection);
            Boolean synthetic = PointQueries.synthetic(connection);
            ImportWriter writer = new ImportWriter(connection, id);
            Importer importer = new Importer(writer, labels, synthetic, progress);
            try (writer) {
                new ResultFiles(importer, progress, Unpacking.MAX_BYTES).visit(absolute);
            }
            beforeSaving.accept(importer.openFiles());
            progress.report(1, "Saving");
            long added = PointQueries.identities(connection) - before;
            ImportReport report = new ImportReport(
                    id,
                    Instant.now().truncatedTo(ChronoUnit.MILLIS),
                    absolute.stream().map(Path::toString).toList(),
                    labels,
                    added,
                    writer.observationCount() - added,
                    writer.evalCount(),
                    importer.skippedNotes(),
                    importer.warnings());
            ImportLog.add(connection, report);
            return report;
        });
    }

    @Override
    public List<EvalScore> evals(String model) {
        return database.read(List.of(), connection -> EvalQueries.of(connection, model));
    }

    /** The points that an import reports, whether or not it brought them first. */
    public List<Point> pointsOf(long importId) {
        return database.read(List.of(), connection -> PointQueries.ofImport(connection, importId));
    }

    /**
     * Replaces labels or GPU counts of the points, on top of earlier corrections. Throughputs per GPU follow the count.
     *
     * @return how many of the points the database has
     */
    public int correct(Collection<Point> points, Labels changes) {
        Correction.check(changes);
        return changes.values().isEmpty()
                ? 0
                : database.write(Progress.NONE, connection -> {
                    List<PointMerger.Merged> found = PointQueries.find(connection, points);
                    Corrections.add(connection, found, changes);
                    return found.size();
                });
    }

    /** Takes back all corrections of the points, and says how many points had one. */
    public int restore(Collection<Point> points) {
        return database.write(Progress.NONE, connection -> {
            List<PointMerger.Merged> corrected = PointQueries.find(connection, points).stream()
                    .filter(point -> point.correction().isPresent())
                    .toList();
            Corrections.remove(connection, corrected);
            return corrected.size();
        });
    }

    /** By {@link Point#id()}, for those of the points that are corrected. */
    public Map<String, Correction> corrections(Collection<Point> points) {
        return database.read(Map.of(), connection -> {
            Map<String, Correction> corrections = new HashMap<>();
            PointQueries.find(connection, points)
                    .forEach(point -> point.correction()
                            .ifPresent(made -> corrections.put(point.point().id(), made)));
            return corrections;
        });
    }

    /** The newest first. */
    public List<ImportReport> imports() {
        return database.read(List.of(), ImportLog::list);
    }

    /** The key of every model that has points or eval scores. */
    public List<String> models() {
        return database.read(List.of(), connection -> {
            List<String> models = new ArrayList<>();
            Sql.forEach(
                    connection,
                    "SELECT DISTINCT model FROM store.observations WHERE model IS NOT NULL ORDER BY 1",
                    row -> models.add(row.getString(1)));
            return models;
        });
    }

    /** Streams every imported row. {@code each} must not write to this store. */
    public void rows(Consumer<StoredRow> each) {
        database.read(false, connection -> {
            StoredRow.forEach(connection, each);
            return true;
        });
    }

    /** Removes an import, and says whether there was one. A point that another import also holds stays. */
    public boolean remove(long importId) {
        return Files.exists(file)
                && database.write(Progress.NONE, connection -> ImportLog.remove(connection, importId));
    }

    /** Differs whenever the content may have changed, whoever changed it. Cheap: it does not open the database. */
    public String revision() {
        return database.revision();
    }
}
