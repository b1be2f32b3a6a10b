package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.Fix;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class RouterVersion extends RecipeRule {
    static final String DYNAMO_ROUTER = "dynamo-router";

    RouterVersion() {
        super(
                "router-version",
                Severity.WARNING,
                "The Dynamo router's `version` is the recipe's Dynamo pin or, with no pin, its `identity.frameworks.dynamo`.",
                "The results name a router version that did not run.");
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        YamlNode router = row.get(MasterField.ROUTER);
        return router.get("name").text().equals(DYNAMO_ROUTER)
                && router.get("version").isSet();
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        YamlNode version = row.get(MasterField.ROUTER).get("version");
        YamlNode identity = recipe.at("identity", "frameworks", "dynamo");
        YamlNode source = recipe.dynamoPin().or(identity);
        if (!source.isSet()) {
            return Verdict.unknown("the recipe states no Dynamo version");
        }
        DynamoVersion declared = new DynamoVersion(version.text());
        DynamoVersion runs = new DynamoVersion(source.text());
        // Only the recipe's identity can say that a commit and a release are the same code.
        if (declared.matches(runs)
                || (!declared.sameKind(runs) && declared.matches(new DynamoVersion(identity.text())))) {
            return Verdict.AGREE;
        }
        String advice = declared.sameKind(runs)
                ? "Set the version to " + runs.text() + ", or pin " + declared.text() + " in the recipe."
                : "Copy the pin; or, if both are the same code, say so in identity.frameworks.dynamo.";
        Verdict wrong = Verdict.disagree(
                "router version is %s, but the recipe %s Dynamo %s. %s"
                        .formatted(
                                declared.text(), recipe.dynamoPin().isSet() ? "pins" : "expects", runs.text(), advice),
                version.written(),
                source.span());
        return declared.sameKind(runs)
                ? wrong.fixedBy(new Fix.SetValue(
                        row.entry().file(), row.path(MasterField.ROUTER).key("version"), runs.text()))
                : wrong;
    }
}
