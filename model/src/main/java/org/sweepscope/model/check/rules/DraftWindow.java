package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.OptionalInt;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Arguments;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.YamlNode;

final class DraftWindow extends RecipeRule {
    private static final String STEPS = "speculative-num-steps";
    private static final String WINDOW = "speculative-num-draft-tokens";
    private static final String BRANCHES = "speculative-eagle-topk";

    DraftWindow() {
        super(
                "draft-window",
                Severity.ERROR,
                "Where an agentic row speculates on TokenSpeed, or with Qwen3.5 on SGLang, `speculative-num-draft-tokens` is "
                        + "`speculative-num-steps` + 1 and `speculative-eagle-topk` is 1.",
                "The golden acceptance length holds only for a chain of that many drafts, so the launcher stops.");
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.scenario() == Scenario.AGENTIC && row.speculates();
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        String engine = recipe.generation().map(RecipeRole::engineName).orElse("");
        YamlNode policy = UpstreamFacts.policy("draft-window").get(engine);
        Acceptance acceptance = recipe.schema() > 1 && policy.isSet()
                ? Acceptance.of(row, recipe).orElse(null)
                : null;
        List<String> methods = policy.at("methods", row.entry().modelPrefix()).texts();
        if (acceptance == null
                || !(policy.get("every-model").isTrue()
                        || methods.contains(acceptance.speculation().method().value()))) {
            return Verdict.NOT_APPLICABLE;
        }
        Arguments args = acceptance.engine().arguments();
        Reading<Integer> steps = acceptance.speculation().requireDraftLength();
        Verdict window = require(
                args,
                WINDOW,
                steps.value() + 1,
                STEPS + " " + steps.value() + " needs the drafts and the token that verifies them");
        return policy.get("needs-topk").isTrue() || args.get(BRANCHES).isSet()
                ? window.and(require(args, BRANCHES, 1, "the golden length is for a single chain of drafts"))
                : window;
    }

    private static Verdict require(Arguments args, String name, int wanted, String why) {
        Reading<String> runs = args.text(name);
        return args.get(name).asInt().equals(OptionalInt.of(wanted))
                ? Verdict.AGREE
                : Verdict.disagree(
                        "The recipe runs %s, but %s. Set %s: %d.".formatted(runs.evidence(), why, name, wanted),
                        runs.place());
    }
}
