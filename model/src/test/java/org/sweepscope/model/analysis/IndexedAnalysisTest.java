package org.sweepscope.model.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.analysis.compare.Snapshot;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.results.points.Datasets;

/** One analysis leads to the next through its index. Each must equal what the definitions give, point by point. */
class IndexedAnalysisTest {
    private static final List<String> GPUS = List.of("b200", "h100", "gb300", "unpriced");

    private final Random random = new Random(20261225);

    @Test
    void aChainOfViewsEqualsThePlainDefinitions() {
        for (int round = 0; round < 12; round++) {
            boolean severalDatasets = round % 3 == 0;
            List<Point> points = Stream.generate(() -> point(severalDatasets))
                    .limit(20L * round)
                    .toList();
            Analysis analysis = new Analysis(View.of(TestPoint.KIMI), points);
            for (int step = 0; step < 25; step++) {
                analysis = analysis.with(changed(analysis.view()));
                verify(analysis, points);
            }
        }
    }

    @Test
    void aDaysContendersGiveWhatAllPointsGive() {
        for (int round = 0; round < 200; round++) {
            // Runs that span days or lack an id, and curves that gain datasets.
            List<Point> points = Stream.generate(() -> point(true))
                    .map(point -> point.copy(
                            point.id(),
                            new Run(
                                    any(Arrays.asList("1", "2", "3", "x", null)),
                                    random.nextInt(9) == 0 ? null : LocalDate.of(2026, 1, 1 + random.nextInt(6)),
                                    null)))
                    .limit(round)
                    .toList();
            CurveDates curves = new CurveDates(points);
            for (Snapshot.AsOf day : Snapshot.dates(points)) {
                assertThat(day.select(curves.contenders(day.date()))).isEqualTo(day.select(points));
            }
        }
    }

    /** On a small grid, so that ties of every kind are common. A zero is a missing value. */
    private Point point(boolean severalDatasets) {
        int run = random.nextInt(4);
        return TestPoint.at(random.nextInt(9), 100 * random.nextInt(9))
                .metric("p90_ttft", random.nextInt(5))
                .on(any(GPUS), 4 << random.nextInt(3))
                .precision(any(List.of("fp4", "fp8")))
                .conc(random.nextInt(12))
                .run(Integer.toString(run), "2026-01-0" + (run + 1), run)
                .dataset(any(severalDatasets ? Arrays.asList("a/x", "b/x", null) : Arrays.asList("a/x", null)))
                .build();
    }

    private View changed(View view) {
        List<Metric> metrics = Stream.of("p90_itl", "p90_ttft", "tput_per_gpu", "cost_per_mtok")
                .map(Metrics::byId)
                .toList();
        return switch (random.nextInt(10)) {
            case 0 -> view.withAxes(any(metrics), any(metrics));
            case 1 -> view.withRuns(any(List.of(Runs.values())));
            case 2 ->
                view.withBy(Stream.of(Facet.values())
                        .filter(facet -> random.nextInt(4) == 0)
                        .toList());
            case 3 ->
                view.withLimits(Stream.of("p90_ttft<=3s", "tput_per_gpu>200")
                        .filter(text -> random.nextBoolean())
                        .map(Limit::parse)
                        .toList());
            case 4 -> view.withPrices(view.prices().withTier(any(List.of(Prices.Tier.values()))));
            case 5 -> view.withFilters(view.filters().toggle(Facet.RUN, Integer.toString(random.nextInt(5))));
            case 6 -> view.withFilters(view.filters().toggle(Facet.TOPOLOGY, any(List.of("TP4", "TP8", "TP16"))));
            case 7 -> view.withFilters(Filters.NONE);
            default -> view.withFilters(view.filters().toggle(Facet.GPU, any(GPUS)));
        };
    }

    private <T> T any(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }

    private static void verify(Analysis analysis, List<Point> points) {
        View view = analysis.view();
        Axes axes = analysis.axes();
        List<Point> candidates = view.runs().select(points);
        List<Point> admitted =
                candidates.stream().filter(view.filters()::admits).toList();
        List<Sample> samples = admitted.stream()
                .filter(point ->
                        axes.x().of(point).isPresent() && axes.y().of(point).isPresent())
                .filter(point -> view.limits().stream().allMatch(limit -> limit.admits(point)))
                .map(point -> new Sample(
                        point,
                        axes.x().of(point).orElseThrow(),
                        axes.y().of(point).orElseThrow()))
                .sorted(Comparator.comparingDouble(Sample::x))
                .toList();

        assertThat(analysis.admitted()).isEqualTo(admitted);
        assertThat(analysis.samples()).isEqualTo(samples);
        assertThat(analysis.leftOut().total()).isEqualTo(points.size() - samples.size());
        assertThat(analysis.leftOut().withoutX())
                .isEqualTo(admitted.stream()
                        .filter(point -> axes.x().of(point).isEmpty())
                        .count());
        assertThat(analysis.byStanding())
                .isEqualTo(samples.stream()
                        .sorted(Comparator.comparing(analysis::standing))
                        .toList());
        assertThat(analysis.samplesOf(deployment -> deployment.gpus() == 8))
                .isEqualTo(samples.stream()
                        .filter(sample -> sample.point().deployment().gpus() == 8)
                        .toList());
        for (Facet facet : Facet.values()) {
            Filters others = view.filters().with(facet, List.of());
            Map<String, Integer> counts = new TreeMap<>(Names.NATURAL);
            view.filters().values(facet).forEach(value -> counts.put(value, 0));
            candidates.forEach(point -> counts.merge(facet.of(point), others.admits(point) ? 1 : 0, Integer::sum));
            assertThat(analysis.counts(facet)).containsExactlyEntriesOf(counts);
            assertThat(view.filters().counts(facet, candidates)).containsExactlyEntriesOf(counts);
            assertThat(analysis.samplesBy(facet))
                    .isEqualTo(samples.stream().collect(Collectors.groupingBy(sample -> facet.of(sample.point()))));
            assertThat(analysis.plotted(facet))
                    .isEqualTo(analysis.samplesBy(facet).keySet());
        }
        verifyFronts(analysis.fronts(), view.by(), samples, axes);
        verifyFronts(analysis.gpuFronts(), List.of(Facet.GPU), samples, axes);
        verifyFronts(analysis.overallFronts(), List.of(), samples, axes);
    }

    private static void verifyFronts(List<Front> fronts, List<Facet> by, List<Sample> samples, Axes axes) {
        List<List<Sample>> groups = Datasets.split(
                        samples, sample -> sample.point().dataset())
                .values()
                .stream()
                .flatMap(comparable -> comparable.stream()
                        .collect(Collectors.groupingBy(sample -> by.stream()
                                .map(facet -> facet.of(sample.point()))
                                .toList()))
                        .values()
                        .stream())
                .toList();
        assertThat(fronts.stream().map(Front::members).collect(Collectors.toSet()))
                .isEqualTo(Set.copyOf(groups));
        assertThat(fronts.stream().map(front -> front.group().label()).toList()).isSortedAccordingTo(Names.NATURAL);
        for (Front front : fronts) {
            assertThat(front.points())
                    .isEqualTo(front.members().stream()
                            .filter(sample ->
                                    front.members().stream().noneMatch(other -> dominates(other, sample, axes)))
                            .toList());
        }
    }

    private static boolean dominates(Sample one, Sample other, Axes axes) {
        double across = axes.x().better().merit(one.x() - other.x());
        double up = axes.y().better().merit(one.y() - other.y());
        return across >= 0 && up >= 0 && (across > 0 || up > 0);
    }
}
