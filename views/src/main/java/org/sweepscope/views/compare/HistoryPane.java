package org.sweepscope.views.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.compare.TargetHistory;
import org.sweepscope.model.analysis.rank.RankWords;
import org.sweepscope.model.explain.steps.CurveStep;
import org.sweepscope.model.explain.steps.NamedHistory.DayEntry;
import org.sweepscope.views.chart.DrawingCanvas;
import org.sweepscope.views.chart.HistoryDrawing;
import org.sweepscope.views.explore.ValueField;
import org.sweepscope.views.shared.Tables;
import org.sweepscope.views.shared.Ui;

/** The value at a target over time, as a chart over a table. */
final class HistoryPane extends BorderPane {
    /** As Explore's table and an exported chart word them. */
    private static final Map<String, String> KINDS = Map.of(
            TargetValue.Kind.CLAMPED.id(), "end of the front", TargetValue.Kind.UNREACHABLE.id(), "out of reach");

    private final CompareViewModel model;
    private final ValueField target;
    private final Label before = Ui.label("", "muted");
    private final Label unit = Ui.label("", "muted");
    private final Label notes = Ui.id("history-notes", Ui.paragraph("", "caption"));
    private final DrawingCanvas canvas;
    private final TableView<DayEntry> table = Tables.plain("history", "No point has a date.");

    HistoryPane(CompareViewModel model) {
        this.model = model;
        target = new ValueField("history-target", "The target", model::setTarget);
        setTop(Ui.styled(Ui.row(before, target, unit), "pane-header"));
        canvas = new DrawingCanvas(model.context.theme().dark(), model.historyZoom, subject -> {
            if (subject instanceof CurveStep step) {
                model.explain(step);
            } else {
                table.getItems().stream()
                        .filter(entry -> subject.equals(entry.day()) || subject.equals(entry.date()))
                        .findFirst()
                        .ifPresent(entry -> {
                            table.getSelectionModel().select(entry);
                            table.scrollTo(entry);
                        });
            }
        });
        VBox.setMargin(notes, new Insets(0, 12, 6, 12));
        table.getColumns()
                .setAll(List.of(
                        Tables.text("Date", 110, entry -> entry.date().toString()),
                        Tables.text("Front", 110, entry -> entry.front().title()),
                        Tables.number(
                                "Value",
                                entry -> Optional.ofNullable(entry.value())
                                        .map(this::number)
                                        .orElse("")),
                        Tables.text("Kind", 140, entry -> KINDS.getOrDefault(entry.kind(), entry.kind())),
                        Tables.text("What changed", 520, entry -> String.join("; ", entry.remarks())),
                        Tables.text(
                                "Best measured point",
                                300,
                                entry -> entry.best()
                                        .map(best -> number(best.y()) + " · " + Facet.LAYOUT.of(best.point())
                                                + " · concurrency "
                                                + best.point().conc())
                                        .orElse(""))));
        SplitPane split = Ui.above(0.76, new VBox(Ui.grow(canvas), notes), table);
        setCenter(new StackPane(
                Ui.shownWhen(model.traced.isNotNull(), split),
                Ui.shownWhen(
                        model.traced.isNull(),
                        Ui.label(
                                model.explored.map(
                                        figure -> figure.analysis().samples().isEmpty()
                                                ? "Explore's chart has no point, so there is no history."
                                                : "Tracing the history…"),
                                "muted"))));
        table.setOnMouseClicked(click -> {
            DayEntry entry = table.getSelectionModel().getSelectedItem();
            if (click.getClickCount() == 2 && entry != null) {
                entry.steps().stream().findFirst().ifPresent(model::explain);
            }
        });
        model.traced.subscribe(this::show);
    }

    private String number(double value) {
        HistoryDrawing traced = model.traced.get();
        return traced == null ? "" : traced.named().history().axes().y().number(value);
    }

    private void show(@Nullable HistoryDrawing traced) {
        if (traced == null) {
            return;
        }
        TargetHistory history = traced.named().history();
        Metric x = history.axes().x();
        before.setText(history.axes().y().label() + " with " + RankWords.inSentence(x) + " no worse than");
        target.show(x.exact(history.target()));
        unit.setText(x.unit());
        notes.setText((traced.isEmpty()
                        ? "No front meets this target on any day. "
                        : "Each day shows the fronts as they were published then. Click a mark to see what changed. ")
                + String.join(" ", traced.notices()));
        canvas.show(traced);
        table.getItems()
                .setAll(traced.named().entries().stream()
                        .sorted(Comparator.comparing(DayEntry::date).reversed())
                        .toList());
    }
}
