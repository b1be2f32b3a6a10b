package org.sweepscope.model.check.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Tally;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Workspace;

final class OrphanRecipe extends Rule {
    OrphanRecipe() {
        super(
                "orphan-recipe",
                Severity.INFO,
                "Some row, active or retired, names each recipe file.",
                "The recipe never runs, and may be left over or misnamed.");
    }

    @Override
    protected void check(Scope scope, Tally tally) {
        Workspace workspace = scope.workspace();
        Set<String> active = named(workspace, workspace.entries());
        List<ParsedFile> unnamed = workspace.recipeFiles().stream()
                .filter(file -> !active.contains(file.path()))
                .toList();
        IntStream.range(unnamed.size(), workspace.recipeFiles().size()).forEach(named -> tally.add(Verdict.AGREE));
        Set<String> retired = unnamed.isEmpty() ? Set.of() : named(workspace, workspace.retiredEntries());
        boolean allRead =
                workspace.masters().stream().allMatch(master -> master.problem().isEmpty());
        for (ParsedFile file : unnamed) {
            tally.add(
                    retired.contains(file.path())
                            ? Verdict.unknown("only retired entries name it")
                            : !allRead
                                    ? Verdict.unknown("a master file is broken")
                                    : Verdict.disagree(
                                            "No row names this recipe. Use it or delete it.",
                                            file.source().start()));
        }
    }

    private static Set<String> named(Workspace workspace, List<Entry> entries) {
        Set<String> paths = new HashSet<>();
        entries.forEach(entry -> paths.addAll(workspace.recipesNamedBy(entry)));
        return paths;
    }
}
