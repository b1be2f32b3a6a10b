package org.sweepscope.views.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.FootprintText;
import org.sweepscope.views.workspace.RowText;

/** One row's fields, with its findings and what its recipe needs. */
final class RowForm extends VBox {
    private final SweepViewModel model;
    private final RowId id;
    private final Label title = Ui.rigid(Ui.label("", "strong"));
    private final Label totals = Ui.label("", "caption");
    private final NoticeLine notices;
    private final List<Consumer<Row>> displays = new ArrayList<>();
    private final MenuButton recipe;
    private final FieldList fields;

    RowForm(SweepViewModel model, Row row, Consumer<Finding> openFinding, Consumer<Span> editText) {
        this.model = model;
        id = row.id();
        getStyleClass().addAll("card", "sweep-form", "row-form");
        notices = new NoticeLine(model, String.valueOf(row.index()), openFinding);
        GridPane grid = new GridPane(6, 5);
        fields = new FieldList(model, id.key(), id.path(), notices::refuse);
        totals.setMinWidth(0);
        recipe = Ui.id("recipe-" + row.index(), RecipeActions.menu(model, id, editText, notices::refuse));
        LiveField conc = field(
                "conc-" + row.index(), "Concurrencies", text -> model.setConcurrencies(id, text, notices::refuse));
        displays.add(now -> conc.display(RowText.concurrencies(now)));
        grid.add(Ui.label("concurrency", "caption", "form-label"), 0, 0);
        GridPane.setHgrow(conc, Priority.ALWAYS);
        grid.add(conc, 1, 0, GridPane.REMAINING, 1);
        if (row.scenario() != Scenario.VIDEO) {
            IntStream.range(0, row.workers().size()).forEach(index -> addWorker(grid, row, index));
        }
        HBox actions = Ui.rigid(new HBox(
                Ui.id("row-fields-" + row.index(), fields.toggle),
                Ui.id(
                        "clone-row-" + row.index(),
                        Ui.iconButton("Clone the row", Feather.COPY, () -> model.cloneRow(id, notices::refuse))),
                Ui.id(
                        "remove-row-" + row.index(),
                        Ui.iconButton("Remove the row", Feather.TRASH_2, () -> model.removeRow(id, notices::refuse)))));
        getChildren()
                .addAll(
                        Ui.styled(Ui.row(title, totals, Ui.spacer(), actions), "form-title"),
                        grid,
                        Ui.styled(Ui.row(Ui.label("recipe", "caption", "form-label"), recipe), "recipe-line"),
                        fields,
                        notices);
        focusWithinProperty()
                .subscribe(within -> model.find(id).filter(found -> within).ifPresent(model.workspace::select));
    }

    /** Rows with the same shape can keep their form, and with it the focus. */
    static List<Object> shape(Row row) {
        return List.of(row.id(), row.workers().stream().map(RowForm::numbers).toList());
    }

    private static List<String> numbers(Worker worker) {
        Stream<String> counts = Stream.of(Worker.COUNT, MasterField.GPUS_PER_WORKER.key())
                .filter(name -> worker.node().get(name).exists()
                        || (name.equals(Worker.COUNT) && !worker.block().isEmpty()));
        return Stream.concat(counts, Stream.of(Dimension.values()).map(Dimension::field))
                .toList();
    }

    /** Older masters write an aggregated worker under {@code prefill}, beside a {@code decode} block with no workers. */
    private static String role(Row row, Worker worker) {
        if (worker.block().isEmpty()) {
            return "worker";
        }
        return row.disaggregated() ? worker.block() : worker.block().equals("decode") ? "no decode" : "aggregated";
    }

    private void addWorker(GridPane grid, Row row, int index) {
        Worker worker = row.workers().get(index);
        String prefix = (worker.block().isEmpty() ? "worker" : worker.block()) + "-";
        int line = index + 2;
        int column = 1;
        Label role = Ui.id(prefix + "role-" + row.index(), Ui.label("", "caption", "form-label"));
        displays.add(now -> role.setText(role(now, worker)));
        grid.add(role, 0, line);
        for (String name : numbers(worker)) {
            LiveField number = field(
                    prefix + name + "-" + row.index(),
                    prefix + name,
                    text -> model.setNumber(id, worker, name, text, notices::refuse));
            number.getStyleClass().add("number");

            displays.add(now ->
                    number.display(Optional.of(now.workers().get(index).node().get(name))
                            .filter(YamlNode::isSet)
                            .map(YamlNode::text)
                            .orElse("1")));
            addCell(grid, name, number, column++, line);
        }
        CheckBox attention = Ui.id(prefix + "dp-attn-" + row.index(), new CheckBox());
        attention.setAccessibleText(prefix + Worker.DP_ATTN);
        attention.setOnAction(event -> model.setDpAttention(id, worker, attention.isSelected(), notices::refuse));
        displays.add(now -> attention.setSelected(
                now.workers().get(index).node().get(Worker.DP_ATTN).isTrue()));
        addCell(grid, Worker.DP_ATTN, attention, column, line);
    }

    private static void addCell(GridPane grid, String name, Node control, int column, int line) {
        if (line == 2) {
            String heading = name.equals(Worker.COUNT)
                    ? "workers"
                    : name.replace("-size", "").replace(MasterField.GPUS_PER_WORKER.key(), "GPUs");
            Label label = Ui.rigid(Ui.label(heading, "caption"));
            GridPane.setHalignment(label, HPos.CENTER);
            grid.add(label, column, 1);
        }
        GridPane.setHalignment(control, HPos.CENTER);
        GridPane.setHgrow(control, Priority.ALWAYS);
        grid.add(control, column, line);
    }

    private LiveField field(String fieldId, String purpose, Consumer<String> commit) {
        return Ui.id(fieldId, new LiveField(purpose, commit).whileTyping());
    }

    void display(Row row) {
        title.setText(RowText.title(row));
        totals.setText(FootprintText.each(model.workspace, row));
        recipe.setText(model.recipe(row));
        displays.forEach(display -> display.accept(row));
        fields.display(Field.of(row));
        notices.display(model.findings(row), model.followUp(row));
    }
}
