package org.sweepscope.model.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.results.Point;

class AxesTest {
    private static final View VIEW = View.of(TestPoint.KIMI);
    private static final Metric CONC = Metrics.byId("conc");
    private static final List<Point> SWEEP = List.of(
            TestPoint.at(10, 100).conc(4).build(),
            TestPoint.at(20, 300).conc(8).build(),
            TestPoint.at(90, 200).conc(16).build(),
            TestPoint.at(15, 250).conc(8).on("b200", 4).build());

    @Test
    void aLineOverConcurrencyKeepsItsFallPastSaturation() {
        Analysis analysis = new Analysis(VIEW.withAxes(CONC, null), SWEEP);

        assertThat(analysis.gpuFronts().get(0).points())
                .extracting(Sample::x, Sample::y)
                .containsExactly(tuple(4.0, 100.0), tuple(8.0, 300.0), tuple(16.0, 200.0));
        assertThat(analysis.notices()).anyMatch(notice -> notice.contains("no Pareto front"));
    }

    @Test
    void moreGpusAreOnTheFrontOnlyWhereTheyGainSomething() {
        Analysis analysis = new Analysis(VIEW.withAxes(Metrics.byId("gpus"), Metrics.byId("p90_itl")), SWEEP);

        assertThat(analysis.gpuFronts().get(0).points())
                .extracting(Sample::x, Sample::y)
                .containsExactly(tuple(4.0, 15.0), tuple(8.0, 10.0));
        assertThat(new Analysis(analysis.view(), SWEEP.subList(1, 4))
                        .gpuFronts()
                        .get(0)
                        .points())
                .extracting(Sample::x)
                .containsExactly(4.0);
    }

    @Test
    void aTargetOnConcurrencyReadsTheLineThere() {
        Analysis analysis = new Analysis(VIEW.withAxes(CONC, null), SWEEP);

        TargetValue at = TargetValue.of(analysis.axes(), analysis.gpuFronts().get(0), 4);

        assertThat(at.kind()).isEqualTo(TargetValue.Kind.MEASURED);
        assertThat(at.value()).isEqualTo(100);
    }

    @Test
    void pointsWithoutTheUsualAxesGetOnesThatTheyHave() {
        Analysis latency = new Analysis(
                VIEW,
                List.of(new TestPoint()
                        .metric("output_tput_per_gpu", 5)
                        .metric("mean_ttft", 1)
                        .build()));
        Analysis bare = new Analysis(
                VIEW, List.of(new TestPoint().metric("tput_per_gpu", 5).build()));

        assertThat(latency.samples()).hasSize(1);
        assertThat(latency.notices())
                .containsExactly(
                        "No point has tput_per_gpu, so Y is output_tput_per_gpu instead.",
                        "No point has p90_itl, so X is mean_ttft instead.");
        assertThat(bare.axes().x()).isEqualTo(CONC);
    }

    @Test
    void sharesReadAsPercentagesAndStayFractions() {
        Metric usage = Metrics.byId("gpu_kv_cache_usage_pct");
        Limit limit = Limit.parse("server_gpu_cache_hit_rate>=57%");

        assertThat(usage.label() + " " + usage.format(1)).isEqualTo("GPU KV cache usage 100%");
        assertThat(usage.better()).isEqualTo(Direction.LOWER);
        assertThat(usage.format(0.0523)).isEqualTo("5.2%");
        assertThat(limit).isEqualTo(Limit.parse("server_gpu_cache_hit_rate>=0.57"));
        assertThat(limit.describe()).isEqualTo("Server GPU cache hit rate ≥ 57%");
    }
}
