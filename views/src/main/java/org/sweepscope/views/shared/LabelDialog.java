package org.sweepscope.views.shared;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Labels;

/** Shows a {@link LabelForm}: a field per label, and below them what the labels would give. */
final class LabelDialog extends Dialog<LabelForm.Answer> {
    private static final int COLUMNS = 8;
    private static final double WIDTH = 1100;
    private static final double LIST_WIDTH = 290;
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
    private final Map<Integer, Map<String, String>> texts = new HashMap<>();
    private final ListView<LabelForm.Scope> groups = Ui.id("label-groups", new ListView<>());
    private final ReadOnlyIntegerProperty chosen;
    private final GridPane grid = new GridPane(10, 8);
    private final CheckBox all = Ui.id("label-all", new CheckBox("Show all labels"));
    private final Label detail = Ui.paragraph("", Styles.WARNING);
    private final double width;
    private final LabelPreview table = Ui.id("label-preview", new LabelPreview());
    private final Label status = Ui.id("label-status", Ui.paragraph(""));
    private final ButtonType yes;
    private final ButtonType restore = new ButtonType("Restore original", ButtonBar.ButtonData.LEFT);

    LabelDialog(LabelForm form) {
        this.form = form;
        yes = new ButtonType(form.action(), ButtonBar.ButtonData.OK_DONE);
        setTitle(form.title());
        setResizable(true);
        VBox content = new VBox(12, Ui.label(form.title(), Styles.TITLE_4), Ui.paragraph(form.advice(), "muted"));
        VBox question = new VBox(12, detail, grid, all, Ui.heading("Preview"), Ui.grow(table), status);
        Ui.shownWhen(detail.textProperty().isNotEmpty(), detail);
        boolean listed = form.answersEach() && form.scopes().size() > 1;
        width = listed ? WIDTH + LIST_WIDTH - 60 : WIDTH;
        if (listed) {
            chosen = listGroups();
            content.getChildren().add(Ui.grow(new HBox(16, groups, question)));
            HBox.setHgrow(question, Priority.ALWAYS);
        } else {
            ComboBox<LabelForm.Scope> scope = Ui.id("label-scope", new ComboBox<>());
            scope.setConverter(Ui.names(LabelForm.Scope::title));
            scope.getItems().setAll(form.scopes());
            scope.getSelectionModel().selectFirst();
            scope.setAccessibleText("Apply to");
            chosen = scope.getSelectionModel().selectedIndexProperty();
            if (form.scopes().size() > 1) {
                content.getChildren().add(Ui.row(Ui.rigid(Ui.label("Apply to")), scope));
            }
            content.getChildren().add(Ui.grow(question));
        }
        for (int i = 0; i < COLUMNS; i++) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100.0 / COLUMNS);
            grid.getColumnConstraints().add(column);
        }
        content.setPrefHeight(560);
        content.setStyle("-fx-padding: 16 16 0 16");
        DialogPlacement.widen(this, content, width);
        getDialogPane().getButtonTypes().addAll(restore, yes, ButtonType.CANCEL);
        getDialogPane().lookupButton(yes).setId("label-accept");
        ButtonBar.setButtonUniformSize(getDialogPane().lookupButton(restore), false);
        chosen.subscribe(index -> showFields());
        all.selectedProperty().subscribe(this::showFields);
        setResultConverter(button -> yes.equals(button) || restore.equals(button)
                ? new LabelForm.Answer(index(), yes.equals(button) ? answers() : Map.of(), restore.equals(button))
                : null);
    }

    private ReadOnlyIntegerProperty listGroups() {
        groups.getItems().setAll(form.scopes());
        groups.setMinWidth(LIST_WIDTH);
        groups.setPrefWidth(LIST_WIDTH);
        groups.setFixedCellSize(52);
        groups.setAccessibleText("Groups of like files");
        groups.setCellFactory(list -> new ListCell<>() {
            @Override
            protected void updateItem(LabelForm.@Nullable Scope scope, boolean empty) {
                super.updateItem(scope, empty);
                setPrefWidth(0);
                setGraphic(scope == null || empty ? null : entry(scope, getIndex()));
            }
        });
        groups.getSelectionModel().selectFirst();
        return groups.getSelectionModel().selectedIndexProperty();
    }

    private Node entry(LabelForm.Scope scope, int index) {
        Label title = Ui.label(scope.title());
        title.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        title.setTooltip(new Tooltip(scope.title()));
        List<String> open = scope.lacking(typed(index).keySet()).stream()
                .map(LabelDialog::title)
                .toList();
        Label state = open.isEmpty()
                ? Ui.label(typed(index).isEmpty() ? "Labels found; check them" : "Answered", "caption")
                : Ui.label("Lacks " + String.join(", ", open), Styles.TEXT_SMALL, Styles.WARNING);
        VBox entry = new VBox(2, title, state);
        entry.setAlignment(Pos.CENTER_LEFT);
        return entry;
    }

    /** A list can be left with nothing selected. */
    private int index() {
        return Math.max(0, chosen.get());
    }

    private Map<String, String> typed(int index) {
        return texts.computeIfAbsent(form.answersEach() ? index : 0, absent -> new HashMap<>());
    }

    private Map<Integer, Labels> answers() {
        return IntStream.range(0, form.scopes().size())
                .filter(index -> form.answersEach() || index == index())
                .boxed()
                .collect(Collectors.toMap(index -> index, index -> new Labels(typed(index))));
    }

    private void showFields() {
        LabelForm.Scope scope = form.scopes().get(index());
        List<List<String>> rows = form.keys().stream()
                .map(row -> row.stream().filter(scope.offered()::contains).toList())
                .filter(row -> !row.isEmpty())
                .toList();
        List<String> offered = rows.stream().flatMap(List::stream).toList();
        List<String> few = offered.stream()
                .filter(key -> scope.asked().contains(key) || typed(index()).containsKey(key))
                .toList();
        boolean more = few.size() < offered.size();
        all.setVisible(more);
        all.setManaged(more);
        detail.setText(scope.detail());
        grid.getChildren().clear();
        if (more && !all.isSelected()) {
            IntStream.range(0, few.size()).forEach(i -> grid.add(field(few.get(i), scope), i % COLUMNS, i / COLUMNS));
        } else {
            rows.forEach(row -> grid.addRow(
                    grid.getRowCount(),
                    row.stream().map(key -> field(key, scope)).toArray(Node[]::new)));
        }
        update();
    }

    private static String title(String key) {
        return TITLES.getOrDefault(
                key, Character.toUpperCase(key.charAt(0)) + key.substring(1).replace('-', ' '));
    }

    private Node field(String key, LabelForm.Scope scope) {
        Map<String, String> typed = typed(index());
        TextField field = Ui.id("label-" + key, new TextField(typed.getOrDefault(key, "")));
        field.setPromptText(scope.current().getOrDefault(key, ""));
        Label title = Ui.label(title(key), "caption");
        title.setLabelFor(field);
        field.textProperty().subscribe(() -> {
            typed.put(key, field.getText());
            typed.values().removeIf(String::isBlank);
            groups.refresh();
            update();
        });
        return new VBox(2, title, field);
    }

    private void update() {
        LabelForm.Scope scope = form.scopes().get(index());
        getDialogPane().lookupButton(restore).setVisible(!scope.original().isEmpty());
        try {
            Labels typed = new Labels(typed(index()));
            List<LabelForm.Line> lines = scope.preview().apply(typed);
            table.show(scope.preview().apply(Labels.NONE), lines);
            // A mistake that was left in another group also holds the import back.
            answers();
            String caution = scope.caution(typed, lines);
            tell(
                    caution.isEmpty() ? scope.original() : caution,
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
