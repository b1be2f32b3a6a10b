package org.sweepscope.model.runner.slurm;

import java.util.Map;
import java.util.TreeMap;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.results.ModelKeys;
import org.sweepscope.model.results.labels.LabelledLayout;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Worker;

/** The labels of a job's results, from its master row. The benchmark clients write few of them or none. */
final class JobLabels {
    private JobLabels() {}

    static Map<String, String> of(Job job) {
        Row row = job.row();
        Entry entry = row.entry();
        Map<String, String> labels = new TreeMap<>();
        labels.put("gpu", row.publishedGpu());
        labels.put("model", ModelKeys.ofPrefix(entry.modelPrefix()));
        labels.put("framework", entry.framework());
        labels.put("precision", entry.precision());
        if (!entry.variant().isEmpty()) {
            labels.put("variant", entry.variant());
        }
        labels.put("spec", row.publishedSpec());
        labels.put("offload", row.publishedOffload());
        labels.put(
                "workload",
                row.scenario() == Scenario.AGENTIC
                        ? Workload.AGENTIC.id()
                        : row.integer(MasterField.ISL) + "_" + row.integer(MasterField.OSL));
        if (job.concurrencies().size() == 1) {
            labels.put("conc", String.valueOf(job.concurrencies().get(0)));
        }
        labels.put("gpus", String.valueOf(job.gpus()));
        if (row.disaggregated()) {
            row.workers().forEach(worker -> pool(labels, worker.block() + "-", worker));
        } else {
            pool(labels, "", row.workers().get(0));
        }
        return labels;
    }

    private static void pool(Map<String, String> labels, String prefix, Worker worker) {
        labels.put(prefix + "workers", String.valueOf(worker.count()));
        labels.put(prefix + "gpus", String.valueOf(worker.totalGpus()));
        LabelledLayout.describe(prefix, worker.pool().parallelism(), labels);
    }
}
