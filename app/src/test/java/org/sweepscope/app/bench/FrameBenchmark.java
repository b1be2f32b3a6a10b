package org.sweepscope.app.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.CheckBox;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.stage.Stage;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.fx.ChartViewer;
import org.jfree.chart.labels.StandardXYToolTipGenerator;
import org.jfree.chart.plot.DefaultDrawingSupplier;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.DefaultXYDataset;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.chart.ChartPane;
import org.sweepscope.views.explore.ExploreView;
import org.sweepscope.views.explore.ExploreViewModel;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.ScriptedDialogs;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.shared.Theme;

/** From a click on a filter to a finished picture of the Explore screen, against JFreeChart only drawing the points. */
final class FrameBenchmark implements Benchmark {
    private static final int IN_VIEW = 100_000;
    private static final int WARM_UPS = 20;
    /** Long enough for the window to show one side's frame before the other side's clock starts. */
    private static final long SETTLE_MILLIS = 400;

    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private SyntheticPoints points;
    private Tasks tasks;
    private ExploreViewModel model;
    private Scene screen;
    private ChartViewer stock;
    private WritableImage picture;
    private WritableImage stockPicture;
    private CompletableFuture<Long> finished = new CompletableFuture<>();
    private int round;

    @Override
    public String name() {
        return "frame";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        points = new SyntheticPoints(IN_VIEW);
        Logger.getLogger("javafx").setLevel(Level.SEVERE);
        Platform.startup(() -> {});
        try {
            untilDrawn(() -> openExplore(new Home(bench.scratch("home"))));
            onFx(this::openStock);
            // The viewer's code runs 100,000 times in a frame, and is compiled in its first. Most of Explore's runs
            // once.
            for (int i = 0; i < WARM_UPS; i++) {
                changeFilter();
            }
            return List.of(Figure.time(
                    "Filter change to finished frame, 100,000 points in view",
                    "A stock `ChartViewer`",
                    bench.alternate(2, 11, this::changeAndCheck, this::drawStock),
                    0.07));
        } finally {
            Platform.exit();
        }
    }

    private void openExplore(Home home) {
        ExecutorService background = Executors.newCachedThreadPool();
        Settings settings = new Settings(home.settings(), background);
        tasks = new Tasks(background, step -> Platform.runLater(() -> finish(step)), dialogs);
        Context context = new Context(tasks, dialogs, settings, new Theme(settings));
        context.theme().apply();
        model = new ExploreViewModel(context, new SimpleObjectProperty<>(points));
        // What a window of 1280 by 800 leaves for the screen.
        screen = new Scene(new ExploreView(model, () -> {}), 1204, 728);
        context.theme().install(screen);
        show(screen);
    }

    /** A snapshot styles, lays out and renders the whole screen, and returns only when its pixels are there. */
    private void finish(Runnable step) {
        step.run();
        if (tasks.idle()) {
            picture = screen.snapshot(picture);
            finished.complete(System.nanoTime());
        }
    }

    private Cost untilDrawn(Runnable action) throws Exception {
        long start = onFx(() -> {
            finished = new CompletableFuture<>();
            long now = System.nanoTime();
            action.run();
            return now;
        });
        Cost cost = new Cost((finished.get(2, TimeUnit.MINUTES) - start) / 1e9, 0);
        require(dialogs.errors.isEmpty(), "Explore reported " + dialogs.errors);
        Thread.sleep(SETTLE_MILLIS);
        return cost;
    }

    /** Ticks the other precision, then times unticking the first: no round plots a point of the round before. */
    private Cost changeFilter() throws Exception {
        String leaving = SyntheticPoints.PRECISIONS.get(round % 2);
        String staying = SyntheticPoints.PRECISIONS.get(++round % 2);
        untilDrawn(() -> box(staying).fire());
        return untilDrawn(() -> box(leaving).fire());
    }

    private Cost changeAndCheck() throws Exception {
        Cost cost = changeFilter();
        checkFronts(SyntheticPoints.PRECISIONS.get(round % 2));
        onFx(this::checkChart);
        Thread.sleep(SETTLE_MILLIS);
        return cost;
    }

    private CheckBox box(String precision) {
        return screen.getRoot().lookup("#filter-precision").lookupAll(".check-box").stream()
                .map(CheckBox.class::cast)
                .filter(box -> box.getText().equalsIgnoreCase(precision))
                .findFirst()
                .orElseThrow();
    }

    private Analysis analysis() {
        return model.figure().getValue().analysis();
    }

    private ChartPane chart() {
        return (ChartPane) screen.lookup("#chart");
    }

