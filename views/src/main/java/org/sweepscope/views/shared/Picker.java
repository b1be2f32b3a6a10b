package org.sweepscope.views.shared;

import java.util.List;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** A search box over a list of things to jump to, laid over the window. */
public final class Picker extends StackPane {
    private static final int MOST_SHOWN = 200;

    /** {@code keys} is the shortcut that does the same, or empty. */
    public record Item(String title, String detail, Ikon icon, String keys, Runnable action) {
        public Item(String title, String detail, Ikon icon, Runnable action) {
            this(title, detail, icon, "", action);
        }

        /** The same item, which does {@code first} before its action. */
        public Item after(Runnable first) {
            return new Item(title, detail, icon, keys, () -> {
                first.run();
                action.run();
            });
        }
    }

    private final Pane root;
    private final @Nullable Node focusBefore;
    private final ListView<Item> list = Ui.styled(new ListView<>(), "plain");

    private Picker(Scene scene, String prompt, List<Item> items) {
        root = (Pane) scene.getRoot();
        focusBefore = scene.getFocusOwner();
        getStyleClass().add("picker");
        TextField search = Ui.id("picker-search", Ui.searchField());
        Runnable refill = () -> {
            List<Item> found = ForgivingSearch.find(items, search.getText());
            list.getItems().setAll(found.subList(0, Math.min(found.size(), MOST_SHOWN)));
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        };
        search.textProperty().subscribe(text -> refill.run());
        if (items instanceof ObservableList<Item> growing) {
            growing.subscribe(() -> {
                int chosen = list.getSelectionModel().getSelectedIndex();
                Item item = list.getSelectionModel().getSelectedItem();
                refill.run();
                if (chosen > 0 && list.getItems().contains(item)) {
                    list.getSelectionModel().select(item);
                }
            });
        }
        list.setFocusTraversable(false);
        list.setPlaceholder(Ui.label("Nothing matches.", "muted"));
        list.setCellFactory(Ui.cells(this::cell));
        list.setOnMouseClicked(event -> choose());
        VBox box = Ui.styled(new VBox(Ui.heading(prompt), search, Ui.grow(list)), "card");
        box.setMaxHeight(480);
        box.setOnMouseClicked(MouseEvent::consume);
        getChildren().add(box);
        setOnMouseClicked(event -> close());
        addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        root.getChildren().removeIf(Picker.class::isInstance);
        root.getChildren().add(this);
        search.requestFocus();
    }

    /** The root of the owner's scene must be a {@link StackPane}. An observable list may still grow. */
    public static void show(Node owner, String prompt, List<Item> items) {
        new Picker(owner.getScene(), prompt, items).toFront();
    }

    private Node cell(Item item) {
        HBox row = Ui.row(
                new FontIcon(item.icon()),
                Ui.grow(new VBox(Ui.label(item.title()), Ui.label(item.detail(), "caption"))));
        if (!item.keys().isEmpty()) {
            row.getChildren().add(Ui.badge(item.keys(), "neutral"));
        }
        return row;
    }

    private void onKey(KeyEvent event) {
        switch (event.getCode()) {
            case ESCAPE -> close();
            case ENTER -> choose();
            case DOWN -> list.getSelectionModel().selectNext();
            case UP -> list.getSelectionModel().selectPrevious();
            default -> {
                return;
            }
        }
        list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 3));
        event.consume();
    }

    private void choose() {
        Item item = list.getSelectionModel().getSelectedItem();
        if (item != null) {
            close();
            item.action().run();
        }
    }

    private void close() {
        root.getChildren().remove(this);
        if (focusBefore != null) {
            focusBefore.requestFocus();
        }
    }
}
