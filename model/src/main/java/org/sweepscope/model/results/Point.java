package org.sweepscope.model.results;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Workload;

/**
 * One deployment measured at one concurrency: the union of the observations that report it.
 *
 * @param id stays the same while the point is in its database
 * @param dataset the trace dataset of an agentic workload, where a source names it
 * @param importOrder rises with the import that first brought the point
 * @param synthetic made by a model, not measured
 * @param metrics by upstream's flat names and in upstream's units (latencies in seconds); an unknown metric is absent
 * @param sources the files that report the point
 * @param correction what a user changed after the import, such as "gpus: 1 to 8"
 */
public record Point(
        String id,
        Deployment deployment,
        Workload workload,
        int conc,
        @Nullable String fingerprint,
        @Nullable String dataset,
        @Nullable String image,
        Run run,
        long importOrder,
        boolean synthetic,
        Map<String, Double> metrics,
        List<String> sources,
        @Nullable String correction,
        GpuCountSource gpusSource) {
    public Point(
            String id,
            Deployment deployment,
            Workload workload,
            int conc,
            @Nullable String fingerprint,
            @Nullable String dataset,
            @Nullable String image,
            Run run,
            long importOrder,
            boolean synthetic,
            Map<String, Double> metrics,
            List<String> sources,
            @Nullable String correction) {
        this(
                id,
                deployment,
                workload,
                conc,
                fingerprint,
                dataset,
                image,
                run,
                importOrder,
                synthetic,
                metrics,
                sources,
                correction,
                GpuCountSource.FILE);
    }

    /** The same measurement under another id and run. */
    public Point copy(String newId, Run newRun) {
        return new Point(
                newId,
                deployment,
                workload,
                conc,
                fingerprint,
                dataset,
                image,
                newRun,
                importOrder,
                synthetic,
                metrics,
                sources,
                correction,
                gpusSource);
    }
}
