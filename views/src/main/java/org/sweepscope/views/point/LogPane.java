package org.sweepscope.views.point;

import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.sweepscope.model.core.Words;
import org.sweepscope.views.shared.Selection;
import org.sweepscope.views.shared.Ui;

/** A server's log. It is a list, which makes only the lines in view, since a log may have a million. */
final class LogPane extends VBox {
    /** A server may print all its settings on one line. */
    private static final int LONGEST_LINE = 1200;

    private final LogViewModel model;

    LogPane(LogViewModel model) {
        this.model = model;
        ComboBox<LogViewModel.OfferedLog> logs = Ui.id("log-choice", new ComboBox<>(model.offered));
        logs.setConverter(Ui.names(log -> log.title));
        logs.valueProperty().bindBidirectional(model.chosen);
        logs.setMaxWidth(200);
        TextField search = Ui.id("log-search", Ui.grow(Ui.searchField()));
        search.setPromptText("Search the log");
        search.textProperty().bindBidirectional(model.query);

        ListView<Integer> lines = Ui.id("log-lines", Ui.grow(Ui.styled(new ListView<>(), "plain", "log")));
        lines.setPlaceholder(Ui.label("No line matches.", "muted"));
        lines.setCellFactory(Ui.cells(this::line));
        model.found.subscribe(found -> lines.setItems(FXCollections.observableArrayList(found.indexes())));
        Selection.link(lines, model.line, model::pick);
        lines.setOnKeyPressed(event -> {
            if (event.isShortcutDown() && event.getCode() == KeyCode.C) {
                Optional.ofNullable(model.line.get()).map(this::text).ifPresent(Ui::copy);
            }
        });
        getChildren()
                .addAll(
                        Ui.styled(Ui.row(logs, search, Ui.rigid(Ui.label(model.count(), "caption"))), "pane-header"),
                        lines);
    }

    /** A cell may ask for its old line while the list is being given another log. */
    private String text(int index) {
        return index < model.found.get().lines().size()
                ? model.found.get().lines().get(index)
                : "";
    }

    private Node line(int index) {
        String text = text(index);
        Label body = Ui.paragraph(Words.shortened(text, LONGEST_LINE), "mono");
        HBox row = Ui.row(Ui.label(String.valueOf(index + 1), "mono", "line-number"), body);
        row.setAlignment(Pos.TOP_LEFT);
        return row;
    }
}
