package org.sweepscope.model.engine;

import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;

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
}
