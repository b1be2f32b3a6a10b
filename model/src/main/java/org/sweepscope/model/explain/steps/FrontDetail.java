package org.sweepscope.model.explain.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.analysis.compare.RunComparison;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.history.ConfigOrigin;
import org.sweepscope.model.results.Point;

/** One front of a comparison, curve by curve: the points at equal concurrency, and what differs between the configs. */
public record FrontDetail(List<ComparedCurve> curves) {
    public static final FrontDetail NONE = new FrontDetail(List.of());

    /** A curve that both sides measured. */
    public record ComparedCurve(String title, PointPairs pairs, SideConfigs configs) {}

    private record CurveSides(List<Point> before, List<Point> after) {}

    /** Leaves out the curves that are the same measurements on both sides. */
    public static FrontDetail of(
            RunComparison comparison, FrontChange change, ConfigHistory history, Progress progress) {
        List<ComparedCurve> curves = new ArrayList<>();
        for (CurveSides sides :
                sides(comparison.measured(change.baseline()), comparison.measured(change.candidate()))) {
            List<Point> both = Stream.concat(sides.before().stream(), sides.after().stream())
                    .toList();
            Map<String, ConfigOrigin> origins = history.origins(both, progress);
            curves.add(new ComparedCurve(
                    CurveRuns.title(both),
                    pairs(sides),
                    SideConfigs.of(sides.before(), sides.after(), origins, history, progress)));
        }
        return new FrontDetail(List.copyOf(curves));
    }

    /** Where each side is a single curve, those two are what is compared: two arms, say, or two engines. */
    private static List<CurveSides> sides(List<Point> before, List<Point> after) {
        Set<String> earlier = ids(before);
        Set<String> later = ids(after);
        List<List<Point>> curves = CurveRuns.curves(Stream.concat(
                        before.stream(), after.stream().filter(point -> !earlier.contains(point.id())))
                .toList());
        Stream<CurveSides> sides =
                CurveRuns.curves(before).size() == 1 && CurveRuns.curves(after).size() == 1
                        ? Stream.of(new CurveSides(before, after))
                        : curves.stream().map(curve -> new CurveSides(among(curve, earlier), among(curve, later)));
        return sides.filter(curve -> !curve.before().isEmpty()
                        && !curve.after().isEmpty()
                        && !ids(curve.before()).equals(ids(curve.after())))
                .toList();
    }

    /** Where each side is a single deployment, those two are paired even if they differ. */
    private static PointPairs pairs(CurveSides sides) {
        if (Stream.of(sides.before(), sides.after())
                .allMatch(
                        side -> side.stream().map(Point::deployment).distinct().count() == 1)) {
            return PointPairs.by(Point::conc, sides.before(), sides.after());
        }
        PointPairs equal = PointPairs.of(sides.before(), sides.after());
        return equal.all().isEmpty()
                ? PointPairs.by(
                        point -> List.of(point.deployment().topology(), point.conc()), sides.before(), sides.after())
                : equal;
    }

    private static Set<String> ids(List<Point> points) {
        return points.stream().map(Point::id).collect(Collectors.toSet());
    }

    private static List<Point> among(List<Point> points, Set<String> ids) {
        return points.stream().filter(point -> ids.contains(point.id())).toList();
    }

    /** Of all curves. */
    public PointPairs pairs() {
        return new PointPairs(
                curves.stream().flatMap(curve -> curve.pairs().all().stream()).toList());
    }
}
