package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

final class SyntheticNotInjected extends RecipeRule {
    private static final YamlNode POLICY = UpstreamFacts.policy("synthetic-injection");
    private static final List<String> LAUNCHERS = POLICY.get("launchers").texts();
    private static final String ADVICE = " Put the length in the recipe instead.";

    SyntheticNotInjected() {
        super(
                "synthetic-not-injected",
                Severity.ERROR,
                "A row's `SYNTHETIC_ACCEPTANCE=true` can take effect on its launcher, framework and schema 1 recipe.",
                "The setting is ignored or the job aborts.");
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return Acceptance.requested(row).isPresent();
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        if (recipe.schema() > 1) {
            return Verdict.NOT_APPLICABLE;
        }
        Span setting = Acceptance.requested(row).orElseThrow().item().written();
        return launchers(scope, row, setting)
                .and(rewrite(row, recipe)
                        .map(why -> Verdict.disagree(
                                "SYNTHETIC_ACCEPTANCE cannot take effect: " + why.value() + ".", setting, why.place()))
                        .orElse(Verdict.AGREE));
    }

    private static Verdict launchers(Scope scope, Row row, Span setting) {
        String label = row.entry().runner();
        Map<String, List<String>> labels = scope.workspace().runners().labels();
        List<String> names = labels.getOrDefault(
                label,
                labels.values().stream()
                        .flatMap(List::stream)
                        .filter(name -> name.startsWith(label))
                        .toList());
        List<String> ignoring = names.stream()
                .map(name -> name.replaceFirst("_.*", ""))
                .distinct()
                .filter(launcher -> !LAUNCHERS.contains(launcher))
                .toList();
        if (names.isEmpty()) {
            return Verdict.unknown("the runner's launcher is not known");
        }
        return ignoring.isEmpty()
                ? Verdict.AGREE
                : Verdict.disagree(
                        "SYNTHETIC_ACCEPTANCE is ignored by the launcher of " + Words.list(ignoring) + "." + ADVICE,
                        setting,
                        row.get(MasterField.RUNNER).written());
    }

    /** Why the launcher's text rewrite of the recipe would fail. */
    private static Optional<Reading<String>> rewrite(Row row, Recipe recipe) {
        YamlNode frameworks = POLICY.get("frameworks");
        YamlNode rewritten = frameworks.get(row.entry().framework());
        Acceptance acceptance = Acceptance.of(row, recipe).orElse(null);
        if (!rewritten.isSet()) {
            return because(
                    "only "
                            + Words.list(frameworks.fields().stream()
                                    .map(YamlMap.Field::name)
                                    .toList()) + " support it",
                    row.get(MasterField.FRAMEWORK).written());
        }
        if (acceptance == null) {
            return because("the recipe does not speculate", recipe.origin());
        }
        Span method = acceptance.speculation().method().place();
        if (!row.settings().containsKey(Acceptance.LENGTH)) {
            return because(Acceptance.LENGTH + " is not set", method);
        }
        String argument = rewritten.get("argument").text();
        if (!argument.isEmpty()) {
            Span config = acceptance.engine().arguments().get(argument).span();
            return config.text().startsWith("'")
                    ? Optional.empty()
                    : because(argument + " must be JSON in single quotes", config);
        }
        String variable = rewritten.get("variable").text();
        if (recipe.origin().source().text().contains(variable)) {
            return because(
                    "the recipe already mentions " + variable,
                    acceptance.engine().acceptanceSetting().span());
        }
        boolean hasEnvironment = recipe.roles().stream()
                .anyMatch(role ->
                        recipe.at("backend", role.role() + "_environment").exists());
        return hasEnvironment ? Optional.empty() : because("the recipe has no role environment to put it in", method);
    }

    private static Optional<Reading<String>> because(String why, Span place) {
        return Optional.of(new Reading<>(why, place, ""));
    }
}
