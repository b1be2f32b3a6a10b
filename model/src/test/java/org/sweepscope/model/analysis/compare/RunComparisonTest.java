package org.sweepscope.model.analysis.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.explain.steps.FrontVerdict;
import org.sweepscope.model.results.Point;

class RunComparisonTest {
    private static final View VIEW = View.of(TestPoint.KIMI).withAxes(Metrics.byId("p90_itl"), null);

    private static Point at(String run, int conc, double itl, double throughput) {
        return TestPoint.at(itl, throughput)
                .conc(conc)
                .run(run, "2026-01-0" + run, 1)
                .build();
    }

    private static RunComparison compare(List<Point> points, String baseline, String candidate) {
        return RunComparison.of(VIEW, points, Snapshot.parse(baseline, points), Snapshot.parse(candidate, points));
    }

    @Test
    void pointsAreGainedLostOrDominatedAndTheChangeIsTakenAtEqualLatency() {
        List<Point> points = List.of(
                at("1", 1, 10, 100),
                at("1", 2, 20, 200),
                at("1", 4, 30, 300),
                at("2", 1, 10, 110),
                at("2", 2, 25, 105),
                at("2", 8, 20, 400));
        FrontChange change = compare(points, "1", "2").fronts().get(0);
        assertThat(change.points())
                .map(point -> point.kind().id() + " " + point.sample().point().conc())
                .containsExactlyInAnyOrder("lost 4", "dominated 2", "gained 8");
        assertThat(change.steps())
                .map(step -> Math.round(step.x()) + " " + Math.round(step.percent()) + " "
                        + step.candidate().kind().id())
                .containsExactly("10 10 measured", "20 100 measured", "30 33 clamped");
        assertThat(change.medianPercent().orElseThrow()).isCloseTo(33.33, within(0.01));
    }

    private static FrontVerdict verdict(List<Point> points) {
        return FrontVerdict.of(compare(points, "1", "2"), Noise.of(points)).get(0);
    }

    @Test
    void aPointAddedUnderTheOldCurveIsNoRegressionAndItsRemovalNoGain() {
        List<Point> points = List.of(
                at("1", 1, 10, 100),
                at("1", 4, 40, 400),
                at("2", 1, 10, 100),
                at("2", 2, 25, 150),
                at("2", 4, 40, 400));
        FrontVerdict verdict = verdict(points);
        FrontChange.Step added = verdict.change().steps().get(1);
        assertThat(added.percent()).isLessThan(-30);
        assertThat(verdict.remark(added)).isEqualTo("interpolation only");
        assertThat(verdict.outcome()).isEqualTo(FrontVerdict.Outcome.NEITHER);
        assertThat(verdict.describe()).isEqualTo("No change at equal p90 ITL; 1 gained.");
        assertThat(compare(points, "2", "1").fronts().get(0).moved(verdict.axes()))
                .isEmpty();
    }

    @Test
    void placesThatStayedDoNotHideOneThatFell() {
        FrontVerdict verdict = verdict(List.of(
                at("1", 1, 10, 100),
                at("1", 2, 20, 200),
                at("1", 4, 30, 400),
                at("2", 1, 10, 100),
                at("2", 2, 20, 200),
                at("2", 4, 30, 269)));
        assertThat(verdict.change().medianPercent()).hasValue(0);
        assertThat(verdict.figure()).isEqualTo("-32.8%");
        assertThat(verdict.outcome()).isEqualTo(FrontVerdict.Outcome.WORSE);
        assertThat(verdict.describe()).startsWith("Median -32.8% at equal p90 ITL (changed at 1 of 3 places)");
    }

    @Test
    void aCurveThatFellBehindTheFrontIsNamed() {
        FrontVerdict verdict = verdict(List.of(
                at("1", 1, 10, 900),
                at("1", 2, 20, 200),
                at("1", 4, 30, 400),
                at("2", 1, 10, 900),
                at("2", 2, 20, 100),
                at("2", 4, 30, 200)));
        assertThat(verdict.figure()).isEqualTo("Same front");
        assertThat(verdict.describe()).contains("At equal concurrency: B200", "-50.0%");
    }

