package org.sweepscope.views.shared;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;

/** Keeps a list's selection and a view model's in step. */
public final class Selection {
    private static final String UPDATING = "selection.updating";

    private static final String LAST_INDEX = "selection.lastIndex";

    private Selection() {}

    /** {@code chosen} hears only of what the user selects. */
    public static <T> void link(ListView<T> list, ObservableValue<@Nullable T> selected, Consumer<T> chosen) {
        selected.subscribe(item -> quietly(list, () -> show(list, item)));
        list.getSelectionModel().selectedItemProperty().subscribe((old, item) -> {
            if (item != null && !list.getProperties().containsKey(UPDATING)) {
                list.getProperties().put(LAST_INDEX, list.getSelectionModel().getSelectedIndex());
                chosen.accept(item);
            }
        });
    }

    public static <T> void refill(ListView<T> list, List<T> items, @Nullable T selected) {
        quietly(list, () -> {
            list.getItems().setAll(items);
            show(list, selected);
        });
    }

    private static <T> void show(ListView<T> list, @Nullable T item) {
        int index = list.getItems().indexOf(item);
        if (index < 0) {
            list.getSelectionModel().clearSelection();
        } else if (index != list.getSelectionModel().getSelectedIndex()) {
            list.getSelectionModel().select(index);
            // A refill that leaves the selection where it was must not undo the user's scrolling.
            if (!Objects.equals(list.getProperties().put(LAST_INDEX, index), index)) {
                list.scrollTo(Math.max(0, index - 2));
            }
        }
    }

    private static void quietly(ListView<?> list, Runnable change) {
        list.getProperties().put(UPDATING, true);
        try {
            change.run();
        } finally {
            list.getProperties().remove(UPDATING);
        }
    }
}
