package org.sweepscope.model.engine;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.YamlNode;

/** TensorRT-LLM, whose arguments are a nested document. */
final class TrtLlm extends Engine {
    private static final String ACCEPTED = "TLLM_SPEC_DECODE_FORCE_NUM_ACCEPTED_TOKENS";

    TrtLlm(RecipeRole role) {
        super(role);
    }

    @Override
    public Reading<Integer> size(Dimension dimension) {
        return switch (dimension) {
            case TP -> Reading.product(tensor(), size(Dimension.DCP));
            case EP -> experts();
            case PP -> args.size("pipeline_parallel_size");
            case DCP -> helix() ? context() : new Reading<>(1, args.role().argsPlace(), "TRT-LLM without Helix");
            case PCP -> helix() ? new Reading<>(1, context().place(), "Helix, which is for decode") : context();
        };
    }

    private Reading<Integer> tensor() {
        return args.size("tensor_parallel_size");
    }

    private Reading<Integer> context() {
        return args.size("context_parallel_size");
    }

    /** Helix splits the context in decode. The master's {@code tp} counts its ranks, as {@code dcp-size} adds no GPUs. */
    private boolean helix() {
        return args.get("cp_config").get("cp_type").text().equalsIgnoreCase("helix");
    }

    /** Without an expert size, the experts get the ranks that their tensor size leaves. Below 1 is unset. */
    private Reading<Integer> experts() {
        Reading<Integer> stated = args.size("moe_expert_parallel_size");
        if (args.get("moe_expert_parallel_size").isSet() && stated.value() > 0) {
            return stated;
        }
        Reading<Integer> split = args.size("moe_tensor_parallel_size");
        Reading<Integer> ranks = Reading.product(tensor(), context());
        return args.get("moe_tensor_parallel_size").isSet() && split.value() > 0
                ? split.with(ranks, Math.max(1, ranks.value() / split.value()))
                : stated.as(1);
    }

    @Override
    public Reading<Boolean> dpAttention() {
        return args.flag("enable_attention_dp");
    }

    /** Each rank of DP attention fills a batch of its own, and each pipeline stage holds one. */
    @Override
    public Optional<Reading<Integer>> capacity() {
        Reading<Integer> ranks =
                dpAttention().value() ? tensor().with(dpAttention(), tensor().value()) : tensor().as(1);
        return limit("max_batch_size", Reading.product(ranks, size(Dimension.PP)));
    }

    @Override
    public List<Requirement> singleNodeRequirements(Worker job) {
        return List.of(
                Requirement.of(job, Dimension.TP, args.requiredSize("tensor_parallel_size")),
                Requirement.of(job, Dimension.EP, args.requiredSize("moe_expert_parallel_size")),
                new Requirement("pp", 1, size(Dimension.PP)),
                new Requirement(Worker.DP_ATTN, job.dpAttention(), dpAttention()));
    }

    @Override
    void resize(Resize to) {
        Parallelism wanted = to.wanted;
        boolean resized = to.isWrong(Dimension.TP, Dimension.DCP, Dimension.PCP);
        if (resized) {
            to.size(Math.max(1, wanted.tp() / Math.max(1, wanted.dcp())), "tensor_parallel_size");
            to.size(Math.max(wanted.dcp(), wanted.pcp()), "context_parallel_size");
        }
        if (to.isWrong(Dimension.DCP)) {
            to.set(wanted.dcp() > 1 ? "cp_type" : "", wanted.dcp() > 1 ? "HELIX" : null, "cp_config");
        }
        // The experts' two sizes multiply to all ranks, and either gives the other.
        boolean split = args.get("moe_tensor_parallel_size").asInt().orElse(0) > 0;
        if (split && (resized || to.isWrong(Dimension.EP))) {
            to.size(Math.max(1, wanted.tp() * wanted.pcp() / Math.max(1, wanted.ep())), "moe_tensor_parallel_size");
        }
        if (!split || args.get("moe_expert_parallel_size").isSet()) {
            to.size(Dimension.EP, "moe_expert_parallel_size");
        }
        to.size(Dimension.PP, "pipeline_parallel_size");
        to.attentionFlag("enable_attention_dp");
    }

    @Override
    public Optional<Speculation> speculation() {
        YamlNode config = args.get("speculative_config");
        YamlNode type = config.get("decoding_type");
        return config.fields().isEmpty()
                ? Optional.empty()
                : Optional.of(Speculation.of(
                        new Reading<>(type.text(), type.span(), type.text()),
                        config.get("max_draft_len").or(config.get("num_nextn_predict_layers")),
                        0,
                        config.get("speculative_model")
                                .or(config.get("speculative_model_dir"))
                                .text(),
                        "",
                        config.get("use_relaxed_acceptance_for_thinking").isTrue() ? "relaxed" : "standard"));
    }

    @Override
    public List<RoleChange> forcing(BigDecimal length) {
        return List.of(RoleChange.ofVariable(
                ACCEPTED, length.subtract(acceptanceOffset()).toPlainString()));
    }

    @Override
    public YamlNode acceptanceSetting() {
        return args.role().variable(ACCEPTED);
    }

    /** The variable counts accepted drafts; the acceptance length also counts the token that the model adds. */
    @Override
    public BigDecimal acceptanceOffset() {
        return BigDecimal.ONE;
    }

    @Override
    public List<Reading<String>> transfers() {
        YamlNode backend = args.get("cache_transceiver_config").get("backend");
        String name = backend.text().toLowerCase(Locale.ROOT);
        if (name.isEmpty() || name.equals("default")) {
            throw UnreadableValue.unknownFeature(
                    backend.span(), "TRT-LLM's default transfer, which depends on its version");
        }
        return List.of(new Reading<>(name, backend.span(), "the transceiver backend " + backend.text()));
    }

    private YamlNode hostCache() {
        return args.get("kv_cache_config").get("host_cache_size");
    }

    @Override
    public List<Reading<String>> offloads() {
        YamlNode size = hostCache();
        // The launcher replaces a reference such as @dram.per-gpu-bytes with a size.
        boolean on = size.text().startsWith("@")
                || size.asDecimal().filter(bytes -> bytes.signum() > 0).isPresent();
        return on ? List.of(new Reading<>("native", size.span(), "host_cache_size " + size.text())) : List.of();
    }

    @Override
    public boolean wouldShow(String offloadBackend) {
        return offloadBackend.equals("native");
    }

    @Override
    public Reading<BigDecimal> hostMemory() {
        return gigabytes(hostCache(), 1);
    }

    @Override
    public YamlNode lengthLimit() {
        return args.get("max_seq_len");
    }
}
