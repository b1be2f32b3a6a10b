package org.sweepscope.model.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.check.rules.Rules;
import org.sweepscope.model.workspace.Workspace;

/** Runs every rule over a workspace. */
public final class Checker {
    private Checker() {}

    public static Report check(Workspace workspace) {
        return check(workspace, Baseline.NONE);
    }

    public static Report check(Workspace workspace, Baseline baseline) {
        Scope scope = new Scope(workspace, baseline);
        List<Finding> findings = new ArrayList<>();
        Map<RuleInfo, Coverage> coverage = new LinkedHashMap<>();
        for (Rule rule : Rules.all()) {
            Tally tally = new Tally(rule.info());
            rule.check(scope, tally);
            findings.addAll(tally.findings());
            coverage.put(rule.info(), tally.coverage());
        }
        findings.sort(Comparator.comparing((Finding finding) -> finding.place().file())
                .thenComparingInt(finding -> finding.place().start()));
        return new Report(workspace, List.copyOf(findings), Collections.unmodifiableMap(coverage));
    }
}