    @Test
    void aFrontThatLostItsFastEndIsNotTheSame() {
        FrontVerdict verdict = verdict(List.of(at("1", 1, 10, 100), at("1", 2, 20, 200), at("2", 2, 20, 200)));
        assertThat(verdict.describe()).endsWith("The best p90 ITL went from 10.0 ms to 20.0 ms.");
        assertThat(FrontVerdict.tally(List.of(verdict))).isEqualTo("Of 1 front: 1 shorter.");
    }

    @Test
    void aCostThatFellIsBetterAndPastTheEndOfAFrontIsAtMostThatEnds() {
        List<Point> points = List.of(at("1", 1, 10, 100), at("2", 1, 10, 200), at("2", 2, 20, 400));
        View cost = VIEW.withAxes(VIEW.x(), Metrics.byId("cost_per_mtok"));
        RunComparison comparison =
                RunComparison.of(cost, points, Snapshot.parse("1", points), Snapshot.parse("2", points));
        FrontVerdict verdict = FrontVerdict.of(comparison, Noise.of(points)).get(0);
        assertThat(verdict.outcome()).isEqualTo(FrontVerdict.Outcome.BETTER);
        assertThat(FrontChange.marked(
                        verdict.axes(), verdict.change().steps().get(1).baseline()))
                .startsWith("≤ ");
        assertThat(comparison.names()).containsExactly("2026-01-01", "2026-01-02");
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "2026-01-01, 2026-03-01"})
    void aNarrowRerunShowsAsALoss(String baseline, String candidate) {
        List<Point> points = Stream.concat(
                        IntStream.rangeClosed(1, 35).mapToObj(conc -> at("1", conc, conc, conc)),
                        IntStream.rangeClosed(1, 12).mapToObj(conc -> at("2", conc, conc, conc)))
                .toList();
        assertThat(compare(points, baseline, candidate).fronts().get(0).count(FrontChange.Kind.LOST))
                .isEqualTo(23);
    }

    @Test
    void aCurveThatWasNotRunAgainStaysBetweenDates() {
        List<Point> points = List.of(
                at("1", 1, 10, 100),
                TestPoint.at(5, 5).on("h200", 8).run("2", "2026-01-02", 1).build());
        assertThat(compare(points, "2026-01-01", "2026-01-02").fronts())
                .map(FrontChange::unchanged)
                .containsExactly(false, true);
    }

    @Test
    void differentTraceDatasetsAreNotCompared() {
        List<Point> points = List.of(
                TestPoint.at(10, 100).dataset("a").run("1", null, 1).build(),
                TestPoint.at(10, 900).dataset("b").run("2", null, 1).build());
        assertThat(compare(points, "1", "2").fronts())
                .hasSize(2)
                .allMatch(change -> change.steps().isEmpty());
    }

    @Test
    void aRunIsFoundByItsAddressAndAnUnknownOneListsWhatExists() {
        List<Point> points = List.of(at("1", 1, 10, 100));
        assertThat(Snapshot.parse("https://github.com/o/r/actions/runs/1/attempts/2", points)
                        .id())
                .isEqualTo("1");
        assertThatThrownBy(() -> Snapshot.parse("7", points)).hasMessageContaining("The newest runs are 1.");
    }

    @Test
    void theHistoryFollowsThePublishedCurveAndCountsUndatedPoints() {
        List<Point> points = List.of(
                at("1", 1, 10, 100),
                at("1", 2, 20, 200),
                at("2", 1, 25, 500),
                at("3", 1, 15, 300),
                TestPoint.at(5, 5).on("h200", 8).run("4", "2026-01-04", 1).build(),
                TestPoint.at(1, 999).build());
        TargetHistory history = TargetHistory.of(VIEW, points, 20);
        assertThat(history.series().values().iterator().next())
                .map(day -> day.date().getDayOfMonth() + " " + day.value() + " " + day.kind())
                .containsExactly("1 200.0 measured", "2 null unreachable", "3 300.0 clamped");
        assertThat(history.undated()).isEqualTo(1);
    }
}
