package org.sweepscope.views.point;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.chart.Diagram;
import org.sweepscope.views.chart.DiagramPane;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.export.ExportMenu;
import org.sweepscope.views.link.Navigation;
import org.sweepscope.views.point.PointViewModel.Aspect;
import org.sweepscope.views.shared.Picker;
import org.sweepscope.views.shared.Ui;

/** The Point screen: the answer for each open point, over the tabs that hold its evidence. */
public final class PointView extends StackPane {
    /** What the screen offers where it has nothing to show. */
    public record Remedies(Runnable showExplore, Runnable importFolder, Consumer<Point> fetchJob) {}

    /** The share of the screen's height beyond which the answers scroll. */
    private static final double ANSWER_SHARE = 0.42;

    private static final double DIAGRAM_FRAME_HEIGHT = 110;
    private static final double LEAST_STRIP_HEIGHT = 52;

    private final PointViewModel model;
    private final Navigation navigation;
    private final Remedies remedies;
    private final HBox header = Ui.styled(Ui.row(), "pane-header");
    private final HBox answers = Ui.id("answers", Ui.styled(new HBox(), "answers"));
    private final TabPane tabs = Ui.grow(new TabPane());
    private final Map<Aspect, Tab> tabOf = new EnumMap<>(Aspect.class);
    private final LogPane log;

    public PointView(PointViewModel model, Navigation navigation, Remedies remedies) {
        this.model = model;
        this.navigation = navigation;
        this.remedies = remedies;
        log = new LogPane(model.log);
        getStyleClass().add("point-screen");
        getStylesheets().add(Ui.stylesheet(PointView.class, "point.css"));
        for (Aspect aspect : Aspect.values()) {
            Tab tab = new Tab(aspect.title);
            tab.setId("tab-" + aspect.name().toLowerCase(Locale.ROOT));
            tab.setUserData(aspect);
            tabOf.put(aspect, tab);
            tabs.getTabs().add(tab);
        }
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setMinHeight(0);
        tabs.setPrefHeight(0);
        ScrollPane top = Ui.scrolling(answers);
        top.setMinHeight(0);
        // A scroll pane asks for its content's height at no particular width, which is wrong for text that wraps.
        top.prefHeightProperty().bind(answers.heightProperty().add(1));
        top.maxHeightProperty().bind(heightProperty().multiply(ANSWER_SHARE));
        Node nothing = Ui.emptyState(
                Feather.CROSSHAIR,
                "No point is open",
                "Double-click a point on the chart or in its table to see what holds it back.",
                Ui.button("Go to the chart", Feather.TRENDING_UP, remedies.showExplore(), Styles.ACCENT));
        Node waiting = Ui.label("Reading the point…", "muted");
        getChildren()
                .addAll(
                        Ui.shownWhen(model.study.isNotNull(), new VBox(header, top, tabs)),
                        Ui.shownWhen(
                                model.study.isNull(),
                                new StackPane(
                                        Ui.shownWhen(model.busy(), waiting),
                                        Ui.shownWhen(model.busy().map(busy -> !busy), nothing))));

        model.aspect.subscribe(aspect -> {
            tabs.getSelectionModel().select(tabOf.get(aspect));
            fillTab();
        });
        tabs.getSelectionModel()
                .selectedItemProperty()
                .subscribe((before, tab) -> model.aspect.set((Aspect) tab.getUserData()));
        model.study.subscribe(study -> show());
        model.context.theme().dark().subscribe((before, dark) -> show());
    }

    private Palette palette() {
        return Palette.of(model.context.theme().dark().get());
    }

    private void show() {
        tabs.getTabs().forEach(tab -> tab.setContent(null));
        PointStudy study = model.study.get();
        if (study != null) {
            showHeader(study.points());
            boolean alone = study.points().size() == 1;
            answers.getChildren()
                    .setAll(study.points().stream()
                            .map(point -> sharingRow(new AnswerCard(model, navigation, point, alone, palette())))
                            .toList());
            fillTab();
        }
    }

    private void showHeader(List<NamedPoint> points) {
        List<String> benchmarks = points.stream()
                .map(point -> Names.benchmark(Benchmark.of(point.point())))
                .distinct()
                .toList();
        header.getChildren().setAll(Ui.label(Words.list(benchmarks), "screen-title"));
        if (benchmarks.size() > 1) {
            header.getChildren().add(Ui.badge("Not comparable", "warning"));
        }
        if (points.stream().anyMatch(point -> point.point().synthetic())) {
            header.getChildren().add(Ui.badge("Synthetic data, not measured", "warning"));
        }
        FlowPane neighbours = Ui.grow(Ui.styled(new FlowPane(3, 3), "neighbours"));
        List<Point> sweep = points.get(0).explained().sweep();
        if (sweep.size() > 1) {
            neighbours.getChildren().add(Ui.label("Add from its sweep", "caption"));
            sweep.forEach(point -> neighbours.getChildren().add(neighbour(point)));
        }
        header.getChildren().add(neighbours);
        header.getChildren().add(Ui.id("add-point", addButton()));
    }

