package org.sweepscope.views.explore;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.sweepscope.views.shared.Ui;

/** A combo box that mirrors the view model, and reports only what the user picks. */
final class MirrorBox<T> extends ComboBox<T> {
    private static final PseudoClass GROUP_START = PseudoClass.getPseudoClass("group-start");

    private final ObjectProperty<Function<T, String>> detail = new SimpleObjectProperty<>(item -> "");
    private @Nullable Function<T, String> group;
    private boolean mirroring;

    MirrorBox(String id, String purpose, Function<T, String> name, Consumer<T> picked) {
        setId(id);
        setAccessibleText(purpose);
        setTooltip(new Tooltip(purpose));
        setVisibleRowCount(18);
        setMaxWidth(Double.MAX_VALUE);
        setButtonCell(plain(name));
        setCellFactory(list -> new Entry(name));
        setOnShown(event -> revealValue());
        valueProperty().subscribe((old, value) -> {
            if (!mirroring && value != null) {
                picked.accept(value);
            }
        });
    }

    /** {@code details} gives the small text beside an item in the open list. */
    void show(List<T> items, T value, Function<T, String> details) {
        mirroring = true;
        if (!items.equals(getItems())) {
            getItems().setAll(items);
        }
        detail.set(details);
        setValue(value);
        mirroring = false;
    }

    /** Names each run of items of one group in the list's margin. A heading is no item, so the arrow keys never stop on it. */
    void groupBy(Function<T, String> title) {
        group = title;
    }

    /** A long list would open at its top, with the chosen item out of sight. */
    private void revealValue() {
        if (getItems().size() > getVisibleRowCount()
                && getSkin() instanceof ComboBoxListViewSkin<?> skin
                && skin.getPopupContent() instanceof ListView<?> list) {
            list.scrollTo(Math.max(0, getItems().indexOf(getValue()) - getVisibleRowCount() / 2));
        }
    }

    private ListCell<T> plain(Function<T, String> name) {
        return new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setText(empty || item == null ? null : name.apply(item));
            }
        };
    }

    /** A row of the open list. The list redraws a row only when its item changes, so the row follows the details itself. */
    private final class Entry extends ListCell<T> {
        private final Function<T, String> name;
        private final Label heading = Ui.label("", "picker-group");
        private final Label title = new Label();
        private final Label details = Ui.label("", "picker-detail");
        private final HBox row = Ui.row(heading, title, details);
        private final InvalidationListener redraw = changed -> draw();

        Entry(Function<T, String> name) {
            this.name = name;
            heading.setManaged(group != null);
            detail.addListener(new WeakInvalidationListener(redraw));
        }

        @Override
        protected void updateItem(@Nullable T item, boolean empty) {
            super.updateItem(item, empty);
            draw();
        }

        private void draw() {
            T item = isEmpty() ? null : getItem();
            Function<T, String> detailOf = detail.get();
            int index = item == null ? -1 : getItems().indexOf(item);
            String starts = item == null || group == null ? "" : group.apply(item);
            if (index > 0
                    && group != null
                    && starts.equals(group.apply(getItems().get(index - 1)))) {
                starts = "";
            }
            heading.setText(starts);
            pseudoClassStateChanged(GROUP_START, index > 0 && !starts.isEmpty());
            title.setText(item == null ? "" : name.apply(item));
            details.setText(item == null ? "" : detailOf.apply(item));
            setAccessibleText(title.getText() + " " + details.getText());
            setGraphic(item == null ? null : row);
        }
    }
}
