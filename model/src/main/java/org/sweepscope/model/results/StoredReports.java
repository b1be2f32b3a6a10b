package org.sweepscope.model.results;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;

/** Reads stored rows again, on all cores. What many rows have in common is kept once. */
final class StoredReports {
    /** The columns that {@link #add} takes. */
    static final String COLUMNS =
            "import_id, source_id, row_number, shape, original, changes, counted_gpus, measurement";

    private static final int BATCH = 2048;

    private record Stored(
            PointMerger.Source source,
            long number,
            String shape,
            String original,
            @Nullable String changes,
            int countedGpus,
            String measurement) {}

    private final Map<List<Long>, PointMerger.Source> sources;
    private final Progress progress;
    private final MetricValues.Packer packer = new MetricValues.Packer();
    private final Map<Deployment, Deployment> deployments = new ConcurrentHashMap<>();
    private final Map<Run, Run> runs = new ConcurrentHashMap<>();
    private final Map<String, String> texts = new ConcurrentHashMap<>();
    private final List<Stored> waiting = new ArrayList<>();
    private final List<PointMerger.Report> reports = new ArrayList<>();

    StoredReports(Map<List<Long>, PointMerger.Source> sources, Progress progress) {
        this.sources = sources;
        this.progress = progress;
    }

    void add(ResultSet row) throws SQLException {
        waiting.add(new Stored(
                PointQueries.source(sources, row),
                row.getLong(3),
                row.getString(4),
                row.getString(5),
                row.getString(6),
                row.getInt(7),
                row.getString(8)));
        if (waiting.size() == BATCH) {
            readWaiting();
        }
    }

    List<PointMerger.Report> all() {
        readWaiting();
        return reports;
    }

    private void readWaiting() {
        progress.throwIfCancelled();
        reports.addAll(waiting.parallelStream().map(this::read).toList());
        waiting.clear();
    }

    private PointMerger.Report read(Stored stored) {
        PointMerger.Source source = stored.source();
        RowReader reader = RowReaders.named(stored.shape())
                .orElseThrow(() -> new SweepscopeException("The database holds rows of the shape '" + stored.shape()
                        + "', which only a newer Sweepscope reads. Upgrade, or remove that import."));
        Row row = JsonRows.parse(stored.original());
        Observation original = compact(reader.read(
                row, Filling.of(reader, row, source.labels(), source.hints()).labels()));
        String corrected = stored.changes();
        Labels changes = corrected == null ? Labels.NONE : StoredJson.labels(corrected);
        Observation observation =
                corrected == null ? original : compact(Corrector.apply(original, changes, stored.countedGpus()));
        return new PointMerger.Report(
                source, stored.number(), reader.coarse(), original, changes, observation, stored.measurement());
    }

    private Observation compact(Observation row) {
        return new Observation(
                shared(deployments, row.deployment()),
                row.workload(),
                row.conc(),
                shared(row.fingerprint()),
                shared(row.dataset()),
                shared(row.image()),
                shared(runs, row.run()),
                row.published(),
                row.synthetic(),
                List.copyOf(row.missingLabels()),
                packer.pack(row.metrics()),
                row.correction());
    }

    private @Nullable String shared(@Nullable String text) {
        return text == null ? null : shared(texts, text);
    }

    private static <T> T shared(Map<T, T> known, T value) {
        return known.computeIfAbsent(value, Function.identity());
    }
}
