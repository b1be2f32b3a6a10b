package org.sweepscope.views.shell;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.shared.Ui;

/** Running work with its cancel button; otherwise what happened last. */
final class StatusBar extends HBox {
    StatusBar(Tasks tasks, Node summary) {
        getStyleClass().add("status-line");
        Node message = new StatusMessage(tasks.notice());
        HBox work = Ui.row();
        work.setMouseTransparent(true);
        tasks.running().subscribe(() -> {
            boolean idle = tasks.running().isEmpty();
            // The message keeps its room meanwhile, or the screen would jump with every task.
            message.setVisible(idle);
            work.setMouseTransparent(idle);
            work.getChildren()
                    .setAll(idle ? List.of() : controls(tasks.running().get(0)));
        });
        StackPane activity = Ui.grow(new StackPane(message, work));
        activity.setMinWidth(0);
        getChildren().addAll(activity, summary);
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
