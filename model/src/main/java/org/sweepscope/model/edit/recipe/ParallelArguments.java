package org.sweepscope.model.edit.recipe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.engine.Arguments;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.YamlPath;

/** The engine arguments that make a role run a worker's parallelism: the inverse of {@link Engine#size}. */
final class ParallelArguments {
    private final Engine engine;
    private final Arguments args;
    private final RolePaths paths;
    private final Parallelism wanted;
    private final Set<Dimension> wrong = EnumSet.noneOf(Dimension.class);
    private final boolean attentionWrong;
    private final List<Setting> settings = new ArrayList<>();

    ParallelArguments(Row row, Worker worker, RecipeRole role) {
        engine = Engine.of(role, row);
        args = engine.arguments();
        paths = new RolePaths(role);
        wanted = worker.pool().parallelism();
        for (Dimension dimension : Dimension.values()) {
            try {
                if (!engine.accepts(dimension, Math.max(1, worker.size(dimension)))) {
                    wrong.add(dimension);
                }
            } catch (UnreadableValue notKnownOfThisEngine) {
                // There is no argument to set.
            }
        }
        attentionWrong = wrong.contains(Dimension.TP)
                ? engine.dpAttention().value() != wanted.dpAttention()
                : !engine.acceptsDpAttention(wanted.dpAttention());
        switch (role.engineName()) {
            case "sglang" -> sglang();
            case "vllm" -> vllm();
            case "trtllm" -> trtllm();
            case "atom" -> atom();
            case "tokenspeed" -> tokenSpeed();
            default -> wrong.clear();
        }
    }

    List<Setting> settings() {
        return settings;
    }

    /** The GPUs of one worker once the settings are made. */
    int gpus(Worker worker) {
        return Collections.disjoint(wrong, List.of(Dimension.TP, Dimension.PP, Dimension.PCP)) && !attentionWrong
                ? engine.gpus()
                : worker.derivedGpus();
    }

    private void sglang() {
        String[] tensor = {"tensor-parallel-size", "tp-size", "tp"};
        String[] data = {"data-parallel-size", "dp-size", "dp"};
        int ranks = wanted.tp() * wanted.pcp();
        boolean resized = wrong.contains(Dimension.TP) || wrong.contains(Dimension.PCP);
        if (resized) {
            size(ranks, tensor);
        }
        if (wrong.contains(Dimension.PCP)) {
            size(wanted.pcp(), "attn-cp-size", "attention-context-parallel-size");
            flag(wanted.pcp() > 1, "enable-prefill-cp");
        }
        size(Dimension.EP, wanted.ep(), "expert-parallel-size", "ep-size", "ep");
        size(Dimension.PP, wanted.pp(), "pipeline-parallel-size", "pp-size");
        size(Dimension.DCP, wanted.dcp(), "dcp-size", "decode-context-parallel-size");
        if (attentionWrong) {
            flag(wanted.dpAttention(), "enable-dp-attention");
            size(wanted.dpAttention() ? ranks : 1, data);
            size(1, "attn-dp-size", "attention-data-parallel-size");
        } else if (resized && args.flag("enable-dp-attention").value()) {
            int now = args.size(data).value();
            size(now == args.size(tensor).value() || ranks % Math.max(1, now) != 0 ? ranks : now, data);
        }
    }

    private void vllm() {
        width("tensor-parallel-size");
        flag(Dimension.EP, wanted.ep() > 1, "enable-expert-parallel");
        size(Dimension.PP, wanted.pp(), "pipeline-parallel-size");
        size(Dimension.DCP, wanted.dcp(), "decode-context-parallel-size");
        size(Dimension.PCP, wanted.pcp(), "prefill-context-parallel-size");
    }

    private void tokenSpeed() {
        width("attn-tp-size", "tensor-parallel-size");
        size(Dimension.EP, wanted.ep(), "ep-size", "expert-parallel-size");
        size(Dimension.PP, wanted.pp(), "pipeline-parallel-size");
        size(Dimension.DCP, wanted.dcp(), "decode-context-parallel-size");
    }

    /** The master's {@code tp} is the tensor-parallel size times the data-parallel one. */
    private void width(String... tensorNames) {
        if (wrong.contains(Dimension.TP) || attentionWrong) {
            int now = Math.max(1, args.size(tensorNames).value());
            boolean keeps = !attentionWrong && now < wanted.tp() && wanted.tp() % now == 0;
            int tensor = !wanted.dpAttention() ? wanted.tp() : keeps ? now : 1;
            size(tensor, tensorNames);
            size(Math.max(1, wanted.tp()) / Math.max(1, tensor), "data-parallel-size");
        }
    }

    private void trtllm() {
        boolean resized = !Collections.disjoint(wrong, List.of(Dimension.TP, Dimension.DCP, Dimension.PCP));
        if (resized) {
            size(Math.max(1, wanted.tp() / Math.max(1, wanted.dcp())), "tensor_parallel_size");
            size(Math.max(wanted.dcp(), wanted.pcp()), "context_parallel_size");
        }
        if (wrong.contains(Dimension.DCP)) {
            YamlPath config = paths.argument("cp_config");
            settings.add(wanted.dcp() > 1 ? new Setting(config.key("cp_type"), "HELIX") : new Setting(config, null));
        }
        // The experts' two sizes multiply to all ranks, and either gives the other.
        boolean split = args.get("moe_tensor_parallel_size").asInt().orElse(0) > 0;
        if (split && (resized || wrong.contains(Dimension.EP))) {
            size(Math.max(1, wanted.tp() * wanted.pcp() / Math.max(1, wanted.ep())), "moe_tensor_parallel_size");
        }
        if (!split || args.get("moe_expert_parallel_size").isSet()) {
            size(Dimension.EP, wanted.ep(), "moe_expert_parallel_size");
        }
        size(Dimension.PP, wanted.pp(), "pipeline_parallel_size");
        if (attentionWrong) {
            flag(wanted.dpAttention(), "enable_attention_dp");
        }
    }

    private void atom() {
        size(Dimension.PP, wanted.pp(), "pipeline-parallel-size");
        flag(Dimension.EP, wanted.ep() > 1, "enable-expert-parallel");
        size(Dimension.DCP, wanted.dcp(), "decode-context-parallel-size");
        if (attentionWrong) {
            flag(wanted.dpAttention(), "enable-dp-attention");
        }
    }

    private void size(Dimension dimension, int size, String... names) {
        if (wrong.contains(dimension)) {
            size(Math.max(1, size), names);
        }
    }

    private void size(int size, String... names) {
        if (args.size(names).value() != size) {
            settings.add(new Setting(paths.argument(names), size));
        }
    }

    private void flag(Dimension dimension, boolean on, String name) {
        if (wrong.contains(dimension)) {
            flag(on, name);
        }
    }

    private void flag(boolean on, String name) {
        if (args.flag(name).value() != on) {
            settings.add(new Setting(paths.argument(name), on));
        }
    }
}
