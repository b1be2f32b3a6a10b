package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.Optional;
import org.sweepscope.model.check.Fix;
import org.sweepscope.model.check.MultinodeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

final class KvP2pMismatch extends MultinodeRule {
    private static final MasterField FIELD = MasterField.KV_P2P_TRANSFER;

    KvP2pMismatch() {
        super(
                "kv-p2p-mismatch",
                Severity.WARNING,
                "`kv-p2p-transfer` is the transfer that each role of a disaggregated recipe uses.",
                "The results name a transfer that did not run.");
        coverLlmd();
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return super.appliesTo(scope, row) && row.get(FIELD).isSet();
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        if (!recipe.disaggregated()) {
            return Verdict.NOT_APPLICABLE;
        }
        YamlNode declared = row.get(FIELD);
        return Verdict.all(recipe.roles(), role -> {
            Engine engine = Engine.of(role, row);
            if (!engine.unknownConnectors().isEmpty()) {
                return Verdict.all(engine.unknownConnectors(), Verdict::notChecked);
            }
            if (engine.transfersBy(declared.text())) {
                return Verdict.AGREE;
            }
            List<Reading<String>> runs = engine.transfers();
            Verdict wrong = Verdict.disagree(
                    "kv-p2p-transfer is %s, but the recipe runs %s. Set it to %s, or make the recipe transfer by %1$s."
                            .formatted(
                                    declared.text(),
                                    runs.get(0).evidence(),
                                    runs.get(0).value()),
                    declared.written(),
                    runs.get(0).place());
            return onlyTransfer(row, List.of(recipe))
                    .map(only -> wrong.fixedBy(new Fix.SetValue(row.entry().file(), row.path(FIELD), only.value())))
                    .orElse(wrong);
        });
    }

    /** The transfer, if all roles of all variants use one and the same. */
    static Optional<Reading<String>> onlyTransfer(Row row, List<Recipe> variants) {
        List<Reading<String>> all = variants.stream()
                .filter(Recipe::disaggregated)
                .flatMap(recipe -> recipe.roles().stream())
                .flatMap(role -> Engine.of(role, row).transfers().stream())
                .toList();
        return all.stream().map(Reading::value).distinct().count() == 1 ? Optional.of(all.get(0)) : Optional.empty();
    }
}
