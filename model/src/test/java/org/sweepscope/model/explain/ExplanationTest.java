package org.sweepscope.model.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.explain.Explanation.ExplainedPoint;
import org.sweepscope.model.history.ConfigDifferences.DifferingSetting;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.detail.PointDetail;

class ExplanationTest {
    private final Point good = TestPoint.at(10, 900).conc(8).build();
    private final Point bad = TestPoint.at(20, 450).conc(16).build();
    private final Point otherGpu = TestPoint.at(1, 9000).on("b300", 4).build();

    private Explanation explain(Map<Point, Map<String, String>> commands, Point... points) {
        PointSource source = new PointSource() {
            @Override
            public Map<Benchmark, Integer> benchmarks() {
                return Map.of(TestPoint.KIMI, 3);
            }

            @Override
            public List<Point> points(Benchmark benchmark) {
                return List.of(bad, otherGpu, good);
            }

            @Override
            public PointDetail detail(Point point) {
                return new PointDetail(
                        Optional.empty(),
                        List.of(),
                        List.of(),
                        OptionalDouble.empty(),
                        commands.getOrDefault(point, Map.of()));
            }
        };
        return Explanation.of(List.of(points), source, ConfigHistory.NONE, Progress.NONE);
    }

    @Test
    void aPointHasItsSweepAndIsDominatedOnlyOnItsOwnGpu() {
        List<ExplainedPoint> points = explain(Map.of(), bad, good).points();

        assertThat(points.get(0).sweep()).containsExactly(good, bad);
        assertThat(points.get(0).dominator().map(Dominator::evidence))
                .contains(
                        "TP8 at concurrency 8 beats it: 900 tok/s per GPU against 450 tok/s, at a p90 ITL of 10.0 ms against 20.0 ms.");
        assertThat(points.get(1).dominator()).isEmpty();
    }

    @Test
    void whatCannotBeToldDoesNotLookFine() {
        Diagnosis diagnosis = explain(Map.of(), good).points().get(0).diagnosis();

        assertThat(diagnosis.headline()).startsWith("Nothing can be told");
        assertThat(diagnosis.notChecked()).hasSize(5);
    }

    @Test
    void commandsAreComparedOnlyWhereAllAreKnown() {
        Map<String, String> command = Map.of("max-num-seqs", "64", "block-size", "16");

        assertThat(explain(Map.of(good, command, bad, Map.of("block-size", "16")), good, bad)
                        .differences()
                        .settings())
                .containsExactly(new DifferingSetting("server.max-num-seqs", List.of("64", "")));
        assertThat(explain(Map.of(good, command), good, otherGpu).differences().settings())
                .extracting(DifferingSetting::path)
                .containsExactly("gpu", "layout", "gpus");
    }
}
