package org.sweepscope.views.shell;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.shared.Ui;

/** Running work with its cancel button; otherwise what happened last. */
final class StatusBar extends HBox {
    StatusBar(Tasks tasks, Node summary) {
        getStyleClass().add("status-line");
        Label notice = Ui.id("notice", Ui.label(tasks.notice()));
        HBox activity = Ui.row(notice);
        activity.setMinWidth(0);
        tasks.running()
                .subscribe(() -> activity.getChildren()
                        .setAll(
                                tasks.running().isEmpty()
                                        ? List.of(notice)
                                        : controls(tasks.running().get(0))));
        getChildren().addAll(activity, Ui.spacer(), summary);
    }

    private static List<Node> controls(Tasks.Job job) {
        ProgressBar bar = Ui.rigid(Ui.styled(new ProgressBar(), Styles.SMALL));
        bar.setPrefWidth(160);
        bar.progressProperty().bind(job.fraction());
        Hyperlink cancel = Ui.rigid(new Hyperlink("Cancel"));
        cancel.setOnAction(event -> job.cancel());
        return List.of(bar, cancel, Ui.label(job.message()));
    }
}
