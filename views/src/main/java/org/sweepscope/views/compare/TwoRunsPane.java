package org.sweepscope.views.compare;

import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.controlsfx.control.SearchableComboBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.analysis.compare.Snapshot;
import org.sweepscope.model.analysis.rank.RankWords;
import org.sweepscope.model.explain.steps.FrontDetail;
import org.sweepscope.model.explain.steps.FrontVerdict;
import org.sweepscope.views.chart.ChartFonts;
import org.sweepscope.views.chart.ComparisonDrawing;
import org.sweepscope.views.chart.DrawingCanvas;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.link.PointGestures;
import org.sweepscope.views.shared.Selection;
import org.sweepscope.views.shared.Tables;
import org.sweepscope.views.shared.Ui;

/** The groups on the left; the chosen one's two fronts over its tables on the right. */
final class TwoRunsPane extends BorderPane {
    private final CompareViewModel model;
    private final DrawingCanvas chart;
    private final Label figure = Ui.id("compared-change", Ui.rigid(Ui.label("")));
    private final Label verdict = Ui.id("compared-verdict", Ui.paragraph(""));
    private final Label equalX = Ui.label("", "strong");
    private final Label notes = Ui.paragraph("", "caption");
    private final VBox differences = Ui.id("compared-differences", new VBox(12));
    private final ListView<FrontVerdict> groups = Ui.id("compared-fronts", Ui.styled(new ListView<>(), "plain"));
    private final TableView<FrontChange.Step> steps =
            Tables.plain("equal-x", "The two fronts never both meet one value of X.");
    private final TableView<FrontChange.PointChange> points =
            Tables.plain("point-changes", "No point was gained or lost.");

    TwoRunsPane(CompareViewModel model) {
        this.model = model;
        chart = Ui.id("compared-chart", new DrawingCanvas(model.context.theme().dark(), model.frontZoom, this::open));
        chart.setOnMarkClicked(this::clicked);
        setTop(Ui.styled(
                Ui.row(
                        side("Baseline", 0),
                        picker("baseline", model.baseline, chosen -> model.choose(chosen, model.candidate.get())),
                        Ui.iconButton(
                                "Swap",
                                Feather.REPEAT,
                                () -> model.choose(model.candidate.get(), model.baseline.get())),
                        side("Candidate", 1),
                        picker("candidate", model.candidate, chosen -> model.choose(model.baseline.get(), chosen))),
                "pane-header"));
        groups.setCellFactory(Ui.cells(this::render));
        groups.setPlaceholder(Ui.label("Neither side has a point here.", "muted"));
        groups.setMinWidth(220);
        groups.setPrefWidth(220);
        ObservableValue<@Nullable FrontVerdict> chosen = model.front.map(ComparisonDrawing::verdict);
        Selection.link(groups, chosen, model::select);
        model.shown.subscribe(
                now -> Selection.refill(groups, now == null ? List.of() : now.verdicts(), chosen.getValue()));
        points.getSelectionModel()
                .selectedItemProperty()
                .subscribe(change -> chart.select(change == null ? null : change.sample()));
        HBox headline = Ui.row(figure, Ui.grow(verdict));
        headline.setSpacing(14);
        headline.setMinHeight(USE_PREF_SIZE);
        headline.setPadding(new Insets(8, 12, 8, 14));
        VBox upper = new VBox(Ui.grow(chart), Ui.shownWhen(notes.textProperty().isNotEmpty(), notes));
        VBox.setMargin(notes, new Insets(0, 12, 6, 12));
        HBox tables = new HBox(
                12, card(equalX, steps), card(Ui.label("Points gained, lost or now dominated", "strong"), points));
        tables.setPadding(new Insets(8, 12, 8, 12));
        TabPane lower = new TabPane(
                new Tab("The two fronts", tables),
                new Tab(
                        "Every metric at equal concurrency",
                        new PairsPane("compared", model.measured, model.links.explain())));
        lower.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        differences.setPadding(new Insets(12));
        SplitPane top = new SplitPane(upper, Ui.scrolling(differences));
        top.setDividerPositions(0.62);
        SplitPane right = Ui.above(0.62, top, lower);
        model.detail.subscribe(this::showDifferences);
        VBox detail = new VBox(headline, Ui.grow(right));
        detail.setPrefWidth(0);
        Node content = new HBox(Ui.styled(new StackPane(groups), "side-pane"), Ui.grow(detail));
        // They keep their room while hidden: a split pane that is once laid out flat loses its divider's place.
        detail.visibleProperty().bind(model.front.isNotNull());
        content.visibleProperty().bind(model.shown.isNotNull());
        setCenter(
                new StackPane(
                        content,
                        Ui.shownWhen(
                                model.shown.isNull().and(model.nothingToCompare.not()),
                                Ui.label("Comparing…", "muted")),
                        Ui.shownWhen(
                                model.nothingToCompare,
                                Ui.emptyState(
                                        Feather.GIT_MERGE,
                                        "Nothing to compare yet",
                                        "These results hold fewer than two runs or dates. Import another run, or give each import a run or date label."))));
        model.front.subscribe(this::show);
    }

    /** A side's name, with its colour in the chart. */
    private Node side(String name, int index) {
        Circle dot = new Circle(5);
        model.context
                .theme()
                .dark()
                .subscribe(dark -> dot.setStyle(
                        "-fx-fill: " + ComparisonDrawing.INKS.get(index).web(Palette.of(dark))));
        Label label = Ui.label(name, "muted");
        label.setGraphic(dot);
        return label;
    }

