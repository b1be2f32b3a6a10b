package org.sweepscope.model.analysis.noise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.results.Point;

class NoiseTest {
    private static final Metric THROUGHPUT = Metrics.byId("tput_per_gpu");
    private static final double[] STEADY = {1000, 1020, 1001, 1021, 1002};

    private static List<Point> runs(UnaryOperator<TestPoint> how, double... throughputs) {
        return IntStream.range(0, throughputs.length)
                .mapToObj(i -> how.apply(TestPoint.at(10, throughputs[i])
                                .conc(8)
                                .image("v1")
                                .run("10" + i, "2026-01-1" + i, 1))
                        .build())
                .toList();
    }

    private static List<Point> runs(double... throughputs) {
        return runs(point -> point, throughputs);
    }

    private static String judge(List<Point> points, double percent) {
        return Noise.of(points).judge(THROUGHPUT, percent, points.subList(0, 1)).describe();
    }

    @Test
    void aDifferenceIsJudgedByTheRepeats() {
        assertThat(judge(runs(STEADY), -2.5)).isEqualTo("within noise (±3.0% from 4 repeats)");
        assertThat(judge(runs(STEADY), -3.5)).isEqualTo("beyond noise (±3.0% from 4 repeats)");
        assertThat(judge(runs(1000, 1020, 1001), 0.1)).isEqualTo("noise unknown (only 2 repeats)");
    }

    @Test
    void readingSomeFamiliesEarlyLeavesTheOthersForTheirFirstVerdict() {
        List<Point> early = runs(point -> point.on("b200", 8), STEADY);
        List<Point> late = runs(point -> point.on("mi355x", 8), 1000, 1040, 1001, 1041, 1002);
        Noise noise = Noise.of(Stream.concat(early.stream(), late.stream()).toList());

        assertThat(noise.readDuring(early, () -> "done")).isEqualTo("done");

        assertThat(noise.judge(THROUGHPUT, 5, early.subList(0, 1)).describe()).isEqualTo(judge(early, 5));
        assertThat(noise.judge(THROUGHPUT, 5, late.subList(0, 1)).describe())
                .isEqualTo("within noise (±5.9% from 4 repeats)");
    }

    @Test
    void wildRepeatsExcuseNoLargeDifference() {
        assertThat(judge(runs(1000, 1500, 1010, 1510, 1020), -33))
                .isEqualTo("noise unknown (earlier runs differ too much to be repeats: ±60%)");
    }

    @Test
    void aCopyOfAMeasurementIsNoRepeat() {
        assertThat(judge(runs(1000.123, 1000.123, 1020, 1000.12, 1020, 1020), 0.1))
                .isEqualTo("noise unknown (only 1 repeat)");
    }

    @Test
    void anotherImageRecipeOrConcurrencyIsNoRepeat() {
        List<Point> points = Stream.of(
                        runs(1000),
                        runs(point -> point.image("v2"), 1010),
                        runs(point -> point.fingerprint("f"), 1020),
                        runs(point -> point.conc(4), 1030))
                .flatMap(List::stream)
                .toList();

        assertThat(judge(points, 0.1)).isEqualTo("noise unknown (no repeats)");
    }

    @Test
    void aRegressionAmongTheRepeatsExcusesNeitherItselfNorItsRecovery() {
        List<Point> points = runs(1000, 1005, 1001, 1006, 500, 1002, 1007);

        NoiseVerdict drop = Noise.of(points).judge(THROUGHPUT, -50, points.subList(3, 5));

        assertThat(drop.describe()).isEqualTo("beyond noise (±3.0% from 5 repeats)");
    }

    @Test
    void onlyTheSameGpuAndFrameworkStandIn() {
        Noise noise = Noise.of(runs(STEADY));
        Point smaller = TestPoint.at(10, 900).on("b200", 4).build();
        Point other = TestPoint.at(10, 900).on("h200", 8).build();

        assertThat(noise.judge(THROUGHPUT, 20, List.of(smaller)).withinNoise()).isFalse();
        assertThat(noise.judge(THROUGHPUT, 20, List.of(smaller, other)).withinNoise())
                .isNull();
        assertThat(noise.judge(THROUGHPUT, 2, List.of(smaller, other)).withinNoise())
                .isTrue();
    }

    @Test
    void runsWithNoImageGiveOnlyAnUpperBound() {
        List<Point> points = runs(point -> point.image(null), STEADY);
        Noise linked = Noise.of(points)
                .withImages(unstated -> unstated.stream().collect(Collectors.toMap(Point::id, point -> "v1")));

        assertThat(judge(points, 0.5)).startsWith("within noise");
        assertThat(judge(points, 2)).isEqualTo("noise unknown (earlier runs do not state their image)");
        assertThat(judge(points, 4)).startsWith("beyond noise");
        assertThat(linked.judge(THROUGHPUT, 2, points.subList(0, 1)).isWithin()).isTrue();
    }
}
