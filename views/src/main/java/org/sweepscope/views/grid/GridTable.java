package org.sweepscope.views.grid;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.grid.SettingName;
import org.sweepscope.model.edit.grid.SettingsGrid;
import org.sweepscope.model.edit.grid.SettingsGrid.Line;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.views.grid.GridViewModel.Address;
import org.sweepscope.views.shared.Tables;
import org.sweepscope.views.shared.Ui;

/** The lines of the grid. A line's name stays in sight while the columns scroll, and selects the whole line. */
final class GridTable extends TableView<Line> {
    private static final PseudoClass EDITED = PseudoClass.getPseudoClass("edited");
    private static final PseudoClass UNSET = PseudoClass.getPseudoClass("unset");
    private static final double NAMES_SHARE = 0.4;
    private static final double WIDEST_NAMES = 460;
    private static final double NARROWEST_COLUMN = 106;
    private static final double SCROLL_BAR = 12;

    private final GridViewModel model;
    private final Function<RowId, GridHeader> headers;
    private final TableColumn<Line, Line> names = column(-1);
    private final DoubleProperty scrolled = new SimpleDoubleProperty();
    private List<RowId> rows = List.of();
    private boolean refilling;

    GridTable(GridViewModel model, Function<RowId, GridHeader> headers) {
        this.model = model;
        this.headers = headers;
        Ui.id("settings-grid", Ui.styled(this, Styles.BORDERED, Tweaks.EDGE_TO_EDGE, "settings-grid"));
        setAccessibleText("Settings of each row");
        getSelectionModel().setCellSelectionEnabled(true);
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        getSelectionModel().getSelectedCells().subscribe(this::readSelection);
        names.setId("grid-names");
        names.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> model.lines.get().size() + " of "
                                + Words.count(model.grid.get().lines().size(), "setting"),
                        model.lines,
                        model.grid));
        getColumns().add(names);
        model.grid.subscribe(this::refill);
        model.lines.subscribe(this::refill);
        widthProperty().subscribe(this::fitColumns);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        // The skin makes its scroll bar and headers in a layout pass, and offers no other way to them.
        if (!scrolled.isBound() && lookup(".virtual-flow > .scroll-bar:horizontal") instanceof ScrollBar bar) {
            scrolled.bind(bar.valueProperty());
        }
        Node header = lookup("#grid-names");
        if (header != null && !header.translateXProperty().isBound()) {
            pin(header);
        }
    }

    private void pin(Node node) {
        node.translateXProperty().bind(scrolled);
        node.setViewOrder(-1);
    }

    private void fitColumns() {
        double first = Math.min(WIDEST_NAMES, getWidth() * NAMES_SHARE);
        double each =
                Math.max(NARROWEST_COLUMN, Math.floor((getWidth() - first - SCROLL_BAR) / Math.max(1, rows.size())));
        getColumns().forEach(column -> column.setPrefWidth(column.equals(names) ? first : each));
    }

    private void refill() {
        List<RowId> wanted = GridViewModel.ids(model.grid.get());
        List<Line> lines = model.lines.get();
        Set<Address> kept = Set.copyOf(model.selected.get());
        refilling = true;
        getSelectionModel().clearSelection();
        if (!wanted.equals(rows)) {
            rows = wanted;
            getColumns().remove(1, getColumns().size());
            for (int i = 0; i < rows.size(); i++) {
                TableColumn<Line, Line> column = column(i);
                GridHeader header = headers.apply(rows.get(i));
                header.prefWidthProperty().bind(column.widthProperty());
                column.setGraphic(header);
                getColumns().add(column);
            }
            fitColumns();
        }
        getItems().setAll(lines);
        for (int line = 0; line < lines.size(); line++) {
            for (int i = 0; i < rows.size(); i++) {
                if (kept.contains(new Address(lines.get(line).name(), rows.get(i)))) {
                    getSelectionModel().select(line, getColumns().get(i + 1));
                }
            }
        }
        refilling = false;
        readSelection();
    }

    private void readSelection() {
        if (refilling) {
            return;
        }
        Set<Address> cells = new LinkedHashSet<>();
        for (TablePosition<?, ?> cell : getSelectionModel().getSelectedCells()) {
            if (cell.getRow() >= 0 && cell.getRow() < getItems().size()) {
                SettingName name = getItems().get(cell.getRow()).name();
                (cell.getColumn() < 1 ? rows : List.of(rows.get(cell.getColumn() - 1)))
                        .forEach(row -> cells.add(new Address(name, row)));
            }
        }
        model.selected.set(List.copyOf(cells));
    }

    /** Of the cells at {@code index}, or of the names for -1. */
    private TableColumn<Line, Line> column(int index) {
        TableColumn<Line, Line> column = Tables.column("", (int) NARROWEST_COLUMN, line -> line);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellFactory(unused -> new SettingCell(index));
        return column;
    }

    private final class SettingCell extends TableCell<Line, Line> {
        private final int index;
        private final Tooltip whole = new Tooltip();

        SettingCell(int index) {
            this.index = index;
            whole.setWrapText(true);
            whole.setMaxWidth(WIDEST_NAMES);
            // A name starts with its role, and names, images and files differ at their ends.
            setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            if (index < 0) {
                pin(Ui.styled(this, "setting-name"));
            }
        }

        @Override
        protected void updateItem(@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            SettingsGrid.Cell cell =
                    line == null || index < 0 || index >= line.cells().size()
                            ? null
                            : line.cells().get(index);
            boolean edited = cell != null && cell.edited();
            setText(
                    cell != null
                            ? cell.possible() ? text(cell.values()) : ""
                            : line != null && index < 0 ? line.name().toString() : "");
            whole.setText(getText() + (cell != null && edited ? "\nSaved: " + text(cell.saved()) : ""));
            setTooltip(whole.getText().isEmpty() ? null : whole);
            pseudoClassStateChanged(EDITED, edited);
            pseudoClassStateChanged(UNSET, cell != null && cell.values().isEmpty());
        }

        private static String text(List<String> values) {
            return (values.isEmpty() ? Stream.of("") : values.stream())
                    .map(value -> value.isEmpty() ? "not set" : value)
                    .collect(Collectors.joining(" | "));
        }
    }
}