    private static Node card(Label title, TableView<?> table) {
        VBox card = Ui.styled(new VBox(title, Ui.grow(table)), "table-card");
        card.setPrefWidth(0);
        return Ui.grow(card);
    }

    private void clicked(Object subject, MouseEvent click) {
        chart.select(subject);
        PointGestures.ifClickedAgain(click, getScene(), () -> open(subject));
    }

    private void open(Object subject) {
        ComparisonDrawing drawing = model.front.get();
        if (subject instanceof Sample sample && drawing != null) {
            model.links.explain().accept(List.of(drawing.comparison().original(sample)));
        }
    }

    private static Label coloured(Label label, FrontVerdict.Outcome outcome) {
        label.getStyleClass().setAll("label", "change", outcome.name().toLowerCase(Locale.ROOT));
        return label;
    }

    private Node picker(String id, ObjectProperty<@Nullable Snapshot> value, Consumer<Snapshot> picked) {
        ComboBox<Snapshot> box = Ui.id(id, new SearchableComboBox<>());
        box.setConverter(Ui.names(Snapshot::title));
        box.setVisibleRowCount(18);
        box.setPrefWidth(270);
        model.snapshots.subscribe(all -> {
            // ControlsFX looks for the chosen item while its filtered list is only half changed.
            box.setValue(null);
            box.setItems(FXCollections.observableArrayList(all));
            box.setValue(value.get());
        });
        value.subscribe(box::setValue);
        box.valueProperty().subscribe((old, chosen) -> {
            if (chosen != null && !chosen.equals(value.get())) {
                picked.accept(chosen);
            }
        });
        return box;
    }

    private void showDifferences(@Nullable FrontDetail detail) {
        differences.getChildren().clear();
        if (detail == null || detail.curves().isEmpty()) {
            differences
                    .getChildren()
                    .add(Ui.paragraph(
                            detail == null
                                    ? "Reading what differs…"
                                    : "No curve of this front was measured anew on both sides, so there are no configs to compare.",
                            "muted"));
            return;
        }
        detail.curves()
                .forEach(curve -> differences
                        .getChildren()
                        .addAll(
                                Ui.paragraph(curve.title(), "strong"),
                                new SideConfigsPane(
                                        Objects.requireNonNull(model.shown.get())
                                                .comparison()
                                                .names(),
                                        curve.configs())));
    }

    private Node render(FrontVerdict front) {
        return Ui.row(
                Ui.label(front.change().group().title(), "strong"),
                Ui.spacer(),
                Ui.rigid(coloured(new Label(front.figure()), front.outcome())));
    }

    private void show(@Nullable ComparisonDrawing drawing) {
        steps.getItems().clear();
        points.getItems().clear();
        if (drawing == null) {
            return;
        }
        FrontVerdict front = drawing.verdict();
        Axes axes = front.axes();
        Ui.styled(coloured(figure, front.outcome()), "headline").setText(front.figure());
        verdict.setText(front.describe());
        chart.show(drawing);
        notes.setText(String.join(" ", drawing.notices()));
        TableColumn<FrontChange.Step, Label> percent = Tables.column(
                "Change",
                80,
                step -> coloured(
                        new Label(Names.percent(Objects.requireNonNull(step.percent()))), front.outcome(step)));
        percent.setSortable(false);
        percent.getStyleClass().addAll(Tweaks.ALIGN_RIGHT, "number-column");
        List<String> names = drawing.comparison().names();
        steps.getColumns()
                .setAll(List.of(
                        Tables.number(
                                axes.x().unit().isEmpty() ? "At X" : axes.x().unit(),
                                step -> axes.x().number(step.x())),
                        Tables.number(names.get(0), step -> FrontChange.marked(axes, step.baseline())),
                        Tables.number(names.get(1), step -> FrontChange.marked(axes, step.candidate())),
                        percent,
                        Tables.text("Verdict", 140, front::remark)));
        equalX.setText("At equal " + RankWords.inSentence(axes.x()) + " (≈ interpolated, " + FrontChange.pastEnd(axes)
                + " past a front's end)");
        steps.getItems().setAll(front.change().steps());
        points.getItems().setAll(front.change().points());
        Function<FrontChange.PointChange, String> named =
                change -> Facet.FRAMEWORK.labelOf(change.sample().point());
        TableColumn<FrontChange.PointChange, String> framework = Tables.text("Framework", 130, named);
        // Names differ at their ends, so a narrow table cuts the layout instead.
        framework.setMinWidth(points.getItems().stream()
                .map(named)
                .distinct()
                .mapToDouble(name -> ChartFonts.width(name, 13, false) + 16)
                .reduce(80, Math::max));
        points.getColumns()
                .setAll(List.of(
                        Tables.text(
                                "Point",
                                165,
                                change -> (change.kind() == FrontChange.Kind.DOMINATED ? "now " : "")
                                        + change.kind().id()
                                        + (change.onFront() ? ", on front" : "")),
                        framework,
                        Tables.text(
                                "Layout",
                                200,
                                change -> Facet.LAYOUT.of(change.sample().point())),
                        Tables.number(
                                "Conc.",
                                change -> String.valueOf(change.sample().point().conc()))));
    }
}
