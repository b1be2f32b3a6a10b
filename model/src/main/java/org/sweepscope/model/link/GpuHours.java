package org.sweepscope.model.link;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;

/**
 * An estimate of the GPU time that benchmarks take. Queueing, server start-up and evals are not counted.
 *
 * @param measured how many concurrencies have the duration of their newest point
 * @param assumed how many have a default: an agentic row's {@code duration}, else an hour; ten minutes for fixed lengths
 */
public record GpuHours(double total, int measured, int assumed) {
    public static final GpuHours NONE = new GpuHours(0, 0, 0);

    private static final int HOUR = 3600;
    private static final int FIXED_LENGTH_SECONDS = 600;
    private static final String DURATION = "duration_seconds";

    /** With default durations only. */
    public static GpuHours of(List<Job> jobs) {
        return sum(byRow(jobs));
    }

    /** {@code jobs} must be generated from {@code workspace}. It reads the database, which may be missing or empty. */
    public static GpuHours of(List<Job> jobs, Workspace workspace, PointSource points) {
        return sum(byRow(jobs, workspace, points));
    }

    /** The share of each row in {@link #of(List)}. */
    public static Map<RowId, GpuHours> byRow(List<Job> jobs) {
        return byRow(jobs, row -> new RowPoints(List.of(), List.of(), List.of()));
    }

    /** The share of each row in {@link #of(List, Workspace, PointSource)}. */
    public static Map<RowId, GpuHours> byRow(List<Job> jobs, Workspace workspace, PointSource points) {
        return byRow(jobs, new Measurements(Links.unchecked(workspace), points)::of);
    }

    private static Map<RowId, GpuHours> byRow(List<Job> jobs, Function<Row, RowPoints> points) {
        Map<RowId, GpuHours> shares = new LinkedHashMap<>();
        for (Job job : jobs) {
            RowPoints own = points.apply(job.row());
            for (int conc : job.concurrencies()) {
                shares.merge(job.row().id(), of(job.row(), job.gpus(), own.latest(conc)), GpuHours::plus);
            }
        }
        return shares;
    }

    private static GpuHours sum(Map<RowId, GpuHours> shares) {
        return shares.values().stream().reduce(NONE, GpuHours::plus);
    }

    /** One concurrency of a row, given its newest points. */
    static GpuHours of(Row row, int gpus, List<Point> latest) {
        OptionalDouble seconds = latest.stream()
                .mapToDouble(point -> point.metrics().getOrDefault(DURATION, 0.0))
                .filter(value -> value > 0)
                .average();
        int fallback = row.scenario() == Scenario.AGENTIC
                ? row.get(MasterField.DURATION).asInt().orElse(HOUR)
                : FIXED_LENGTH_SECONDS;
        return new GpuHours(
                gpus * seconds.orElse(fallback) / HOUR, seconds.isPresent() ? 1 : 0, seconds.isPresent() ? 0 : 1);
    }

    public GpuHours plus(GpuHours other) {
        return new GpuHours(total + other.total, measured + other.measured, assumed + other.assumed);
    }

    /** "about 96 GPU-hours". */
    public String describe() {
        return String.format(Locale.ROOT, total < 9.95 ? "about %.1f GPU-hours" : "about %,.0f GPU-hours", total);
    }

    /** Sentences on what the figure rests on. */
    public String basis() {
        String defaults =
                "the default of an hour (agentic, unless the sweep sets a duration) or 10 minutes (fixed length) per concurrency";
        String durations = assumed == 0
                ? "Durations are measured."
                : measured == 0
                        ? "Durations are " + defaults + "."
                        : String.format(
                                Locale.ROOT,
                                "Durations are measured for %,d of %,d concurrencies; the rest have %s.",
                                measured,
                                measured + assumed,
                                defaults);
        return durations + " Queueing, server start-up and evals are not counted.";
    }
}
