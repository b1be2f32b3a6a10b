package org.sweepscope.views.explore;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.sweepscope.views.shared.Ui;

/** A combo box that mirrors the view model, and reports only what the user picks. */
final class MirrorBox<T> extends ComboBox<T> {
    private Function<T, String> detail = item -> "";
    private boolean mirroring;

    MirrorBox(String id, String purpose, Function<T, String> name, Consumer<T> picked) {
        setId(id);
        setAccessibleText(purpose);
        setTooltip(new Tooltip(purpose));
        setVisibleRowCount(18);
        setMaxWidth(Double.MAX_VALUE);
        setButtonCell(cell(name, false));
        setCellFactory(list -> cell(name, true));
        valueProperty().subscribe((old, value) -> {
            if (!mirroring && value != null) {
                picked.accept(value);
            }
        });
    }

    /** {@code details} gives the small text beside an item in the open list. */
    void show(List<T> items, T value, Function<T, String> details) {
        mirroring = true;
        detail = details;
        if (!items.equals(getItems())) {
            getItems().setAll(items);
        }
        setValue(value);
        mirroring = false;
    }

    private ListCell<T> cell(Function<T, String> name, boolean detailed) {
        return new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                boolean filled = !empty && item != null;
                setText(item != null && filled ? name.apply(item) : null);
                setContentDisplay(ContentDisplay.RIGHT);
                setGraphicTextGap(8);
                setGraphic(item != null && filled && detailed ? Ui.label(detail.apply(item), "picker-detail") : null);
            }
        };
    }
}
