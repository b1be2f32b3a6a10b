package org.sweepscope.model.matrix;

import static org.sweepscope.model.matrix.ValueType.BOOLEAN;
import static org.sweepscope.model.matrix.ValueType.INTEGER;
import static org.sweepscope.model.matrix.ValueType.MAPPING;
import static org.sweepscope.model.matrix.ValueType.NAME;
import static org.sweepscope.model.matrix.ValueType.OFFLOADING;
import static org.sweepscope.model.matrix.ValueType.POSITIVE;
import static org.sweepscope.model.matrix.ValueType.SPECULATION;
import static org.sweepscope.model.matrix.ValueType.STRICT_POSITIVE;
import static org.sweepscope.model.matrix.ValueType.TEXT;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Revision;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

/** The schema of one row and its workers. */
final class RowSchema {
    private static final String BACKEND = "kv-offload-backend";
    private static final String GPUS = "gpus-per-worker";

    private final Workspace workspace;
    private final Revision revision;
    private final Row row;
    private final Entry entry;
    private final boolean multinode;
    private final List<SchemaProblem> problems = new ArrayList<>();
    private final Form form;

    RowSchema(Workspace workspace, BranchValidator validator, Row row) {
        this.workspace = workspace;
        revision = workspace.revision();
        this.row = row;
        entry = row.entry();
        // A malformed multinode is the entry's problem; its rows are then taken as they look.
        multinode = entry.get("multinode")
                .asBoolean()
                .orElseGet(() -> !row.workers().get(0).block().isEmpty());
        form = new Form(validator, row.node(), "", MasterSchema.start(row.node()), problems);
    }

    List<SchemaProblem> problems() {
        if (!(row.node() instanceof YamlMap)) {
            form.invalid(MAPPING.refusal("A row", row.node()), row.node().written());
            return problems;
        }
        if (row.scenario() == Scenario.VIDEO) {
            video();
            return problems;
        }
        concurrency();
        // Before July 2026 branches had further values, such as offline.
        form.defaulted(revision.early() ? NAME : SPECULATION, "spec-decoding");
        form.component("router", true);
        for (String name : List.of("router", "kv-p2p-transfer")) {
            if (entry.get(name).isSet()) {
                form.forbid("on both the entry and a row", name);
            }
        }
        if (multinode) {
            multinode();
        } else {
            singleNode();
        }
        if (row.scenario() == Scenario.AGENTIC) {
            offloading();
        } else {
            form.forbid("outside agentic-coding", "kv-offloading", BACKEND);
        }
        if (revision.later()) {
            recipe();
            power();
        }
        form.close();
        if (problems.stream().noneMatch(problem -> problem.kind() == SchemaProblem.Kind.INVALID)) {
            dramArithmetic();
        }
        return problems;
    }

    private void concurrency() {
        form.listOf(POSITIVE, "conc-list");
        form.optional(POSITIVE, "conc-start", "conc-end");
        boolean list = !row.get("conc-list").items().isEmpty();
        boolean range = form.has("conc-start") && form.has("conc-end");
        int start = row.get("conc-start").asInt().orElse(0);
        int end = row.get("conc-end").asInt().orElse(start);
        if (list && range) {
            form.invalid("conc-list", "is not allowed beside conc-start and conc-end. Keep one form.");
        } else if (range && start > end) {
            form.invalid("conc-start", "is " + start + ", which is above conc-end " + end + ".");
        } else if (!list && !range && !(row.get("conc-list") instanceof YamlScalar value && value.isSet())) {
            form.invalid(
                    "The row needs a non-empty conc-list, or both conc-start and conc-end.",
                    MasterSchema.start(row.node()));
        }
    }

    private void video() {
        form.required(STRICT_POSITIVE, "gpus");
        form.required(NAME, "srt-recipe");
        form.require("conc-list", "");
        form.listOf(POSITIVE, "conc-list");
        form.close();
    }

    private void singleNode() {
        form.forbid("without multinode: true", "prefill", "decode", "worker", "num-nodes", "kv-p2p-transfer");
        form.optional(INTEGER, "ep");
        form.optional(BOOLEAN, Worker.DP_ATTN);
        sizes(form);
    }

    private void multinode() {
        form.forbid("on a multinode row, whose sizes belong to its workers", "tp", "pp", "dcp-size", "pcp-size", GPUS);
        if (row.scenario() == Scenario.AGENTIC) {
            // Upstream accepts and ignores these two.
            form.optional(INTEGER, "ep");
            form.optional(BOOLEAN, Worker.DP_ATTN);
        } else {
            form.forbid("on a multinode row, whose sizes belong to its workers", "ep", Worker.DP_ATTN);
        }
        form.optional(NAME, "kv-p2p-transfer");
        boolean disagg =
                entry.get("disagg").asBoolean().orElse(entry.get("disagg").exists() && !form.has("worker"));
        if (!disagg && (form.has("worker") || entry.linksByFolder() || workspace.follows(Convention.WORKER_BLOCKS))) {
            onePool();
        } else {
            twoPools(disagg);
        }
    }

    private void onePool() {
        form.forbid("without disagg: true", "prefill", "decode");
        form.required(MAPPING, "worker");
        worker("worker");
        if (!workspace.statesGpus(row)) {
            form.require("num-nodes", "A row with a worker block states its nodes.");
        }
        form.defaulted(POSITIVE, "num-nodes");
    }

