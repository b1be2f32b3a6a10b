package org.sweepscope.app.bench;

import static org.sweepscope.app.bench.ExploreScreen.onFx;
import static org.sweepscope.app.bench.ExploreScreen.require;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.CheckBox;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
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
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.views.chart.ChartPane;

/** From a click on a filter to a finished picture of the Explore screen, against JFreeChart only drawing the points. */
final class FrameBenchmark implements Benchmark {
    private static final int IN_VIEW = 100_000;
    private static final int WARM_UPS = 20;
    private List<Point> points;
    private ExploreScreen explore;
    private ChartViewer stock;
    private WritableImage stockPicture;
    private int round;

    @Override
    public String name() {
        return "frame";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        ResultStore store =
                new ResultStore(bench.imported(SyntheticApiRows.writeCrowd(bench.scratch("crowd.json"), 2 * IN_VIEW)));
        points = store.allPoints(Progress.NONE).iterator().next();
        explore = new ExploreScreen(new Home(bench.scratch("home")), store);
        onFx(this::openStock);
        // The viewer's code runs 100,000 times in a frame, and is compiled in its first. Most of Explore's runs once.
        for (int i = 0; i < WARM_UPS; i++) {
            changeFilter();
        }
        return List.of(Figure.time(
                "Filter change to finished frame, 100,000 points in view",
                "A stock `ChartViewer`",
                bench.alternate(2, 11, this::changeAndCheck, this::drawStock),
                0.07));
    }

    /** Ticks the other precision, then times unticking the first: no round plots a point of the round before. */
    private Cost changeFilter() throws Exception {
        String leaving = SyntheticApiRows.PRECISIONS.get(round % 2);
        String staying = SyntheticApiRows.PRECISIONS.get(++round % 2);
        explore.untilDrawn(() -> box(staying).fire());
        return explore.untilDrawn(() -> box(leaving).fire());
    }

    private Cost changeAndCheck() throws Exception {
        Cost cost = changeFilter();
        checkFronts(SyntheticApiRows.PRECISIONS.get(round % 2));
        onFx(this::checkChart);
        ExploreScreen.settle();
        return cost;
    }

    private CheckBox box(String precision) {
        return explore.scene().getRoot().lookup("#filter-precision").lookupAll(".check-box").stream()
                .map(CheckBox.class::cast)
                .filter(box -> box.getText().equalsIgnoreCase(precision))
                .findFirst()
                .orElseThrow();
    }

    private ChartPane chart() {
        return (ChartPane) explore.scene().lookup("#chart");
    }

    private void checkFronts(String precision) throws Exception {
        Analysis analysis = onFx(explore::analysis);
        List<Point> admitted = points.stream()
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
        List<Sample> samples = explore.analysis().samples();
        long inView = samples.stream()
                .filter(sample -> chart.locate(sample).isPresent())
                .count();
        require(inView == IN_VIEW, inView + " points are in view.");
        Sample sought = samples.stream()
                .skip(IN_VIEW / 2)
                .filter(sample -> explore.analysis().standing(sample) == Analysis.Standing.DOMINATED)
                // The lowest of a few, since the pointer prefers a front's point that is nearly as close.
                .limit(10)
                .min(Comparator.comparingDouble(Sample::y))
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
        Node card = explore.scene().lookup("#hover-card");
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
        ValueAxis x = explore.model().figure().getValue().logX() ? new LogAxis("X") : new NumberAxis("X");
        ValueAxis y = explore.model().figure().getValue().logY() ? new LogAxis("Y") : new NumberAxis("Y");
        stock = new ChartViewer(new JFreeChart(null, null, new XYPlot(null, x, y, renderer), false));
        ExploreScreen.show(new Scene(stock, chart().getWidth(), chart().getHeight()));
        return null;
    }

    /** The viewer is handed the finished series of the points that Explore shows, and draws them once. */
    private Cost drawStock() throws Exception {
        Cost cost = onFx(() -> {
            DefaultXYDataset dataset = new DefaultXYDataset();
            for (Front front : explore.analysis().gpuFronts()) {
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
        ExploreScreen.settle();
        return cost;
    }
}
