package org.sweepscope.model.check.rules;

import java.util.Locale;
import java.util.function.UnaryOperator;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Gpus;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

/** The rules that compare one label of the entry with one value of the recipe. */
final class SameLabel extends RecipeRule {
    private final MasterField field;
    private final String[] path;
    private final UnaryOperator<String> normal;

    private SameLabel(
            String id,
            String compares,
            String consequence,
            MasterField field,
            String path,
            UnaryOperator<String> normal) {
        super(id, Severity.WARNING, compares, consequence);
        this.field = field;
        this.path = path.split("\\.", -1);
        this.normal = normal;
    }

    static SameLabel model() {
        return new SameLabel(
                "identity-model",
                "The recipe's `identity.model.repo` is the entry's `model`.",
                "The recipe claims to run another model than the results name.",
                MasterField.MODEL,
                "identity.model.repo",
                name -> name);
    }

    static SameLabel precision() {
        SameLabel rule = new SameLabel(
                "precision-mismatch",
                "The recipe's `model.precision` is the entry's `precision`, an `nv` or `mx` prefix aside.",
                "One of the two labels is wrong.",
                MasterField.PRECISION,
                "model.precision",
                name -> name.toLowerCase(Locale.ROOT).replaceFirst("^(nv|mx)", ""));
        rule.misstates(Misstated.LABEL);
        return rule;
    }

    static SameLabel gpu() {
        return new SameLabel(
                "gpu-type-mismatch",
                "The recipe's `resources.gpu_type` is the GPU of the entry's `runner`.",
                "The recipe was written for other hardware than it runs on.",
                MasterField.RUNNER,
                "resources.gpu_type",
                Gpus::key);
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        YamlNode declared = row.get(field);
        YamlNode stated = recipe.at(path);
        if (!declared.isSet() || !stated.isSet()) {
            return Verdict.NOT_APPLICABLE;
        }
        if (field == MasterField.RUNNER && declared.text().startsWith("partition:")) {
            return Verdict.unknown("a partition label names no GPU");
        }
        return normal.apply(declared.text()).equals(normal.apply(stated.text()))
                ? Verdict.AGREE
                : Verdict.disagree(
                        "%s is %s, but the recipe's %s is %s. Correct the entry's %1$s, or the recipe's %3$s."
                                .formatted(field.key(), declared.text(), String.join(".", path), stated.text()),
                        declared.written(),
                        stated.span());
    }
}
