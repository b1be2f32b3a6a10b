package org.sweepscope.model.engine;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.YamlNode;

/** TensorRT-LLM, whose arguments are a nested document. */
final class TrtLlm extends Engine {
    TrtLlm(RecipeRole role) {
        super(role);
    }

    @Override
    public Reading<Integer> size(Dimension dimension) {
        return switch (dimension) {
            case TP -> args.size("tensor_parallel_size");
            case EP -> args.size("moe_expert_parallel_size");
            case PP -> args.size("pipeline_parallel_size");
            case DCP -> new Reading<>(1, args.role().argsPlace(), "TRT-LLM, which has no decode context parallelism");
            case PCP -> args.size("context_parallel_size");
        };
    }

    @Override
    public Reading<Boolean> dpAttention() {
        return args.flag("enable_attention_dp");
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
    public YamlNode acceptanceSetting() {
        return args.role().variable("TLLM_SPEC_DECODE_FORCE_NUM_ACCEPTED_TOKENS");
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
            throw new UnreadableValue(backend.span(), "TRT-LLM's default transfer depends on its version");
        }
        return List.of(new Reading<>(name, backend.span(), "the transceiver backend " + backend.text()));
    }

    private YamlNode hostCache() {
        return args.get("kv_cache_config").get("host_cache_size");
    }

    @Override
    public List<Reading<String>> offloads() {
        return hostCache().asDecimal().filter(bytes -> bytes.signum() > 0).stream()
                .map(bytes -> new Reading<>(
                        "native",
                        hostCache().span(),
                        "host_cache_size " + hostCache().text()))
                .toList();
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