    private Node neighbour(Point point) {
        ToggleButton button = Ui.styled(new ToggleButton("c" + point.conc()), Styles.SMALL);
        button.setSelected(model.isOpen(point));
        button.setTooltip(new Tooltip(NamedPoint.title(point)));
        button.setOnAction(event -> {
            model.toggle(point);
            button.setSelected(model.isOpen(point));
        });
        return Ui.id("neighbour-" + point.conc(), button);
    }

    private Button addButton() {
        return Ui.button(
                "Add a point…",
                Feather.PLUS,
                () -> Picker.show(
                        this,
                        "Add a point from the chart",
                        model.addable().stream()
                                .map(sample -> new Picker.Item(
                                        NamedPoint.title(sample.point()) + "  ·  " + model.values(sample),
                                        NamedPoint.setup(sample.point()),
                                        Feather.CROSSHAIR,
                                        () -> model.add(sample.point())))
                                .toList()));
    }

    /** Only the tab in view is drawn. */
    private void fillTab() {
        PointStudy study = model.study.get();
        Tab tab = Objects.requireNonNull(tabOf.get(model.aspect.get()));
        if (study != null && tab.getContent() == null) {
            tab.setContent(
                    switch (model.aspect.get()) {
                        case SWEEP -> page(study.sweep(), pane -> {});
                        case REQUESTS ->
                            study.requests().rows().isEmpty()
                                    ? missing(
                                            "No requests were imported",
                                            "the client's record of each request, such as profile_export.jsonl,",
                                            study)
                                    : page(study.requests(), pane -> {});
                        case OVER_TIME -> overTime(study);
                        case DIFFERENCES ->
                            study.points().size() > 1
                                    ? new DifferencesTab(study)
                                    : Ui.emptyState(
                                            Feather.COLUMNS,
                                            "Differences need a second point",
                                            "Add one to see each metric beside the settings that differ.",
                                            addButton());
                    });
        }
    }

    private Node missing(String what, String files, PointStudy study) {
        Point first = study.points().get(0).point();
        Button fetch = Ui.id(
                "fetch-job",
                Ui.button(
                        "Fetch the job of " + study.names().get(0) + "…",
                        Feather.DOWNLOAD_CLOUD,
                        () -> remedies.fetchJob().accept(first)));
        fetch.setDisable(first.synthetic() || first.run().id() == null);
        return Ui.id(
                "point-missing",
                Ui.emptyState(
                        Feather.INBOX,
                        what + (study.points().size() == 1 ? " for this point" : " for these points"),
                        "They come from " + files + " in the job's full artifact. Fetch that from GitHub, or import"
                                + " its folder.",
                        fetch,
                        Ui.button("Import a folder…", Feather.DOWNLOAD, remedies.importFolder())));
    }

    private Node overTime(PointStudy study) {
        boolean logged = !model.log.offered.isEmpty();
        if (study.series().rows().isEmpty()) {
            return logged
                    ? log
                    : missing(
                            "No log or series were imported",
                            "the server's log, AIPerf's exports or gpu_metrics.csv",
                            study);
        }
        if (!logged) {
            return page(study.series().noting("There is no server log. It is in the job's full artifact."), pane -> {});
        }
        SplitPane split = new SplitPane(
                page(study.series().noting("Click a time to open the log there, and scroll to zoom."), pane -> {
                    pane.setOnPicked(model.log::openAt);
                    pane.showCursor(model.log.time);
                }),
                log);
        split.setDividerPositions(0.58);
        return split;
    }

    private Node page(DiagramPage page, Consumer<DiagramPane> prepare) {
        VBox rows = Ui.styled(new VBox(), "diagrams");
        for (List<Diagram> diagrams : page.rows()) {
            HBox row = Ui.grow(new HBox());
            for (Diagram diagram : diagrams) {
                DiagramPane pane = new DiagramPane(diagram, palette());
                pane.setMinHeight(DIAGRAM_FRAME_HEIGHT
                        + LEAST_STRIP_HEIGHT * diagram.strips().size());
                prepare.accept(pane);
                row.getChildren().add(sharingRow(new StackPane(pane, exportMenu(diagram))));
            }
            rows.getChildren().add(row);
        }
        rows.getChildren().add(Ui.paragraph(String.join(" ", page.notes()), "caption", "diagram-notes"));
        ScrollPane scrolling = Ui.scrolling(rows);
        scrolling.setFitToHeight(true);
        return scrolling;
    }

    private Node exportMenu(Diagram diagram) {
        ExportMenu menu = Ui.styled(new ExportMenu(model.export(diagram.id())), Styles.FLAT, Styles.SMALL);
        menu.setText("");
        menu.setTooltip(new Tooltip("Export this plot"));
        menu.setAccessibleText("Export " + diagram.heading());
        StackPane.setAlignment(menu, Pos.TOP_RIGHT);
        return Ui.id("export-plot-" + diagram.id(), menu);
    }

    /** Takes as much of its row's width as each of the others. */
    private static <T extends Region> T sharingRow(T region) {
        region.setMinWidth(0);
        region.setPrefWidth(0);
        return Ui.grow(region);
    }
}
