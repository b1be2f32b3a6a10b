package org.sweepscope.model.explain.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.RunComparison;
import org.sweepscope.model.analysis.compare.Snapshot;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Point;

class StepReportTest {
    private static final View VIEW = View.of(TestPoint.KIMI);

    private final List<Point> points = new ArrayList<>();

    /** A point whose ITL is 1000 / throughput, in a run on that day of January. */
    private static TestPoint at(int run, int conc, double throughput) {
        return TestPoint.at(1000 / throughput, throughput).conc(conc).run("" + run, "2026-01-%02d".formatted(run), 1);
    }

    private void add(TestPoint... more) {
        List.of(more).forEach(point -> points.add(point.build()));
    }

    private StepReport report(View view, double threshold) {
        return StepReport.of(
                Map.of(view, BenchmarkPoints.among(points, TestPoint.KIMI)),
                threshold,
                ConfigHistory.NONE,
                Progress.NONE);
    }

    private static List<String> steps(StepReport report) {
        return report.steps().stream()
                .map(ExplainedStep::step)
                .map(step -> step.before().id() + ">" + step.after().id() + " " + Math.round(step.percent()))
                .toList();
    }

    @Test
    void aStepIsTheMedianOverEqualPointsAndTheWorstComesFirst() {
        add(at(1, 1, 100), at(1, 2, 100), at(1, 4, 100), at(1, 8, 900));
        add(at(2, 1, 150), at(2, 2, 120), at(2, 4, 90), at(2, 16, 5));
        add(at(3, 1, 75), at(4, 1, 76));
        assertThat(steps(report(VIEW, 10))).containsExactly("2>3 -50", "1>2 20");
        assertThat(steps(report(VIEW, 30))).containsExactly("2>3 -50");
        assertThat(report(VIEW, 10).summary()).startsWith("1 loss and 1 gain of 10% or more");
        assertThatThrownBy(() -> report(VIEW, -1)).hasMessageContaining("0 or more");
    }

    @Test
    void aRunOfAnotherLayoutHidesNoStepAndIsCounted() {
        add(at(1, 1, 100), at(2, 1, 500).on("b200", 4), at(3, 1, 50));
        assertThat(steps(report(VIEW, 10))).containsExactly("1>3 -50");
        assertThat(report(VIEW, 10).notices()).anyMatch(notice -> notice.endsWith("concurrency: 1 run."));
    }

    @Test
    void aGainIsNotToldAgainWhenAnOldConcurrencyReturns() {
        add(at(1, 1, 100), at(1, 2, 100), at(2, 1, 200), at(3, 2, 200));
        assertThat(steps(report(VIEW, 10))).containsExactly("1>2 100");
    }

    @Test
    void datasetsPrecisionsAndSyntheticPointsAreCurvesOfTheirOwn() {
        add(at(1, 1, 100).dataset("a"), at(2, 1, 50).dataset("b"));
        add(
                at(3, 1, 10).dataset("a").precision("fp8"),
                at(4, 1, 10).dataset("a").synthetic());
        assertThat(report(VIEW, 10).steps()).isEmpty();
        assertThat(report(VIEW, 10).summary()).contains("no step can be told");
    }

    @Test
    void runsWithoutDatesGoByTheirNumbersOrAreLeftOut() {
        add(at(1, 1, 50).run("10", null, 1), at(1, 1, 100).run("9", "2026-01-01", 2));
        assertThat(steps(report(VIEW, 10))).containsExactly("9>10 -50");
        add(at(1, 1, 70).run("mine", null, 3));
        assertThat(report(VIEW, 10).steps()).isEmpty();
        assertThat(report(VIEW, 10).notices()).anyMatch(notice -> notice.contains("want of a date: 2 points"));
    }

    @Test
    void aPointThatFallsPastALimitStillCounts() {
        add(at(1, 1, 100), at(2, 1, 20), at(3, 1, 10));
        assertThat(steps(report(VIEW.withLimits(List.of(Limit.parse("p90_itl<=20ms"))), 10)))
                .containsExactly("1>2 -80");
    }

    @Test
    void buildsOfOneReleaseShareAGroupAndTheRecoveryIsNamed() {
        for (String gpu : List.of("b200", "h200")) {
            add(
                    at(1, 1, 100).on(gpu, 8).image("acme/serve:v1.0.0-" + gpu),
                    at(2, 1, gpu.equals("b200") ? 40 : 70).on(gpu, 8).image("acme/serve:v1.1.0-" + gpu),
                    at(3, 1, 99).on(gpu, 8).image("acme/serve:v1.2.0-" + gpu));
        }
        List<StepGroup> groups = report(VIEW, 10).groups();
        assertThat(groups).map(StepGroup::title).containsExactly("Image acme/serve v1.1.0", "Image acme/serve v1.2.0");
        assertThat(groups.get(0).summary())
                .isEqualTo("2 losses, -60.0% to -30.0%; all recovered with acme/serve v1.2.0");
        ExplainedStep worst = groups.get(0).steps().get(0);
        assertThat(worst.configs().differences().settings().get(0).values())
                .containsExactly("acme/serve:v1.0.0-b200", "acme/serve:v1.1.0-b200");
        assertThat(worst.configs().caveat()).contains("Not all that differs is known");
        assertThat(groups.get(1).steps().get(0).outcome()).hasValue("Takes back the loss of run 2 (2026-01-02).");
    }

    @Test
    void aRerunOfTheUnharmedPointIsNoRecovery() {
        add(at(1, 1, 100), at(1, 2, 100), at(1, 4, 100), at(2, 1, 100), at(2, 2, 50), at(2, 4, 50), at(3, 1, 100));
        assertThat(report(VIEW, 10).steps().get(0).outcome()).hasValue("No later run shows a recovery.");
    }

    @Test
    void twoRecipesAtOnePlaceArePairedWithThemselves() {
        add(
                at(1, 1, 100).fingerprint("a"),
                at(1, 1, 300).fingerprint("b"),
                at(2, 1, 100).fingerprint("a"));
        assertThat(report(VIEW, 10).steps()).isEmpty();
    }

    @Test
    void aComparisonHasEveryMetricAtEqualConcurrencyOnTheStoredPoints() {
        add(
                at(1, 4, 100).metric("p90_ttft", 2),
                at(2, 4, 50).on("b200", 4),
                at(2, 8, 70).on("b200", 4));
        RunComparison comparison = RunComparison.of(
                VIEW.withBy(List.of(Facet.GPU)), points, Snapshot.parse("1", points), Snapshot.parse("2", points));
        PointPairs pairs = FrontDetail.of(comparison, comparison.fronts().get(0), ConfigHistory.NONE, Progress.NONE)
                .pairs();
        assertThat(pairs.all()).containsExactly(new PointPair(points.get(0), points.get(1)));
        assertThat(PairedMetrics.of(pairs, Noise.NONE).metrics())
                .map(line -> line.metric().id() + " "
                        + line.median().map(JudgedPercent::text).orElse("unknown"))
                .contains("tput_per_gpu -50.0%, noise unknown", "p90_itl +100.0%, noise unknown", "p90_ttft unknown");
    }
}
