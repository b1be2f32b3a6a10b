package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.Optional;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** A recipe's KV offload: that of its prefill or only role, else that of decode. */
record Offload(RecipeRole role, Engine engine, List<Reading<String>> backends) {
    static Optional<Offload> of(Row row, Recipe recipe) {
        return recipe.roles().stream()
                .map(role -> {
                    Engine engine = Engine.of(role, row);
                    return new Offload(role, engine, engine.offloads());
                })
                .filter(offload -> !offload.backends().isEmpty())
                .findFirst();
    }

    /** Not checked, for each connector of the recipe that is not known. */
    static Verdict unknownConnectors(Row row, Recipe recipe) {
        return Verdict.all(
                recipe.roles(), role -> Verdict.all(Engine.of(role, row).unknownConnectors(), Verdict::notChecked));
    }

    /** Before July 2026 rows could not say which backend they use. */
    static boolean declarable(Scope scope, Row row) {
        return row.scenario() == Scenario.AGENTIC
                && !scope.workspace().revision().early()
                && !row.get("offloading").exists();
    }

    /** The backend's name; for a few days it was a plain string. */
    static YamlNode declaredName(Row row) {
        YamlNode backend = row.get("kv-offload-backend");
        return backend instanceof YamlMap ? backend.get("name") : backend;
    }
}
