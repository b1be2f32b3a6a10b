package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.Optional;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.engine.Arguments;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.YamlNode;

/** Fixed-length clients are left out: srt-slurm tells its own the served name. */
final class ServedModelName extends RecipeRule {
    private static final String ARGUMENT = "served-model-name";
    private static final String VARIABLE = "SERVED_MODEL_NAME";

    ServedModelName() {
        super(
                "served-model-name",
                Severity.ERROR,
                "Dynamo and vLLM serve the model under the name that the agentic client asks for: `SERVED_MODEL_NAME`, or else the master's `model`.",
                "The server starts, and then refuses every request.");
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.scenario() == Scenario.AGENTIC;
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        YamlNode client = recipe.at("benchmark", "type");
        if ((client.isSet() && !client.text().equals("custom")) || !refusesOtherNames(row, recipe)) {
            return Verdict.NOT_APPLICABLE;
        }
        // srt-slurm gives all roles the first name that it finds.
        YamlNode served = recipe.roles().stream()
                .map(role -> new Arguments(role).get(ARGUMENT))
                .filter(YamlNode::isSet)
                .findFirst()
                .orElse(recipe.engineOption("served_model_name"));
        if (!served.isSet()) {
            return Verdict.unknown("the served name is that of the model's folder on the cluster");
        }
        Reading<String> asked = asked(row, recipe);
        List<String> names = served.items().isEmpty()
                ? List.of(served.text())
                : served.items().stream().map(YamlNode::text).toList();
        if (names.contains(asked.value())) {
            return Verdict.AGREE;
        }
        if ((names + asked.value()).matches("(?s).*[${].*")) {
            return Verdict.unknown("the model's name is filled in at launch");
        }
        return Verdict.disagree(
                "The recipe serves the model as %s, but the client asks for %s, %s. Serve that name, or set %s: %s in benchmark.env."
                        .formatted(Words.list(names), asked.value(), asked.evidence(), VARIABLE, names.get(0)),
                served.span(),
                asked.place());
    }

    /** SGLang's and TensorRT-LLM's own servers answer to any name. */
    private static boolean refusesOtherNames(Row row, Recipe recipe) {
        YamlNode frontend = recipe.at("frontend", "type");
        return (frontend.isSet() ? frontend.text() : row.entry().framework()).startsWith("dynamo")
                || recipe.roles().stream().anyMatch(role -> role.engineName().equals("vllm"));
    }

    private static Reading<String> asked(Row row, Recipe recipe) {
        YamlNode model = row.get(MasterField.MODEL);
        return variable(VARIABLE, row, recipe)
                .or(() -> variable("MODEL", row, recipe))
                .orElseGet(() -> new Reading<>(model.text(), model.written(), "the master's model"));
    }

    private static Optional<Reading<String>> variable(String name, Row row, Recipe recipe) {
        YamlNode own = recipe.at("benchmark", "env", name).or(recipe.at("environment", name));
        return own.isSet()
                ? Optional.of(new Reading<>(own.text(), own.span(), "the recipe's " + name))
                : Optional.ofNullable(row.settings().get(name))
                        .map(setting ->
                                new Reading<>(setting.value(), setting.item().written(), "the row's " + name));
    }
}