    private void twoPools(boolean disagg) {
        form.forbid(disagg ? "with disagg: true" : "without a worker block", "worker", "num-nodes");
        form.required(MAPPING, "prefill", "decode");
        worker("prefill");
        worker("decode");
        boolean prefill = row.node().at("prefill", "hardware").isSet();
        if (form.has("prefill")
                && form.has("decode")
                && prefill != row.node().at("decode", "hardware").isSet()) {
            form.invalid(prefill ? "decode" : "prefill", "has no hardware. Name it on both workers or on neither.");
        }
    }

    private void worker(String block) {
        if (!(row.get(block) instanceof YamlMap)) {
            return;
        }
        form.nested(block, worker -> {
            if (block.equals("worker")) {
                worker.defaulted(POSITIVE, Worker.COUNT);
            } else {
                worker.required(INTEGER, Worker.COUNT);
                if (worker.get(Worker.COUNT).asInt().orElse(0) < 0) {
                    worker.doubtful(Worker.COUNT, "is below 0.");
                }
            }
            sizes(worker);
            worker.required(INTEGER, "ep");
            worker.required(BOOLEAN, Worker.DP_ATTN);
            worker.optional(NAME, "hardware");
            if (revision.current() && row.offloadsToDram()) {
                worker.forbid("with kv-offloading: dram", "hardware");
            }
            settings(worker);
            if (revision.later()) {
                distributedWeights(worker, block);
            }
        });
    }

    private void sizes(Form worker) {
        worker.required(INTEGER, "tp");
        worker.defaulted(STRICT_POSITIVE, "pp", "dcp-size", "pcp-size");
        int tp = worker.get("tp").asInt().orElse(1);
        int dcp = worker.get("dcp-size").asInt().orElse(1);
        if (tp < 1) {
            worker.doubtful("tp", "is " + tp + ", so the worker has no GPU.");
        } else if (worker.get("tp").asInt().isPresent() && dcp > 0 && tp % dcp != 0) {
            worker.invalid("dcp-size", "is " + dcp + ", which does not divide tp " + tp + ".");
        }
        if (revision.later()) {
            worker.optional(POSITIVE, GPUS);
        }
        if (revision.statesGpus() && !worker.has(GPUS)) {
            worker.doubtful(GPUS, "is missing, though the other entries state it.");
        }
    }

    private void settings(Form worker) {
        worker.listOf(TEXT, "additional-settings");
        for (YamlNode item : worker.get("additional-settings").items()) {
            String name = item.text().split("=", 2)[0];
            if (entry.linksByFolder() && (name.equals("CONFIG_FILE") || name.equals("EVAL_CONFIG_FILE"))) {
                worker.invalid(
                        name + " is not allowed with srt-recipe-dir. Use "
                                + (name.equals("CONFIG_FILE") ? "srt-recipe." : "eval-srt-recipe."),
                        item.written());
            }
        }
    }

    private static void distributedWeights(Form worker, String block) {
        worker.defaulted(POSITIVE, "dwdp-size");
        if (worker.get("dwdp-size").asInt().orElse(1) <= 1) {
            return;
        }
        if (!block.equals("prefill")) {
            worker.invalid("dwdp-size", "may be above 1 only on a prefill worker.");
        } else if (worker.get(Worker.DP_ATTN).isTrue()
                || worker.get(Worker.COUNT).asInt().orElse(1) < 1
                || Stream.of(Dimension.values())
                        .anyMatch(size -> worker.get(size.field()).asInt().orElse(1) != 1)) {
            worker.invalid(
                    "dwdp-size", "above 1 needs tp, ep, pp, dcp-size and pcp-size of 1, dp-attn: false and a worker.");
        }
    }

    private void offloading() {
        if (revision.early()) {
            form.optional(TEXT, "offloading");
        } else if (!multinode) {
            form.require("kv-offloading", "Set it to none or dram.");
        }
        if (multinode) {
            form.optional(OFFLOADING, "kv-offloading");
        } else {
            form.defaulted(OFFLOADING, "kv-offloading");
        }
        if (!revision.declaresTransfer() && !revision.backendMappings()) {
            form.optional(NAME, BACKEND);
        } else {
            form.component(BACKEND, false);
        }
        if (row.offloadsToDram() && !form.has(BACKEND)) {
            form.invalid("kv-offloading", "is dram, which needs a kv-offload-backend.");
        } else if (!form.has("kv-offloading") || row.get("kv-offloading").text().equals("none")) {
            form.forbid("without kv-offloading: dram", BACKEND);
        }
    }

    private void recipe() {
        if (entry.linksByFolder()) {
            form.required(NAME, "srt-recipe");
        } else {
            form.optional(NAME, "srt-recipe");
        }
        if (multinode) {
            form.optional(NAME, "eval-srt-recipe");
        } else {
            form.forbid("without multinode: true", "eval-srt-recipe");
        }
    }

    private void power() {
        form.defaulted(BOOLEAN, "power", "cpu-power");
        if (row.scenario() == Scenario.AGENTIC) {
            form.defaulted(BOOLEAN, "require-power");
        }
        if (!multinode && row.get("power").isTrue()) {
            form.invalid("power", "is not allowed without multinode: true.");
        }
        if (multinode && row.get("cpu-power").isTrue() && !row.get("power").isTrue()) {
            form.invalid("cpu-power", "needs power: true on a multinode row.");
        }
    }

    private void dramArithmetic() {
        // A missing or malformed share is its group's problem.
        if (DramBudget.applies(workspace, row)
                && ValueType.SHARE.accepts(row.group().dramShare())
                && entry.runner().startsWith("cluster:")) {
            try {
                DramBudget.totalGb(workspace, row);
                DramBudget.decodeGb(workspace, row);
            } catch (UnreadableValue e) {
                form.invalid("kv-offloading", "is dram, but " + e.problem() + ".");
            }
        }
    }
}
