package org.sweepscope.views.grid;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.grid.AbSweep;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.views.link.Navigation;
import org.sweepscope.views.shared.Prompt;
import org.sweepscope.views.shared.Ui;

/** The grid, under the fields that choose its columns and lines, and one that edits its selected cells as in a spreadsheet. */
public final class GridView extends VBox {
    private static final KeyCombination COPY = KeyCombination.valueOf("Shortcut+C");

    private final GridViewModel model;
    private final GridTable table;
    private final TextField value = Ui.id("grid-value", Ui.styled(new TextField(), "mono"));

    public GridView(GridViewModel model, Navigation navigation, Consumer<Finding> openFinding) {
        this.model = model;
        getStylesheets().add(Ui.stylesheet(GridView.class, "grid.css"));
        table = new GridTable(model, id -> new GridHeader(model, id, navigation, openFinding));
        table.setPlaceholder(Ui.paragraph(
                Bindings.when(model.whyEmpty.isEmpty())
                        .then(Bindings.when(model.search.isEmpty())
                                .then("These rows differ in nothing.")
                                .otherwise("No setting has these words. Add sets one that no row has yet."))
                        .otherwise(model.whyEmpty),
                "muted"));
        table.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        table.setOnKeyTyped(this::startTyping);
        table.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                value.requestFocus();
            }
        });
        // After the table's own listener, which makes the columns.
        Stream.of(model.grid, model.points).forEach(input -> input.subscribe((old, now) -> showHeaders()));
        Stream.of(model.selected, model.lines).forEach(input -> input.subscribe(now -> showValue()));
        getChildren().addAll(choices(), valueBar(), Ui.grow(table), Ui.callout(model.problem, "error"));
    }

    /** Tells the grid when it can be seen. */
    public void shownIn(Tab tab) {
        model.showing.bind(tab.selectedProperty().and(sceneProperty().isNotNull()));
    }

    private void showHeaders() {
        table.getColumns().forEach(column -> {
            if (column.getGraphic() instanceof GridHeader header) {
                header.display();
            }
        });
    }

    private Node choices() {
        CheckBox differing = Ui.id("grid-differing", Ui.rigid(new CheckBox("Only differing")));
        differing.selectedProperty().bindBidirectional(model.onlyDiffering);
        differing.disableProperty().bind(model.search.isNotEmpty());
        return Ui.styled(
                Ui.row(
                        search("grid-entries", "Entries, by words or a pattern", model.entries),
                        search("grid-search", "Find any setting or value", model.search),
                        differing),
                "grid-bar");
    }

    private static Node search(String id, String prompt, StringProperty text) {
        TextField field = Ui.id(id, Ui.grow(Ui.searchField()));
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        field.textProperty().bindBidirectional(text);
        return field;
    }

    private Node valueBar() {
        value.setAccessibleText("Value of the selected cells");
        value.setOnAction(event -> commit(value.getText()));
        value.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                table.requestFocus();
                showValue();
                key.consume();
            }
        });
        Label count = Ui.rigid(
                Ui.label(model.selected.map(cells -> Words.count(cells.size(), "cell")), "caption", "cell-count"));
        Button unset = Ui.id("grid-unset", Ui.button("Unset", Feather.X, () -> commit(null)));
        Button experiment = Ui.id("grid-ab", Ui.button("A/B…", Feather.GIT_BRANCH, this::askValues));
        Button add = Ui.id("grid-add", Ui.button("Add…", Feather.PLUS, this::askSettings));
        Stream.of(value, unset, experiment)
                .forEach(control -> control.disableProperty().bind(model.selected.map(List::isEmpty)));
        add.disableProperty().bind(model.grid.map(grid -> grid.columns().isEmpty()));
        return Ui.styled(Ui.row(count, Ui.grow(value), unset, add, experiment), "grid-bar", "value-bar");
    }

    /** The focus moves at once: after the edit's check, it would leave in the middle of the next value. */
    private void commit(@Nullable String text) {
        List<GridViewModel.Address> cells = model.selected.get();
        table.requestFocus();
        model.set(text, () -> {
            if (text != null && table.isFocused() && cells.equals(model.selected.get())) {
                value.setText(text);
                value.requestFocus();
            }
        });
    }

    /** What is being typed stays, also when the edit before it comes back from its check. */
    private void showValue() {
        if (value.isFocused()) {
            return;
        }
        List<String> values = model.selectedValues();
        value.setText(values.size() == 1 ? values.get(0) : "");
        value.setPromptText(
                model.selected.get().isEmpty()
                        ? "Select cells, or a name for its whole line"
                        : values.isEmpty() ? "Not set. Type a value and press Enter" : String.join(" | ", values));
    }

    private void onKey(KeyEvent key) {
        if (COPY.match(key)) {
            Ui.copy(String.join("\n", model.selectedValues()));
        } else if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.F2) {
            value.requestFocus();
        } else if (key.getCode() == KeyCode.DELETE) {
            commit(null);
        } else {
            return;
        }
        key.consume();
    }

    private void startTyping(KeyEvent key) {
        if (key.getCharacter().matches("\\p{Graph}") && !key.isShortcutDown() && !value.isDisabled()) {
            value.requestFocus();
            value.setText(key.getCharacter());
            value.end();
        }
    }

    private void askSettings() {
        List<RowId> all = GridViewModel.ids(model.grid.get());
        List<RowId> chosen = model.selectedRows();
        Prompt prompt = new Prompt(
                "Add settings",
                "Write NAME = VALUE on each line, with a name as the grid has them: all.args.max-num-seqs, decode.env.NCCL_DEBUG,"
                        + " frontend.args.router-mode or row.prefill.ep. Ctrl+Enter sets them in all rows.",
                "\nall.args.");
        if (!chosen.isEmpty() && chosen.size() < all.size()) {
            prompt.or(
                    "Set in " + Words.count(chosen.size(), "selected row"),
                    (text, done, refused) -> model.add(text, chosen, done, refused));
        }
        prompt.show(this, "Set in all rows", (text, done, refused) -> model.add(text, all, done, refused));
    }

    private void askValues() {
        new Prompt(
                        "A/B sweep",
                        "Write one value of " + Words.list(model.selectedNames()) + " on each line, or '"
                                + AbSweep.UNSET
                                + "'. Each gets a clone of "
                                + Words.count(model.selectedRows().size(), "selected row")
                                + ", whose results come back as a variant of their own.",
                        (model.selectedValues().isEmpty() ? AbSweep.UNSET : String.join("\n", model.selectedValues()))
                                + "\n")
                .show(this, "Make the clones", model::abSweep);
    }
}
