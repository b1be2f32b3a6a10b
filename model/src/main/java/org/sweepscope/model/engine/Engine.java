package org.sweepscope.model.engine;

import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.UnreadableValue;

/** What one role of a recipe really runs, in the master config's terms. Malformed arguments throw {@link UnreadableValue}. */
public abstract sealed class Engine permits Vllm, Sglang, TrtLlm {
    final Arguments args;

    Engine(RecipeRole role) {
        args = new Arguments(role);
    }

    /** Throws {@link UnreadableValue} for an engine that Sweepscope does not know. */
    public static Engine of(RecipeRole role) {
        return switch (role.engineName()) {
            case "vllm" -> new Vllm(role);
            case "sglang" -> new Sglang(role);
            case "trtllm" -> new TrtLlm(role);
            default -> throw unknown(role, "the arguments of " + role.engineName() + " are not known");
        };
    }

    static UnreadableValue unknown(RecipeRole role, String problem) {
        return new UnreadableValue(role.engineNode().span(), problem);
    }

    public final Arguments arguments() {
        return args;
    }

    /** The value that the master field should have. */
    public abstract Reading<Integer> size(Dimension dimension);

    /** Whether the master may say {@code declared}: some layouts have two accepted spellings. */
    public boolean accepts(Dimension dimension, int declared) {
        return declared == size(dimension).value();
    }

    public abstract Reading<Boolean> dpAttention();

    public boolean acceptsDpAttention(boolean declared) {
        // Attention on one rank is the same with and without data parallelism.
        return declared == dpAttention().value() || size(Dimension.TP).value() == 1;
    }

    /** Into how many workers the master may split one of the recipe's, given the {@code tp} that it declares. */
    public int workersPerEngine(int declaredTp) {
        return 1;
    }

    /** The GPUs that one worker needs. */
    public int gpus() {
        return size(Dimension.TP).value()
                * size(Dimension.PP).value()
                * size(Dimension.PCP).value();
    }
}
