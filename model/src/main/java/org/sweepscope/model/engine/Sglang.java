package org.sweepscope.model.engine;

import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;

/** SGLang, whose attention ranks (data or context parallel) share the tensor-parallel GPUs. */
final class Sglang extends Engine {
    Sglang(RecipeRole role) {
        super(role);
    }

    private Reading<Integer> tensor() {
        return args.size("tensor-parallel-size", "tp-size", "tp");
    }

    private Reading<Integer> data() {
        return args.size("data-parallel-size", "dp-size", "dp");
    }

    private Reading<Boolean> dpFlag() {
        return args.flag("enable-dp-attention");
    }

    @Override
    public Reading<Integer> size(Dimension dimension) {
        return switch (dimension) {
            case TP -> width();
            case EP -> args.size("expert-parallel-size", "ep-size", "ep");
            case PP -> args.size("pipeline-parallel-size", "pp-size");
            case DCP -> args.size("dcp-size", "decode-context-parallel-size");
            case PCP -> args.size("attn-cp-size", "attention-context-parallel-size");
        };
    }

    private Reading<Integer> width() {
        Reading<Integer> context = size(Dimension.PCP);
        return context.value() > 1 ? tensor().with(context, Math.max(1, tensor().value() / context.value())) : tensor();
    }

    /** An all-to-all backend spreads the experts over all tensor-parallel ranks, whatever the expert size says. */
    @Override
    public boolean accepts(Dimension dimension, int declared) {
        String backend = args.text("moe-a2a-backend").value();
        boolean allToAll = !backend.isEmpty() && !backend.equalsIgnoreCase("none");
        return super.accepts(dimension, declared)
                || (dimension == Dimension.EP && allToAll && declared == tensor().value());
    }

    @Override
    public Reading<Boolean> dpAttention() {
        Reading<Integer> attention = args.size("attn-dp-size");
        if (attention.value() > 1) {
            return attention.as(true);
        }
        return dpFlag().value() ? dpFlag().with(data(), data().value() > 1) : dpFlag();
    }

    /** With the flag and one data-parallel rank, either label is fair. */
    @Override
    public boolean acceptsDpAttention(boolean declared) {
        return super.acceptsDpAttention(declared) || (declared && dpFlag().value());
    }

    /** Without DP attention, each data-parallel rank is a whole replica. */
    @Override
    public int gpus() {
        return tensor().value() * size(Dimension.PP).value() * (dpFlag().value() ? 1 : data().value());
    }
}
