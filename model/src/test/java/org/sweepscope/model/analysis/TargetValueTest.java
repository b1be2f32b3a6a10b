package org.sweepscope.model.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sweepscope.model.analysis.TestPoint.at;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.results.Point;

class TargetValueTest {
    private static final List<Point> KNOTS = List.of(
            at(100, 1000).build(),
            at(50, 800).build(),
            at(25, 300).build(),
            at(12.5, 100).build());

    private static TargetValue value(View view, double target) {
        Analysis analysis = new Analysis(view, KNOTS);
        return TargetValue.of(analysis.axes(), analysis.fronts().get(0), target);
    }

    @Test
    void theSplineHasUpstreamsTangentsAndValues() {
        Spline spline = new Spline(new double[] {10, 20, 40, 80}, new double[] {1000, 800, 300, 100});

        assertThat(IntStream.range(0, 4).mapToDouble(spline::tangent).toArray())
                .containsExactly(new double[] {-19.1667, -21.6667, -10, -2.5}, within(1e-4));
        assertThat(DoubleStream.of(15, 30, 60).map(spline::at).toArray())
                .containsExactly(new double[] {903.125, 520.8333, 162.5}, within(1e-4));
    }

    @Test
    void twoKnotsDoNotGiveAStraightLine() {
        Spline spline = new Spline(new double[] {0, 1}, new double[] {0, 4});

        assertThat(new double[] {spline.tangent(0), spline.tangent(1)}).containsExactly(6, 3);
    }

    @Test
    void timePerTokenIsInterpolatedOverInteractivity() {
        TargetValue at = value(View.of(TestPoint.KIMI), 1000 / 30.0);

        assertThat(at.value()).isCloseTo(520.8333, within(1e-4));
        assertThat(at.measured().y()).isEqualTo(300);
        assertThat(at.percentOver(value(View.of(TestPoint.KIMI), 12.5))).isCloseTo(420.8333, within(1e-4));
    }

    @Test
    void costComesFromTheInterpolatedThroughput() {
        View cost = View.of(TestPoint.KIMI).withAxes(null, Metrics.byId("cost_per_mtok"));

        assertThat(value(cost, 1000 / 60.0).value()).isCloseTo(1.73e6 / (3600 * 162.5), within(1e-9));
    }
}
