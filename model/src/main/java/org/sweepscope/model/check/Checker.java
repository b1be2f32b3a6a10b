package org.sweepscope.model.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.sweepscope.model.check.rules.Rules;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Workspace;

/** Runs every rule over a workspace. */
public final class Checker {
    private Checker() {}

    public static Report check(Workspace workspace) {
        return check(workspace, Baseline.NONE);
    }

    public static Report check(Workspace workspace, Baseline baseline) {
        return check(workspace, baseline, Tallies.NONE);
    }

    /** Finds what {@link #check} does. Where the workspace was {@link Workspace#edited} from the earlier one, that is fast. */
    public static Report recheck(Report earlier, Workspace workspace, Baseline baseline) {
        return check(workspace, baseline, earlier.tallies());
    }

    /** What one rule, such as a narrower form of one in the catalogue, makes of the files and the base of a report. */
    public static Report only(Rule rule, Report whole) {
        return check(List.of(rule), whole.scope(), Tallies.NONE);
    }

    /** Only the findings that make an entry's published labels or GPU counts wrong. Far quicker than a check. */
    public static List<Finding> misstatements(Workspace workspace, Entry entry) {
        List<Rule> rules = Rules.all();
        Waivers waivers = waivers(workspace, rules);
        Scope scope = new Scope(workspace, Baseline.NONE, waivers, List.of(entry));
        return rules.stream()
                .filter(rule -> rule.info().misstates() != Rule.Misstated.NOTHING && waivers.runs(rule))
                .flatMap(rule -> {
                    Tally tally = Tallies.NONE.next(rule.info());
                    rule.check(scope, tally);
                    return tally.findings().stream();
                })
                .filter(finding -> waivers.accept(finding).isEmpty())
                .toList();
    }

    private static Waivers waivers(Workspace workspace, List<Rule> rules) {
        return new Waivers(
                workspace, rules.stream().map(rule -> rule.info().id()).collect(Collectors.toSet()));
    }

    private static Report check(Workspace workspace, Baseline baseline, Tallies earlier) {
        List<Rule> rules = Rules.all();
        return check(rules, new Scope(workspace, baseline, waivers(workspace, rules), workspace.entries()), earlier);
    }

    private static Report check(List<Rule> rules, Scope scope, Tallies earlier) {
        Workspace workspace = scope.workspace();
        Waivers waivers = scope.waivers();
        List<Tally> tallies = rules.parallelStream()
                .filter(waivers::runs)
                .map(rule -> {
                    Tally tally = earlier.next(rule.info());
                    rule.check(scope, tally);
                    return tally;
                })
                .toList();
        List<Finding> found = new ArrayList<>();
        Map<RuleInfo, Coverage> coverage = new LinkedHashMap<>();
        for (Tally tally : tallies) {
            for (Finding finding : tally.findings()) {
                found.add(tally.rule().policy() && !scope.binds(finding) ? finding.asNotice() : finding);
            }
            coverage.put(tally.rule(), tally.coverage());
        }
        found.sort(Comparator.comparing((Finding finding) -> finding.place().file())
                .thenComparingInt(finding -> finding.place().start()));
        List<Finding> open = new ArrayList<>();
        List<Waivers.Accepted> accepted = new ArrayList<>();
        found.forEach(finding -> waivers.accept(finding).ifPresentOrElse(accepted::add, () -> open.add(finding)));
        return new Report(
                workspace,
                FixReach.annotate(workspace, open),
                Collections.unmodifiableMap(coverage),
                List.copyOf(accepted),
                waivers.disabled(),
                new Tallies(tallies, scope));
    }
}
