package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.Optional;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;

/** A recipe's KV offload: that of its prefill or only role, else that of decode. */
record Offload(Engine engine, List<Reading<String>> backends) {
    static Optional<Offload> of(Row row, Recipe recipe) {
        return recipe.roles().stream()
                .map(role -> {
                    Engine engine = Engine.of(role, row);
                    return new Offload(engine, engine.offloads());
                })
                .filter(offload -> !offload.backends().isEmpty())
                .findFirst();
    }

    /** Not checked, for each connector of the recipe that is not known. */
    static Verdict unknownConnectors(Row row, Recipe recipe) {
        return Verdict.all(
                recipe.roles(), role -> Verdict.all(Engine.of(role, row).unknownConnectors(), Verdict::notChecked));
    }

    static boolean declarable(Scope scope, Row row) {
        return row.scenario() == Scenario.AGENTIC
                && scope.workspace().follows(Convention.OFFLOAD_BACKENDS)
                && !row.get(MasterField.OFFLOADING).exists();
    }
}
