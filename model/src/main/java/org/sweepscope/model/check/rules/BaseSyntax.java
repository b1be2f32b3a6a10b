package org.sweepscope.model.check.rules;

import java.util.Optional;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlException;

final class BaseSyntax extends Rule {
    BaseSyntax() {
        super(
                "base-syntax",
                Severity.WARNING,
                "The base's masters and changelog, and its other files that the change edits, are valid YAML. Needs a base.",
                "The change cannot be told from what was there before, so old findings count as new and some rules cannot judge.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        Workspace base = scope.baseline().base();
        if (base != null) {
            for (ParsedFile file : base.files()) {
                tally.add(file.problem()
                        .map(problem -> judge(base, scope.workspace(), file, problem))
                        .orElse(Verdict.AGREE));
            }
        }
    }

    private static Verdict judge(Workspace base, Workspace head, ParsedFile file, YamlException problem) {
        Optional<ParsedFile> now = head.file(file.path());
        String effect;
        if (base.masters().contains(file)) {
            effect = "All its entries and their findings count as new, and no removed point can be seen.";
        } else if (file.path().equals(base.layout().changelog())) {
            effect = "New changelog entries cannot be told from old ones, so they are not checked.";
        } else if (now.filter(own -> !own.source().text().equals(file.source().text()))
                .isPresent()) {
            effect = "What the change does to it cannot be told, and its findings count as new.";
        } else {
            return Verdict.NOT_APPLICABLE;
        }
        return Verdict.disagree(
                "The base's %s does not parse at line %d. %s Compare with a base in which it is mended."
                        .formatted(file.path(), problem.span().line(), effect),
                now.orElse(file).source().start());
    }
}
