package org.sweepscope.views.editor;

import java.util.function.IntFunction;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.text.RecipeNames;
import org.sweepscope.views.shared.Ui;

/** The names that complete a key, laid over the text at the caret. The text keeps the focus. */
final class NameList extends ListView<RecipeNames.Name> {
    private static final int WIDTH = 400;
    private static final int ROW_HEIGHT = 24;
    private static final int MOST_ROWS = 7;
    private static final int LETTERS_BEFORE_OFFER = 2;

    private final YamlArea area;
    private final IntFunction<RecipeNames.Offer> offers;
    private int start;

    NameList(YamlArea area, IntFunction<RecipeNames.Offer> offers) {
        this.area = area;
        this.offers = offers;
        Ui.id("text-names", Ui.styled(this, "name-list"));
        setManaged(false);
        setVisible(false);
        setFocusTraversable(false);
        setFixedCellSize(ROW_HEIGHT);
        setCellFactory(Ui.cells(name -> Ui.row(
                Ui.label(name.text(), "mono"),
                Ui.spacer(),
                Ui.rigid(Ui.label(Words.count(name.recipes(), "recipe"), "caption")))));
        setOnMouseClicked(event -> accept());
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> setVisible(false));
        area.addEventFilter(ScrollEvent.SCROLL, event -> setVisible(false));
        area.focusedProperty().subscribe(() -> Platform.runLater(() -> setVisible(isVisible() && isFocused())));
    }

    /** After something was typed. */
    void update() {
        Platform.runLater(() -> offer(isVisible() ? 1 : LETTERS_BEFORE_OFFER));
    }

    private void offer(int leastLetters) {
        RecipeNames.Offer offer = offers.apply(area.getCaretPosition());
        start = offer.start();
        setVisible(!offer.names().isEmpty() && area.getCaretPosition() - start >= leastLetters && area.isFocused());
        if (isVisible()) {
            getItems().setAll(offer.names());
            getSelectionModel().selectFirst();
            scrollTo(0);
            area.getCaretBounds().map(area::screenToLocal).ifPresent(this::placeAt);
        }
    }

    private void placeAt(Bounds caret) {
        double height = Math.min(MOST_ROWS, getItems().size()) * ROW_HEIGHT + 4;
        double width = Math.min(WIDTH, area.getWidth());
        boolean below = caret.getMaxY() + height <= area.getHeight() || caret.getMinY() < height;
        resizeRelocate(
                Math.min(caret.getMinX(), area.getWidth() - width),
                below ? caret.getMaxY() : caret.getMinY() - height,
                width,
                height);
    }

    /** Must see a key before the text does. */
    void onKey(KeyEvent event) {
        if (event.getCode() == KeyCode.SPACE && event.isControlDown()) {
            offer(0);
            event.consume();
        } else if (isVisible()) {
            switch (event.getCode()) {
                case DOWN -> getSelectionModel().selectNext();
                case UP -> getSelectionModel().selectPrevious();
                case ENTER, TAB -> accept();
                case ESCAPE -> setVisible(false);
                default -> {
                    setVisible(!event.getCode().isNavigationKey());
                    return;
                }
            }
            scrollTo(Math.max(0, getSelectionModel().getSelectedIndex() - MOST_ROWS / 2));
            event.consume();
        }
    }

    private void accept() {
        RecipeNames.Name name = getSelectionModel().getSelectedItem();
        int caret = area.getCaretPosition();
        if (name != null && start <= caret) {
            boolean hasColon = area.getText(area.getCurrentParagraph()).startsWith(":", area.getCaretColumn());
            area.replaceText(start, caret, name.text() + (hasColon ? "" : ": "));
            area.moveTo(area.getCaretPosition() + (hasColon ? 1 : 0));
        }
        setVisible(false);
        area.requestFocus();
    }
}
