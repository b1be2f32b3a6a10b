package org.sweepscope.views.sql;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sweepscope.model.analysis.sql.Example;
import org.sweepscope.model.analysis.sql.SqlView;
import org.sweepscope.model.core.Words;
import org.sweepscope.views.shared.Ui;

/** The views on the left; the query above its result on the right. */
public final class SqlConsole extends BorderPane {
    private static final KeyCombination RUN = KeyCombination.valueOf("Shortcut+Enter");
    private static final String RUN_KEYS = RUN.getDisplayText().replace("↵", "Enter");
    private static final KeyCombination COPY = KeyCombination.valueOf("Shortcut+C");

    /** A line of the list of views; {@code note} is a column's type. */
    private record Entry(String name, String note, String description) {}

    private final SqlViewModel model;
    private final TextArea editor = Ui.id("sql-query", Ui.styled(new TextArea(), "mono"));
    private final ResultTable table = new ResultTable();

    public SqlConsole(SqlViewModel model) {
        this.model = model;
        getStylesheets().add(Ui.stylesheet(SqlConsole.class, "sql.css"));
        editor.textProperty().bindBidirectional(model.query);
        editor.setAccessibleText("Query");
        editor.setWrapText(true);
        model.result.subscribe(table::show);
        Label placeholder = Ui.label(
                model.result
                        .map(result -> "No rows match.")
                        .orElse("Write a query or choose an example, and press " + RUN_KEYS + "."),
                "muted");
        table.setPlaceholder(placeholder);
        table.setOnKeyPressed(event -> {
            if (COPY.match(event)) {
                copy();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (RUN.match(event)) {
                model.run();
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE) {
                model.cancel();
            }
        });
        SplitPane work = Ui.above(0.27, editor, new VBox(resultHeader(), error(), Ui.grow(table)));
        setTop(header());
        setLeft(views());
        setCenter(work);
        // Only the example is known to be quick.
        if (model.query.get().equals(Example.ALL.get(0).query())) {
            model.run();
        }
    }

    private Node header() {
        MenuButton examples = Ui.id("sql-examples", new MenuButton("Examples", new FontIcon(Feather.BOOK_OPEN)));
        for (Example example : Example.ALL) {
            MenuItem item = new MenuItem(example.title());
            item.setOnAction(event -> model.choose(example));
            examples.getItems().add(item);
        }
        Button run = Ui.id("sql-run", Ui.button("Run", Feather.PLAY, model::run, Styles.ACCENT));
        run.setTooltip(new Tooltip("Run the query (" + RUN_KEYS + ")"));
        examples.disableProperty().bind(model.busy);
        return Ui.styled(
                Ui.row(
                        Ui.rigid(Ui.label("SQL", "screen-title")),
                        Ui.label(
                                "Read-only, in DuckDB's dialect. Latencies are in ms. Up to "
                                        + Words.count(SqlViewModel.ROW_CAP, "row") + " are shown.",
                                "caption"),
                        Ui.spacer(),
                        Ui.rigid(examples),
                        Ui.shownWhen(model.busy, Ui.id("sql-cancel", Ui.button("Cancel", Feather.X, model::cancel))),
                        Ui.shownWhen(model.busy.not(), run)),
                "pane-header");
    }

    private Node resultHeader() {
        Label status = Ui.id("sql-status", Ui.label(model.status, "caption"));
        Button copy = Ui.id("sql-copy", Ui.button("Copy", Feather.COPY, this::copy, Styles.SMALL));
        copy.setTooltip(new Tooltip("Copy the selected rows, or all, for a spreadsheet"));
        copy.disableProperty().bind(model.result.isNull());
        return Ui.styled(Ui.row(Ui.heading("Result"), status, Ui.spacer(), copy), "pane-header");
    }

    private Node error() {
        return Ui.id("sql-error", Ui.styled(Ui.callout(model.error, "error"), "mono"));
    }

    private void copy() {
        if (model.result.get() != null) {
            Ui.copy(model.copy(table.chosen()));
        }
    }

    private Node views() {
        TreeItem<Entry> root = new TreeItem<>();
        for (SqlView view : SqlView.all()) {
            TreeItem<Entry> item = new TreeItem<>(
                    new Entry(view.name(), Words.count(view.columns().size(), "column"), view.description()));
            view.columns()
                    .forEach(column -> item.getChildren()
                            .add(new TreeItem<>(new Entry(
                                    column.name(), column.type().toLowerCase(Locale.ROOT), column.description()))));
            root.getChildren().add(item);
        }
        TreeView<Entry> tree = Ui.id("sql-views", Ui.styled(new TreeView<>(root), Styles.DENSE, Tweaks.EDGE_TO_EDGE));
        tree.setShowRoot(false);
        tree.setAccessibleText("Views and their columns");
        tree.setCellFactory(owner -> new EntryCell());
        ObservableValue<Entry> selected =
                tree.getSelectionModel().selectedItemProperty().map(TreeItem::getValue);
        Runnable insert = () -> Optional.ofNullable(selected.getValue()).ifPresent(entry -> {
            editor.replaceSelection(entry.name());
            editor.requestFocus();
        });
        tree.setOnMouseClicked(event -> {
            TreeItem<Entry> item = tree.getSelectionModel().getSelectedItem();
            if (event.getClickCount() == 2 && item != null && item.isLeaf()) {
                insert.run();
            }
        });
        tree.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                insert.run();
            }
        });
        Label meaning = Ui.paragraph(
                selected.map(Entry::description)
                        .orElse("Open a view to see its columns. Double-click one to insert it."),
                "caption");
        return Ui.styled(new VBox(Ui.heading("Views"), Ui.grow(tree), meaning), "side-pane", "sql-views");
    }

    private static final class EntryCell extends TreeCell<Entry> {
        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setPrefWidth(0);
            setGraphic(
                    empty || entry == null
                            ? null
                            : Ui.row(Ui.rigid(Ui.label(entry.name(), "mono")), Ui.label(entry.note(), "caption")));
        }
    }
}
