package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.scripts.ScriptRecipe.Topic;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.YamlNode;

final class ChatTemplate extends ServerRule {
    ChatTemplate() {
        super(
                "chat-template",
                Severity.ERROR,
                "A row that speculates is measured through the model's chat template.",
                "Drafts are accepted at another rate on raw prompts, so the speed-up is not the one that users would see.");
        policy();
    }

    @Override
    protected List<Topic> topics(Row row) {
        return row.scenario() == Scenario.AGENTIC ? List.of() : List.of(Topic.CHAT_TEMPLATE);
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.speculates();
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        if (Acceptance.of(row, recipe).isEmpty()) {
            return Verdict.unknown("its server is not seen to speculate");
        }
        if (row.scenario() == Scenario.AGENTIC) {
            return Verdict.agree("The agentic replay sends chat requests.");
        }
        YamlNode stated =
                recipe.at("benchmark", "use_chat_template").or(recipe.at("benchmark", "env", "USE_CHAT_TEMPLATE"));
        if (!stated.isSet()) {
            // sa-bench applies the template unless it is told not to, and the launcher tells a single-node client to.
            return recipe.at("benchmark", "type").text().equals("sa-bench")
                            || !row.entry().multinode()
                    ? Verdict.agree("The client applies the chat template by default.")
                    : Verdict.unknown("the recipe does not say whether its client applies the chat template");
        }
        if (stated.isTrue()) {
            return Verdict.agree("The " + holder(recipe) + " has the client apply the chat template.");
        }
        return Verdict.disagree(
                "The row speculates, but the client sends raw prompts. "
                        + (holder(recipe).equals("script")
                                ? "Pass --use-chat-template to it."
                                : "Turn the chat template on."),
                row.place(MasterField.SPEC_DECODING),
                stated.span());
    }
}
