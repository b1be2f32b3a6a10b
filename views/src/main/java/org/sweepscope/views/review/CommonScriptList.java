package org.sweepscope.views.review;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.change.ScriptChanges.Common;
import org.sweepscope.model.review.Change;
import org.sweepscope.views.shared.Selection;
import org.sweepscope.views.shared.Ui;

/** The changed libraries, launchers and tools, which belong to no entry. */
final class CommonScriptList extends VBox {
    private static final int ROW_HEIGHT = 32;
    private static final int ROWS_SHOWN = 5;

    CommonScriptList(ObservableValue<@Nullable Change> change, ObjectProperty<@Nullable Common> chosen) {
        ListView<Common> list = Ui.id("common-scripts", Ui.styled(new ListView<>(), "plain"));
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(Ui.cells(script -> {
            Label name = new Label(script.edit().title());
            name.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            name.maxWidthProperty().bind(list.widthProperty().subtract(40));
            return name;
        }));
        Selection.link(list, chosen, chosen::set);
        change.subscribe(now -> {
            List<Common> scripts = now == null ? List.of() : now.commonScripts();
            if (scripts.stream().noneMatch(script -> script.equals(chosen.get()))) {
                chosen.set(now != null && now.entries().isEmpty() && !scripts.isEmpty() ? scripts.get(0) : null);
            }
            Selection.refill(list, scripts, chosen.get());
            list.setPrefHeight(ROW_HEIGHT * Math.min(scripts.size(), ROWS_SHOWN) + 4);
            setVisible(!scripts.isEmpty());
            setManaged(!scripts.isEmpty());
        });
        setMinHeight(USE_PREF_SIZE);
        Label title = Ui.label("Other changed scripts, not checked", "pane-header", "caption");
        title.setMaxWidth(Double.MAX_VALUE);
        getChildren().addAll(title, list);
    }
}
