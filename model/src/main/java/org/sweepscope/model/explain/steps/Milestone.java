package org.sweepscope.model.explain.steps;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.analysis.compare.TargetHistory;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.history.ConfigOrigin;
import org.sweepscope.model.history.EntryRevision;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.points.Recency;

/**
 * A day on which a front's value at the target jumped, with what changed in the curve that carries it.
 *
 * @param percent over the value before; null where either day misses the target
 * @param curve "H200 SGLang FP8"
 * @param name "sglang v0.5.11, PR 1326", or else what is known
 */
public record Milestone(
        Group front, TargetHistory.Day day, @Nullable Double percent, String curve, String name) {
    /** Empty unless the value changed by at least {@code threshold} percent, or the target was lost or met again. */
    static Optional<Milestone> between(
            Group front,
            TargetHistory.Day earlier,
            TargetHistory.Day day,
            Axes axes,
            double threshold,
            ConfigHistory history) {
        TargetValue was = earlier.at();
        TargetValue now = day.at();
        if (was == null || now == null) {
            return Optional.empty();
        }
        Double percent = now.percentOver(was);
        if (percent == null ? earlier.missed() == day.missed() : percent == 0 || Math.abs(percent) < threshold) {
            return Optional.empty();
        }
        boolean gain = percent == null ? earlier.missed() : axes.y().better().merit(percent) > 0;
        List<Point> came = missing(now, was);
        List<Point> went = missing(was, now);
        // A gain comes from a point that is new, and a loss from one that is gone.
        Point mover = Stream.of(gain ? now : was, gain ? was : now)
                .flatMap(value -> value.basis().stream())
                .map(Sample::point)
                .filter(point -> came.contains(point) || went.contains(point))
                .findFirst()
                .orElseGet(() -> (came.isEmpty() ? went : came).get(0));
        List<Point> before = onCurve(went, mover);
        List<Point> after = onCurve(came, mover);
        if (before.isEmpty() && !after.isEmpty()) {
            before = onCurve(points(was), mover);
        }
        String name = name(before, after, history);
        boolean rerun = after.stream()
                .anyMatch(
                        point -> Facet.LAYOUT.of(point).equals(Facet.LAYOUT.of(mover)) && point.conc() == mover.conc());
        if (percent != null && FrontChange.onlyInterpolated(axes, new FrontChange.Step(was, now))) {
            name = "only the interpolation differs";
        } else if (!gain && !rerun && !after.isEmpty()) {
            name = joined(name, "best point not rerun");
        }
        return Optional.of(new Milestone(front, day, percent, CurveRuns.title(after.isEmpty() ? before : after), name));
    }

    private static String name(List<Point> before, List<Point> after, ConfigHistory history) {
        if (after.isEmpty()) {
            return "no point left in this view";
        }
        Map<String, ConfigOrigin> origins =
                history.origins(Stream.concat(before.stream(), after.stream()).toList(), Progress.NONE);
        if (!before.isEmpty()) {
            SideConfigs configs = SideConfigs.of(before, after, origins, history, Progress.NONE);
            String plain = configs.differences().settings().isEmpty() ? "config unchanged" : "config changed";
            return !configs.name().isEmpty() ? configs.name() : configs.isKnown() ? plain : "config unknown";
        }
        String commit = after.stream()
                .flatMap(point -> Stream.ofNullable(origins.get(point.id())))
                .distinct()
                .flatMap(origin -> Stream.ofNullable(origin.configKey())
                        .flatMap(key -> history.of(key, Progress.NONE).stream())
                        .map(EntryRevision::commit)
                        .filter(change -> change.commit().equals(origin.commit())))
                .findFirst()
                .map(SideConfigs::shortName)
                .orElse("");
        return joined("first results", SideConfigs.shortName(SideConfigs.images(after, origins), ""), commit);
    }

    private static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
    }

    private static List<Point> points(TargetValue value) {
        return value.front().members().stream().map(Sample::point).toList();
    }

    /** The points of {@code own} that {@code other} lacks. */
    private static List<Point> missing(TargetValue own, TargetValue other) {
        Set<String> ids = points(other).stream().map(Point::id).collect(Collectors.toSet());
        return points(own).stream().filter(point -> !ids.contains(point.id())).toList();
    }

    private static List<Point> onCurve(List<Point> points, Point example) {
        List<Object> curve = Recency.curve(example);
        return points.stream()
                .filter(point -> Recency.curve(point).equals(curve))
                .toList();
    }

    /** "-65.8%", "Target missed" or "Target met". */
    public String change() {
        return percent != null ? Names.percent(percent) : day.missed() ? "Target missed" : "Target met";
    }

    /** "-65.8% with H200 SGLang FP8 (sglang v0.5.11, PR 1326)". */
    public String brief() {
        return change() + " with " + curve + " (" + name + ")";
    }
}
