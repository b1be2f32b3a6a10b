package org.sweepscope.views.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sweepscope.model.analysis.TestPoint.at;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.analysis.DateSpan;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.MetricGroup;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.views.shared.ScriptedDialogs;

class ChoicesTest {
    private static final Benchmark DSV4 = new Benchmark("dsv4", Workload.AGENTIC);
    private static final Benchmark GLM = new Benchmark("glm5", Workload.AGENTIC);
    private static final Metric TTFT = Metrics.byId("p90_ttft");
    private static final List<Point> POINTS = List.of(
            at(2, 100).conc(1).metric("p90_ttft", 1).run("1", "2026-05-01", 1).build(),
            at(2, 120).conc(1).metric("p90_ttft", 1).run("2", "2026-06-01", 2).build(),
            at(3, 150)
                    .on("gb300", 4)
                    .metric("p90_ttft", 2)
                    .run("2", "2026-06-01", 2)
                    .build(),
            at(4, 200).on("mi355x", 8).run("3", "2026-07-01", 3).build(),
            at(5, 50).of(DSV4).metric("p90_ttft", 4).build(),
            at(6, 60).of(DSV4).on("h200", 8).metric("median_e2el", 9).build(),
            at(7, 70).of(GLM).on("h100", 8).build());

    private final ObjectProperty<PointSource> source = new SimpleObjectProperty<>(TestPoint.source(POINTS));
    private ExploreViewModel model;
    private Choices choices;

    @BeforeEach
    void start(@TempDir Path home) {
        model = new ExploreViewModel(new ScriptedDialogs().immediate(home), source);
        choices = model.choices();
    }

    private Shown shown() {
        return model.shown().get();
    }

    private Double target() {
        return shown().figure().options().target();
    }

    @Test
    void anotherModelKeepsAxesTargetLimitsAndFilters() {
        choices.setY(Metrics.byId("cost_per_mtok"));
        choices.setX(TTFT);
        choices.typeTarget("5s");
        choices.addLimit(Metrics.byId("p90_itl"), "10");
        choices.toggleFilter(Facet.GPU, "b200");
        View before = shown().view();

        model.openModel("dsv4");

        assertThat(shown().view())
                .isEqualTo(View.of(DSV4)
                        .withAxes(before.x(), before.y())
                        .withLimits(before.limits())
                        .withFilters(before.filters()));
        assertThat(target()).isEqualTo(5000);
        assertThat(choices.setAside().get()).isEmpty();
    }

    @Test
    void whatAModelLacksIsNamedAndComesBackEvenByWayOfAThird() {
        choices.setX(TTFT);
        choices.typeTarget("5s");
        choices.addLimit(Metrics.byId("p90_itl"), "4");
        choices.toggleFilter(Facet.GPU, "gb300");
        choices.typeSince("2026-05-15");
        View before = shown().view();

        model.open(GLM);

        assertThat(shown().rows()).hasSize(1);
        assertThat(target()).isNull();
        assertThat(choices.setAside().get())
                .contains("since 2026-05-15", "GPU: GB300", "p90 TTFT on X", "the target", "p90 ITL ≤ 4 ms");
        model.open(DSV4);
        assertThat(target()).isEqualTo(5000);
        model.open(TestPoint.KIMI);
        assertThat(shown().view()).isEqualTo(before);
        assertThat(choices.setAside().get()).isEmpty();
    }

    @Test
    void aTargetKeepsItsAxisWhereTheDefaultDiffers() {
        Benchmark fixed = new Benchmark("kimik3", Workload.parse("8k1k").orElseThrow());
        source.set(TestPoint.source(List.of(
                at(2, 100).build(),
                at(3, 100).metric("p90_tpot", 0.02).of(fixed).build())));
        model.open(TestPoint.KIMI);
        choices.typeTarget("4");

        model.open(fixed);
        assertThat(shown().analysis().axes().x().id()).isEqualTo("p90_itl");
        assertThat(target()).isEqualTo(4);

        model.open(TestPoint.KIMI);
        assertThat(shown().view().x()).isNull();
        assertThat(target()).isEqualTo(4);
    }

