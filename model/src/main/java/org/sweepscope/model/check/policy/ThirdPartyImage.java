package org.sweepscope.model.check.policy;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.sweepscope.model.check.EntryRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Images;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

public final class ThirdPartyImage extends EntryRule {
    private static final String ID = "third-party-image";
    private static final YamlNode FACTS = UpstreamFacts.policy(ID);
    private static final Pattern DOCKER_HUB = Pattern.compile("^(?:registry-1|index)\\.docker\\.io/");

    public ThirdPartyImage() {
        super(
                ID,
                Severity.INFO,
                "A vLLM or SGLang image is from the engine's own namespace on Docker Hub; on established hardware any other is a warning. "
                        + "Behind a frontend, the frontend's images also pass, and any other is a notice.",
                "Upstream's sign-off rejects the pull request, unless it documents an exception.");
        policy();
    }

    @Override
    protected Verdict judge(Scope scope, Entry entry) {
        YamlNode image = entry.get(MasterField.IMAGE);
        return FACTS.get("own").fields().stream()
                .filter(engine -> image.isSet() && entry.framework().contains(engine.name()))
                .findFirst()
                .map(engine -> judge(scope.handbook(), entry, image, engine))
                .orElse(Verdict.NOT_APPLICABLE);
    }

    private static Verdict judge(Handbook handbook, Entry entry, YamlNode image, YamlMap.Field engine) {
        String name = DOCKER_HUB.matcher(Images.canonical(image.text())).replaceFirst("");
        String own = engine.value().text();
        if (name.startsWith(own)) {
            return Verdict.agree("The image " + image.text() + " is the engine's own.");
        }
        String fault = "The image %s is not from %s, the engine's own namespace.".formatted(image.text(), own);
        if (!entry.framework().equals(engine.name())) {
            return FACTS.get("frontends").texts().stream().anyMatch(name::startsWith)
                    ? Verdict.agree("The image " + image.text() + " is the frontend's own.")
                    : Verdict.disagree(fault, image.written());
        }
        return established(handbook).contains(entry.gpu())
                ? handbook.breach(
                        ID,
                        Severity.WARNING,
                        fault
                                + " Use one from there, or document in the sign-off why the engine cannot run this model.",
                        image.written())
                : Verdict.agree("The " + entry.gpu() + " is not established hardware, so any image may run on it.");
    }

    private static List<String> established(Handbook handbook) {
        return List.of(String.join(" ", handbook.list(ID, "established"))
                .toLowerCase(Locale.ROOT)
                .split("\\W+"));
    }
}
