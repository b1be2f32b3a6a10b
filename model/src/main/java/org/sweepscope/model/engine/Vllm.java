package org.sweepscope.model.engine;

import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;

/** vLLM, whose data-parallel ranks multiply the tensor-parallel ones. */
final class Vllm extends Engine {
    Vllm(RecipeRole role) {
        super(role);
    }

    private Reading<Integer> tensor() {
        return args.size("tensor-parallel-size");
    }

    private Reading<Integer> data() {
        return args.size("data-parallel-size");
    }

    @Override
    public Reading<Integer> size(Dimension dimension) {
        return switch (dimension) {
            case TP -> width();
            case EP -> experts();
            case PP -> args.size("pipeline-parallel-size");
            case DCP -> args.size("decode-context-parallel-size");
            case PCP -> args.size("prefill-context-parallel-size");
        };
    }

    private Reading<Integer> width() {
        int tensor = tensor().value();
        int data = data().value();
        return data <= 1 ? tensor() : tensor == 1 ? data() : tensor().with(data(), tensor * data);
    }

    private Reading<Integer> experts() {
        Reading<Boolean> enabled = args.flag("enable-expert-parallel");
        return enabled.value()
                ? enabled.with(width(), width().value() * size(Dimension.PCP).value())
                : enabled.as(1);
    }

    /** Masters write a data-parallel worker's {@code tp} with or without its data-parallel size. */
    @Override
    public boolean accepts(Dimension dimension, int declared) {
        return super.accepts(dimension, declared) || (dimension == Dimension.TP && declared == tensor().value());
    }

    @Override
    public Reading<Boolean> dpAttention() {
        return data().as(data().value() > 1);
    }

    @Override
    public int workersPerEngine(int declaredTp) {
        return declaredTp == tensor().value() ? data().value() : 1;
    }
}
