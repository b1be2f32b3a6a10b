package org.sweepscope.views.submit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.RowConcurrency;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.RowText;

/** The plan's jobs under their entries, a line for each row, with a tick for the row and for each concurrency. */
final class PlannedRowsTable extends GridPane {
    private static final List<String> TITLES =
            List.of("Row", "Concurrencies", "Jobs", "Nodes each", "GPUs each", "GPU-hours", "Status");
    private static final PseudoClass BLOCKED = PseudoClass.getPseudoClass("blocked");

    private final SubmitViewModel model;
    private final List<Line> lines = new ArrayList<>();
    private List<List<RowConcurrency>> shape = List.of();

    /** The grid's own count leaves out a row whose reason is hidden. */
    private int lastRow;

    PlannedRowsTable(SubmitViewModel model) {
        this.model = model;
        setId("submit-jobs");
        for (int column = 0; column < TITLES.size(); column++) {
            ColumnConstraints width = new ColumnConstraints();
            width.setHalignment(column >= 2 && column < TITLES.size() - 1 ? HPos.RIGHT : HPos.LEFT);
            getColumnConstraints().add(width);
        }
        getColumnConstraints().get(1).setHgrow(Priority.ALWAYS);
        // Room for the longest status, so that a tick does not move the other ticks.
        getColumnConstraints().get(TITLES.size() - 1).setMinWidth(96);
        model.shown.subscribe(sweep -> show(sweep.rows()));
        model.unticked.subscribe(() -> lines.forEach(Line::showTicks));
    }

    /** The controls stay while the rows do: a plan may arrive in the middle of a click. */
    private void show(List<PlannedRow> rows) {
        List<List<RowConcurrency>> next = rows.stream().map(PlannedRow::ids).toList();
        if (!next.equals(shape)) {
            shape = next;
            build(rows);
        }
        for (int i = 0; i < rows.size(); i++) {
            lines.get(i).show(rows.get(i));
        }
    }

    private void build(List<PlannedRow> rows) {
        getChildren().clear();
        lines.clear();
        lastRow = 0;
        addRow(
                lastRow,
                TITLES.stream().map(title -> Ui.rigid(Ui.heading(title))).toArray(Node[]::new));
        String entry = "";
        for (PlannedRow row : rows) {
            String key = row.example().row().entry().key();
            if (!key.equals(entry)) {
                entry = key;
                across(Ui.label(key, "strong", "entry"));
            }
            lines.add(new Line("submit-row-" + lines.size(), row.ids()));
        }
    }

    private void across(Label label) {
        label.setMaxWidth(Double.MAX_VALUE);
        label.setPrefWidth(0);
        add(label, 0, ++lastRow, TITLES.size(), 1);
    }

    private final class Line {
        private final List<RowConcurrency> ids;
        private final CheckBox whole;
        private final List<CheckBox> ticks = new ArrayList<>();
        private final Label layout = Ui.label("", "caption", "row-layout");
        private final Label jobs = new Label();
        private final Label nodes = new Label();
        private final Label gpus = new Label();
        private final Label hours = new Label();
        private final Label status = Ui.badge("", "neutral");
        private final Label reason = Ui.paragraph("", "reason");

        Line(String id, List<RowConcurrency> ids) {
            this.ids = ids;
            whole = Ui.id(id, Ui.rigid(new CheckBox()));
            whole.setMnemonicParsing(false);
            whole.setOnAction(event -> model.toggle(ids));
            for (RowConcurrency each : ids) {
                CheckBox tick = Ui.id(id + "-" + each.concurrency(), new CheckBox(String.valueOf(each.concurrency())));
                tick.setAccessibleText("Concurrency " + each.concurrency());
                tick.setOnAction(event -> model.toggle(List.of(each)));
                ticks.add(tick);
            }
            FlowPane values = Ui.styled(new FlowPane(ticks.toArray(Node[]::new)), "ticks");
            values.setPrefWrapLength(120);
            addRow(++lastRow, Ui.rigid(new VBox(whole, layout)), values, jobs, nodes, gpus, hours, status);
            across(Ui.shownWhen(reason.textProperty().isNotEmpty(), reason));
            showTicks();
        }

        void show(PlannedRow planned) {
            Job job = planned.example();
            Row row = job.row();
            whole.setText(RowText.title(row));
            layout.setText(row.topology().map(Topology::layout).orElse(""));
            jobs.setText(String.valueOf(planned.jobs()));
            nodes.setText(job.nodes().isPresent() ? String.valueOf(job.nodes().getAsInt()) : "?");
            gpus.setText(String.valueOf(job.gpus()));
            hours.setText(String.format(Locale.ROOT, "%,.1f", planned.hours().total()));
            status.setText(planned.status());
            status.getStyleClass()
                    .setAll(
                            "label",
                            "badge",
                            switch (planned.fate()) {
                                case BLOCKED -> "error";
                                case LEFT_OUT -> "warning";
                                case RUNS -> "info";
                                case UNTICKED -> "neutral";
                            });
            reason.setText(planned.reason());
            for (int i = 0; i < ticks.size(); i++) {
                ticks.get(i)
                        .pseudoClassStateChanged(
                                BLOCKED, planned.concurrencies().get(i).fate() == PlannedRow.Fate.BLOCKED);
            }
        }

        void showTicks() {
            for (int i = 0; i < ticks.size(); i++) {
                ticks.get(i).setSelected(!model.unticked.get().contains(ids.get(i)));
            }
            boolean all = ticks.stream().allMatch(CheckBox::isSelected);
            whole.setSelected(all);
            whole.setIndeterminate(!all && ticks.stream().anyMatch(CheckBox::isSelected));
        }
    }
}
