package org.sweepscope.views.editor;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.views.shared.Ui;

/** Searches the open file, in any case. */
final class FindBar extends HBox {
    private final YamlArea area;
    private final TextField query = Ui.id("text-find", Ui.grow(Ui.searchField()));
    private final Label count = Ui.id("text-found", Ui.rigid(Ui.label("", "caption")));

    FindBar(YamlArea area) {
        super(4);
        this.area = area;
        setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("code-header");
        setVisible(false);
        managedProperty().bind(visibleProperty());
        query.setAccessibleText("Find in the file");
        query.textProperty().subscribe(() -> find(area.getSelection().getStart(), true));
        query.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                next(!event.isShiftDown());
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE) {
                close();
                event.consume();
            }
        });
        getChildren()
                .addAll(
                        query,
                        count,
                        Ui.iconButton("Previous (Shift+Enter)", Feather.CHEVRON_UP, () -> next(false)),
                        Ui.iconButton("Next (Enter)", Feather.CHEVRON_DOWN, () -> next(true)),
                        Ui.iconButton("Close (Esc)", Feather.X, this::close));
    }

    void open() {
        setVisible(true);
        String selected = area.getSelectedText();
        if (!selected.isEmpty() && !selected.contains("\n")) {
            query.setText(selected);
        }
        area.highlight(query.getText());
        query.requestFocus();
        query.selectAll();
    }

    private void close() {
        setVisible(false);
        area.highlight("");
        area.requestFocus();
    }

    private void next(boolean forward) {
        find(forward ? area.getSelection().getEnd() : area.getSelection().getStart(), forward);
    }

    private void find(int from, boolean forward) {
        area.highlight(query.getText());
        if (query.getText().isEmpty()) {
            count.setText("");
            return;
        }
        List<MatchResult> hits = Pattern.compile(
                        query.getText(), Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                .matcher(area.getText())
                .results()
                .toList();
        if (hits.isEmpty()) {
            count.setText("No match");
            return;
        }
        int before = (int) hits.stream().filter(hit -> hit.start() < from).count();
        int index = Math.floorMod(forward ? before : before - 1, hits.size());
        count.setText((index + 1) + " of " + hits.size());
        area.selectRange(hits.get(index).start(), hits.get(index).end());
        area.showCaret();
    }
}
