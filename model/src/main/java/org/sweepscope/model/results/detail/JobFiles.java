package org.sweepscope.model.results.detail;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the logs and the measurements over time that a job leaves beside its result. */
public final class JobFiles {
    /** What a file's name says that it is. Any of them may end with {@code .gz} as well. */
    public enum JobFileKind {
        LOG("(?!.*(bench|client))(.*[-_.])?(server|vllm|sglang|worker|prefill|decode|agg)([-_.\\d].*)?\\.(log|out)"),
        /** Such as a Slurm job's output. It is a server's only if an engine reports in it. */
        ANY_LOG(".*\\.(log|out)"),
        SERVER_METRICS(".*server_metrics(_export)?\\.jsonl?"),
        GPU_TELEMETRY(".*gpu_telemetry(_export)?\\.jsonl"),
        GPU_METRICS("gpu_metrics(?!_energy).*\\.csv");

        private final Pattern names;

        JobFileKind(String names) {
            this.names = Pattern.compile("(" + names + ")(\\.gz)?", Pattern.CASE_INSENSITIVE);
        }
    }

    private JobFiles() {}

    /** The name is without its folders. */
    public static Optional<JobFileKind> kindOf(String name) {
        return Arrays.stream(JobFileKind.values())
                .filter(kind -> kind.names.matcher(name).matches())
                .findFirst();
    }

    /**
     * A file that is cut off gives what it has up to there.
     *
     * @param name one that {@link #kindOf} knows; it becomes the source of the series and the log
     * @param in unpacked already, and left open
     */
    public static Recording read(String name, InputStream in) throws IOException {
        return switch (kindOf(name).orElseThrow()) {
            case LOG -> ServerLogReader.read(name, in);
            case ANY_LOG -> {
                Recording log = ServerLogReader.read(name, in);
                yield log.series().isEmpty() ? Recording.of(log.basis(), List.of()) : log;
            }
            case SERVER_METRICS -> ServerMetricsReader.read(name, in);
            case GPU_TELEMETRY -> GpuTelemetryReader.read(name, in);
            case GPU_METRICS -> GpuMetricsReader.read(name, in);
        };
    }
}
