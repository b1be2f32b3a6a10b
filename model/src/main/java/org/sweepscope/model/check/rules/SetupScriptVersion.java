package org.sweepscope.model.check.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;

final class SetupScriptVersion extends RecipeRule {
    private static final MasterField ROUTER = MasterField.ROUTER;
    private static final MasterField BACKEND = MasterField.KV_OFFLOAD_BACKEND;
    private static final String VLLM_ROUTER = "vllm-router";
    private static final Pattern MENTIONED = Pattern.compile("/configs/([\\w.-]+\\.sh)");
    private static final Pattern PIP_ITEM = Pattern.compile("(?<![\\w-])vllm-router(?![\\w-])[^\\s,'\"]*");

    private static final YamlNode INSTALLS = UpstreamFacts.policy("setup-installs");

    SetupScriptVersion() {
        super(
                "setup-script-version",
                Severity.ERROR,
                "A fragment's setup script exists, and the master declares a version for the router or backend that it installs.",
                "The script has no version to install, and the job fails.");
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.entry().usesFragments();
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        List<Verdict> verdicts = new ArrayList<>();
        YamlNode script = recipe.at("setup_script");
        if (script.isSet()) {
            verdicts.add(declared(row, script.text(), script.span()));
            verdicts.add(exists(scope.scripts(), recipe, script));
        }
        recipe.root().walk((keys, field) -> {
            YamlNode value = field.value();
            if (field.name().equals("preamble")) {
                MENTIONED
                        .matcher(value.text())
                        .results()
                        .forEach(name -> verdicts.add(declared(row, name.group(1), value.span())));
            } else if (field.name().equals("SETUP_PIP_PACKAGES")) {
                PIP_ITEM.matcher(value.text())
                        .results()
                        .forEach(item -> verdicts.add(pinned(row, item.group(), value.span())));
            }
        });
        return Verdict.all(verdicts, verdict -> verdict);
    }

    private static Verdict declared(Row row, String script, Span place) {
        return Verdict.all(List.of(ROUTER, BACKEND), field -> {
            YamlNode component = INSTALLS.at(field.key(), SlashPaths.name(script));
            return component.isSet() ? declared(row, field, component.text(), script, place) : Verdict.NOT_APPLICABLE;
        });
    }

    private static Verdict declared(Row row, MasterField field, String component, String script, Span place) {
        YamlNode declared = row.get(field);
        return declared.get("name").text().equals(component)
                        && declared.get("version").isSet()
                ? Verdict.AGREE
                : Verdict.disagree(
                        "%s installs the master's version of %s. Declare %s with that name and a version."
                                .formatted(script, component, field.key()),
                        declared.isSet() ? declared.written() : row.place(field),
                        place);
    }

    private static Verdict pinned(Row row, String item, Span place) {
        YamlNode router = row.get(ROUTER);
        boolean named = router.get("name").text().equals(VLLM_ROUTER);
        return named && item.equals(VLLM_ROUTER + "==" + router.get("version").text())
                ? Verdict.AGREE
                : Verdict.disagree(
                        "SETUP_PIP_PACKAGES installs %s, but the master declares %s. Pin the master's version with ==."
                                .formatted(
                                        item,
                                        named
                                                ? "version "
                                                        + router.get("version").text()
                                                : "no vllm-router"),
                        router.isSet() ? router.written() : row.place(ROUTER),
                        place);
    }

    private static Verdict exists(LaunchScripts scripts, Recipe recipe, YamlNode script) {
        if (scripts.setupScript(recipe).isPresent()) {
            return Verdict.AGREE;
        }
        return scripts.submoduleCheckedOut()
                ? Verdict.disagree(
                        "The setup script " + script.text()
                                + " is neither among the recipes nor in srt-slurm. Correct its name, or add it.",
                        script.span())
                : Verdict.unknown("the script may be in the srt-slurm submodule");
    }

    @Override
    protected boolean coversVideo() {
        return true;
    }
}
