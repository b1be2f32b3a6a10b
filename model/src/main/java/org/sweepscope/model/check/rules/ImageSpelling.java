package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.check.MultinodeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Images;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class ImageSpelling extends MultinodeRule {
    ImageSpelling() {
        super(
                "image-spelling",
                Severity.WARNING,
                "The recipe's `model.container` is, byte for byte, the name that the launcher registers for the image.",
                "The imported copy is not found, so every node pulls the image again.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        YamlNode image = row.get(MasterField.IMAGE);
        YamlNode container = recipe.at("model", "container");
        if (!container.isSet() || !Images.canonical(image.text()).equals(Images.canonical(container.text()))) {
            return Verdict.NOT_APPLICABLE;
        }
        List<String> registered = Images.registered(row.entry(), recipe);
        if (registered.contains(container.text())) {
            return Verdict.AGREE;
        }
        return RecipeFixes.set(
                Verdict.disagree(
                        "The launcher registers the image as %s, but the recipe spells it %s. Use the registered spelling."
                                .formatted(registered.get(0), container.text()),
                        image.written(),
                        container.span()),
                scope,
                container,
                registered.get(0));
    }
}
