package org.sweepscope.views.grid;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.review.RowPairs;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.views.configs.PointStrip;
import org.sweepscope.views.link.Navigation;
import org.sweepscope.views.shared.Ui;

/** Heads a row's column: its entry, its deployment, its errors and its measured points. */
final class GridHeader extends VBox {
    private final GridViewModel model;
    private final RowId id;
    private final Consumer<Finding> openFinding;
    private final PointStrip strip;

    GridHeader(GridViewModel model, RowId id, Navigation navigation, Consumer<Finding> openFinding) {
        this.model = model;
        this.id = id;
        this.openFinding = openFinding;
        strip = new PointStrip(navigation);
        strip.setHgap(3);
        strip.setVgap(3);
        setMinWidth(0);
        maxWidthProperty().bind(prefWidthProperty());
        strip.setMinWidth(0);
        getStyleClass().add("grid-header");
    }

    /** A table asks for a header's height without saying how wide it is. */
    @Override
    protected double computePrefHeight(double width) {
        return super.computePrefHeight(getPrefWidth());
    }

    void display() {
        List<Row> columns = model.grid.get().columns();
        columns.stream().filter(row -> row.id().equals(id)).findFirst().ifPresent(row -> {
            Label entry = Ui.label(ownPart(id.key(), columns) + "row " + (row.index() + 1), "strong");
            entry.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            Label deployment = Ui.label(RowPairs.workload(row) + " " + RowPairs.deployment(row), "caption");
            Tooltip whole = new Tooltip(id.key() + "\n" + id.label() + "\n" + deployment.getText());
            entry.setTooltip(whole);
            deployment.setTooltip(whole);
            strip.show(model.points.getValue(), row);
            strip.getChildren().forEach(child -> {
                if (child instanceof Label label) {
                    label.maxWidthProperty().bind(prefWidthProperty().subtract(12));
                    label.setMinWidth(0);
                    label.setWrapText(true);
                }
            });
            getChildren().setAll(entry, deployment, strip);
            model.withoutRecipe(id).ifPresent(why -> {
                Label missing = Ui.label("No recipe lines", "caption");
                missing.setTooltip(new Tooltip(why));
                getChildren().add(missing);
            });
            List<Finding> errors = model.errors(id);
            if (!errors.isEmpty()) {
                getChildren().add(2, errorButton(errors));
            }
        });
    }

    private Button errorButton(List<Finding> errors) {
        Button button = Ui.button(
                Words.count(errors.size(), "error"),
                Feather.ALERT_CIRCLE,
                () -> openFinding.accept(errors.get(0)),
                Styles.SMALL,
                Styles.DANGER,
                Styles.BUTTON_OUTLINED);
        Tooltip messages = new Tooltip(errors.stream().map(Finding::message).collect(Collectors.joining("\n\n")));
        messages.setWrapText(true);
        messages.setMaxWidth(520);
        button.setTooltip(messages);
        return button;
    }

    /** The words of a key that not all keys have, ready to go before a row's number. */
    private static String ownPart(String key, List<Row> columns) {
        List<String> words = new ArrayList<>(List.of(key.split("-", -1)));
        words.removeIf(
                word -> columns.stream().allMatch(row -> ("-" + row.entry().key() + "-").contains("-" + word + "-")));
        return words.isEmpty() ? "" : String.join("-", words) + ", ";
    }
}
