package org.sweepscope.model.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.sweepscope.model.results.Point;

class FrontPropertyTest {
    /** Each number is one cell of a small grid on one of two GPUs, so ties of every kind are common. */
    @Property(seed = "20260815", tries = 400)
    void frontsEqualBruteForceInEveryDirection(
            @ForAll @Size(max = 40) List<@IntRange(min = 0, max = 71) Integer> cells,
            @ForAll Direction xBetter,
            @ForAll Direction yBetter) {
        List<Point> points = cells.stream()
                .map(cell -> new TestPoint()
                        .metric("a", cell % 6 - 2)
                        .metric("b", Math.floorDiv(cell, 6) % 6 - 2)
                        .on(cell < 36 ? "b200" : "h100", 8)
                        .build())
                .toList();
        Metric x = new Metric("a", "A", "", xBetter, point -> point.metrics().get("a"));
        Metric y = new Metric("b", "B", "", yBetter, point -> point.metrics().get("b"));

        Analysis analysis = new Analysis(View.of(TestPoint.KIMI).withAxes(x, y), points);

        assertThat(analysis.fronts().stream()
                        .flatMap(front -> front.members().stream())
                        .map(Sample::point))
                .containsExactlyInAnyOrderElementsOf(points);
        for (Front front : Stream.concat(analysis.fronts().stream(), analysis.overallFronts().stream())
                .toList()) {
            List<Sample> undominated = front.members().stream()
                    .filter(a -> front.members().stream()
                            .noneMatch(b -> asGood(b.x(), a.x(), xBetter)
                                    && asGood(b.y(), a.y(), yBetter)
                                    && (a.x() != b.x() || a.y() != b.y())))
                    .toList();
            assertThat(front.points())
                    .containsExactlyInAnyOrderElementsOf(undominated)
                    .isSortedAccordingTo(Comparator.comparingDouble(Sample::x));
        }
    }

    private static boolean asGood(double value, double than, Direction better) {
        return better == Direction.HIGHER ? value >= than : value <= than;
    }
}
