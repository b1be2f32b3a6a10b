package org.sweepscope.model.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.sweepscope.model.check.Comparison;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

/**
 * A row with a wrong label or GPU count.
 *
 * @param runs tells a later row whose label was corrected from one that was changed to run something else
 */
record WrongRow(Signature signature, List<Object> runs, List<Finding> findings) {
    static WrongRow of(Workspace workspace, Row row, Signature signature, List<Finding> findings) {
        return new WrongRow(signature, running(workspace, row), findings);
    }

    /** Whether a later row of the same entry runs what this one did, under other labels and with a finding less. */
    boolean correctedBy(Workspace workspace, Row row, Signature now, List<Finding> left) {
        return !now.sameLabels(signature)
                && now.setup().benchmark().equals(signature.setup().benchmark())
                && !rules(left).containsAll(rules(findings))
                && running(workspace, row).equals(runs);
    }

    private static Set<String> rules(List<Finding> findings) {
        return findings.stream().map(finding -> finding.rule().id()).collect(Collectors.toSet());
    }

    /** The row's recipes with the workers and sizes that they really run; without a recipe, the row's place. */
    private static List<Object> running(Workspace workspace, Row row) {
        List<Object> runs = new ArrayList<>();
        for (Recipe recipe : workspace.recipe(row).variants()) {
            // Upstream has moved its recipes between folders.
            runs.add(SlashPaths.name(recipe.file()) + ":" + recipe.variant());
            Comparison.of(row, recipe).stream()
                    .filter(line -> line.role() != null)
                    .forEach(line -> runs.add(line.runs().value()));
        }
        return runs.isEmpty() ? List.of(row.path()) : runs;
    }
}
