package org.sweepscope.model.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.sweepscope.model.analysis.TestPoint.at;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.EvalScore;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;

class LimitsAndPricesTest {
    private static final View VIEW = View.of(TestPoint.KIMI);

    @Test
    void aLimitAppliesBeforeTheFrontIsTaken() {
        List<Point> points = List.of(
                at(1, 900).metric("p90_ttft", 9).build(),
                at(2, 100).metric("p90_ttft", 5).build(),
                at(1, 999).build());

        Analysis analysis = new Analysis(VIEW.withLimits(List.of(Limit.parse("p90_ttft <= 5s"))), points);

        assertThat(analysis.fronts().get(0).points()).extracting(Sample::y).containsExactly(100.0);
        assertThat(analysis.leftOut()).isEqualTo(new LeftOut(0, 0, 0, 0, 1, 1));
        assertThat(Limit.parse("p90_ttft<=5s").text()).isEqualTo("p90_ttft<=5000");
    }

    @Test
    void aHigherPercentileWithinTheLimitProvesALowerOne() {
        List<Point> points = List.of(
                at(1, 100).metric("p99_ttft", 4).build(),
                at(2, 200).metric("p99_ttft", 6).build(),
                at(3, 300).metric("median_ttft", 1).build(),
                at(4, 400).metric("p90_ttft", 3).metric("p99_ttft", 9).build());
        Limit limit = Limit.parse("p90_ttft<=5s");

        Analysis analysis = new Analysis(VIEW.withLimits(List.of(limit)), points);

        assertThat(analysis.samples()).extracting(Sample::y).containsExactly(100.0, 400.0);
        assertThat(points).map(limit::admits).containsExactly(true, false, false, true);
        assertThat(analysis.leftOut().withoutLimited()).isEqualTo(2);
        assertThat(analysis.notices())
                .contains("For 1 point without p90 TTFT, a higher percentile is within the limit.");
    }

    @ParameterizedTest
    @CsvSource({"p90_intvty>=40,true", "p90_intvty<=60,false", "p90_ttft>=1s,false", "mean_ttft<=5s,false"})
    void aPercentileProvesOnlyThatALowerOneIsNoWorse(String limit, boolean proven) {
        Point point = at(1, 1).metric("p99_ttft", 4).metric("p99_intvty", 50).build();

        assertThat(Limit.parse(limit).admits(point)).isEqualTo(proven);
    }

    @Test
    void aGpuThatLosesAllItsPointsIsNamedWithTheReason() {
        List<Point> points = List.of(
                at(1, 100).metric("p90_ttft", 1).build(),
                at(2, 100).metric("p90_ttft", 9).build(),
                at(1, 100).on("h100", 8).metric("p90_ttft", 9).build(),
                at(1, 100).on("h200", 8).build(),
                at(0, 100).on("gb300", 8).build());

        Analysis analysis = new Analysis(VIEW.withLimits(List.of(Limit.parse("p90_ttft<=5s"))), points);

        assertThat(analysis.notices())
                .containsExactly(
                        "All points of GB300 are left out, as they lack p90 ITL.",
                        "Only points with p90 TTFT ≤ 5000 ms count.",
                        "The limit leaves out all points of H100.",
                        "All points of H200 are left out, as they lack the limited metric.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"p90_ttft", "p90_ttft=5", "p90_ttft<=fast", "tput_per_gpu>5s", "p90_ttft<NaN"})
    void aMalformedLimitIsRefused(String text) {
        assertThatThrownBy(() -> Limit.parse(text)).isInstanceOf(SweepscopeException.class);
    }

    @Test
    void aGpuWithoutFiguresIsLeftOutAndNamed() {
        List<Point> points = List.of(at(1, 171).build(), at(1, 100).on("x9", 8).build());

        Analysis analysis = new Analysis(VIEW.withAxes(null, Metrics.byId("tput_per_mw")), points);

        assertThat(analysis.samples().get(0).y()).isCloseTo(100_000, within(1e-6));
        assertThat(analysis.leftOut().withoutY()).isEqualTo(1);
        assertThat(analysis.notices().get(0)).contains("2026-09-08", "X9");
    }

    @Test
    void measuredPowerCountsOnlyWhereValid() {
        TestPoint point = at(1, 1).metric("avg_power_w", 700).metric("power_valid", 1);
        Metric power = Metrics.byId("avg_power_w");

        assertThat(power.of(point.build())).isEmpty();
        assertThat(power.of(point.metric("power_metric_schema_version", 2).build()))
                .hasValue(700);
    }

    @Test
    void thePriceFileRoundTripsAndAWrongOneIsRefused(@TempDir Path home) throws IOException {
        Path file = home.resolve("prices.yaml");
        Prices rented = Prices.BUILT_IN.withTier(Prices.Tier.RENT);
        PriceFile.write(file, rented);
        assertThat(PriceFile.read(file)).isEqualTo(rented);

        Files.writeString(file, "format: 1\ndate: 2026-01-01\ngpus: {b200: {own: -1}}");
        assertThatThrownBy(() -> PriceFile.read(file)).hasMessageContaining("gpus.b200.own is -1");
        Files.writeString(file, "format: 2\ngpus: {}");
        assertThatThrownBy(() -> PriceFile.read(file)).hasMessageContaining("format 1");
    }

    @Test
    void theViewSaysWhenANarrowRerunHidesPoints() {
        List<Point> points = List.of(
                at(1, 100).conc(1).run("1", "2026-09-01", 1).build(),
                at(2, 200).conc(2).run("1", "2026-09-01", 1).build(),
                at(1, 110).conc(1).run("2", "2026-09-02", 2).build());

        assertThat(new Analysis(VIEW.withRuns(Runs.PUBLISHED), points).notices().get(0))
                .contains("hides 1 point ");
        assertThat(new Analysis(VIEW, points).notices()).isEmpty();
    }

    @Test
    void anEvalScoreBelongsToItsLayoutAndIsFlaggedUnderTheThreshold() {
        Deployment tp8 = at(1, 1).build().deployment();
        Deployment tp4 = at(1, 1).on("b200", 4).build().deployment();
        Run run = new Run("1", null, null);
        EvalScore low = new EvalScore(0.89, "gsm8k", tp8, 64, run);
        Evals evals = new Evals(List.of(new EvalScore(0.95, "gsm8k", tp8, 32, run), low));

        assertThat(evals.of(tp8)).containsExactly(low);
        assertThat(evals.of(tp4)).isEmpty();
        assertThat(evals.near(tp4)).containsExactly(low);
        assertThat(Evals.Thresholds.DEFAULT.flags(low)).isTrue();
        assertThat(Evals.Thresholds.DEFAULT.with("gsm8k", 0.89).flags(low)).isFalse();
    }
}
