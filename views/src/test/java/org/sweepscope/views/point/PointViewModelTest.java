package org.sweepscope.views.point;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.sweepscope.model.analysis.TestPoint.at;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.detail.PointDetail;
import org.sweepscope.model.results.detail.RequestSummary;
import org.sweepscope.model.results.detail.RequestSummary.Measure;
import org.sweepscope.model.results.detail.RequestSummary.TimedRequest;
import org.sweepscope.model.results.detail.ServerLog;
import org.sweepscope.model.results.detail.TimeSeries;
import org.sweepscope.model.results.detail.TimeSeries.Quantity;
import org.sweepscope.model.results.detail.TimeSeries.TimedValue;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Diagram;
import org.sweepscope.views.chart.Diagram.Spot;
import org.sweepscope.views.chart.Diagram.Trace;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.Ink;
import org.sweepscope.views.point.PointViewModel.Aspect;
import org.sweepscope.views.shared.ScriptedDialogs;

class PointViewModelTest {
    private static final Point LOW =
            at(10, 100).conc(4).metric("gpu_kv_cache_usage_pct", 0.25).build();
    private static final Point HIGH =
            at(20, 150).conc(16).metric("gpu_kv_cache_usage_pct", 1).build();
    private static final Point OTHER_GPU = at(5, 400).conc(16).on("h200", 8).build();
    private static final List<Point> POINTS = List.of(LOW, HIGH, OTHER_GPU);

    /** Of {@link #HIGH}. Its TTFTs are spread evenly from 1 s to 3 s, and all its outputs have one length. */
    private static final PointDetail DETAIL = new PointDetail(
            Optional.of(new RequestSummary(
                    900,
                    1,
                    1,
                    Map.of(
                            Measure.TTFT,
                            IntStream.rangeClosed(0, 100)
                                    .mapToObj(i -> 1000.0 + 20 * i)
                                    .toList(),
                            Measure.OUTPUT_TOKENS,
                            IntStream.rangeClosed(0, 100).mapToObj(i -> 512.0).toList()),
                    List.of(
                            new TimedRequest(true, -5, 9000, 20, 9500, 100, 512, null),
                            new TimedRequest(false, 2, 1500, 20, 4000, 800, 512, null),
                            new TimedRequest(false, 3, Double.NaN, Double.NaN, Double.NaN, 900, 0, "timed out")))),
            List.of(new TimeSeries(
                    "server.log", Quantity.KV_CACHE_USAGE, List.of(new TimedValue(-5, 0.1), new TimedValue(20, 1)))),
            List.of(new ServerLog(
                    "server.log",
                    List.of("starting", "ready", "Running: 16", "  preempted one", "Running: 9", "preempted two"),
                    new TreeMap<>(Map.of(-60.0, 0, -1.0, 1, 10.0, 2, 20.0, 4)))),
            OptionalDouble.of(30),
            Map.of());

    private final ObjectProperty<PointSource> source = new SimpleObjectProperty<>(source(POINTS));
    private PointViewModel model;

    private static PointSource source(List<Point> points) {
        PointSource rows = TestPoint.source(points);
        return new PointSource() {
            @Override
            public Map<Benchmark, Integer> benchmarks() {
                return rows.benchmarks();
            }

            @Override
            public List<Point> points(Benchmark benchmark) {
                return rows.points(benchmark);
            }

            @Override
            public PointDetail detail(Point point) {
                return point.equals(HIGH) ? DETAIL : PointDetail.NONE;
            }
        };
    }

    @BeforeEach
    void startWithoutACheckout(@TempDir Path home) {
        model = new PointViewModel(
                new ScriptedDialogs().immediate(home),
                source,
                new SimpleObjectProperty<>(ConfigHistory.NONE),
                new SimpleObjectProperty<>(
                        new Figure(new Analysis(View.of(TestPoint.KIMI), POINTS), ChartOptions.DEFAULT)));
    }

    private PointStudy open(Point... points) {
        model.open(List.of(points));
        return model.study.get();
    }

    private static List<Trace> traces(DiagramPage page, String title) {
        return page.rows().stream()
                .flatMap(List::stream)
                .filter(diagram -> diagram.title().equals(title))
                .flatMap(diagram -> diagram.strips().stream())
                .flatMap(strip -> strip.traces().stream())
                .toList();
    }

    @Test
    void drawsASharedSweepOnceWithARingForEachPointAndNamesWhatIsNotReported() {
        DiagramPage sweep = open(HIGH, LOW).sweep();

        assertThat(traces(sweep, "KV cache usage"))
                .extracting(Trace::spots)
                .containsExactly(
                        List.of(new Spot(4, 25), new Spot(16, 100)),
                        List.of(new Spot(16, 100)),
                        List.of(new Spot(4, 25)));
        assertThat(String.join(" ", sweep.notes())).contains("GPU cache hits").doesNotContain("KV cache usage");
    }

    @Test
    void drawsTheSweepOfThePointThatBeatsASingleOneInGrey() {
        Point better = at(8, 300).conc(32).on(LOW.deployment().gpu(), 2).build();
        source.set(source(List.of(LOW, HIGH, better)));

        assertThat(traces(open(HIGH).sweep(), "Throughput per GPU"))
                .filteredOn(trace -> trace.ink() == Ink.MUTED)
                .flatExtracting(Trace::spots)
                .containsExactly(new Spot(32, 300));
    }

