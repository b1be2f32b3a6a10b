package org.sweepscope.views.review;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.review.GitRepository;
import org.sweepscope.views.shared.Picker;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.PullRequestNodes;

/** Says what the workspace is compared with, and lets the user pick another base. */
final class BaseBar extends HBox {
    BaseBar(ReviewViewModel model) {
        super(8);
        setAlignment(Pos.CENTER_RIGHT);
        setPadding(new Insets(4, 12, 0, 0));
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        Button pick = Ui.id("pick-base", Ui.button("", Feather.GIT_BRANCH, () -> pick(model), Styles.SMALL));
        pick.setMaxWidth(420);
        pick.textProperty()
                .bind(model.change
                        .map(change -> "Against " + change.base().title())
                        .orElse("Compare with a base…"));
        Button clear = Ui.id(
                "clear-base", Ui.iconButton("Stop comparing", Feather.X, () -> model.workspace.compareWith(null)));
        Button pull = Ui.id(
                "open-pull",
                Ui.button(
                        "Open a pull request…",
                        Feather.GIT_PULL_REQUEST,
                        () -> PullRequestNodes.ask(this, model.workspace, () -> {}),
                        Styles.SMALL));
        getChildren().addAll(pull, pick, Ui.shownWhen(model.change.isNotNull(), Ui.styled(clear, Styles.SMALL)));
    }

    private void offer(ReviewViewModel model, List<GitRepository.Branch> bases) {
        if (getScene() != null) {
            Picker.show(
                    this,
                    "Compare with the merge base of",
                    bases.stream()
                            .map(base -> new Picker.Item(
                                    base.name(),
                                    base.kind(),
                                    Feather.GIT_BRANCH,
                                    () -> model.workspace.compareWith(base.name())))
                            .toList());
        }
    }

    void pick(ReviewViewModel model) {
        model.listBases(bases -> offer(model, bases));
    }
}
