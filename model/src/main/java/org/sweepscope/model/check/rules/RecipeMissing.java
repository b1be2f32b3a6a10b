package org.sweepscope.model.check.rules;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.check.RowRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.scripts.Launchers;
import org.sweepscope.model.scripts.Script;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;

final class RecipeMissing extends RowRule {
    private static final Pattern CLONES = Pattern.compile("git clone .*srt-slurm");

    RecipeMissing() {
        super(
                "recipe-missing",
                Severity.ERROR,
                "The recipe and the eval recipe that a row names exist. For a video row it is a notice when the checkout has no recipe folder for the model at all.",
                "The job fails at launch.");
    }

    @Override
    protected Verdict judge(Scope scope, Row row) {
        return Verdict.all(
                List.of(scope.workspace().recipe(row), scope.workspace().evalRecipe(row)), link -> {
                    if (link instanceof RecipeLink.Missing missing) {
                        if (onlyCloned(scope, row)) {
                            return Verdict.unknown("the checkout has no recipes, and the launcher clones srt-slurm");
                        }
                        Verdict absent = Verdict.disagree(missing.problem(), missing.reference());
                        return lacksVideoModel(scope.workspace(), row) ? absent.as(Severity.INFO) : absent;
                    }
                    if (link instanceof RecipeLink.External) {
                        return Verdict.unknown(link.obstacle());
                    }
                    return link instanceof RecipeLink.None ? Verdict.NOT_APPLICABLE : Verdict.AGREE;
                });
    }

    @Override
    protected boolean coversVideo() {
        return true;
    }

    /** The path is then one in the clone, whatever its folder is called. */
    private static boolean onlyCloned(Scope scope, Row row) {
        Workspace workspace = scope.workspace();
        return row.entry().multinode()
                && !row.entry().llmd()
                && !workspace.tree().isFolder(workspace.layout().recipes(true))
                && launchers(scope, row).anyMatch(launcher -> launcher.mentions(CLONES));
    }

    /** Where the row's own are not known, any of the checkout's may be the one. */
    private static Stream<Script> launchers(Scope scope, Row row) {
        Launchers launchers = scope.scripts().launchers();
        List<Script> own = launchers.of(row.entry());
        return own.isEmpty()
                ? scope.workspace().layout().fleets(scope.workspace().tree()).stream()
                        .flatMap(fleet -> launchers.named(fleet).stream())
                : own.stream();
    }

    /** A partial checkout for work on language models leaves the video models' folders out. */
    private static boolean lacksVideoModel(Workspace workspace, Row row) {
        String folder = workspace.layout().recipes(false) + "/" + row.entry().modelPrefix();
        return row.scenario() == Scenario.VIDEO
                && !workspace.tree().isFolder(folder)
                && workspace
                        .reference(row, false)
                        .filter(reference -> reference.path().startsWith(folder + "/"))
                        .isPresent();
    }
}
