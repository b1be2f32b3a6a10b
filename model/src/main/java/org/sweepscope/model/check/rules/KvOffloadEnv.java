package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.MultinodeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class KvOffloadEnv extends MultinodeRule {
    KvOffloadEnv() {
        super(
                "kv-offload-env",
                Severity.ERROR,
                "The recipe's `benchmark.env.KV_OFFLOADING`, if it has one, is the row's `kv-offloading`.",
                "The variable overrides the master's, and the benchmark client refuses `none` together with a backend.");
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return super.appliesTo(scope, row) && Offload.declarable(scope, row);
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        YamlNode variable = recipe.at("benchmark", "env", "KV_OFFLOADING");
        if (!variable.isSet()) {
            return Verdict.NOT_APPLICABLE;
        }
        return variable.text().equals(row.offloading())
                ? Verdict.AGREE
                : RecipeFixes.remove(
                        Verdict.disagree(
                                "kv-offloading is %s, but the recipe sets KV_OFFLOADING to %s. Remove the variable from the recipe, and correct the row's kv-offloading if the recipe was right."
                                        .formatted(row.offloading(), variable.text()),
                                row.place(MasterField.KV_OFFLOADING),
                                variable.span()),
                        scope,
                        variable);
    }
}
