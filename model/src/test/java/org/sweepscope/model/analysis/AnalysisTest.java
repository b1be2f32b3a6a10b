package org.sweepscope.model.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;
import static org.sweepscope.model.analysis.TestPoint.KIMI;
import static org.sweepscope.model.analysis.TestPoint.at;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;

class AnalysisTest {
    private static final Benchmark FIXED = new Benchmark("dsr1", new Workload.FixedLength(8192, 1024));

    private static Analysis analyse(View view, TestPoint... points) {
        return new Analysis(view, Stream.of(points).map(TestPoint::build).toList());
    }

    private static TestPoint fixed() {
        return at(50, 100).of(FIXED).metric("median_tpot", 0.005).metric("median_itl", 0.05);
    }

    @Test
    void exactTiesStayButASlowerPointWithTheSameThroughputGoes() {
        Analysis analysis = analyse(View.of(KIMI), at(5, 100), at(5, 100), at(10, 100));

        assertThat(analysis.fronts().get(0).points()).extracting(Sample::x).containsExactly(5.0, 5.0);
    }

    @Test
    void everyPointLeftOutIsCountedOnce() {
        Analysis analysis = analyse(
                View.of(KIMI).withFilters(Filters.NONE.toggle(Facet.GPU, "b200")),
                at(5, 100).conc(1_000_001).run("1", null, 1),
                at(6, 100).conc(1_000_001).run("2", null, 1),
                at(5, 100).on("h100", 8),
                at(0, 0),
                at(Double.NaN, 900),
                new TestPoint().metric("p90_itl", 0.001));

        assertThat(analysis.samples()).extracting(Sample::x).containsExactly(6.0);
        assertThat(analysis.leftOut().describe(analysis.axes()))
                .containsExactly(
                        "2 without p90 ITL",
                        "1 without Throughput per GPU",
                        "1 filtered out",
                        "1 replaced by newer runs");
    }

    @Test
    void otherModelsAndDatasetsAreNeverPooled() {
        Analysis analysis = analyse(
                View.of(KIMI).withBy(List.of()),
                at(1, 900).of(new Benchmark("dsv4", Workload.AGENTIC)),
                at(2, 800).conc(1).dataset("org/long").run("2", null, 1),
                at(5, 100).conc(1).dataset("org/short").run("1", null, 1),
                at(9, 50));

        assertThat(analysis.overallFronts())
                .extracting(
                        front -> front.group().label(),
                        front -> front.points().get(0).x())
                .containsExactly(tuple("(long)", 2.0), tuple("(short)", 5.0), tuple("(unknown dataset)", 9.0));
        assertThat(analysis.notices()).singleElement().asString().contains("org/long", "org/short");
    }

    @Test
    void aPointWithoutDatasetJoinsTheOnlyKnownOne() {
        assertThat(analyse(View.of(KIMI), at(2, 800).dataset("org/long"), at(9, 50))
                        .fronts())
                .hasSize(1);
    }

    @Test
    void fixedLengthDefaultsToTpotAndSaysWhy() {
        Analysis half = analyse(View.of(FIXED), fixed().metric("p90_tpot", 0.006), fixed());
        Analysis few = analyse(View.of(FIXED), fixed().metric("p90_tpot", 0.006), fixed(), fixed());

        assertThat(half.axes().x().id()).isEqualTo("p90_tpot");
        assertThat(half.leftOut().withoutMetric()).isEqualTo(1);
        assertThat(few.axes().x().id()).isEqualTo("median_tpot");
        assertThat(few.notices()).singleElement().asString().contains("missing from 2 of 3 points");
    }

    @Test
    void fixedLengthItlWarnsOnlyWhereChunksHoldSeveralTokens() {
        View view = View.of(FIXED).withAxes(Metrics.byId("p90_itl"), null);

        assertThat(analyse(view, fixed()).notices()).singleElement().asString().contains("several tokens in 1 of 1");
        assertThat(analyse(view, fixed().metric("median_itl", 0.005)).notices()).isEmpty();
    }

    @Test
    void aFacetsCountsIgnoreItsOwnFilter() {
        List<Point> points = List.of(
                at(1, 1).build(),
                at(1, 1).on("h100", 16).build(),
                at(1, 1).on("h100", 8).build());
        Filters filters = Filters.NONE.toggle(Facet.GPU, "b200");

        assertThat(filters.counts(Facet.GPU, points)).containsExactly(entry("b200", 1), entry("h100", 2));
        assertThat(filters.counts(Facet.TOPOLOGY, points)).containsExactly(entry("TP8", 1), entry("TP16", 0));
    }

    @Test
    void frontsThatReachTheirGpusOverallFrontComeFirstAndGpusTakeTurns() {
        Analysis analysis = analyse(
                View.of(KIMI),
                at(1, 10).on("b200", 8),
                at(2, 20).on("b200", 8),
                at(3, 30).on("b200", 4),
                at(9, 5).on("b200", 2),
                at(9, 9).on("h100", 8));

        assertThat(FirstView.ranked(analysis))
                .extracting(front -> front.group().label())
                .containsExactly("B200 TP8", "H100 TP8", "B200 TP4", "B200 TP2");
    }

    @Test
    void metricsHaveLabelUnitAndDirection() {
        assertThat(Metrics.byId("p99.9_ttft").title()).isEqualTo("p99.9 TTFT (ms)");
        assertThat(Metrics.byId("median_intvty").better()).isEqualTo(Direction.HIGHER);
        assertThat(Metrics.byId("joules_per_output_token").better()).isEqualTo(Direction.LOWER);
        assertThat(Stream.of("p90_itl", "tput_per_gpu", "itl", "p90_ilt").filter(Metrics::isStandard))
                .containsExactly("p90_itl", "tput_per_gpu");
    }

    @Test
    void theFirstViewIsTheLargestBenchmarkThatPlotsAPoint() {
        List<Point> all = new ArrayList<>();
        Map<View, BenchmarkPoints> views = new LinkedHashMap<>();
        for (String model : List.of("a", "bb", "ccc")) {
            Benchmark benchmark = new Benchmark(model, Workload.AGENTIC);
            model.chars()
                    .forEach(each -> all.add(TestPoint.at(1, 1)
                            .of(benchmark)
                            .on(model.equals("ccc") ? "h100" : "b200", 8)
                            .build()));
            views.put(
                    View.of(benchmark).withFilters(Filters.NONE.toggle(Facet.GPU, "b200")),
                    BenchmarkPoints.among(all, benchmark));
        }
        assertThat(FirstView.among(views).orElseThrow().view().benchmark().model())
                .isEqualTo("bb");
    }
}
