package org.sweepscope.views.shared;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Preview;

/** Shows a {@link LabelForm}: a field per label, and below them what the labels would give. */
final class LabelDialog extends Dialog<LabelForm.Answer> {
    private static final int COLUMNS = 5;
    private static final Map<String, String> TITLES = Map.of(
            "gpu",
            "GPU",
            "gpus",
            "GPU count",
            "tp",
            "TP",
            "spec",
            "Speculation",
            "conc",
            "Concurrency",
            "prefill-gpus",
            "Prefill GPUs",
            "decode-gpus",
            "Decode GPUs",
            "date",
            "Date (YYYY-MM-DD)",
            "workload",
            "Workload (8k1k, agentic)");

    private final LabelForm form;
    private final Map<String, TextField> fields = new LinkedHashMap<>();
    private final ComboBox<LabelForm.Scope> scope = Ui.id("label-scope", new ComboBox<>());
    private final TableView<LabelForm.Line> table = Ui.id("label-preview", new TableView<>());
    private final Label status = Ui.id("label-status", Ui.paragraph(""));
    private final ButtonType yes;
    private final ButtonType restore = new ButtonType("Restore original", ButtonBar.ButtonData.LEFT);

    LabelDialog(LabelForm form) {
        this.form = form;
        yes = new ButtonType(form.action(), ButtonBar.ButtonData.OK_DONE);
        setTitle("Sweepscope");
        setResizable(true);
        scope.setConverter(Ui.names(LabelForm.Scope::title));
        scope.getItems().setAll(form.scopes());
        scope.getSelectionModel().selectFirst();
        scope.setAccessibleText("Apply to");
        VBox content = new VBox(12, Ui.label(form.title(), Styles.TITLE_4), Ui.paragraph(form.advice(), "muted"));
        if (form.scopes().size() > 1) {
            content.getChildren().add(Ui.row(Ui.rigid(Ui.label("Apply to")), scope));
        }
        content.getChildren().addAll(grid(), Ui.heading("Preview"), Ui.grow(preview()), status);
        content.setPrefHeight(560);
        // The theme gives dialogs a width of its own.
        content.setMinWidth(1100);
        getDialogPane().setContent(content);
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

    private Node grid() {
        GridPane grid = new GridPane(10, 8);
        for (int i = 0; i < COLUMNS; i++) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100.0 / COLUMNS);
            grid.getColumnConstraints().add(column);
        }
        for (String key : form.keys()) {
            TextField field = Ui.id("label-" + key, new TextField());
            Label title = Ui.label(
                    TITLES.getOrDefault(
                            key,
                            Character.toUpperCase(key.charAt(0))
                                    + key.substring(1).replace('-', ' ')),
                    "caption");
            title.setLabelFor(field);
            field.textProperty().subscribe(this::update);
            grid.add(new VBox(2, title, field), fields.size() % COLUMNS, fields.size() / COLUMNS);
            fields.put(key, field);
        }
        return grid;
    }

    private Node preview() {
        table.getStyleClass().add(Styles.DENSE);
        table.setAccessibleText("Preview");
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        column("File", 210, line -> line.source().replaceFirst(".*[/\\\\](?=.*[/\\\\])", ""));
        fact("Model", 110, point -> point.deployment().model());
        fact("GPU", 90, point -> point.deployment().gpu());
        fact(
                "Engine",
                160,
                point -> point.deployment().framework() + " "
                        + point.deployment().precision());
        fact("Workload", 100, point -> point.workload().id());
        fact("Topology", 135, point -> point.deployment().topology().family());
        fact("GPUs", 70, point -> String.valueOf(point.deployment().gpus()));
        fact("Conc.", 70, point -> String.valueOf(point.conc()));
        fact(
                "tok/s/GPU",
                110,
                point -> Double.isNaN(point.tputPerGpu())
                        ? ""
                        : String.format(Locale.ROOT, "%,.1f", point.tputPerGpu()));
        return table;
    }

    private void fact(String title, double width, Function<Preview.Usable, String> text) {
        column(title, width, line -> line.preview() instanceof Preview.Usable point ? text.apply(point) : "?");
    }

    private void column(String title, double width, Function<LabelForm.Line, String> text) {
        TableColumn<LabelForm.Line, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.setCellFactory(own -> {
            TableCell<LabelForm.Line, String> cell = new TableCell<>();
            cell.textProperty().bind(cell.itemProperty());
            cell.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            return cell;
        });
        column.setPrefWidth(width);
        column.setSortable(false);
        table.getColumns().add(column);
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
            table.getItems().setAll(chosen.preview().apply(labels()));
            List<String> reasons = table.getItems().stream()
                    .flatMap(line -> line.preview() instanceof Preview.Unusable unusable
                            ? Stream.of(unusable.reason())
                            : Stream.empty())
                    .toList();
            tell(
                    reasons.isEmpty()
                            ? chosen.original()
                            : Words.count(reasons.size(), "file") + " would be skipped. The first: " + reasons.get(0)
                                    + ".",
                    reasons.isEmpty() ? Styles.TEXT_MUTED : Styles.WARNING);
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
