package org.sweepscope.views.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jfree.chart.fx.ChartCanvas;
import org.jfree.chart.fx.interaction.ChartMouseEventFX;
import org.jfree.chart.fx.interaction.ChartMouseListenerFX;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.compare.TargetHistory;
import org.sweepscope.model.explain.steps.CurveStep;
import org.sweepscope.views.chart.HistoryChart;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.shared.Tables;
import org.sweepscope.views.shared.Ui;

/** The value at a target over time, as a chart over a table. */
final class HistoryPane extends BorderPane {
    private record Line(Group group, TargetHistory.Day day, List<CurveStep> steps) {}

    private final CompareViewModel model;
    private final TextField target = Ui.id("history-target", new TextField());
    private final Label before = Ui.label("", "muted");
    private final Label unit = Ui.label("", "muted");
    private final Label notes = Ui.paragraph("", "caption");
    private final ChartCanvas canvas = new ChartCanvas(null);
    private final TableView<Line> table = Tables.plain("history", "No point has a date.");

    HistoryPane(CompareViewModel model) {
        this.model = model;
        target.setPrefColumnCount(6);
        target.setOnAction(event -> model.setTarget(target.getText()));
        setTop(Ui.styled(Ui.row(before, target, unit), "pane-header"));
        Pane holder = new Pane(canvas);
        holder.setMinSize(0, 0);
        canvas.setManaged(false);
        canvas.setDomainZoomable(false);
        canvas.setRangeZoomable(false);
        canvas.widthProperty().bind(holder.widthProperty());
        canvas.heightProperty().bind(holder.heightProperty());
        VBox.setMargin(notes, new Insets(0, 12, 6, 12));
        table.getColumns()
                .setAll(List.of(
                        Tables.text("Date", 120, line -> line.day().date().toString()),
                        Tables.text("Front", 160, line -> line.group().label()),
                        Tables.number(
                                "Value",
                                line -> Optional.ofNullable(line.day().value())
                                        .map(this::number)
                                        .orElse("")),
                        Tables.text("Kind", 140, line -> line.day().kind()),
                        Tables.text(
                                "Steps at equal concurrency",
                                380,
                                line -> line.steps().stream()
                                        .map(CurveStep::brief)
                                        .collect(Collectors.joining("; "))),
                        Tables.text(
                                "Best measured point that meets the target",
                                420,
                                line -> Optional.ofNullable(line.day().at())
                                        .map(TargetValue::measured)
                                        .map(best -> number(best.y()) + " · " + Facet.LAYOUT.of(best.point())
                                                + " · concurrency "
                                                + best.point().conc())
                                        .orElse(""))));
        SplitPane split = Ui.above(0.7, new VBox(Ui.grow(holder), notes), table);
        setCenter(Ui.shownWhen(model.traced.isNotNull(), split));
        table.setOnMouseClicked(click -> {
            Line line = table.getSelectionModel().getSelectedItem();
            if (click.getClickCount() == 2 && line != null) {
                line.steps().stream().findFirst().ifPresent(model::explain);
            }
        });
        canvas.addChartMouseListener(new ChartMouseListenerFX() {
            @Override
            public void chartMouseClicked(ChartMouseEventFX click) {
                HistoryChart.stepAt(click.getEntity()).ifPresent(model::explain);
            }

            @Override
            public void chartMouseMoved(ChartMouseEventFX move) {
                canvas.setCursor(HistoryChart.stepAt(move.getEntity()).isPresent() ? Cursor.HAND : Cursor.DEFAULT);
            }
        });
        model.traced.subscribe(this::show);
        model.context.theme().dark().subscribe((old, dark) -> show(model.traced.get()));
    }

    private String number(double value) {
        CompareViewModel.Traced traced = model.traced.get();
        return traced == null ? "" : traced.history().axes().y().number(value);
    }

    private void show(CompareViewModel.@Nullable Traced traced) {
        if (traced == null) {
            return;
        }
        TargetHistory history = traced.history();
        Metric x = history.axes().x();
        before.setText(history.axes().y().label() + " with " + x.label() + " no worse than");
        target.setText(x.exact(history.target()));
        unit.setText(x.unit());
        notes.setText(
                "Each day shows the curves as they were published then. A triangle marks a step of one curve at equal concurrency, hollow if it is within noise. Click it to see what changed. "
                        + String.join(" ", history.notices()));
        canvas.setChart(HistoryChart.build(
                history,
                traced.steps()::on,
                Palette.of(model.context.theme().dark().get())));
        table.getItems()
                .setAll(history.series().entrySet().stream()
                        .flatMap(series -> series.getValue().stream()
                                .map(day -> new Line(
                                        series.getKey(), day, traced.steps().on(series.getKey(), day.date()))))
                        .sorted(Comparator.comparing((Line line) -> line.day().date())
                                .reversed())
                        .toList());
    }
}
