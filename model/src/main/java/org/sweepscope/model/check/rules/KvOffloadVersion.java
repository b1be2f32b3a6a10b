package org.sweepscope.model.check.rules;

import java.util.Optional;
import java.util.regex.Pattern;
import org.sweepscope.model.check.RecipeRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.engine.Reading;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlNode;

final class KvOffloadVersion extends RecipeRule {
    private static final Pattern TRT_TAG = Pattern.compile("tensorrt-llm/release:([^@]+)");
    private static final Pattern MOONCAKE_PIN =
            Pattern.compile("(?m)^[^#\\n]*mooncake[-_]transfer[-_]engine[\\w-]*==(\\d[\\w.+]*)");

    KvOffloadVersion() {
        super(
                "kv-offload-version",
                Severity.WARNING,
                "The offload backend's `version` is the TRT-LLM image's tag, or the Mooncake version that the setup script installs.",
                "The results name a backend version that did not run.");
    }

    @Override
    protected boolean appliesTo(Scope scope, Row row) {
        return row.get(MasterField.KV_OFFLOAD_BACKEND).get("version").isSet();
    }

    @Override
    protected Verdict judge(Scope scope, Row row, Recipe recipe) {
        YamlNode declared = row.get(MasterField.KV_OFFLOAD_BACKEND).get("version");
        YamlNode image = row.get(MasterField.IMAGE);
        Optional<Reading<String>> runs = switch (row.offloadBackend().text()) {
            case "native" ->
                find(TRT_TAG, image.text())
                        .map(tag -> new Reading<>(tag, image.written(), "the image is TRT-LLM " + tag));
            case "mooncake" ->
                scope.scripts()
                        .setupScript(recipe)
                        .flatMap(scope.scripts()::source)
                        .map(Source::text)
                        .flatMap(script -> find(MOONCAKE_PIN, script))
                        .map(pin -> new Reading<>(
                                pin, recipe.at("setup_script").span(), "the setup script installs " + pin));
            default -> Optional.empty();
        };
        return runs.map(version -> (version.value() + "-").startsWith(declared.text() + "-")
                        ? Verdict.AGREE
                        : Verdict.disagree(
                                "The offload backend's version is %s, but %s. Copy that version, or install the declared one."
                                        .formatted(declared.text(), version.evidence()),
                                declared.written(),
                                version.place()))
                .orElse(Verdict.unknown("the version is inside the image"));
    }

    private static Optional<String> find(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).findFirst();
    }
}
