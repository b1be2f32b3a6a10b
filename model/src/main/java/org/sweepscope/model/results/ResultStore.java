package org.sweepscope.model.results;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.detail.PointDetail;
import org.sweepscope.model.results.store.Corrections;
import org.sweepscope.model.results.store.Database;
import org.sweepscope.model.results.store.DetailQueries;
import org.sweepscope.model.results.store.EvalTable;
import org.sweepscope.model.results.store.ImportLog;
import org.sweepscope.model.results.store.Importer;
import org.sweepscope.model.results.store.PointQueries;
import org.sweepscope.model.results.tables.TableImport;
import org.sweepscope.model.results.tables.TableMapping;
import org.sweepscope.model.results.tables.UnknownTable;

/**
 * The results database. It keeps each row as it was imported, and beside them the points that they give. It holds the file only
 * during a call, so any number of threads and processes can share it. Calls wait for their turn, and throw
 * {@link SweepscopeException} for a damaged or newer file, which they leave unchanged.
 */
public final class ResultStore implements PointSource {
    private final Path file;
    private final Database database;
    private final List<TableMapping> mappings;

    /** Touches nothing. A missing file reads as empty, and the first import creates it. */
    public ResultStore(Path file) {
        this(file, Progress.NONE);
    }

    /** The first use of a database from an earlier version upgrades it, which may take a while. {@code upgrades} hears of that. */
    public ResultStore(Path file, Progress upgrades) {
        this.file = file.toAbsolutePath();
        this.database = new Database(this.file, upgrades);
        this.mappings = List.of();
    }

    private ResultStore(ResultStore store, List<TableMapping> mappings) {
        this.file = store.file;
        this.database = store.database;
        this.mappings = mappings;
    }

    /** The same database, whose imports also read tables by these mappings. */
    public ResultStore withMappings(List<TableMapping> more) {
        return new ResultStore(
                this, Stream.concat(mappings.stream(), more.stream()).toList());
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

    @Override
    public List<Point> points(Benchmark benchmark, PointSelection selection) {
        return database.read(List.of(), connection -> PointQueries.points(connection, benchmark, selection));
    }

    @Override
    public Map<Deployment, Integer> deployments(Benchmark benchmark) {
        return database.read(Map.of(), connection -> PointQueries.deployments(connection, benchmark));
    }

    @Override
    public List<Run> runs(Benchmark benchmark, Predicate<Deployment> deployments) {
        return database.read(List.of(), connection -> PointQueries.runs(connection, benchmark, deployments));
    }

    /** The points whose id starts like this. */
    public List<Point> pointsWithId(String prefix) {
        return database.read(List.of(), connection -> PointQueries.withId(connection, prefix));
    }

    /** The points of each benchmark. */
    public Collection<List<Point>> allPoints(Progress progress) {
        return database.read(progress, List.of(), PointQueries::all);
    }

    /**
     * Imports files, folders and zips in one transaction. A file or row that cannot be read is noted in the report, and
     * the rest is imported.
     *
     * @throws CancellationException if {@code progress} cancels; nothing is imported then
     */
    public ImportReport ingest(List<Path> paths, Labels labels, Progress progress) {
        return ingest(paths, labels, Map.of(), progress, new TableImport(mappings, paths), files -> {});
    }

    /** As {@link #ingest}, with labels for single files, by their {@link OpenFile#source()}. */
    public ImportReport ingestAnswered(List<Path> paths, Map<String, Labels> answers, Progress progress) {
        return ingest(paths, Labels.NONE, answers, progress, new TableImport(mappings, paths), files -> {});
    }

    /** As {@link #ingest} with no labels, but imports nothing if a file lacks labels or would take them from its path, or a table has no mapping. */
    public ImportAttempt ingestUnlessUnsure(List<Path> paths, Progress progress) {
        List<OpenFile> open = new ArrayList<>();
        TableImport tables = new TableImport(mappings, paths);
        List<UnknownTable> unmapped = new ArrayList<>();
        try {
            return new ImportAttempt.Done(ingest(paths, Labels.NONE, Map.of(), progress, tables, files -> {
                if (unmapped.addAll(tables.unmapped()) || open.addAll(files)) {
                    throw new CancellationException();
                }
            }));
        } catch (CancellationException e) {
            if (!unmapped.isEmpty()) {
                return new ImportAttempt.NeedsMappings(List.copyOf(unmapped));
            }
            if (open.isEmpty()) {
                throw e;
            }
            return new ImportAttempt.NeedsLabels(List.copyOf(open));
        }
    }

    private ImportReport ingest(
            List<Path> paths,
            Labels labels,
            Map<String, Labels> answers,
            Progress progress,
            TableImport tables,
            Consumer<List<OpenFile>> beforeSaving) {
        return database.write(
                progress,
                connection -> Importer.run(connection, paths, labels, answers, progress, tables, beforeSaving));
    }

    @Override
    public PointDetail detail(Point point) {
        return database.read(PointDetail.NONE, connection -> DetailQueries.of(connection, point));
    }

    @Override
    public List<EvalScore> evals(String model) {
        return database.read(List.of(), connection -> EvalTable.of(connection, model));
    }

    /** The points that an import reports, whether or not it brought them first. */
    public List<Point> pointsOf(long importId) {
        return database.read(List.of(), connection -> ImportLog.points(connection, importId));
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
                : database.write(connection -> Corrections.add(connection, points, changes));
    }

    /** Takes back all corrections of the points, and says how many points had one. */
    public int restore(Collection<Point> points) {
        return database.write(connection -> Corrections.remove(connection, points));
    }

    /** By {@link Point#id()}, for those of the points that are corrected. */
    public Map<String, Correction> corrections(Collection<Point> points) {
        return database.read(Map.of(), connection -> Corrections.of(connection, points));
    }

    /** The newest first. */
    public List<ImportReport> imports() {
        return database.read(List.of(), ImportLog::list);
    }

    /** The key of every model that has points or eval scores. */
    public List<String> models() {
        return database.read(List.of(), PointQueries::models);
    }

    /** Streams every imported row. {@code each} must not write to this store. */
    public void rows(Consumer<StoredRow> each) {
        database.read(false, connection -> {
            ImportLog.rows(connection, each);
            return true;
        });
    }

    /** Removes an import, and says whether there was one. A point that another import also holds stays. */
    public boolean remove(long importId) {
        return Files.exists(file) && database.write(connection -> ImportLog.remove(connection, importId));
    }

    /** Reads the whole file, and throws {@link SweepscopeException} if any part of it is damaged. */
    public void verify() {
        database.verify();
    }

    /** Differs whenever the content may have changed, whoever changed it. Cheap: it does not open the database. */
    public String revision() {
        return database.revision();
    }
}
