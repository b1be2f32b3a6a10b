package org.sweepscope.views.shared;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.files.Neighbours;
import org.sweepscope.model.results.tables.ColumnMeaning;
import org.sweepscope.model.results.tables.TableMapping;

/** Shows a {@link MappingForm}: a line per column, with its first values, its meaning and how it is then read. */
final class MappingDialog extends Dialog<TableMapping> {
    private static final double WIDTH = 1100;
    private static final double HEIGHT = 600;
    private static final List<Integer> SHARES = List.of(21, 21, 26, 15, 17);
    private static final PseudoClass OPEN = Styles.STATE_DANGER;

    private final MappingForm form;

    MappingDialog(MappingForm form) {
        this.form = form;
        setTitle("Map a table");
        setResizable(true);
        ButtonType yes = new ButtonType("Import", ButtonBar.ButtonData.OK_DONE);
        ButtonType skip = new ButtonType("Skip this table", ButtonBar.ButtonData.LEFT);
        getDialogPane().getButtonTypes().addAll(skip, yes, ButtonType.CANCEL);
        ButtonBar.setButtonUniformSize(getDialogPane().lookupButton(skip), false);
        Label status = Ui.id("mapping-status", Ui.paragraph(""));
        form.mapping().subscribe(mapping -> {
            Optional<String> problem = form.problem();
            status.setText(problem.orElse(mapping.headers(ColumnMeaning::isUsed).size() + " of "
                    + Words.count(mapping.columns().size(), "column") + " will be read."));
            status.getStyleClass().setAll("label", problem.isPresent() ? Styles.DANGER : Styles.TEXT_MUTED);
            getDialogPane().lookupButton(yes).setDisable(problem.isPresent());
        });
        VBox content = new VBox(
                12,
                Ui.label(
                        "Map the columns of " + Neighbours.fileName(form.table().source()), Styles.TITLE_4),
                Ui.paragraph(form.advice(), "muted"),
                Ui.grow(Ui.scrolling(grid())),
                status);
        content.setPrefHeight(HEIGHT);
        content.setStyle("-fx-padding: 16 16 0 16");
        DialogPlacement.widen(this, content, WIDTH);
        setResultConverter(button -> {
            TableMapping chosen = form.mapping().getValue();
            return yes.equals(button) ? chosen : skip.equals(button) ? chosen.ignoringAll() : null;
        });
    }

    private Node grid() {
        GridPane grid = new GridPane(12, 6);
        grid.setPadding(new Insets(2, 14, 2, 0));
        for (int share : SHARES) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(share);
            grid.getColumnConstraints().add(column);
        }
        grid.addRow(
                0,
                Stream.of("Column", "First values", "Meaning", "Unit", "Read as")
                        .map(Ui::heading)
                        .toArray(Node[]::new));
        form.table().mapping().columns().keySet().forEach(header -> grid.addRow(grid.getRowCount(), line(header)));
        return grid;
    }

    private Node[] line(String header) {
        Label name = Ui.label(header, "strong");
        name.setTooltip(new Tooltip(header));
        Label read = Ui.label("");
        ComboBox<String> target = choice("Meaning of " + header, MappingForm::title);
        ComboBox<String> unit = choice("Unit of " + header, MappingForm::unitTitle);
        target.getItems().setAll(form.meaning(header).choices());
        target.setValue(form.meaning(header).target());
        form.mapping().map(mapping -> form.meaning(header)).subscribe(meaning -> {
            if (!unit.getItems().equals(meaning.units())) {
                unit.getItems().setAll(meaning.units());
            }
            unit.setValue(meaning.unit());
            unit.setVisible(meaning.isMetric());
            mark(target, meaning.target());
            mark(unit, meaning.unit());
            read.setText(form.table().firstRead(header, form.mapping().getValue()));
        });
        target.valueProperty()
                .subscribe((before, now) ->
                        form.choose(header, form.meaning(header).withTarget(now)));
        unit.valueProperty().subscribe((before, now) -> {
            if (now != null && form.meaning(header).units().contains(now)) {
                form.choose(header, new ColumnMeaning(form.meaning(header).target(), now));
            }
        });
        return new Node[] {
            name, Ui.label(String.join("  ·  ", form.table().examples(header)), "muted"), target, unit, read
        };
    }

    private static void mark(ComboBox<String> box, String value) {
        box.pseudoClassStateChanged(OPEN, value.startsWith(ColumnMeaning.OPEN));
    }

    private static ComboBox<String> choice(String purpose, Function<String, String> title) {
        ComboBox<String> box = new ComboBox<>();
        box.setConverter(Ui.names(value -> value.startsWith(ColumnMeaning.OPEN) ? "Choose…" : title.apply(value)));
        box.setAccessibleText(purpose);
        box.setMaxWidth(Double.MAX_VALUE);
        box.setVisibleRowCount(11);
        return box;
    }
}
