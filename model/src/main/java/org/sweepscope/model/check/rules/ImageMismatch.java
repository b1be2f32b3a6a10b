package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.MultinodeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Images;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class ImageMismatch extends MultinodeRule {
    ImageMismatch() {
        super(
                "image-mismatch",
                Severity.ERROR,
                "The entry's `image` is the recipe's `model.container`.",
                "The recipe's image runs, and the results are published under the master's.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        YamlNode image = row.entry().get("image");
        YamlNode container = recipe.at("model", "container");
        if (!image.isSet() || !container.isSet()) {
            return Verdict.NOT_APPLICABLE;
        }
        if (Images.canonical(image.text()).equals(Images.canonical(container.text()))) {
            return Verdict.AGREE;
        }
        if (Images.isAlias(scope.workspace(), row.entry(), container.text())) {
            return Verdict.unknown("the container is a launcher's alias");
        }
        return Verdict.disagree(
                "image is %s, but the recipe runs %s. Make them equal.".formatted(image.text(), container.text()),
                image.written(),
                container.span());
    }
}
