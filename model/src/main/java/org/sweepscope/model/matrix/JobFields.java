package org.sweepscope.model.matrix;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.RecipeReference;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlNode;

/** Writes a row's jobs as upstream's JSON. Values are copied as written, since upstream converts none. */
final class JobFields {
    private static final int CONTEXT_MARGIN = 256;
    private static final int AGENTIC_SECONDS = 3600;
    private static final List<Dimension> LATER_SIZES = List.of(Dimension.PP, Dimension.DCP, Dimension.PCP);

    private final Workspace workspace;

    private final Row row;
    private final boolean multinode;
    /** In output order, with places held for the two fields that differ between the jobs of a row. */
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    JobFields(Workspace workspace, Row row) {
        this.workspace = workspace;

        this.row = row;
        multinode = row.entry().multinode();
        requireWorkers();
        for (MasterField field : MasterField.IDENTITY) {
            YamlNode value = row.get(field);
            if (value.text().isEmpty()) {
                throw new UnreadableValue(value, field.key(), "text");
            }
            copy(field);
        }
        if (row.scenario() == Scenario.FIXED) {
            fixed();
        } else {
            agentic();
        }
        optional();
    }

    Map<String, @Nullable Object> at(List<Integer> concurrencies) {
        Map<String, @Nullable Object> job = new LinkedHashMap<>(fields);
        job.put(Job.CONC, multinode ? concurrencies : concurrencies.get(0));
        job.put(Job.EXP_NAME, ExpName.of(row, concurrencies.get(0)));
        return job;
    }

    private void requireWorkers() {
        if (multinode && !row.hasWorkerBlock()) {
            for (String block : List.of("prefill", "decode")) {
                if (!row.get(block).isSet()) {
                    throw new UnreadableValue(row.get(block), block, "a worker");
                }
            }
        }
        if (!multinode) {
            UnreadableValue.integer(row.get("tp"), "tp");
        }
        // Reading every size now means that a job's own accessors cannot fail later.
        row.workers().forEach(Worker::gpus);
    }

    private void fixed() {
        long length = (long) row.integer(MasterField.ISL) + row.integer(MasterField.OSL);
        copy(MasterField.ISL);
        copy(MasterField.OSL);
        if (multinode) {
            workers();
        } else {
            sizes();
        }
        fields.put(Job.CONC, null);
        fields.put("max-model-len", length + CONTEXT_MARGIN);
        if (!multinode) {
            expertsAndSpeculation();
        }
        fields.put(Job.EXP_NAME, null);
        copy(MasterField.DISAGG, false);
        fields.put("run-eval", false);
    }

    private void agentic() {
        if (multinode) {
            workers();
        } else {
            sizes();
            expertsAndSpeculation();
        }
        fields.put(Job.CONC, null);
        if (!workspace.follows(Convention.OFFLOAD_BACKENDS)
                && !row.get(MasterField.KV_OFFLOADING).isSet()) {
            copy(MasterField.OFFLOADING, "none");
        } else {
            copy(MasterField.KV_OFFLOADING, "none");
            dram();
        }
        copy(MasterField.DURATION, AGENTIC_SECONDS);
        fields.put(Job.EXP_NAME, null);
        if (multinode) {
            copy(MasterField.DISAGG, false);
        }
        fields.put("scenario-type", row.scenario().key());
        copy(MasterField.KV_OFFLOAD_BACKEND);
    }

    private void dram() {
        if (DramBudget.applies(workspace, row)) {
            fields.put("total-cpu-dram-gb", DramBudget.totalGb(workspace, row));
            int decode = DramBudget.decodeGb(workspace, row);
            if (decode > 0) {
                fields.put("decode-cpu-dram-gb", decode);
            }
        }
    }

    private void sizes() {
        copy(MasterField.GPUS_PER_WORKER);
        fields.put("tp", row.get("tp").plain());
        for (Dimension size : LATER_SIZES) {
            if (workspace.follows(Convention.PIPELINE_AND_CONTEXT_SIZES)
                    || row.get(size.field()).isSet()) {
                copy(size.field(), 1);
            }
        }
    }

    private void expertsAndSpeculation() {
        copy("ep", 1);
        copy(Worker.DP_ATTN, false);
        copy(MasterField.SPEC_DECODING, "none");
    }

    private void workers() {
        copy(MasterField.SPEC_DECODING, "none");
        if (!row.hasWorkerBlock()) {
            fields.put("prefill", worker(row.get("prefill")));
            fields.put("decode", worker(row.get("decode")));
            return;
        }
        // Upstream's workflows know only the pair, so one pool is a prefill beside a decode with no workers.
        Map<String, @Nullable Object> prefill = new LinkedHashMap<>();
        prefill.put(Worker.COUNT, 1);
        prefill.putAll(worker(row.get("worker")));
        Map<String, @Nullable Object> decode = new LinkedHashMap<>(prefill);
        decode.put(Worker.COUNT, 0);
        decode.remove("additional-settings");
        fields.put("prefill", prefill);
        fields.put("decode", decode);
    }

    private Map<String, @Nullable Object> worker(YamlNode block) {
        Map<String, @Nullable Object> worker = new LinkedHashMap<>();
        block.fields().forEach(field -> worker.put(field.name(), field.value().plain()));
        if (workspace.follows(Convention.PIPELINE_AND_CONTEXT_SIZES)) {
            LATER_SIZES.forEach(size -> worker.putIfAbsent(size.field(), 1));
        }
        return worker;
    }

    private void optional() {
        copy(MasterField.ROUTER);
        if (multinode) {
            copy(MasterField.KV_P2P_TRANSFER);
        }
        for (String flag : List.of("power", "cpu-power", "require-power")) {
            if (row.get(flag).or(row.group().node().get(flag)).isTrue()) {
                fields.put(flag, true);
            }
        }
        recipe(MasterField.SRT_RECIPE, false);
        recipe(MasterField.EVAL_SRT_RECIPE, true);
        if (NodeCount.isGenerated(workspace, row)) {
            NodeCount.of(workspace, row).ifPresent(nodes -> fields.put(Job.NODE_COUNT, nodes));
        }
    }

    private void recipe(MasterField field, boolean eval) {
        if (!row.get(field).isSet()) {
            return;
        }
        RecipeReference reference = workspace
                .reference(row, eval)
                .filter(found -> !found.path().isEmpty())
                .orElseThrow(() -> new UnreadableValue(row.get(field), field.key(), "a plain relative path"));
        String path = reference.path().substring(workspace.layout().project().length());
        fields.put(field.key(), reference.selector().isEmpty() ? path : path + ":" + reference.selector());
    }

    private void copy(String name, Object whenUnset) {
        fields.put(name, row.get(name).isSet() ? row.get(name).plain() : whenUnset);
    }

    private void copy(MasterField field, Object whenUnset) {
        fields.put(field.key(), whenUnset);
        copy(field);
    }

    private void copy(MasterField field) {
        if (row.get(field).isSet()) {
            fields.put(field.key(), row.get(field).plain());
        }
    }
}
