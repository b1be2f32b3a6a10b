package org.sweepscope.model.check.rules;

import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlNode;

final class DuplicateYamlKey extends Rule {
    DuplicateYamlKey() {
        super(
                "duplicate-yaml-key",
                Severity.ERROR,
                "No key stands twice in one mapping. Twice with the same value is a warning, except in the changelog.",
                "The second value silently replaces the first.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        Workspace workspace = scope.workspace();
        for (ParsedFile file : workspace.files()) {
            if (file.document().repeatedKeys().isEmpty()) {
                tally.add(file.problem().isPresent() ? Verdict.unknown("the file is broken") : Verdict.AGREE);
            }
            boolean changelog = workspace.layout().isChangelog(file.path());
            file.document().repeatedKeys().stream()
                    .collect(Collectors.groupingBy(
                            repeated ->
                                    owner(workspace, file, repeated.kept().key().span()),
                            LinkedHashMap::new,
                            Collectors.toList()))
                    .forEach((owner, repeats) -> {
                        Verdict verdict = Verdict.all(repeats, repeated -> judge(repeated, changelog));
                        owner.ifPresentOrElse(key -> tally.add(key, verdict), () -> tally.add(verdict));
                    });
        }
    }

    private static Optional<String> owner(Workspace workspace, ParsedFile file, Span place) {
        return workspace.entries().stream()
                .filter(entry -> entry.span().contains(place))
                .map(Entry::key)
                .findFirst()
                .or(() -> file.root().items().stream()
                        .filter(item -> item.span().contains(place))
                        .flatMap(item -> item.get("config-keys").items().stream())
                        .map(YamlNode::text)
                        .findFirst());
    }

    private static Verdict judge(YamlDocument.RepeatedKey repeated, boolean changelog) {
        String message = repeated.kept().name()
                + (repeated.sameValue()
                        ? " stands twice with the same value. Drop one."
                        : " stands twice with different values, and the first is lost. Merge them, or drop one.");
        return Verdict.disagree(
                        message,
                        repeated.kept().key().span(),
                        repeated.lost().key().span())
                .as(repeated.sameValue() && !changelog ? Severity.WARNING : Severity.ERROR);
    }
}
