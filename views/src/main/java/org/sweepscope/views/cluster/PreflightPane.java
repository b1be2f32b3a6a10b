package org.sweepscope.views.cluster;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.core.Words;
import org.sweepscope.views.shared.Ui;

/** What jobs need in order to start: first what is missing, then what was not checked, then what was found. */
public final class PreflightPane extends GridPane {
    public PreflightPane(Preflight preflight) {
        super(10, 6);
        getStyleClass().add("preflight");
        preflight.items().stream()
                .sorted(Comparator.comparing(Preflight.Item::status))
                .forEach(this::add);
    }

    private void add(Preflight.Item item) {
        Label badge = Ui.badge(
                item.status().words(),
                switch (item.status()) {
                    case MISSING -> "error";
                    case NOT_CHECKED -> "warning";
                    case FOUND -> "ok";
                });
        String scope =
                item.jobs().isEmpty() ? "" : " (" + Words.count(item.jobs().size(), "job") + ")";
        TextFlow text = new TextFlow(
                Ui.styled(new Text(item.subject() + scope + ": "), Styles.TEXT, Styles.TEXT_BOLD),
                Ui.styled(new Text(item.detail()), Styles.TEXT, Styles.TEXT_MUTED));
        setValignment(badge, VPos.TOP);
        setHgrow(text, Priority.ALWAYS);
        addRow(getRowCount(), badge, text);
    }
}
