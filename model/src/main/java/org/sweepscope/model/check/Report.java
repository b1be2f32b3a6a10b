package org.sweepscope.model.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;

/**
 * The outcome of checking a workspace.
 *
 * @param findings in the order of their files and lines, without those that the workspace accepts
 * @param disabled the rules that the workspace switches off, with its reasons
 * @param tallies what {@link Checker#recheck} builds on
 */
public record Report(
        Workspace workspace,
        List<Finding> findings,
        Map<RuleInfo, Coverage> coverage,
        List<Waivers.Accepted> accepted,
        Map<String, String> disabled,
        Tallies tallies) {
    public long count(Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }

    /** What the rules saw: the base, what the change touches, and each row's recipes and scripts. */
    public Scope scope() {
        return tallies.scope();
    }

    /** The findings of policies about what the change touches. They count as new even if the base has them. */
    public List<Finding> binding() {
        return findings.stream().filter(scope()::binds).toList();
    }

    /** "3 errors and 1 warning", or "no findings". */
    public static String summary(Collection<Finding> findings) {
        List<String> parts = new ArrayList<>();
        for (Severity severity : Severity.values()) {
            long count = findings.stream()
                    .filter(finding -> finding.severity() == severity)
                    .count();
            if (count > 0) {
                parts.add(severity.count(count));
            }
        }
        return parts.isEmpty() ? "no findings" : Words.list(parts);
    }

    /** The findings about a row, about its entry as a whole, and about its recipe file. Worst first. */
    public List<Finding> about(Row row) {
        RecipeLink link = workspace.recipe(row);
        String recipe = link instanceof RecipeLink.Resolved resolved
                ? resolved.file().path()
                : link instanceof RecipeLink.Foreign foreign
                        ? foreign.path()
                        : link instanceof RecipeLink.Broken broken
                                ? broken.file().path()
                                : "";
        RowId id = row.id();
        return findings.stream()
                .filter(finding -> finding.row() != null
                        ? id.equals(finding.row())
                        : id.key().equals(finding.configKey())
                                || finding.place().file().equals(recipe))
                .sorted(Comparator.comparing(Finding::severity))
                .toList();
    }

    /** How many rows have no recipe to be compared with, by reason. */
    public Map<String, Long> rowsNotCompared() {
        return workspace.rows().stream()
                .map(workspace::recipe)
                .filter(link -> link.compared().isEmpty())
                .collect(Collectors.groupingBy(RecipeLink::obstacle, TreeMap::new, Collectors.counting()));
    }

    /** What a rule agreed with or could not judge, in no order. */
    public List<Remark> remarks(String rule) {
        return tallies.remarks(rule).toList();
    }

    /** The features that Sweepscope does not know, and so could not check. */
    public List<NotChecked> notChecked() {
        return NotChecked.merged(tallies.notChecked());
    }

    public List<NotChecked> notChecked(Row row) {
        return NotChecked.merged(tallies.notChecked().filter(part -> part.rows().contains(row.id())));
    }
}
