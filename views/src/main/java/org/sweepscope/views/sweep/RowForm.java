package org.sweepscope.views.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.FindingNodes;
import org.sweepscope.views.workspace.FootprintText;
import org.sweepscope.views.workspace.RowText;

/** One row's concurrencies and parallelism, with its findings. */
final class RowForm extends VBox {
    private final SweepViewModel model;
    private final RowId id;
    private final Consumer<Finding> openFinding;
    private final Label title = Ui.rigid(Ui.label("", "strong"));
    private final Label totals = Ui.label("", "caption");
    private final Label problem = Ui.id("edit-problem", Ui.paragraph("", "callout", "error"));
    private final VBox findings = new VBox(6);
    private final List<Consumer<Row>> displays = new ArrayList<>();
    private final List<LiveField> fields = new ArrayList<>();

    RowForm(SweepViewModel model, Row row, Consumer<Finding> openFinding) {
        this.model = model;
        this.openFinding = openFinding;
        id = row.id();
        getStyleClass().addAll("card", "row-form");
        problem.setMaxWidth(Double.MAX_VALUE);
        GridPane grid = new GridPane(6, 5);
        LiveField conc = field("conc-" + row.index(), text -> model.setConcurrencies(id, text, problem::setText));
        displays.add(now -> conc.display(RowText.concurrencies(now)));
        grid.add(Ui.rigid(Ui.label("concurrency", "caption")), 0, 0);
        grid.add(conc, 1, 0, GridPane.REMAINING, 1);
        if (row.scenario() != Scenario.VIDEO) {
            IntStream.range(0, row.workers().size()).forEach(index -> addWorker(grid, row, index));
        }
        getChildren()
                .addAll(
                        Ui.row(title, Ui.spacer(), totals),
                        grid,
                        Ui.shownWhen(problem.textProperty().isNotEmpty(), problem),
                        Ui.shownWhen(Bindings.isNotEmpty(findings.getChildren()), findings));
        focusWithinProperty()
                .subscribe(within -> model.find(id).filter(found -> within).ifPresent(model.workspace::select));
    }

    /** Rows with the same shape can keep their form, and with it the focus. */
    static List<Object> shape(Row row) {
        return List.of(row.id(), row.workers().stream().map(RowForm::numbers).toList());
    }

    private static List<String> numbers(Worker worker) {
        Stream<String> counts = Stream.of(Worker.COUNT, "gpus-per-worker")
                .filter(name -> worker.node().get(name).exists()
                        || (name.equals(Worker.COUNT) && !worker.block().isEmpty()));
        return Stream.concat(counts, Stream.of(Dimension.values()).map(Dimension::field))
                .toList();
    }

    private void addWorker(GridPane grid, Row row, int index) {
        Worker worker = row.workers().get(index);
        String prefix = (worker.block().isEmpty() ? "worker" : worker.block()) + "-";
        int line = index + 2;
        int column = 1;
        grid.add(Ui.rigid(Ui.label(worker.block().isEmpty() ? "worker" : worker.block(), "caption")), 0, line);
        for (String name : numbers(worker)) {
            LiveField number = field(
                    prefix + name + "-" + row.index(),
                    text -> model.setNumber(id, worker, name, text, problem::setText));
            number.getStyleClass().add("number");
            number.setAccessibleText(prefix + name);
            displays.add(now ->
                    number.display(Optional.of(now.workers().get(index).node().get(name))
                            .filter(YamlNode::isSet)
                            .map(YamlNode::text)
                            .orElse("1")));
            addCell(grid, name, number, column++, line);
        }
        CheckBox attention = Ui.id(prefix + "dp-attn-" + row.index(), new CheckBox());
        attention.setAccessibleText(prefix + Worker.DP_ATTN);
        attention.setOnAction(event -> model.setDpAttention(id, worker, attention.isSelected(), problem::setText));
        displays.add(now -> attention.setSelected(
                now.workers().get(index).node().get(Worker.DP_ATTN).isTrue()));
        addCell(grid, Worker.DP_ATTN, attention, column, line);
    }

    private static void addCell(GridPane grid, String name, Node control, int column, int line) {
        if (line == 2) {
            String heading = name.equals(Worker.COUNT)
                    ? "workers"
                    : name.replace("-size", "").replace("gpus-per-worker", "GPUs");
            Label label = Ui.rigid(Ui.label(heading, "caption"));
            GridPane.setHalignment(label, HPos.CENTER);
            grid.add(label, column, 1);
        }
        GridPane.setHalignment(control, HPos.CENTER);
        GridPane.setHgrow(control, Priority.ALWAYS);
        grid.add(control, column, line);
    }

    private LiveField field(String fieldId, Consumer<String> commit) {
        LiveField field = Ui.id(fieldId, new LiveField(text -> {
            problem.setText("");
            commit.accept(text);
        }));
        fields.add(field);
        return field;
    }

    /** Commits what is typed and still waiting for its pause. */
    void commit() {
        fields.forEach(LiveField::commit);
    }

    void display(Row row) {
        title.setText(RowText.title(row));
        totals.setText(FootprintText.each(model.workspace, row));
        problem.setText("");
        displays.forEach(display -> display.accept(row));
        findings.getChildren()
                .setAll(model.findings(row).stream()
                        .map(finding -> FindingNodes.callout(finding, openFinding))
                        .toList());
    }
}
