package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.Optional;
import org.sweepscope.model.check.MultinodeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.engine.Speculation;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Span;

final class SpecDecodingMismatch extends MultinodeRule {
    SpecDecodingMismatch() {
        super(
                "spec-decoding-mismatch",
                Severity.ERROR,
                "`spec-decoding` is `none` exactly when the recipe does not speculate.",
                "The results land on the wrong curve.");
        coverLlmd();
        misstates(Misstated.LABEL);
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        // With fragments the launcher itself checks this, and reads only the role that generates.
        List<RecipeRole> roles =
                row.entry().usesFragments() ? recipe.generation().stream().toList() : recipe.roles();
        if (roles.isEmpty()) {
            return Verdict.unknown("the recipe has no roles");
        }
        Optional<Reading<String>> method = roles.stream()
                .flatMap(role -> Engine.of(role, row).speculation().stream())
                .map(Speculation::method)
                .findFirst();
        if (method.isPresent() == row.speculates()) {
            return Verdict.AGREE;
        }
        Span label = row.place(MasterField.SPEC_DECODING);
        return method.map(runs -> Verdict.disagree(
                        "spec-decoding is none, but the recipe speculates with %s. Set it to mtp or draft_model, or remove the recipe's speculative arguments."
                                .formatted(runs.value()),
                        label,
                        runs.place()))
                .orElseGet(() -> Verdict.disagree(
                        "spec-decoding is %s, but the recipe does not speculate. Set it to none, or give the recipe its engine's speculative arguments."
                                .formatted(row.get(MasterField.SPEC_DECODING).text()),
                        label,
                        roles.get(roles.size() - 1).argsPlace()));
    }
}
