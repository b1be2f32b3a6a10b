package org.sweepscope.views.shell;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.views.shared.Ui;

/** The three ways to begin. It is a strip and no dialog, so the sample's chart is there to look at meanwhile. */
final class WelcomeStrip extends HBox {
    WelcomeStrip(Workbench workbench) {
        setId("welcome");
        getStyleClass().add("welcome");
        Node checkout = Ui.button("Open a checkout…", Feather.FOLDER, workbench.data::chooseWorkspace, Styles.ACCENT);
        Node fetch = Ui.button("Fetch results…", Feather.DOWNLOAD_CLOUD, workbench.fetch::show, Styles.ACCENT);
        Node files = Ui.button("Import files…", Feather.DOWNLOAD, workbench.runs::chooseFiles);
        Node sample = Ui.button("Look around the sample", Feather.PLAY, () -> {
            workbench.welcome.dismiss();
            if (!workbench.data.showsSampleResults()) {
                workbench.data.openSample();
            }
        });
        getChildren()
                .addAll(
                        way("Check and edit sweeps", "Start from your clone of InferenceX.", checkout),
                        way("Chart real results", "Take the published ones, or your own.", fetch, files),
                        way("Try it first", "The sample's results are synthetic.", Ui.id("welcome-sample", sample)),
                        Ui.id(
                                "welcome-close",
                                Ui.iconButton("Close. Help brings it back.", Feather.X, workbench.welcome::dismiss)));
    }

    private static Node way(String purpose, String detail, Node... buttons) {
        return Ui.grow(new VBox(
                6, Ui.row(Ui.rigid(Ui.label(purpose, "strong")), Ui.label(detail, "caption")), Ui.row(buttons)));
    }
}
