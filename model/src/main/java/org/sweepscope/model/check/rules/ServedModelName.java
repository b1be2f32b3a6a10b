package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.engine.Arguments;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.scripts.Launchers;
import org.sweepscope.model.scripts.ShellValue;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.YamlNode;

/** The fixed-length rows of recipes are left out, as their clients are told the served name. */
final class ServedModelName extends RecipeRule {
    private static final String ARGUMENT = "served-model-name";
    private static final String VARIABLE = "SERVED_MODEL_NAME";
    private static final Pattern FILLED_IN = Pattern.compile("[${" + ShellValue.UNKNOWN + "]");

    ServedModelName() {
        super(
                "served-model-name",
                Severity.ERROR,
                "Dynamo and vLLM serve the model under the name that the client asks for. The agentic one asks for `SERVED_MODEL_NAME`, or else the master's `model`.",
                "The server starts, and then refuses every request.");
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.scenario() == Scenario.AGENTIC || scope.workspace().recipe(row) instanceof RecipeLink.None;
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
        boolean byMaster = asked.place().equals(row.get(MasterField.MODEL).written());
        return byMaster && !served.text().equals(asked.value()) && launcherAsksFor(served.text(), scope, row)
                ? Verdict.AGREE
                : compare(recipe, served, asked, "set " + VARIABLE + " in benchmark.env");
    }

    @Override
    protected Verdict judgeScript(Scope scope, Row row) {
        return ServerRule.eachServer(scope, row, List.of(), recipe -> {
            RecipeRole role = recipe.generation().orElseThrow();
            if (!Engine.of(role, row).checksModelName()) {
                return Verdict.NOT_APPLICABLE;
            }
            YamlNode served = new Arguments(role).get(ARGUMENT);
            YamlNode asked = recipe.at("benchmark", "model");
            return served.isSet() && asked.isSet()
                    ? compare(
                            recipe,
                            served,
                            new Reading<>(asked.text(), asked.span(), "as the script tells it to"),
                            "have the client ask for the served one")
                    : Verdict.unknown("the script does not state both names of the model");
        });
    }

    private static Verdict compare(Recipe recipe, YamlNode served, Reading<String> asked, String otherWay) {
        List<String> names = served.items().isEmpty()
                ? List.of(served.text().split(" +", -1))
                : served.items().stream().map(YamlNode::text).toList();
        if (FILLED_IN.matcher(names + asked.value()).find()) {
            return Verdict.unknown("the model's name is filled in at launch");
        }
        return names.contains(asked.value())
                ? Verdict.AGREE
                : Verdict.disagree(
                        "The %s serves the model as %s, but the client asks for %s, %s. Serve that name, or %s."
                                .formatted(
                                        ServerRule.holder(recipe),
                                        Words.list(names),
                                        asked.value(),
                                        asked.evidence(),
                                        otherWay),
                        served.span(),
                        asked.place());
    }

    /** SGLang's and TensorRT-LLM's own servers answer to any name. */
    private static boolean refusesOtherNames(Row row, Recipe recipe) {
        YamlNode frontend = recipe.at("frontend", "type");
        return (frontend.isSet() ? frontend.text() : row.entry().framework()).startsWith("dynamo")
                || recipe.generation()
                        .filter(role -> Engine.of(role, row).checksModelName())
                        .isPresent();
    }

    private static boolean launcherAsksFor(String name, Scope scope, Row row) {
        Launchers launchers = scope.scripts().launchers();
        return launchers.of(row.entry()).stream()
                .flatMap(launcher -> launchers.steps(launcher, row).stream())
                .anyMatch(step -> step.text().equals("export " + VARIABLE + "=" + name));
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