    @Test
    void namesPointsByWhatTellsThemApart() {
        assertThat(open(LOW, HIGH).names()).containsExactly("c4", "c16");
        assertThat(open(HIGH, OTHER_GPU).names()).last().isEqualTo("c16 · H200");
    }

    @Test
    void addsAndRemovesPointsButKeepsTheLast() {
        open(LOW);
        assertThat(model.addable()).extracting(Sample::point).containsExactlyInAnyOrder(HIGH, OTHER_GPU);

        model.compareWith(HIGH);
        model.add(HIGH);
        assertThat(model.study.get().names()).containsExactly("c4", "c16");
        assertThat(model.aspect.get()).isEqualTo(Aspect.DIFFERENCES);

        model.toggle(LOW);
        model.toggle(HIGH);
        assertThat(model.study.get().names()).containsExactly("c16");

        open(LOW);
        assertThat(model.aspect.get()).isEqualTo(Aspect.SWEEP);
    }

    @Test
    void saysSoWhenMorePointsAreOpenedThanFit() {
        List<Point> many = IntStream.rangeClosed(1, 8)
                .mapToObj(i -> at(i, i).conc(i).build())
                .toList();
        source.set(source(many));

        model.open(many);

        assertThat(model.study.get().points()).hasSize(6);
        assertThat(model.context.tasks().notice().get()).contains("At most 6 points");
    }

    @Test
    void letsGoOfPointsWhoseImportIsRemoved() {
        open(LOW, HIGH);

        source.set(source(List.of(LOW)));
        assertThat(model.study.get().names()).containsExactly("c4");
        assertThat(model.log.offered).isEmpty();
        assertThat(model.context.tasks().notice().get()).contains("no longer in these results");

        source.set(source(List.of()));
        assertThat(model.study.get()).isNull();
    }

    @Test
    void spreadsAllMeasuredRequestsOverTheBars() {
        DiagramPage requests = open(HIGH).requests();

        List<Spot> bars = traces(requests, "TTFT").get(0).spots();
        assertThat(bars.get(0).x()).isEqualTo(1);
        assertThat(bars.get(20).x()).isEqualTo(3);
        assertThat(bars.subList(0, 20)).allSatisfy(bar -> assertThat(bar.y()).isCloseTo(5, within(1e-6)));
        assertThat(traces(requests, "Output length").get(0).spots())
                .filteredOn(bar -> bar.y() > 0)
                .extracting(Spot::y)
                .containsExactly(100.0);
        assertThat(traces(requests, "ITL")).isEmpty();
    }

    @Test
    void keepsWarmUpAndErrorsApart() {
        DiagramPage requests = open(HIGH, LOW).requests();

        assertThat(traces(requests, "Timeline"))
                .extracting(Trace::name, trace -> trace.spots().get(0))
                .startsWith(
                        tuple("c16", new Spot(2, 1.5)),
                        tuple("Warm-up", new Spot(-5, 9)),
                        tuple("Failed", new Spot(3, 0)),
                        tuple("c16", new Spot(2, 4)));
        assertThat(traces(requests, "TTFT against input length").get(0).spots()).containsExactly(new Spot(800, 1.5));
        assertThat(String.join(" ", requests.notes()))
                .contains("900 measured requests", "1 that failed", "sample of 3", "timed out", "c4 has no requests");
    }

    @Test
    void showsSharesInPercentAndShadesWhatWasNotMeasured() {
        DiagramPage series = open(HIGH).series();

        assertThat(traces(series, "").get(0).spots()).containsExactly(new Spot(-5, 10), new Spot(20, 100));
        assertThat(series.rows().get(0).get(0).bands())
                .extracting(Diagram.XBand::from)
                .containsExactly(Double.NEGATIVE_INFINITY, 30.0);
    }

    @Test
    void hasNoDiagramsOfRequestsOrTimeForAPointThatIsOnlyARow() {
        PointStudy study = open(LOW);

        assertThat(study.requests().rows()).isEmpty();
        assertThat(study.series().rows()).isEmpty();
    }

    @Test
    void opensTheLogAtATimeAndFindsTheTimeOfALine() {
        open(HIGH);
        assertThat(model.log.line.get()).as("the start of the measurement").isEqualTo(1);

        model.log.openAt(14);
        assertThat(model.log.line.get()).isEqualTo(2);
        model.log.openAt(-500);
        assertThat(model.log.line.get()).isZero();

        model.log.pick(5);
        assertThat(model.log.time.get()).isEqualTo(20);
    }

    @Test
    void searchesTheLogAndKeepsThePlaceWhenTheSearchIsCleared() {
        open(HIGH);
        model.log.openAt(14);

        model.log.query.set("PREEMPTED");
        assertThat(model.log.found.get().indexes()).containsExactly(3, 5);
        assertThat(model.log.count().getValue()).isEqualTo("2 of 6 lines");
        assertThat(model.log.line.get()).isEqualTo(3);

        model.log.pick(5);
        model.log.query.set("no such words");
        assertThat(model.log.line.get()).isNull();
        model.log.query.set("");
        assertThat(model.log.line.get()).isEqualTo(5);
    }
}
