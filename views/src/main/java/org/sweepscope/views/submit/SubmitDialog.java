package org.sweepscope.views.submit;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.shared.WrappingField;

/** The choices on the left and the plan on the right, laid over the window. */
public final class SubmitDialog extends StackPane {
    private final SubmitViewModel model;

    /** Add it to the window's root; it shows only after {@link SubmitViewModel#show()}. */
    public SubmitDialog(SubmitViewModel model) {
        this.model = model;
        setId("submit-dialog");
        getStyleClass().add("picker");
        Ui.shownWhen(model.open, this);
        build();
        model.open.subscribe(open -> {
            if (open) {
                Platform.runLater(this::requestFocus);
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                model.close();
                event.consume();
            }
        });
    }

    private void build() {
        getStylesheets().add(Ui.stylesheet(SubmitDialog.class, "submit.css"));
        HBox body = new HBox(20, choices(), Ui.grow(new PlanPane(model)));
        body.disableProperty().bind(model.sending);
        body.setMinHeight(0);
        Button close = Ui.id("submit-close", Ui.button("Close", Feather.X, model::close));
        close.disableProperty().bind(model.sending);
        Button send = Ui.id("submit-send", Ui.button("Submit", Feather.SEND, model::send, Styles.ACCENT));
        send.disableProperty().bind(model.sendable.not());
        Node errors = Ui.shownWhen(
                model.shown.map(sweep -> !sweep.errors().isEmpty()),
                check("submit-despite-errors", "Submit despite the errors", model.despiteErrors));
        Node twins = Ui.shownWhen(
                model.shown.map(sweep -> !sweep.doubts().isEmpty()),
                check("submit-again", "Submit again", model.despiteTwins));
        getChildren()
                .add(Ui.styled(
                        new VBox(
                                Ui.label("Submit the sweep", "screen-title"),
                                Ui.grow(body),
                                Ui.row(
                                        Ui.label("Your files, index and current branch stay as they are.", "caption"),
                                        Ui.spacer(),
                                        Ui.shownWhen(model.outdated, Ui.label("Planning…", "muted")),
                                        errors,
                                        twins,
                                        close,
                                        send)),
                        "card"));
    }

    private Node choices() {
        ToggleGroup group = new ToggleGroup();
        VBox ways = new VBox(6);
        for (SubmitViewModel.Way way : SubmitViewModel.Way.values()) {
            RadioButton button = Ui.id("submit-" + way.name().toLowerCase(Locale.ROOT), new RadioButton(way.title));
            button.setToggleGroup(group);

            model.way.subscribe(now -> button.setSelected(now == way));
            button.selectedProperty().subscribe(selected -> {
                if (selected) {
                    model.way.set(way);
                }
            });
            ways.getChildren().add(button);
        }

        BooleanBinding pull = model.way.isEqualTo(SubmitViewModel.Way.PULL_REQUEST);
        BooleanBinding dispatch = model.way.isEqualTo(SubmitViewModel.Way.DISPATCH);
        BooleanBinding slurm = model.way.isEqualTo(SubmitViewModel.Way.SLURM);
        ComboBox<String> label = new ComboBox<>(model.labels);
        label.valueProperty().bindBidirectional(model.label);
        label.setMaxWidth(Double.MAX_VALUE);
        return Ui.styled(
                new VBox(
                        titled("Run by", ways),
                        field(new WrappingField(3), "submit-keys", "Entries", "Keys, with spaces between", model.keys),
                        Ui.shownWhen(pull.not(), field("submit-conc", "Concurrencies", "All", model.concurrencies)),
                        Ui.shownWhen(pull, titled("Sweep label", label)),
                        Ui.shownWhen(pull, field("submit-base", "Base branch", "The repository's default", model.base)),
                        Ui.shownWhen(pull, check("submit-ready", "Ready for review, not a draft", model.ready)),
                        Ui.shownWhen(
                                dispatch,
                                field("submit-inputs", "Further inputs", "Such as agentx-fast=true", model.inputs)),
                        Ui.shownWhen(dispatch, check("submit-evals", "Run the accuracy evals too", model.evals)),
                        Ui.shownWhen(
                                slurm.not(),
                                field("submit-repository", "Repository", "From the remotes", model.repository)),
                        Ui.shownWhen(
                                slurm.not(),
                                field("submit-remote", "Push to", "The repository's remote", model.remote)),
                        Ui.shownWhen(slurm, profile())),
                "choices");
    }

    private Node profile() {
        ComboBox<String> names = Ui.id("submit-profile", new ComboBox<>(model.profiles));
        names.valueProperty().bindBidirectional(model.profile);
        names.setMaxWidth(Double.MAX_VALUE);
        Button edit = Ui.id(
                "submit-edit-cluster",
                Ui.button("Edit…", Feather.EDIT_2, () -> model.editProfile(model.profile.get())));
        return new VBox(
                8,
                titled("Runner profile", names),
                Ui.row(
                        Ui.id(
                                "submit-new-cluster",
                                Ui.button("Set up a cluster…", Feather.SERVER, () -> model.editProfile(null))),
                        edit));
    }

    private static Node field(String id, String title, String prompt, StringProperty text) {
        return field(new TextField(), id, title, prompt, text);
    }

    private static Node field(TextInputControl field, String id, String title, String prompt, StringProperty text) {
        field.setId(id);
        field.setPromptText(prompt);
        field.textProperty().bindBidirectional(text);
        return titled(title, field);
    }

    private static Node titled(String title, Node control) {
        control.setAccessibleText(title);
        return new VBox(4, Ui.heading(title), control);
    }

    private static Node check(String id, String title, BooleanProperty value) {
        CheckBox box = Ui.id(id, Ui.rigid(new CheckBox(title)));
        box.selectedProperty().bindBidirectional(value);
        return box;
    }
}
