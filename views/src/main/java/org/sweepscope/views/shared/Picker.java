package org.sweepscope.views.shared;

import java.util.List;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** A search box over a list of things to jump to, laid over the window. */
public final class Picker extends StackPane {
    private static final int MOST_SHOWN = 200;

    public record Item(String title, String detail, Ikon icon, Runnable action) {}

    private final Pane root;
    private final @Nullable Node focusBefore;
    private final ListView<Item> list = Ui.styled(new ListView<>(), "plain");

    private Picker(Scene scene, String prompt, List<Item> items) {
        root = (Pane) scene.getRoot();
        focusBefore = scene.getFocusOwner();
        getStyleClass().add("picker");
        TextField search = Ui.id("picker-search", Ui.searchField());
        search.textProperty().subscribe(text -> {
            Predicate<String> matches = Ui.matcher(text);
            list.getItems()
                    .setAll(items.stream()
                            .filter(item -> matches.test(item.title() + " " + item.detail()))
                            .limit(MOST_SHOWN)
                            .toList());
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        });
        list.setFocusTraversable(false);
        list.setPlaceholder(Ui.label("Nothing matches.", "muted"));
        list.setCellFactory(Ui.cells(item -> Ui.row(
                new FontIcon(item.icon()), new VBox(Ui.label(item.title()), Ui.label(item.detail(), "caption")))));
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

    /** The root of the owner's scene must be a {@link StackPane}. */
    public static void show(Node owner, String prompt, List<Item> items) {
        new Picker(owner.getScene(), prompt, items).toFront();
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
