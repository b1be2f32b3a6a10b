package org.sweepscope.model.explain.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Point;

class NamedHistoryTest {
    private static final View VIEW = View.of(TestPoint.KIMI).withAxes(Metrics.byId("p90_itl"), null);

    private static TestPoint on(int day, double itl, double throughput) {
        return TestPoint.at(itl, throughput).conc(1).run("" + day, "2026-01-0" + day, day);
    }

    private static NamedHistory history(View view, TestPoint... points) {
        List<Point> built = Stream.of(points).map(TestPoint::build).toList();
        return NamedHistory.of(view, BenchmarkPoints.among(built, TestPoint.KIMI), 20, 10, ConfigHistory.NONE);
    }

    @Test
    void jumpsAreNamedByTheirImageAndACollapseIsOne() {
        NamedHistory named = history(
                VIEW,
                on(1, 20, 100).image("lmsysorg/sglang:v0.5.9-cu130"),
                on(2, 20, 105).image("lmsysorg/sglang:v0.5.9-cu130"),
                on(3, 50, 40).image("lmsysorg/sglang:v0.5.11-cu130"),
                on(4, 20, 100).image("nvcr.io/nvidia/tensorrt-llm/release:1.2.0"),
                on(5, 20, 150).image("nvcr.io/nvidia/tensorrt-llm/release:1.2.0"));
        assertThat(named.milestones())
                .map(jump -> jump.change() + ": " + jump.name())
                .containsExactly(
                        "Target missed: sglang v0.5.11",
                        "Target met: tensorrt-llm/release 1.2.0",
                        "+50.0%: config unknown");
    }

    @Test
    void aJumpThatAnAddedPointCausesSaysSo() {
        NamedHistory named = history(
                VIEW,
                on(1, 10, 100),
                on(1, 40, 400).conc(4),
                on(2, 10, 100),
                on(2, 20, 150).conc(2),
                on(2, 40, 400).conc(4));
        assertThat(named.milestones()).map(Milestone::name).containsExactly("only the interpolation differs");
    }

    @Test
    void daysThatLackTheMetricAreListedAndCounted() {
        NamedHistory named = history(
                VIEW.withAxes(Metrics.byId("p90_ttft"), null),
                on(1, 20, 100),
                on(2, 20, 100).metric("p90_ttft", 0.01),
                on(3, 20, 100));
        assertThat(named.entries())
                .map(NamedHistory.DayEntry::kind)
                .containsExactly("without the metric", "clamped", "without the metric");
        assertThat(named.history().notices())
                .anyMatch(notice ->
                        notice.contains("p90 TTFT") && notice.endsWith("2 points on 2026-01-01 and 2026-01-03."));
    }

    @Test
    void aRunBeyondTheLimitMissesTheTargetRatherThanVanishes() {
        NamedHistory named =
                history(VIEW.withLimits(List.of(Limit.parse("p90_itl<=30ms"))), on(1, 20, 100), on(2, 50, 100));
        assertThat(named.entries()).map(NamedHistory.DayEntry::kind).containsExactly("measured", "unreachable");
        assertThat(named.milestones()).map(Milestone::change).containsExactly("Target missed");
    }
}
