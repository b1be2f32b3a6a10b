package org.sweepscope.views.workspace;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.github.PullReference;
import org.sweepscope.model.review.Reviewed;
import org.sweepscope.views.shared.Prompt;
import org.sweepscope.views.shared.Ui;

/** The controls that lead to a pull request, and from it back to the work tree. */
@Internal
public final class PullRequestNodes {
    private PullRequestNodes() {}

    /** It offers the open one, which is how newer commits of that are fetched. */
    public static void ask(Node owner, WorkspaceViewModel workspace, Runnable opened) {
        new Prompt(
                        "Open a pull request",
                        "Type its number or paste its URL. It is fetched with your git and read with no checkout, so"
                                + " your files, branches and draft stay as they are.",
                        workspace
                                .visited()
                                .map(Reviewed::pullRequest)
                                .map(String::valueOf)
                                .orElse("")
                                .getValue())
                .show(owner, "Open", (text, done, refused) -> {
                    try {
                        PullReference pull = PullReference.parse(text);
                        done.run(); // It would cover the button that cancels the fetch.
                        workspace.openPullRequest(pull, opened);
                    } catch (SweepscopeException e) {
                        refused.accept(String.valueOf(e.getMessage()));
                    }
                });
    }

    /** Names the open pull request, beside the way back. */
    public static Node name(WorkspaceViewModel workspace) {
        Label badge = Ui.id("under-review", Ui.badge("", "info"));
        badge.textProperty().bind(workspace.visited().map(open -> "Reviewing " + open.title() + " · read-only"));
        return Ui.shownWhen(
                workspace.readOnly(), Ui.row(badge, Ui.id("back-to-work-tree", back(workspace, Styles.SMALL))));
    }

    /** A screen that edits, or the reason why it cannot. */
    public static Node unlessReadOnly(WorkspaceViewModel workspace, Node editor) {
        return new StackPane(
                Ui.shownWhen(workspace.readOnly().map(only -> !only), editor),
                Ui.madeWhen(
                        workspace.readOnly(),
                        () -> Ui.emptyState(
                                Feather.LOCK,
                                "A pull request is read-only",
                                "Sweeps are edited and submitted from the work tree, where any draft of yours is waiting.",
                                back(workspace, Styles.ACCENT))));
    }

    private static Button back(WorkspaceViewModel workspace, String style) {
        return Ui.rigid(Ui.button("Back to the work tree", Feather.CORNER_UP_LEFT, workspace::backToWorkTree, style));
    }
}
