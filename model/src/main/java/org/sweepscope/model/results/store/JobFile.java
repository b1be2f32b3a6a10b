package org.sweepscope.model.results.store;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.points.JobPlace;
import org.sweepscope.model.results.shapes.MeasuredWindow;
import org.sweepscope.model.results.shapes.Observation;
import org.sweepscope.model.results.shapes.RawBenchmarkReader;
import org.sweepscope.model.results.shapes.RowReader;

/**
 * What tells whether a row is of the same run as another file's, whatever their labels. A number that the row does not
 * state is 0, and such a text is empty.
 *
 * @param job the key of its {@link JobPlace}
 * @param run AIPerf's benchmark id, or else its start time
 * @param throughput of the whole deployment, so that it needs no GPU count
 * @param remarks as {@link RawBenchmarkReader#remarks}
 */
record JobFile(
        long job,
        Kind kind,
        String run,
        String workload,
        int conc,
        double requests,
        double throughput,
        String remarks,
        MeasuredWindow window) {
    /** A run has one file of each kind. The values of an earlier kind win. */
    enum Kind {
        ROW,
        SUMMARY,
        RECORDS,
        TABLE
    }

    /** A longer file is a collection of runs, and no job's result. */
    private static final int MAX_ROWS = 10_000;

    private static final double ROUNDING = 1e-3;

    /** AIPerf and InferenceX time one run from different events. */
    private static final double TIMING = 0.15;

    /** Null for a row that was published, and so has left its job. */
    static @Nullable JobFile of(String file, long number, RowReader reader, JsonRow row, Observation observation) {
        if (observation.published() || number > MAX_ROWS) {
            return null;
        }
        Map<String, Double> metrics = observation.metrics();
        List<String> gaps = reader.gaps(row);
        String start = row.text("start_time");
        String id = row.text("benchmark_id");
        return new JobFile(
                Sql.key(JobPlace.of(file).key()),
                kind(reader, row),
                // Records that had no summary beside them know their first request, which is not the run's start.
                !id.isEmpty() ? id : start.endsWith("Z") ? "" : start,
                gaps.contains("workload") ? "" : observation.workload().id(),
                gaps.contains("conc") ? 0 : observation.conc(),
                metrics.getOrDefault("num_requests_successful", 0.0),
                metrics.getOrDefault(
                        "total_tput_tps",
                        metrics.getOrDefault("tput_per_gpu", 0.0)
                                * observation.deployment().gpus()),
                reader instanceof RawBenchmarkReader ? RawBenchmarkReader.remarks(row) : "",
                MeasuredWindow.of(row));
    }

    private static Kind kind(RowReader reader, JsonRow row) {
        if (!reader.coarse() || reader.shape().equals("legacy")) {
            return Kind.ROW;
        }
        String version = row.text("aiperf_version");
        if (version.equals("records")) {
            return Kind.RECORDS;
        }
        return !version.equals("csv") && List.of("aiperf", "raw-benchmark").contains(reader.shape())
                ? Kind.SUMMARY
                : Kind.TABLE;
    }

    /** Whether the other file is a better account of this one's run. */
    boolean follows(JobFile other) {
        boolean sameRun = !run.isEmpty() && run.equals(other.run);
        return other.kind.compareTo(kind) < 0
                && (job == other.job || sameRun)
                && (sameRun || run.isEmpty() || other.run.isEmpty())
                && (workload.isEmpty() || other.workload.isEmpty() || workload.equals(other.workload))
                && (conc == 0 || other.conc == 0 || conc == other.conc)
                && distance(other) <= (requests > 0 && requests == other.requests ? TIMING : ROUNDING);
    }

    /** The share by which the throughputs differ. Without both, it is the most that equal request counts excuse. */
    double distance(JobFile other) {
        return throughput > 0 && other.throughput > 0 ? Math.abs(throughput / other.throughput - 1) : TIMING;
    }
}
