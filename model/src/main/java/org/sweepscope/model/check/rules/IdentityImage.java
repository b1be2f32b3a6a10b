package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Images;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class IdentityImage extends RecipeRule {
    IdentityImage() {
        super(
                "identity-image",
                Severity.WARNING,
                "The recipe's `identity.container.image` is the entry's `image`. A digest on one side only is fine.",
                "The recipe claims to run another image than the results name.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        YamlNode image = row.get(MasterField.IMAGE);
        YamlNode identity = recipe.at("identity", "container", "image");
        if (!image.isSet() || !identity.isSet()) {
            return Verdict.NOT_APPLICABLE;
        }
        String declared = Images.canonical(image.text());
        if (Images.same(image.text(), identity.text())) {
            return Verdict.AGREE;
        }
        Verdict wrong = Verdict.disagree(
                "image is %s, but the recipe's identity says %s. Update the identity, or the entry's image."
                        .formatted(image.text(), identity.text()),
                image.written(),
                identity.span());
        boolean masterImageRuns =
                Images.canonical(recipe.at("model", "container").text()).equals(declared);
        return masterImageRuns
                ? RecipeFixes.set(wrong, scope, identity, image.text().replaceFirst("#", "/"))
                : wrong;
    }
}
