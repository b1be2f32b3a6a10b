package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class SetupScript extends RecipeRule {
    SetupScript() {
        super(
                "setup-script",
                Severity.INFO,
                "The recipe runs no setup script.",
                "A script can patch the engine, so what runs may not be the image; a reviewer should read it.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        YamlNode script = recipe.at("setup_script");
        return script.isSet()
                ? Verdict.disagree("The recipe runs the setup script " + script.text() + ".", script.span())
                : Verdict.AGREE;
    }
}
