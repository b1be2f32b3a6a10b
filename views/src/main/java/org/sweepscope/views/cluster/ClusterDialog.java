package org.sweepscope.views.cluster;

import atlantafx.base.theme.Styles;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.runner.cluster.ProfileForm;
import org.sweepscope.model.runner.cluster.ProfileSetting;
import org.sweepscope.model.runner.slurm.SlurmProfiles;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.Ui;

/** A runner profile's settings on the left and their test on the right, laid over the window. */
public final class ClusterDialog extends StackPane {
    private final ClusterViewModel model;

    private ClusterDialog(ClusterViewModel model) {
        this.model = model;
        setId("cluster-dialog");
        getStyleClass().add("picker");
        getStylesheets().add(Ui.stylesheet(ClusterDialog.class, "cluster.css"));
        ScrollPane fields = Ui.grow(Ui.scrolling(new ClusterFields(model)));
        model.nameProblem.subscribe(problem -> fields.setVvalue(0));
        HBox body = Ui.grow(new HBox(16, fields, test()));
        body.setMinHeight(0);
        String title = model.isNew() ? "Set up a cluster" : "Cluster " + model.name.get();
        getChildren().add(Ui.styled(new VBox(Ui.label(title, "screen-title"), body, buttons()), "card"));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                model.cancel();
            }
        });
    }

    /**
     * Lays the form over the window, whose root must be a pane that stacks its children.
     *
     * @param from any node of the window
     * @param environment variables for the programs that the test starts
     * @param name the profile to edit; null, or a name without a file such as "local", makes a new one
     * @param saved is given the profile's name once it is saved, and nothing if the form is cancelled
     */
    public static void show(
            Node from,
            Context context,
            Map<String, String> environment,
            @Nullable String name,
            Consumer<String> saved) {
        SlurmProfiles profiles = new SlurmProfiles(context.settings().home());
        Pane root = (Pane) from.getScene().getRoot();
        context.tasks().run("Reading the profile", progress -> ProfileForm.open(profiles, name), form -> {
            if (root.getChildren().stream().noneMatch(ClusterDialog.class::isInstance)) {
                new ClusterDialog(new ClusterViewModel(context, environment, form, saved)).cover(root, from);
            }
        });
    }

    /** What lies beneath is disabled, so that Tab cannot reach a button that submits. */
    private void cover(Pane root, Node from) {
        var beneath = root.getChildren().stream()
                .filter(node -> !node.isDisable() && !node.disableProperty().isBound())
                .toList();
        root.getChildren().add(this);
        beneath.forEach(node -> node.setDisable(true));
        applyCss();
        lookup(".text-field").requestFocus();
        model.open.addListener((property, before, open) -> {
            root.getChildren().remove(this);
            beneath.forEach(node -> node.setDisable(false));
            from.requestFocus();
        });
    }

    private Node test() {
        Button test = Ui.id("cluster-test", Ui.button("Test connection", Feather.ACTIVITY, model::test));
        test.disableProperty().bind(model.problems.map(all -> !all.isEmpty()));
        Button stop = Ui.id("cluster-stop", Ui.button("Stop", Feather.SQUARE, model::stopTest));
        ScrollPane found = Ui.id("cluster-found", Ui.scrolling(new Pane()));
        model.tested.subscribe(preflight -> found.setContent(new PreflightPane(preflight)));
        return Ui.styled(
                new VBox(
                        Ui.row(
                                test,
                                Ui.shownWhen(model.testing, Ui.row(stop, Ui.label("Waiting for an answer…", "muted")))),
                        Ui.paragraph(
                                "The test logs in with the values on the left, runs the setup lines and looks for what the profile names. It saves and submits nothing.",
                                "caption"),
                        Ui.shownWhen(model.stale, Ui.callout("The settings have changed since this test.", "warning")),
                        Ui.grow(found)),
                "test");
    }

    private Node buttons() {
        ObservableValue<Boolean> mistaken = model.problems.map(all -> !all.isEmpty());
        Label mistakes = Ui.id(
                "cluster-mistakes",
                Ui.label(
                        model.problems.map(all -> "Correct "
                                + Words.list(all.keySet().stream()
                                        .map(ProfileSetting::title)
                                        .toList()) + " first."),
                        Styles.DANGER));
        Button save = Ui.id("cluster-save", Ui.button("Save", Feather.SAVE, model::save, Styles.ACCENT));
        save.disableProperty().bind(mistaken);
        return Ui.row(
                Ui.shownWhen(mistaken, mistakes),
                Ui.spacer(),
                Ui.id("cluster-cancel", Ui.button("Cancel", Feather.X, model::cancel)),
                save);
    }
}
