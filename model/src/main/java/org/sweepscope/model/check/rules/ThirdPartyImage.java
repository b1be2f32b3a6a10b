package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.check.EntryRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Images;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.yaml.YamlNode;

final class ThirdPartyImage extends EntryRule {
    private static final List<String> OWN =
            UpstreamFacts.policy("third-party-image").get("own").texts();

    ThirdPartyImage() {
        super(
                "third-party-image",
                Severity.INFO,
                "A vLLM or SGLang image comes from the engine's own registry namespace, or the GPU vendor's.",
                "Others may not be able to reproduce the results; a reviewer should ask why.");
    }

    @Override
    protected Verdict judge(Scope scope, Entry entry) {
        YamlNode image = entry.get(MasterField.IMAGE);
        if (!image.isSet() || !UpstreamFacts.binds("third-party-image", entry.framework())) {
            return Verdict.NOT_APPLICABLE;
        }
        return OWN.stream().anyMatch(Images.canonical(image.text())::startsWith)
                ? Verdict.AGREE
                : Verdict.disagree(
                        "The image " + image.text() + " is neither the engine's own nor the vendor's.",
                        image.written());
    }
}
