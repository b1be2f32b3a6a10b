package org.sweepscope.model.check.policy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Convention;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;

/**
 * Upstream's policies as one checkout states them. A policy is named by its key in {@code facts.yaml}, which says how
 * to find it in the checkout's documents and what to assume without them.
 */
public final class Handbook {
    private static final String PROMPT = ".github/codeowner-signoff-verify-prompt.md";

    private final Workspace workspace;
    private final LaunchScripts files;
    private final Map<List<String>, List<String>> quoted = new ConcurrentHashMap<>();
    private final Map<String, Deprecations> deprecations = new ConcurrentHashMap<>();

    public Handbook(Workspace workspace, LaunchScripts files) {
        this.workspace = workspace;
        this.files = files;
    }

    private List<Source> signoff() {
        return Stream.of(PROMPT, workspace.layout().project() + "docs/PR_REVIEW_CHECKLIST.md")
                .flatMap(path -> files.source(path).stream())
                .toList();
    }

    /** {@code MODELS.md}, which moved into {@code docs/} in September 2026. */
    Optional<Source> models() {
        String project = workspace.layout().project();
        return files.source(project + "docs/MODELS.md").or(() -> files.source(project + "MODELS.md"));
    }

    Deprecations deprecations() {
        return deprecations.computeIfAbsent(
                "", once -> models().map(Deprecations::of).orElseGet(Deprecations::known));
    }

    String waiverFolder() {
        return workspace.layout().project() + "docs/waiver";
    }

    List<Source> waivers() {
        return workspace.tree().files(waiverFolder()).stream()
                .filter(path -> path.matches(".*/\\d+\\.md"))
                .flatMap(path -> files.source(path).stream())
                .toList();
    }

    /** Whether the checkout's own documents have the policy. */
    boolean states(String policy) {
        return !quoted(policy, "stated").isEmpty();
    }

    /** A checkout with no such documents has today's policies if it has today's layout. */
    boolean inForce(String policy) {
        boolean undocumented = signoff().isEmpty() && models().isEmpty();
        return undocumented ? workspace.follows(Convention.POLICIES) : states(policy);
    }

    /** What the documents give for the pattern {@code NAME-in}, or else the known list {@code NAME}. */
    List<String> list(String policy, String name) {
        List<String> own = quoted(policy, name + "-in");
        return own.isEmpty() ? UpstreamFacts.policy(policy).get(name).texts() : own;
    }

    /** Whether the policy's section of {@code MODELS.md} names the model, as it does those that it leaves alone. */
    boolean exempts(String policy, String prefix) {
        Pattern section = Pattern.compile(
                "(?m)^#+ " + UpstreamFacts.policy(policy).get("stated").text() + "[^#]*");
        return models().stream()
                .flatMap(document -> section.matcher(document.text()).results())
                .anyMatch(found -> found.group().contains("`" + prefix + "`"));
    }

    private List<String> quoted(String policy, String field) {
        return quoted.computeIfAbsent(List.of(policy, field), unread -> {
            YamlNode written = UpstreamFacts.policy(policy).get(field);
            Pattern pattern = Pattern.compile(written.text());
            return Stream.concat(signoff().stream(), models().stream())
                    .flatMap(document -> pattern.matcher(document.text()).results())
                    .map(found -> found.group(found.groupCount()))
                    .distinct()
                    .toList();
        });
    }

    /** A finding, which is only a notice in a checkout that does not have the policy. */
    Verdict breach(String policy, Severity severity, String message, Span place, Span... more) {
        return inForce(policy)
                ? Verdict.disagree(message, place, more).as(severity)
                : Verdict.disagree(message + " This checkout does not have that policy yet.", place, more)
                        .as(Severity.INFO);
    }
}