    @Test
    void aChoiceMadeMeanwhileReplacesTheOneSetAside() {
        choices.toggleFilter(Facet.GPU, "gb300");
        model.open(DSV4);
        choices.toggleFilter(Facet.GPU, "b200");

        model.open(TestPoint.KIMI);

        assertThat(shown().view().filters().values(Facet.GPU)).containsExactly("b200");
    }

    @Test
    void clearingAlsoDropsWhatWasSetAside() {
        choices.toggleFilter(Facet.GPU, "gb300");
        model.open(DSV4);
        choices.clearFilters();

        model.open(TestPoint.KIMI);

        assertThat(shown().view().filters()).isEqualTo(Filters.NONE);
    }

    @Test
    void aMissingStatisticGivesWayToAnotherOfItsQuantity() {
        choices.setX(Metrics.byId("p90_e2el"));
        choices.typeTarget("10s");

        model.open(DSV4);

        assertThat(shown().analysis().axes().x().id()).isEqualTo("median_e2el");
        assertThat(target()).isEqualTo(10_000);
        assertThat(choices.setAside().get()).contains("p90 end-to-end latency on X");
    }

    @Test
    void datesAndVendorFilterThePoints() {
        assertThat(model.measuredDays().getValue()).isEqualTo("2026-05-01 to 2026-07-01");
        choices.typeAsOf("2026-05-31");
        assertThat(shown().rows()).extracting(Sample::y).containsExactly(100.0);
        assertThatThrownBy(() -> choices.typeSince("2026-06-02")).hasMessageContaining("earlier date first");
        assertThatThrownBy(() -> choices.typeSince("May")).hasMessageContaining("'May' is no date");
        choices.typeAsOf("2020-01-01");
        assertThat(shown().whyEmpty()).contains("dates");
        choices.clearFilters();
        assertThat(shown().view().dates()).isEqualTo(DateSpan.ALWAYS);

        assertThat(shown().counts().get(Facet.VENDOR)).containsEntry("NVIDIA", 2);
        choices.toggleFilter(Facet.VENDOR, "AMD");
        assertThat(shown().rows()).extracting(Sample::y).containsExactly(200.0);
    }

    @Test
    void theMetricCountsFollowRunsDatesImportsAndFilters() {
        assertThat(shown().choices().share(TTFT)).isEqualTo("2 of 3");
        choices.setRuns(Runs.ALL);
        assertThat(shown().choices().share(TTFT)).isEqualTo("3 of 4");
        choices.typeSince("2026-07-01");
        assertThat(shown().choices().share(TTFT)).isEqualTo("0 of 1");
        choices.typeSince("");

        source.set(TestPoint.source(Stream.concat(
                        POINTS.stream(),
                        IntStream.range(0, 6000).mapToObj(i -> at(9, i + 1).build()))
                .toList()));
        assertThat(shown().choices().share(TTFT)).isEqualTo("3 of 6,004");
        choices.toggleFilter(Facet.GPU, "b200");
        assertThat(shown().choices().share(TTFT)).isEqualTo("2 of 6,002");
    }

    @Test
    void theMetricsAreListedByGroup() {
        source.set(TestPoint.source(List.of(at(1, 1).metric("a_count", 1)
                .metric("gpu_cache_hit_rate", 0.5)
                .metric("p90_intvty", 9)
                .build())));

        assertThat(shown().choices().quantities(TTFT))
                .extracting(metric -> MetricGroup.of(metric).title() + ": " + metric.id())
                .containsExactly(
                        "Latency: p90_itl",
                        "Latency: p90_ttft",
                        "Interactivity: p90_intvty",
                        "Throughput: tput_per_gpu",
                        "Cost and power: cost_per_mtok",
                        "Cost and power: tput_per_mw",
                        "Cache: gpu_cache_hit_rate",
                        "Sweep: conc",
                        "Sweep: gpus",
                        "Other: a_count");
    }
}
