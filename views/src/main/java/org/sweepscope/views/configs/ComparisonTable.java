package org.sweepscope.views.configs;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.sweepscope.model.check.Comparison;
import org.sweepscope.views.shared.Ui;

/** What the master declares over what the recipe runs, per role. A click on a value shows where it is written. */
final class ComparisonTable extends GridPane {
    private final ConfigsViewModel model;
    private final Label why = Ui.paragraph("", "muted");

    ComparisonTable(ConfigsViewModel model) {
        this.model = model;
        setId("comparison");
        getStyleClass().add("comparison");
        why.textProperty().bind(model.linkText);
        model.comparison.subscribe(this::fill);
    }

    private void fill(List<Comparison> lines) {
        getChildren().clear();
        if (lines.isEmpty()) {
            add(why, 0, 0);
            return;
        }
        List<String> fields = lines.stream()
                .filter(line -> line.role() != null)
                .map(Comparison::field)
                .distinct()
                .toList();
        for (int column = 0; column < fields.size(); column++) {
            add(centred(Ui.label(fields.get(column), "caption", "column")), column + 2, 0);
        }
        Map<String, Integer> rows = new HashMap<>();
        for (Comparison line : lines.stream()
                .sorted(Comparator.comparing(line -> line.role() == null))
                .toList()) {
            String title = line.role() == null ? line.field() : line.role().toString();
            int row = rows.computeIfAbsent(title, unseen -> addTitles(unseen, 1 + 2 * rows.size()));
            int column = line.role() == null ? 2 : fields.indexOf(line.field()) + 2;
            int span = line.role() == null ? Math.max(1, fields.size()) : 1;
            add(cell(line, line.declared()), column, row, span, 1);
            add(cell(line, line.runs()), column, row + 1, span, 1);
        }
    }

    private int addTitles(String title, int row) {
        Region rule = Ui.styled(new Region(), "rule");
        add(rule, 0, row, REMAINING, 2);
        add(Ui.rigid(Ui.label(title, "strong", "title")), 0, row);
        add(Ui.rigid(Ui.label("declared", "caption", "title")), 1, row);
        add(Ui.rigid(Ui.label("runs", "caption", "title")), 1, row + 1);
        return row;
    }

    private Node cell(Comparison line, Comparison.Side side) {
        Hyperlink value = Ui.styled(new Hyperlink(side.value()), "value");
        value.setMnemonicParsing(false);
        value.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        line.finding(model.findings.get())
                .ifPresent(
                        finding -> value.getStyleClass().add(finding.severity().id()));
        value.setTooltip(new Tooltip((side.detail().isEmpty() ? side.value() : side.detail()) + "\n" + side.place()));
        value.setOnAction(event -> model.reveal(side.place()));
        return line.role() == null ? value : centred(value);
    }

    private static Node centred(Region node) {
        setHalignment(node, HPos.CENTER);
        setHgrow(node, Priority.ALWAYS);
        return Ui.rigid(node);
    }
}
