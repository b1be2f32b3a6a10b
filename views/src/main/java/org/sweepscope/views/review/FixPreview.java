package org.sweepscope.views.review;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.Finding;
import org.sweepscope.views.code.CodePane;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** What a finding's fix would change, and the button that puts it into the draft. */
final class FixPreview extends StackPane {
    FixPreview(WorkspaceViewModel workspace, ObservableValue<@Nullable Finding> finding) {
        FixViewModel model = new FixViewModel(workspace, finding);
        Button apply =
                Ui.id("apply-fix", Ui.button("Add to draft", Feather.CHECK, model::apply, Styles.SMALL, Styles.ACCENT));
        Button applyAll = Ui.id(
                "apply-all-fixes", Ui.button("Add all certain fixes", Feather.ZAP, model::applyAll, Styles.SMALL));
        Stream.of(apply, applyAll)
                .forEach(button -> Ui.shownWhen(workspace.readOnly().map(only -> !only), button));
        getChildren().add(Ui.id("fix-preview", new CodePane(applyAll, apply).showing(model.preview)));
        getStylesheets().add(Ui.stylesheet(CodePane.class, "code.css"));
        getStyleClass().add("fix-preview");

        Ui.shownWhen(finding.map(open -> open.fix() != null).orElse(false), this);
    }
}
