package org.sweepscope.model.check.rules;

import java.util.Locale;
import org.sweepscope.model.check.RoleRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Worker;

/** The rules that compare one parallel size with the engine's arguments. */
final class SizeMismatch extends RoleRule {
    private static final String WRONG_LABEL = "The results are published under the wrong parallelism.";
    private static final String WRONG_COUNT =
            "The results are published under the wrong parallelism, and agentic throughput per GPU is wrong.";

    private final Dimension dimension;

    private SizeMismatch(Dimension dimension, Severity severity, String name, String consequence) {
        super(
                dimension.name().toLowerCase(Locale.ROOT) + "-mismatch",
                severity,
                "Each role's `" + dimension.field() + "` is the " + name + " size that the recipe runs.",
                consequence);
        misstates(Misstated.LABEL);
        this.dimension = dimension;
    }

    static SizeMismatch tp() {
        return new SizeMismatch(Dimension.TP, Severity.ERROR, "tensor-parallel", WRONG_COUNT);
    }

    static SizeMismatch ep() {
        return new SizeMismatch(Dimension.EP, Severity.WARNING, "expert-parallel", WRONG_LABEL);
    }

    static SizeMismatch dcp() {
        return new SizeMismatch(Dimension.DCP, Severity.ERROR, "decode-context-parallel", WRONG_LABEL);
    }

    static SizeMismatch pp() {
        return new SizeMismatch(Dimension.PP, Severity.ERROR, "pipeline-parallel", WRONG_COUNT);
    }

    static SizeMismatch pcp() {
        return new SizeMismatch(Dimension.PCP, Severity.ERROR, "prefill-context-parallel", WRONG_COUNT);
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        boolean alwaysDeclared = dimension == Dimension.TP || dimension == Dimension.EP;
        return super.appliesTo(scope, row)
                && (alwaysDeclared || scope.workspace().follows(Convention.PIPELINE_AND_CONTEXT_SIZES));
    }

    @Override
    protected Verdict judge(Row row, Worker worker, RecipeRole role) {
        Engine engine = Engine.of(role, row);
        int declared = worker.size(dimension);
        boolean noExperts = dimension == Dimension.EP && declared == 0;
        if (engine.accepts(dimension, noExperts ? 1 : declared)) {
            return Verdict.AGREE;
        }
        Reading<Integer> runs = engine.size(dimension);
        Verdict wrong = mismatch(worker, role, dimension.field(), declared, runs, resizing(engine, worker));
        // Where the recipe has no expert parallelism, its author may as well have forgotten the argument.
        return dimension == Dimension.EP && runs.value() == 1 ? wrong.withoutFix() : wrong;
    }
}
