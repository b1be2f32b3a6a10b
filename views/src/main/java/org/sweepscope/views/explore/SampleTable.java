package org.sweepscope.views.explore;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.scene.Parent;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.util.Callback;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.link.Doubt;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.EvalScore;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.link.PointGestures;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.FindingNodes;

/** The plotted points, sharing the selection with the chart. */
final class SampleTable extends TableView<Sample> {
    private static final double WIDEST_AXIS = 230;

    private final ExploreViewModel model;
    private final Map<TableColumn<Sample, ?>, RowOrder<?>> orders = new HashMap<>();
    private final Tasks.Lane sorting;
    private final TableColumn<Sample, Sample> x = numeric("", 140, Sample::x, value -> number(Axes::x, value));
    private final TableColumn<Sample, Sample> y = numeric("", 195, Sample::y, value -> number(Axes::y, value));
    private final TableColumn<Sample, Sample> eval = evalColumn();
    private List<Sample> listed = List.of();
    private boolean mirroring;

    SampleTable(ExploreViewModel model) {
        this.model = model;
        sorting = model.lane("Sorting the points");
        setId("point-table");
        setAccessibleText("Plotted points");
        getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        setFixedCellSize(25);

        setPlaceholder(Ui.label("No points are plotted.", "muted"));
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        getColumns()
                .addAll(List.of(
                        gpuColumn(),
                        topologyColumn(),
                        numeric(
                                "GPUs",
                                55,
                                sample -> sample.point().deployment().gpus(),
                                SampleTable::whole),
                        numeric("Conc.", 62, sample -> sample.point().conc(), SampleTable::whole),
                        x,
                        y,
                        frontColumn(),
                        eval));
        TableColumn<Sample, Sample> layout = text("Layout", 175, sample -> Facet.LAYOUT.labelOf(sample.point()));
        TableColumn<Sample, Sample> framework =
                text("Framework", 135, sample -> Facet.FRAMEWORK.labelOf(sample.point()));
        // The inspector gives both, and needs the room.
        framework.visibleProperty().bind(widthProperty().greaterThan(860));
        layout.visibleProperty()
                .bind(widthProperty()
                        .greaterThan(
                                Bindings.when(eval.visibleProperty()).then(1140).otherwise(980)));
        TableColumn<Sample, Sample> variant =
                text("Variant", 110, sample -> sample.point().deployment().variant());
        variant.setVisible(false);
        model.onShown(shown -> variant.setVisible(
                !Set.of(Deployment.NO_VARIANT).containsAll(shown.analysis().offered(Facet.VARIANT))));
        getColumns().addAll(2, List.of(variant, layout, framework));

        setRowFactory(table -> row());
        addEventFilter(KeyEvent.KEY_PRESSED, key -> PointRows.explainOnEnter(key, model));
        setSortPolicy(table -> {
            if (!mirroring && model.shown().get() != null) {
                list(shown());
            }
            return true;
        });
        // Rows of a fixed height keep their old layout when a scroll bar narrows the columns, and so slip from under
        // the header.
        y.widthProperty()
                .subscribe(() -> Platform.runLater(
                        () -> lookupAll(".table-row-cell").forEach(row -> ((Parent) row).requestLayout())));
        model.onShown(this::show);
        // The leading points come first, and the old place in the list means nothing among other points.
        model.shown().map(shown -> shown.view().benchmark()).subscribe((before, now) -> {
            if (!Objects.equals(before, now)) {
                scrollTo(0);
            }
        });
        model.dark().subscribe(this::refresh);
        model.evalFlags().thresholds().subscribe(this::refresh);
        model.selected().subscribe(this::mirrorSelection);
        getSelectionModel().selectedItemProperty().subscribe((old, sample) -> {
            if (!mirroring && sample != null) {
                model.selected().set(sample);
            }
        });
    }

    private String number(Function<Axes, Metric> axis, double value) {
        Shown now = model.shown().get();
        return now == null ? "" : axis.apply(now.analysis().axes()).number(value);
    }

