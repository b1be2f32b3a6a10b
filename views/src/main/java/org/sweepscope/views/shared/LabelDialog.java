package org.sweepscope.views.shared;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Labels;

/** Shows a {@link LabelForm}: a field per label, and below them what the labels would give. */
final class LabelDialog extends Dialog<LabelForm.Answer> {
    private static final int COLUMNS = 8;
    private static final double WIDTH = 1100;
    private static final double HEIGHT = 640;
    private static final Map<String, String> TITLES = Map.of(
            "gpu",
            "GPU",
            "gpus",
            "GPU count",
            "tp",
            "TP",
            "ep",
            "EP",
            "dp-attn",
            "DP attention",
            "spec",
            "Speculation",
            "conc",
            "Concurrency",
            "prefill-gpus",
            "Prefill GPUs",
            "decode-gpus",
            "Decode GPUs",
            "date",
            "Date (YYYY-MM-DD)");

    private final LabelForm form;
    private final Map<String, TextField> fields = new LinkedHashMap<>();
    private final ComboBox<LabelForm.Scope> scope = Ui.id("label-scope", new ComboBox<>());
    private final LabelPreview table = Ui.id("label-preview", new LabelPreview());
    private final Label status = Ui.id("label-status", Ui.paragraph(""));
    private final ButtonType yes;
    private final ButtonType restore = new ButtonType("Restore original", ButtonBar.ButtonData.LEFT);

    LabelDialog(LabelForm form) {
        this.form = form;
        yes = new ButtonType(form.action(), ButtonBar.ButtonData.OK_DONE);
        setTitle(form.title());
        setResizable(true);
        scope.setConverter(Ui.names(LabelForm.Scope::title));
        scope.getItems().setAll(form.scopes());
        scope.getSelectionModel().selectFirst();
        scope.setAccessibleText("Apply to");
        VBox content = new VBox(12, Ui.label(form.title(), Styles.TITLE_4), Ui.paragraph(form.advice(), "muted"));
        if (form.scopes().size() > 1) {
            content.getChildren().add(Ui.row(Ui.rigid(Ui.label("Apply to")), scope));
        }
        content.getChildren().addAll(grid(), Ui.heading("Preview"), Ui.grow(table), status);
        content.setPrefHeight(560);
        // The theme gives dialogs a width of its own.
        content.setMinWidth(WIDTH);
        content.setStyle("-fx-padding: 16 16 0 16");
        getDialogPane().setContent(content);
        // Some window managers otherwise open a resizable dialog at 200 by 200.
        if (getDialogPane().getScene().getWindow() instanceof Stage stage) {
            stage.setMinWidth(WIDTH);
            stage.setMinHeight(HEIGHT);
        }
        setOnShowing(showing -> centre());
        getDialogPane().getButtonTypes().addAll(restore, yes, ButtonType.CANCEL);
        getDialogPane().lookupButton(yes).setId("label-accept");
        ButtonBar.setButtonUniformSize(getDialogPane().lookupButton(restore), false);
        scope.valueProperty().subscribe(chosen -> update());
        setResultConverter(button -> yes.equals(button) || restore.equals(button)
                ? new LabelForm.Answer(
                        scope.getSelectionModel().getSelectedIndex(),
                        yes.equals(button) ? labels() : Labels.NONE,
                        restore.equals(button))
                : null);
    }

    /** JavaFX would centre the width that the theme gives dialogs. */
    private void centre() {
        Window owner = getOwner();
        if (owner != null) {
            setX(owner.getX() + Math.max(0, owner.getWidth() - WIDTH) / 2);
            setY(owner.getY() + Math.max(0, owner.getHeight() - HEIGHT) / 2);
        }
    }

    private Node grid() {
        GridPane grid = new GridPane(10, 8);
        for (int i = 0; i < COLUMNS; i++) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100.0 / COLUMNS);
            grid.getColumnConstraints().add(column);
        }
        for (List<String> row : form.keys()) {
            grid.addRow(grid.getRowCount(), row.stream().map(this::field).toArray(Node[]::new));
        }
        return grid;
    }

    private Node field(String key) {
        TextField field = Ui.id("label-" + key, new TextField());
        Label title = Ui.label(
                TITLES.getOrDefault(
                        key,
                        Character.toUpperCase(key.charAt(0)) + key.substring(1).replace('-', ' ')),
                "caption");
        title.setLabelFor(field);
        field.textProperty().subscribe(this::update);
        fields.put(key, field);
        return new VBox(2, title, field);
    }

    private Labels labels() {
        Map<String, String> typed = new HashMap<>();
        fields.forEach((key, field) -> typed.put(key, field.getText()));
        typed.values().removeIf(String::isBlank);
        return new Labels(typed);
    }

    private void update() {
        LabelForm.Scope chosen = scope.getValue();
        fields.forEach((key, field) -> field.setPromptText(chosen.current().getOrDefault(key, "")));
        getDialogPane().lookupButton(restore).setVisible(!chosen.original().isEmpty());
        try {
            Labels typed = labels();
            List<LabelForm.Line> lines = chosen.preview().apply(typed);
            table.show(chosen.preview().apply(Labels.NONE), lines);
            String caution = chosen.caution(typed, lines);
            tell(
                    caution.isEmpty() ? chosen.original() : caution,
                    caution.isEmpty() ? Styles.TEXT_MUTED : Styles.WARNING);
        } catch (SweepscopeException e) {
            tell(String.valueOf(e.getMessage()), Styles.DANGER);
        }
    }

    private void tell(String text, String tone) {
        status.setText(text);
        status.getStyleClass().setAll("label", tone);
        getDialogPane().lookupButton(yes).setDisable(tone.equals(Styles.DANGER));
    }
}
