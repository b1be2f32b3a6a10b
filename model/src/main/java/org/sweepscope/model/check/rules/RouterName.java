package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class RouterName extends RecipeRule {
    RouterName() {
        super(
                "router-name",
                Severity.WARNING,
                "`router.name` is `dynamo-router` exactly when the recipe's frontend is Dynamo.",
                "The results name a router that did not run.");
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.get(MasterField.ROUTER).get("name").isSet();
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        YamlNode name = row.get(MasterField.ROUTER).get("name");
        YamlNode type = recipe.at("frontend", "type");
        String frontend = type.isSet() ? type.text() : "dynamo";
        return name.text().equals(RouterVersion.DYNAMO_ROUTER) == frontend.equals("dynamo")
                ? Verdict.AGREE
                : Verdict.disagree(
                        "router name is %s, but the recipe's frontend is %s. Correct the name, or the recipe's frontend.type."
                                .formatted(name.text(), frontend),
                        name.written(),
                        type.span());
    }
}
