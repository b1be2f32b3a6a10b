package org.sweepscope.model.signoff;

import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.analysis.compare.RunComparison;
import org.sweepscope.model.analysis.compare.Snapshot;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.link.Rivals;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.workspace.Row;

/**
 * A published curve before and after a change.
 *
 * @param unmeasured how many of the curve's jobs the change adds or alters without a result
 */
public record CurveChange(String title, RunComparison comparison, long unmeasured) {
    static final Metric THROUGHPUT = Metrics.byId("tput_per_gpu");

    private static final Snapshot BEFORE = new Snapshot.OfRun("before", null);
    private static final Snapshot AFTER = new Snapshot.OfRun("after", null);

    static CurveChange of(ChangeResults results, Rivals.Key curve, List<Row> rows) {
        List<Point> both = Stream.concat(side(results.before(curve), BEFORE), side(results.after(curve, rows), AFTER))
                .toList();
        Metric interactivity = statistic("mean", "intvty", both);
        boolean stated = both.stream().anyMatch(point -> interactivity.of(point).isPresent());
        View view = View.of(curve.benchmark())
                .withAxes(stated ? interactivity : null, THROUGHPUT)
                .withBy(List.of());
        return new CurveChange(title(curve), RunComparison.of(view, both, BEFORE, AFTER), results.unmeasured(curve));
    }

    static String title(Rivals.Key curve) {
        return Names.benchmark(curve.benchmark()) + " on " + curve.name();
    }

    /** Where a point lacks the statistic that upstream takes, one that all have lets them be compared. */
    static Metric statistic(String wanted, String quantity, List<Point> points) {
        List<Metric> choices = Stream.of(wanted, "mean", "median", "p90")
                .map(prefix -> Metrics.byId(prefix + "_" + quantity))
                .toList();
        return choices.stream()
                .filter(metric ->
                        points.stream().allMatch(point -> metric.of(point).isPresent()))
                .findFirst()
                .orElse(choices.get(0));
    }

    /** The statistic that upstream's dashboard opens with. */
    static String usualStatistic(Workload workload) {
        return workload instanceof Workload.FixedLength ? "median" : "p90";
    }

    private static Stream<Point> side(List<Point> points, Snapshot side) {
        return points.stream().map(point -> point.copy(point.id(), new Run(side.id(), null, null)));
    }

    public Axes axes() {
        return comparison.analysis().axes();
    }

    /** What became of one of the {@link #fronts}, as sentences. */
    public String describe(FrontChange front) {
        return front.summary(axes()) + "." + waiting(unmeasured);
    }

    /** A sentence to append, or nothing. */
    static String waiting(long unmeasured) {
        return unmeasured == 0
                ? ""
                : " No result is imported for " + Words.count(unmeasured, "job")
                        + " that the change adds to this curve or alters.";
    }

    /** One for each trace dataset. */
    public List<FrontChange> fronts() {
        return comparison.fronts();
    }
}
