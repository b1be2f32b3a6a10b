package org.sweepscope.views.fetch;

import atlantafx.base.theme.Styles;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.results.fetch.ApiModels;
import org.sweepscope.views.shared.Ui;

/** Asks for a model or a run, laid over the window. */
public final class FetchDialog extends StackPane {
    private final FetchViewModel model;
    private final ComboBox<String> name =
            Ui.id("fetch-model", new ComboBox<>(FXCollections.observableArrayList(ApiModels.names())));
    private final TextField run = Ui.id("fetch-run", new TextField());

    /** Add it to the window's root; it shows only after {@link FetchViewModel#show()}. */
    public FetchDialog(FetchViewModel model) {
        this.model = model;
        setId("fetch-dialog");
        getStyleClass().add("picker");
        Ui.shownWhen(model.open, this);
        Label server = Ui.paragraph(model.server, "caption");
        VBox form = new VBox(12, choice(), modelForm(), runForm(), server);
        form.disableProperty().bind(model.busy);
        VBox card = Ui.styled(
                new VBox(
                        Ui.label("Fetch results", "screen-title"),
                        form,
                        Ui.id("fetch-problem", Ui.callout(model.problem, "error")),
                        Ui.id("fetch-warning", Ui.callout(model.warning, "warning")),
                        buttons()),
                "card");
        getStylesheets().add(Ui.stylesheet(FetchDialog.class, "fetch.css"));
        getChildren().add(new Group(card));
        addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        model.busy.subscribe(this::focus);
        visibleProperty().subscribe(visible -> Platform.runLater(this::focus));
        model.fromRun.subscribe(this::focus);
    }

    private void focus() {
        if (isVisible()) {
            (model.busy.get() ? this : model.fromRun.get() ? run : name).requestFocus();
        }
    }

    private void onKey(KeyEvent event) {
        if (name.isShowing()) {
            return;
        }
        if (event.getCode() == KeyCode.ESCAPE) {
            model.close();
            event.consume();
        } else if (event.getCode() == KeyCode.ENTER && !(event.getTarget() instanceof Button)) {
            model.fetch();
            event.consume();
        }
    }

    private Node choice() {
        ToggleGroup group = new ToggleGroup();
        RadioButton api = Ui.id("fetch-from-api", new RadioButton("Published results of a model"));
        RadioButton actions = Ui.id("fetch-from-run", new RadioButton("A GitHub Actions run"));
        group.getToggles().addAll(api, actions);
        api.setSelected(true);
        model.fromRun.bind(actions.selectedProperty());
        return new HBox(20, api, actions);
    }

    private Node modelForm() {
        name.setEditable(true);
        name.setMaxWidth(Double.MAX_VALUE);
        name.setPromptText("Choose one, or type a name or key");
        name.setAccessibleText("Model");
        name.setValue(model.model.get());
        name.getEditor().textProperty().bindBidirectional(model.model);
        CheckBox history = Ui.id("fetch-history", new CheckBox("All dates, not only the latest curves"));
        history.selectedProperty().bindBidirectional(model.history);
        return Ui.shownWhen(model.fromRun.not(), new VBox(8, Ui.heading("Model"), name, history));
    }

    private Node runForm() {
        run.textProperty().bindBidirectional(model.run);
        run.setAccessibleText("Run");
        CheckBox full = Ui.id("fetch-full", new CheckBox("Also the jobs' logs, requests and metrics (up to 8 GB)"));
        full.selectedProperty().bindBidirectional(model.full);
        TextField jobs = Ui.id("fetch-jobs", new TextField());
        jobs.textProperty().bindBidirectional(model.jobs);
        jobs.setPromptText("Of every job, or type words of their names: b200 conc16");
        jobs.setAccessibleText("Jobs");
        return Ui.shownWhen(
                model.fromRun,
                new VBox(
                        8,
                        Ui.heading("Run id, run URL or unofficialRun link"),
                        run,
                        full,
                        Ui.shownWhen(model.full, jobs)));
    }

    private Node buttons() {
        Label activity = Ui.label(model.activity(), "caption");
        Button close = Ui.id("fetch-close", Ui.button("", Feather.X, model::close));
        close.textProperty().bind(model.busy.map(busy -> busy ? "Cancel" : "Close"));
        Button fetch = Ui.id("fetch-start", Ui.button("Fetch", Feather.DOWNLOAD_CLOUD, model::fetch, Styles.ACCENT));
        fetch.disableProperty().bind(model.busy);
        return Ui.row(activity, Ui.spacer(), close, fetch);
    }
}
