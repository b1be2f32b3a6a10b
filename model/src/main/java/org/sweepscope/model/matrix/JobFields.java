package org.sweepscope.model.matrix;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeReference;
import org.sweepscope.model.workspace.Revision;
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
    private final Revision revision;
    private final Row row;
    private final boolean multinode;
    /** In output order, with places held for the two fields that differ between the jobs of a row. */
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    JobFields(Workspace workspace, Row row) {
        this.workspace = workspace;
        this.revision = workspace.revision();
        this.row = row;
        multinode = row.entry().multinode();
        requireWorkers();
        for (String name : List.of("image", "model", "model-prefix", "precision", "framework", "runner")) {
            YamlNode value = row.entry().get(name);
            if (value.text().isEmpty()) {
                throw new UnreadableValue(value, name, "text");
            }
            fields.put(name, value.plain());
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
        if (multinode && !row.get("worker").isSet()) {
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
        YamlNode group = row.group().node();
        long length = (long) UnreadableValue.integer(group.get("isl"), "isl")
                + UnreadableValue.integer(group.get("osl"), "osl");
        fields.put("isl", group.get("isl").plain());
        fields.put("osl", group.get("osl").plain());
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
        copy("disagg", row.entry().node(), false);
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
        if (revision.early() && !row.get("kv-offloading").isSet()) {
            copy("offloading", row.node(), "none");
        } else {
            copy("kv-offloading", row.node(), "none");
            dram();
        }
        copy("duration", row.group().node(), AGENTIC_SECONDS);
        fields.put(Job.EXP_NAME, null);
        if (multinode) {
            copy("disagg", row.entry().node(), false);
        }
        fields.put("scenario-type", row.scenario().key());
        copyIfSet("kv-offload-backend", row.get("kv-offload-backend"));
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
        copyIfSet("gpus-per-worker", row.get("gpus-per-worker"));
        fields.put("tp", row.get("tp").plain());
        for (Dimension size : LATER_SIZES) {
            if (revision.declaresPipelineAndContext() || row.get(size.field()).isSet()) {
                copy(size.field(), row.node(), 1);
            }
        }
    }

    private void expertsAndSpeculation() {
        copy("ep", row.node(), 1);
        copy(Worker.DP_ATTN, row.node(), false);
        copy("spec-decoding", row.node(), "none");
    }

    private void workers() {
        copy("spec-decoding", row.node(), "none");
        if (!row.get("worker").isSet()) {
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
        if (revision.declaresPipelineAndContext()) {
            LATER_SIZES.forEach(size -> worker.putIfAbsent(size.field(), 1));
        }
        return worker;
    }

    private void optional() {
        copyIfSet("router", row.inherited("router"));
        if (multinode) {
            copyIfSet("kv-p2p-transfer", row.inherited("kv-p2p-transfer"));
        }
        for (String flag : List.of("power", "cpu-power", "require-power")) {
            if (row.get(flag).or(row.group().node().get(flag)).isTrue()) {
                fields.put(flag, true);
            }
        }
        recipe("srt-recipe", false);
        recipe("eval-srt-recipe", true);
        if (NodeCount.isGenerated(workspace, row)) {
            NodeCount.of(workspace, row).ifPresent(nodes -> fields.put(Job.NODE_COUNT, nodes));
        }
    }

    private void recipe(String field, boolean eval) {
        if (!row.get(field).isSet()) {
            return;
        }
        RecipeReference reference = RecipeReference.of(row, eval, workspace.layout(), workspace.tree())
                .filter(found -> !found.path().isEmpty())
                .orElseThrow(() -> new UnreadableValue(row.get(field), field, "a plain relative path"));
        String path = reference.path().substring(workspace.layout().project().length());
        fields.put(field, reference.selector().isEmpty() ? path : path + ":" + reference.selector());
    }

    private void copy(String name, YamlNode from, Object whenUnset) {
        fields.put(name, from.get(name).isSet() ? from.get(name).plain() : whenUnset);
    }

    private void copyIfSet(String name, YamlNode value) {
        if (value.isSet()) {
            fields.put(name, value.plain());
        }
    }
}
