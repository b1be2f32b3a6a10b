package org.sweepscope.model.check.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.check.Fix;
import org.sweepscope.model.check.MultinodeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Images;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlNode;

final class ImageMismatch extends MultinodeRule {
    private static final Pattern RELEASE = Pattern.compile(":v?(\\d{1,9}(?:\\.\\d{1,9})+)");

    ImageMismatch() {
        super(
                "image-mismatch",
                Severity.ERROR,
                "The entry's `image` is the recipe's `model.container`. Where roles have a `container` each, decode's is the `image` and prefill's the row's `PREFILL_IMAGE`; "
                        + "a frontend on yet another image is a warning.",
                "The recipe's image runs, and the results are published under the master's.");
        misstates(Misstated.LABEL);
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        List<RecipeRole> own = recipe.roles().stream()
                .filter(role -> role.own("container").isSet())
                .toList();
        return shared(scope, row, recipe)
                .and(Verdict.all(own, role -> ofRole(scope, row, role)))
                .and(frontend(row, recipe, own));
    }

    private static Verdict ofRole(Scope scope, Row row, RecipeRole role) {
        YamlNode declared = Images.declaredFor(row, role.role());
        YamlNode container = role.own("container");
        if (!declared.isSet()) {
            return Verdict.NOT_APPLICABLE;
        }
        return Images.same(declared.text(), container.text())
                ? Verdict.AGREE
                : differs(
                        scope,
                        row,
                        declared,
                        container,
                        role.role() == Role.PREFILL ? "PREFILL_IMAGE" : "image",
                        "the " + role.role() + " role");
    }

    /** Beside a single image, recipes often give their router another on purpose. */
    private static Verdict frontend(Row row, Recipe recipe, List<RecipeRole> own) {
        YamlNode container = recipe.at("frontend", "container_image");
        YamlNode image = row.get(MasterField.IMAGE);
        if (own.isEmpty()
                || !container.isSet()
                || Images.same(image.text(), container.text())
                || own.stream()
                        .anyMatch(role -> Images.same(role.own("container").text(), container.text()))) {
            return Verdict.NOT_APPLICABLE;
        }
        return Verdict.disagree(
                        "image is %s, but the frontend runs %s, which no role does. Correct the entry's image, or the recipe's frontend.container_image."
                                .formatted(image.text(), container.text()),
                        image.written(),
                        container.span())
                .as(Severity.WARNING);
    }

    private static Verdict shared(Scope scope, Row row, Recipe recipe) {
        YamlNode image = row.get(MasterField.IMAGE);
        YamlNode container = recipe.at("model", "container");
        if (!image.isSet() || !container.isSet()) {
            return Verdict.NOT_APPLICABLE;
        }
        if (Images.canonical(image.text()).equals(Images.canonical(container.text()))) {
            return Verdict.AGREE;
        }
        Verdict wrong = differs(scope, row, image, container, "image", "the recipe");
        if (onlyTheRecipeChanged(scope, row, container)) {
            return wrong.fixedBy(new Fix.SetValue(row.entry().file(), row.path(MasterField.IMAGE), container.text()));
        }
        if (isEarlierRelease(image.text(), container.text()) && !imageWasEdited(scope, row)) {
            return wrong;
        }
        // Otherwise a bump of the master has missed the recipe, and with it the identity that repeats the container.
        Verdict fixed = RecipeFixes.set(
                wrong, scope, container, Images.registered(row.entry(), recipe).get(0));
        YamlNode identity = recipe.at("identity", "container", "image");
        return Images.same(identity.text(), container.text())
                ? fixed.and(RecipeFixes.set(wrong, scope, identity, image.text().replaceFirst("#", "/")))
                : fixed;
    }

    /** Whether both tags start with a release, such as {@code v0.20.1}, and the first image's is the lower. */
    private static boolean isEarlierRelease(String one, String other) {
        int[] first = release(one);
        return first.length > 0 && Arrays.compare(first, release(other)) < 0;
    }

    private static int[] release(String image) {
        Matcher tag = RELEASE.matcher(image);
        return tag.find()
                ? Arrays.stream(tag.group(1).split("\\.", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray()
                : new int[0];
    }

    private static boolean imageWasEdited(Scope scope, Row row) {
        return Optional.ofNullable(scope.baseline().start())
                .flatMap(base -> base.entry(row.entry().key()))
                .filter(old -> !old.image().equals(row.entry().image()))
                .isPresent();
    }

    private static boolean onlyTheRecipeChanged(Scope scope, Row row, YamlNode container) {
        Workspace base = scope.baseline().start();
        return base != null
                && base.entry(row.entry().key())
                        .filter(old -> old.image().equals(row.entry().image()))
                        .filter(old -> old.rows().stream()
                                .flatMap(was -> base.recipe(was).variants().stream())
                                .noneMatch(ran ->
                                        ran.at("model", "container").text().equals(container.text())))
                        .filter(old ->
                                old.rows().stream().anyMatch(was -> was.setup().equals(row.setup())))
                        .isPresent();
    }

    private static Verdict differs(
            Scope scope, Row row, YamlNode image, YamlNode container, String field, String runner) {
        if (Images.isAlias(scope.workspace(), row.entry(), container.text())) {
            return Verdict.unknown("the container is a launcher's alias");
        }
        return Verdict.disagree(
                "%s is %s, but %s runs %s. Correct the entry's %1$s, or the recipe's container."
                        .formatted(field, image.text(), runner, container.text()),
                image.written(),
                container.span());
    }
}
