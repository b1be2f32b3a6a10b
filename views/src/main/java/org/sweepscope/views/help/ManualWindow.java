package org.sweepscope.views.help;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.views.shared.Selection;
import org.sweepscope.views.shared.Theme;
import org.sweepscope.views.shared.Ui;

/** The manual's pages beside the open one. It is a window of its own, so that it can be read while the steps are done. */
public final class ManualWindow {
    private record Visit(Manual.Chapter chapter, double scrolled) {}

    private final Manual manual;
    private final Stage stage = new Stage();
    private final TextField search = Ui.id("manual-search", Ui.searchField());
    private final ScrollPane page = Ui.id("manual-page", Ui.scrolling(new VBox()));
    private final Label note = Ui.label("", "caption");
    private final Button back = Ui.iconButton("Back (Alt+Left)", Feather.ARROW_LEFT, this::goBack);
    private final Deque<Visit> visits = new ArrayDeque<>();
    private final ObjectProperty<Manual.Chapter> open;

    public ManualWindow(Manual manual, Window owner, Theme theme) {
        this.manual = manual;
        open = new SimpleObjectProperty<>(manual.chapters().get(0));
        page.setFocusTraversable(true);
        BorderPane frame = new BorderPane(new VBox(Ui.styled(Ui.row(back, note), "pane-header"), Ui.grow(page)));
        frame.setLeft(contents());
        Scene scene = new Scene(frame, Math.min(1040, owner.getWidth()), Math.min(720, owner.getHeight()));
        theme.install(scene);
        scene.getStylesheets().add(Ui.stylesheet(ManualWindow.class, "manual.css"));
        scene.getAccelerators().put(KeyCombination.valueOf("Esc"), stage::hide);
        scene.getAccelerators().put(KeyCombination.valueOf("Alt+Left"), back::fire);
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+F"), search::requestFocus);
        stage.setScene(scene);
        // Not owned: it would always cover the window that it explains.
        owner.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> stage.hide());
        stage.setTitle("Sweepscope manual");
        stage.setX(owner.getX() + owner.getWidth() - scene.getWidth());
        stage.setY(owner.getY() + (owner.getHeight() - scene.getHeight()) / 2);
    }

    /** Opens the page with this file name, or the first if there is none. */
    public void show(String fileName) {
        stage.show();
        stage.toFront();
        stage.requestFocus();
        search.clear();
        visits.clear();
        display(manual.named(fileName).orElse(manual.chapters().get(0)), "");
        page.requestFocus();
    }

    private Node contents() {
        ListView<Manual.Chapter> list = Ui.id("manual-contents", Ui.styled(new ListView<>(), "plain"));
        list.setCellFactory(Ui.cells(chapter -> Ui.label(chapter.title())));
        list.setPlaceholder(Ui.label("No page has these words.", "muted"));
        search.setPromptText("Search the manual");
        search.textProperty().subscribe(query -> {
            Predicate<String> holds = Ui.matcher(query);
            Selection.refill(
                    list,
                    manual.chapters().stream()
                            .filter(chapter -> holds.test(chapter.text()))
                            .toList(),
                    open.get());
        });
        search.setOnAction(event -> list.getItems().stream().findFirst().ifPresent(first -> go(first, "")));
        Selection.link(list, open, chapter -> go(chapter, ""));
        return Ui.styled(new VBox(Ui.styled(new VBox(search), "pane-header"), Ui.grow(list)), "side-pane", "contents");
    }

    private void follow(String link) {
        manual.linked(open.get(), link)
                .ifPresentOrElse(chapter -> go(chapter, link.replaceFirst("[^#]*#?", "")), () -> {
                    Ui.copy(link);
                    note.setText("That link leaves the manual, so its address was copied: " + link);
                });
    }

    private void go(Manual.Chapter chapter, String anchor) {
        visits.push(new Visit(open.get(), page.getVvalue()));
        display(chapter, anchor);
    }

    private void goBack() {
        Visit last = visits.pop();
        display(last.chapter(), "");
        page.setVvalue(last.scrolled());
    }

    private void display(Manual.Chapter chapter, String anchor) {
        open.set(chapter);
        back.setDisable(visits.isEmpty());
        note.setText(chapter.file().toString());
        ChapterPane pane = new ChapterPane(chapter, search.getText(), this::follow);
        page.setContent(pane);
        stage.getScene().getRoot().applyCss();
        stage.getScene().getRoot().layout();
        Node target = pane.at(anchor);
        double hidden = pane.getHeight() - page.getViewportBounds().getHeight();
        page.setVvalue(target == null || hidden <= 0 ? 0 : Math.min(1, target.getLayoutY() / hidden));
    }
}
