package org.sweepscope.model.check.rules;

import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.ParsedFile;

final class YamlSyntax extends Rule {
    YamlSyntax() {
        super(
                "yaml-syntax",
                Severity.ERROR,
                "Every master, recipe, runners, golden curve and changelog file is valid YAML.",
                "Upstream cannot load the file, and nothing in it can be checked.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        for (ParsedFile file : scope.workspace().files()) {
            tally.add(file.problem()
                    .map(problem -> Verdict.disagree(problem.problem(), problem.span()))
                    .orElse(Verdict.AGREE));
        }
    }
}
