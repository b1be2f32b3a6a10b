package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class IdentityDynamo extends RecipeRule {
    IdentityDynamo() {
        super(
                "identity-dynamo",
                Severity.WARNING,
                "The recipe's `identity.frameworks.dynamo` is its Dynamo pin.",
                "The recipe claims another Dynamo than it installs.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        YamlNode identity = recipe.at("identity", "frameworks", "dynamo");
        YamlNode pin = recipe.dynamoPin();
        if (!identity.isSet() || !pin.isSet()) {
            return Verdict.NOT_APPLICABLE;
        }
        DynamoVersion claimed = new DynamoVersion(identity.text());
        DynamoVersion pinned = new DynamoVersion(pin.text());
        if (!claimed.sameKind(pinned)) {
            return Verdict.unknown("one is a commit and the other a release");
        }
        return claimed.matches(pinned)
                ? Verdict.AGREE
                : RecipeFixes.set(
                        Verdict.disagree(
                                "The recipe's identity says Dynamo %s, but it pins %s. Update the identity, or the pin."
                                        .formatted(identity.text(), pin.text()),
                                identity.span(),
                                pin.span()),
                        scope,
                        identity,
                        pin.text());
    }
}
