package org.sweepscope.views.review;

import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.layout.VBox;
import org.sweepscope.model.check.NotChecked;
import org.sweepscope.model.core.Words;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** The features that Sweepscope does not know. It stands by the findings, so that their absence is not taken for a pass. */
final class NotCheckedStrip extends VBox {
    private static final int MOST = 3;

    NotCheckedStrip(WorkspaceViewModel workspace) {
        super(6);
        setId("not-checked");
        setPadding(new Insets(8, 12, 8, 12));
        setMinHeight(USE_PREF_SIZE);
        workspace
                .state()
                .subscribe(
                        state -> show(state == null ? List.of() : state.report().notChecked()));
    }

    private void show(List<NotChecked> unknown) {
        getChildren()
                .setAll(unknown.stream()
                        .limit(MOST)
                        .map(each -> Ui.callout(each.describeWithRows(), "info"))
                        .toList());
        if (unknown.size() > MOST) {
            getChildren()
                    .add(Ui.label(
                            "The Coverage tab names " + Words.count(unknown.size() - MOST, "more feature") + ".",
                            "caption"));
        }
        setManaged(!unknown.isEmpty());
    }
}