    private void checkFronts(String precision) throws Exception {
        Analysis analysis = onFx(this::analysis);
        List<Point> admitted = points.all().stream()
                .filter(point -> point.deployment().precision().equals(precision))
                .toList();
        Map<List<Facet>, List<Front>> shown = Map.of(
                View.DEFAULT_BY,
                analysis.fronts(),
                List.of(Facet.GPU),
                analysis.gpuFronts(),
                List.of(),
                analysis.overallFronts());
        shown.forEach((by, fronts) -> {
            Set<Set<String>> expected = admitted.stream()
                    .collect(Collectors.groupingBy(
                            point -> by.stream().map(facet -> facet.of(point)).toList()))
                    .values()
                    .stream()
                    .map(FrameBenchmark::undominated)
                    .collect(Collectors.toSet());
            Set<Set<String>> found = fronts.stream()
                    .map(front -> front.points().stream()
                            .map(sample -> sample.point().id())
                            .collect(Collectors.toSet()))
                    .collect(Collectors.toSet());
            require(found.equals(expected), "The fronts by " + by + " are not exact.");
        });
    }

    /** By comparing pairs, on the reported values: it shares nothing with the sorted sweep that Explore uses. */
    private static Set<String> undominated(List<Point> rivals) {
        record Rival(String id, double latency, double throughput) {
            boolean beats(Rival other) {
                return latency <= other.latency
                        && throughput >= other.throughput
                        && (latency < other.latency || throughput > other.throughput);
            }
        }
        List<Rival> unbeaten = new ArrayList<>();
        for (Point point : rivals) {
            Rival next = new Rival(
                    point.id(), point.metrics().get("p90_tpot"), point.metrics().get("tput_per_gpu"));
            if (unbeaten.stream().noneMatch(each -> each.beats(next))) {
                unbeaten.removeIf(next::beats);
                unbeaten.add(next);
            }
        }
        return unbeaten.stream().map(Rival::id).collect(Collectors.toSet());
    }

    /** Every point is within the axes, and the pointer finds a dominated one in the thick of the crowd. */
    private Void checkChart() {
        ChartPane chart = chart();
        List<Sample> samples = analysis().samples();
        long inView = samples.stream()
                .filter(sample -> chart.locate(sample).isPresent())
                .count();
        require(inView == IN_VIEW, inView + " points are in view.");
        Sample sought = samples.stream()
                .skip(IN_VIEW / 2)
                .filter(sample -> analysis().standing(sample) == Analysis.Standing.DOMINATED)
                .filter(sample -> sample.y()
                        < analysis().gpuFronts().get(0).points().get(0).y() * 2)
                .findFirst()
                .orElseThrow();
        Point2D at = chart.localToScene(chart.locate(sought).orElseThrow());
        chart.fireEvent(new MouseEvent(
                MouseEvent.MOUSE_MOVED,
                at.getX(),
                at.getY(),
                0,
                0,
                MouseButton.NONE,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                false,
                false,
                false,
                true,
                new PickResult(chart, at.getX(), at.getY())));
        Node card = screen.lookup("#hover-card");
        require(
                card.isVisible() && sought.equals(card.getUserData()),
                "Hover did not find " + sought.point().id() + ".");
        return null;
    }

    private Void openStock() {
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
        renderer.setAutoPopulateSeriesShape(false);
        // The circle among JFreeChart's default shapes.
        renderer.setDefaultShape(DefaultDrawingSupplier.DEFAULT_SHAPE_SEQUENCE[1]);
        renderer.setDrawOutlines(true);
        renderer.setDefaultToolTipGenerator(new StandardXYToolTipGenerator());
        ValueAxis x = model.figure().getValue().logX() ? new LogAxis("X") : new NumberAxis("X");
        ValueAxis y = model.figure().getValue().logY() ? new LogAxis("Y") : new NumberAxis("Y");
        stock = new ChartViewer(new JFreeChart(null, null, new XYPlot(null, x, y, renderer), false));
        show(new Scene(stock, chart().getWidth(), chart().getHeight()));
        return null;
    }

    /** The viewer is handed the finished series of the points that Explore shows, and draws them once. */
    private Cost drawStock() throws Exception {
        Cost cost = onFx(() -> {
            DefaultXYDataset dataset = new DefaultXYDataset();
            for (Front front : analysis().gpuFronts()) {
                dataset.addSeries(front.group().label(), new double[][] {
                    front.members().stream().mapToDouble(Sample::x).toArray(),
                    front.members().stream().mapToDouble(Sample::y).toArray()
                });
            }
            JFreeChart chart = stock.getChart();
            Cost drawing = Cost.of(() -> {
                chart.setNotify(false);
                chart.getXYPlot().setDataset(dataset);
                chart.setNotify(true);
                stockPicture = stock.getScene().snapshot(stockPicture);
            });
            require(
                    stock.getRenderingInfo().getEntityCollection().getEntityCount() >= IN_VIEW,
                    "The viewer left out points.");
            chart.getXYPlot().setDataset(null);
            return drawing;
        });
        Thread.sleep(SETTLE_MILLIS);
        return cost;
    }

    private static void show(Scene scene) {
        Stage stage = new Stage();
        stage.setScene(scene);
        stage.show();
    }

    private static <T> T onFx(Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        Platform.runLater(task);
        return task.get();
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}
