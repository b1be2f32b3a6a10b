package org.sweepscope.views.workspace;

import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Fix;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.edit.Fixer;
import org.sweepscope.views.shared.Dialogs;

/** Takes one finding's fix into the draft, and asks first if it reaches further than the finding. */
@Internal
public final class FixAction {
    private FixAction() {}

    public static void apply(WorkspaceViewModel workspace, Finding finding, Runnable done) {
        Dialogs dialogs = workspace.context().dialogs();
        Fix fix = finding.fix();
        if (fix != null
                && (fix.automatic()
                        || dialogs.confirm("Apply a fix that reaches further?", fix.describeReach(), "Apply"))) {
            workspace.edit(
                    editor -> Fixer.apply(editor, fix),
                    done,
                    problem -> dialogs.error("The fix was not applied", problem));
        }
    }
}
