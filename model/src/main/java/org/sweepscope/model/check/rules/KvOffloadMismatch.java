package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.matrix.DramBudget;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class KvOffloadMismatch extends RecipeRule {
    KvOffloadMismatch() {
        super(
                "kv-offload-mismatch",
                Severity.ERROR,
                "An agentic row's `kv-offload-backend`, or its absence, is what the recipe offloads with. Offload on one role is enough.",
                "The results are published with the wrong offload label.");
        misstates(Misstated.LABEL);
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return Offload.declarable(scope, row);
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        Verdict unknown = Offload.unknownConnectors(row, recipe);
        // A connector that is not known may be the declared backend, but never excuses a known one that is not
        // declared.
        if (!unknown.equals(Verdict.NOT_APPLICABLE) && row.offloadBackend().isSet()) {
            return unknown;
        }
        return unknown.and(Verdict.attempt(() -> compare(scope, row, recipe)));
    }

    private static Verdict compare(Scope scope, Row row, Recipe recipe) {
        YamlNode declared = row.offloadBackend();
        List<Reading<String>> runs =
                Offload.of(row, recipe).map(Offload::backends).orElse(List.of());
        if (declared.isSet()
                ? runs.stream().anyMatch(backend -> backend.value().equals(declared.text()))
                : runs.isEmpty()) {
            return Verdict.AGREE;
        }
        if (!declared.isSet()) {
            return Verdict.disagree(
                    "The row declares no offload backend, but the recipe runs %s. Declare kv-offloading: dram with the backend %s%s, or take that out of the recipe."
                            .formatted(
                                    runs.get(0).evidence(),
                                    runs.get(0).value(),
                                    DramBudget.applies(scope.workspace(), row) ? ", and a dram-utilization" : ""),
                    row.place(MasterField.KV_OFFLOADING),
                    runs.get(0).place());
        }
        if (recipe.roles().isEmpty()
                || (runs.isEmpty()
                        && !recipe.roles().stream()
                                .allMatch(role -> Engine.of(role, row).wouldShow(declared.text())))) {
            return Verdict.notChecked("how the offload backend " + declared.text() + " shows in a recipe");
        }
        return Verdict.disagree(
                "The offload backend is %s, but the recipe %s. Correct the row's kv-offload-backend, or the recipe's offload arguments."
                        .formatted(
                                declared.text(),
                                runs.isEmpty()
                                        ? "does not offload"
                                        : "runs " + runs.get(0).evidence() + ", which is "
                                                + runs.get(0).value()),
                declared.written(),
                runs.isEmpty() ? recipe.roles().get(0).argsPlace() : runs.get(0).place());
    }
}