    private TableRow<Sample> row() {
        TableRow<Sample> row = new TableRow<>();
        // On the press, since the row may hold another point by the release: selecting opens the inspector.
        row.addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                click -> model.rows()
                        .filter(rows -> !row.isEmpty())
                        .ifPresent(rows -> PointGestures.clicked(
                                click, getScene(), row.getItem().point(), rows.navigation())));
        return row;
    }

    private void show(Shown shown) {
        x.setText(shown.analysis().axes().x().title());
        y.setText(shown.analysis().axes().y().title());
        // The unit ends the title, and would be the first to be cut off.
        List.of(x, y)
                .forEach(column -> column.setMinWidth(
                        Math.min(WIDEST_AXIS, TextWidths.ofColumn(column.getText(), Stream.empty()))));
        eval.setVisible(shown.evaluated());
        list(shown);
    }

    /** The table's own sorting would hold up the window for seconds on a large benchmark. */
    private void list(Shown shown) {
        List<UnaryOperator<List<Sample>>> steps = new ArrayList<>();
        for (TableColumn<Sample, ?> column : getSortOrder()) {
            RowOrder<?> order = Objects.requireNonNull(orders.get(column));
            boolean descending = column.getSortType() == TableColumn.SortType.DESCENDING;
            steps.add(0, rows -> order.sort(shown, rows, descending));
        }
        if (steps.isEmpty()) {
            sorting.drop();
            list(shown.rows());
        } else {
            sorting.run(
                    () -> {
                        List<Sample> rows = shown.rows();
                        for (UnaryOperator<List<Sample>> step : steps) {
                            rows = step.apply(rows);
                        }
                        return rows;
                    },
                    this::list);
        }
    }

    private void list(List<Sample> rows) {
        if (listed.equals(rows)) {
            refresh();
            return;
        }
        listed = rows;
        mirroring = true;
        getSelectionModel().clearSelection();
        // A table forgets its sort order when it is given another list.
        List<TableColumn<Sample, ?>> order = List.copyOf(getSortOrder());
        setItems(FXCollections.observableList(rows));
        getSortOrder().setAll(order);
        mirroring = false;
        mirrorSelection();
    }

    private void mirrorSelection() {
        Sample sample = model.selected().get();
        if (Objects.equals(sample, getSelectionModel().getSelectedItem())) {
            return;
        }
        mirroring = true;
        int index = sample == null ? -1 : getItems().indexOf(sample);
        getSelectionModel().clearSelection();
        if (index >= 0) {
            getSelectionModel().select(index);
            scrollTo(Math.max(0, index - 1));
        }
        mirroring = false;
    }

    private Shown shown() {
        return Objects.requireNonNull(model.shown().get());
    }

    private TableColumn<Sample, Sample> gpuColumn() {
        TableColumn<Sample, Sample> column = text("GPU", 90, sample -> Facet.GPU.labelOf(sample.point()));
        column.setCellFactory(cells((cell, sample) -> {
            cell.setText(Facet.GPU.labelOf(sample.point()));
            cell.setGraphic(
                    PointText.dot(shown(), sample, Palette.of(model.dark().get())));
        }));
        return column;
    }

    private TableColumn<Sample, Sample> topologyColumn() {
        TableColumn<Sample, Sample> column = text("Topology", 85, sample -> Facet.TOPOLOGY.labelOf(sample.point()));
        column.setCellFactory(cells((cell, sample) -> {
            Doubt doubt = shown().figure().doubts().get(sample);
            cell.setText(Facet.TOPOLOGY.labelOf(sample.point()));
            cell.setContentDisplay(ContentDisplay.RIGHT);
            cell.setGraphic(
                    doubt == null ? null : FindingNodes.icon(doubt.certain() ? Severity.ERROR : Severity.WARNING));
            cell.setTooltip(doubt == null ? null : new Tooltip(doubt.describe()));
        }));
        return column;
    }

    private TableColumn<Sample, Sample> evalColumn() {
        TableColumn<Sample, Sample> column = column(
                "Eval",
                115,
                RowOrder.by((shown, sample) ->
                        score(shown, sample).map(EvalScore::score).orElse(Double.MAX_VALUE)),
                sample -> "");
        column.setCellFactory(cells((cell, sample) -> score(shown(), sample).ifPresent(score -> {
            String text = score.task() + " " + EvalFlags.text(score);
            if (model.evalFlags().flags(score)) {
                cell.setGraphic(Ui.badge(text + " low", "error"));
            } else {
                cell.setText(text);
            }
        })));
        return column;
    }

    /** Of several tasks, a flagged one comes first. */
    private Optional<EvalScore> score(Shown shown, Sample sample) {
        return shown.loaded().evals().of(sample.point().deployment()).stream()
                .max(Comparator.comparing(model.evalFlags()::flags));
    }

    private TableColumn<Sample, Sample> frontColumn() {
        TableColumn<Sample, Sample> column = column(
                "On front", 90, RowOrder.by((shown, sample) -> shown.analysis().standing(sample)), sample -> {
                    String front = shown().standing(sample);
                    return front.isEmpty() ? "–" : front;
                });
        column.getStyleClass().add("standing");
        return column;
    }

    private TableColumn<Sample, Sample> text(String title, double width, Function<Sample, String> value) {
        return column(title, width, new RowOrder<>((shown, sample) -> value.apply(sample), Names.NATURAL), value);
    }

    private TableColumn<Sample, Sample> numeric(
            String title, double width, ToDoubleFunction<Sample> value, DoubleFunction<String> format) {
        TableColumn<Sample, Sample> column = column(
                title,
                width,
                RowOrder.by((shown, sample) -> value.applyAsDouble(sample)),
                sample -> format.apply(value.applyAsDouble(sample)));
        column.getStyleClass().add("numeric");
        return column;
    }

    private TableColumn<Sample, Sample> column(
            String title, double width, RowOrder<?> order, Function<Sample, String> text) {
        TableColumn<Sample, Sample> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setMinWidth(width * 0.8);
        orders.put(column, order);
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
        column.setCellFactory(cells((cell, sample) -> cell.setText(text.apply(sample))));
        return column;
    }

    private Callback<TableColumn<Sample, Sample>, TableCell<Sample, Sample>> cells(BiConsumer<Labeled, Sample> fill) {
        return column -> new TableCell<>() {
            // A point that keeps its row may have another standing.
            @Override
            protected boolean isItemChanged(@Nullable Sample before, @Nullable Sample now) {
                return true;
            }

            @Override
            protected void updateItem(@Nullable Sample sample, boolean empty) {
                super.updateItem(sample, empty);
                setText(null);
                setGraphic(null);
                if (!empty && sample != null && model.shown().get() != null) {
                    fill.accept(this, sample);
                }
            }
        };
    }

    private static String whole(double value) {
        return String.format(Locale.ROOT, "%,.0f", value);
    }
}
