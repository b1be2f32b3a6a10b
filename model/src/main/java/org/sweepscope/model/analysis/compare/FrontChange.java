package org.sweepscope.model.analysis.compare;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Direction;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.noise.Median;
import org.sweepscope.model.analysis.noise.NoiseVerdict;
import org.sweepscope.model.analysis.rank.RankWords;

/**
 * How one group's front differs between two snapshots. A front is null where its side has no point in the group.
 *
 * @param steps at each X of either front where both meet it, by rising X
 */
public record FrontChange(
        Group group, @Nullable Front baseline, @Nullable Front candidate, List<Step> steps, List<PointChange> points) {
    /** In percent. A smaller change would be written as 0.0%. */
    private static final double LEAST_MOVE = 0.05;

    /** In percent: how far a rerun may miss a point and still count as having it. */
    private static final double RERUN_SLACK = 1;

    /** What both sides deliver at one X. */
    public record Step(TargetValue baseline, TargetValue candidate) {
        public double x() {
            return baseline.target();
        }

        public @Nullable Double percent() {
            return candidate.percentOver(baseline);
        }
    }

    /** What became of a deployment at a concurrency. */
    public enum Kind {
        /** Only the candidate measured it, or only the candidate has it on the front. */
        GAINED,
        /** The candidate did not measure it. */
        LOST,
        /** It was on the front, and as the candidate measured it, it no longer is. */
        DOMINATED;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The sample is the baseline's when lost, else the candidate's; {@code onFront} is about that side. */
    public record PointChange(Kind kind, Sample sample, boolean onFront) {}

    static FrontChange of(Axes axes, Group group, @Nullable Front baseline, @Nullable Front candidate) {
        Set<List<Object>> wasMeasured = keys(baseline, Front::members);
        Set<List<Object>> wasOnFront = keys(baseline, Front::points);
        Set<List<Object>> measured = keys(candidate, Front::members);
        Set<List<Object>> onFront = keys(candidate, Front::points);
        List<PointChange> points = new ArrayList<>();
        samples(baseline, Front::members)
                .filter(sample -> !measured.contains(key(sample)))
                .forEach(sample -> points.add(new PointChange(Kind.LOST, sample, wasOnFront.contains(key(sample)))));
        samples(candidate, Front::members).forEach(sample -> {
            boolean leads = onFront.contains(key(sample));
            boolean led = wasOnFront.contains(key(sample));
            if (leads != led || !wasMeasured.contains(key(sample))) {
                points.add(new PointChange(led ? Kind.DOMINATED : Kind.GAINED, sample, leads));
            }
        });
        return new FrontChange(
                group,
                baseline,
                candidate,
                baseline == null || candidate == null ? List.of() : steps(axes, baseline, candidate),
                List.copyOf(points));
    }

    private static List<Step> steps(Axes axes, Front baseline, Front candidate) {
        return Stream.of(baseline, candidate)
                .flatMap(front -> front.points().stream())
                .map(Sample::x)
                .distinct()
                .sorted()
                .map(x -> new Step(TargetValue.of(axes, baseline, x), TargetValue.of(axes, candidate, x)))
                .filter(step -> step.percent() != null)
                .toList();
    }

    public long count(Kind kind) {
        return points.stream().filter(change -> change.kind() == kind).count();
    }

    /** The median of the changes at equal X; empty when the two fronts never both meet one. */
    public OptionalDouble medianPercent() {
        return Median.of(steps.stream()
                .flatMap(step -> Stream.ofNullable(step.percent()))
                .mapToDouble(Double::doubleValue));
    }

    /**
     * Whether only the interpolation differs at this X: the side that seems worse has points as good as those that the other's
     * value rests on. A point that is added between two others often lies under the curve through them, and that is no loss.
     */
    public static boolean onlyInterpolated(Axes axes, Step step) {
        double percent = Objects.requireNonNullElse(step.percent(), 0.0);
        boolean worse = axes.y().better().merit(percent) < 0;
        TargetValue ahead = worse ? step.baseline() : step.candidate();
        TargetValue behind = worse ? step.candidate() : step.baseline();
        double slack = Math.min(RERUN_SLACK, Math.abs(percent) / 10) / 100;
        return Math.abs(percent) >= LEAST_MOVE
                && ahead.basis().stream()
                        .allMatch(wanted ->
                                behind.front().points().stream().anyMatch(own -> asGood(axes, own, wanted, slack)));
    }

    private static boolean asGood(Axes axes, Sample own, Sample wanted, double slack) {
        boolean alongX = axes.followsSweep()
                ? own.x() == wanted.x()
                : axes.x().better().merit(own.x() - wanted.x()) >= -slack * Math.abs(wanted.x());
        return alongX && axes.y().better().merit(own.y() - wanted.y()) >= -slack * Math.abs(wanted.y());
    }

    /** Whether the measurements give another value at this X. */
    public static boolean moves(Axes axes, Step step) {
        return Math.abs(Objects.requireNonNullElse(step.percent(), 0.0)) >= LEAST_MOVE && !onlyInterpolated(axes, step);
    }

    /** The places at which they do. */
    public List<Step> moved(Axes axes) {
        return steps.stream().filter(step -> moves(axes, step)).toList();
    }

    /** The median change of those places. Between two dates most of a front stays, and would bring any median to zero. */
    public OptionalDouble movedPercent(Axes axes) {
        return Median.of(moved(axes).stream().mapToDouble(step -> Objects.requireNonNull(step.percent())));
    }

    /** "≈ 997" between two points. Past a front's end, "≥ 997" where higher is better and "≤ 0.42" where lower is. */
    public static String marked(Axes axes, TargetValue at) {
        String mark = switch (at.kind()) {
            case INTERPOLATED -> "≈ ";
            case CLAMPED -> pastEnd(axes) + " ";
            case MEASURED, UNREACHABLE -> "";
        };
        return Optional.ofNullable(at.value())
                .map(value -> mark + axes.y().number(value))
                .orElse("not met");
    }

    /** The sign of a value past the end of a front. */
    public static String pastEnd(Axes axes) {
        return axes.y().better() == Direction.HIGHER ? "≥" : "≤";
    }

    /** Both sides are the same measurements, as when neither date saw a new run of this curve. */
    public boolean unchanged() {
        Function<Sample, List<Object>> place = sample -> List.of(key(sample), sample.x(), sample.y());
        return samples(baseline, Front::members)
                .map(place)
                .toList()
                .equals(samples(candidate, Front::members).map(place).toList());
    }

    /** "Median +4.2% at equal p90 ITL; 2 gained, 1 lost". */
    public String summary(Axes axes) {
        return summary(axes, null);
    }

    /** Likewise, and says whether the median is within noise. */
    public String summary(Axes axes, @Nullable NoiseVerdict noise) {
        if (unchanged()) {
            return "Unchanged";
        }
        String shift = shift(axes, noise);
        String counts = Stream.of(Kind.values())
                .filter(kind -> count(kind) > 0)
                .map(kind -> count(kind) + " " + (kind == Kind.DOMINATED ? "now " : "") + kind.id())
                .collect(Collectors.joining(", "));
        return counts.isEmpty() ? shift : shift + "; " + counts;
    }

    private String shift(Axes axes, @Nullable NoiseVerdict noise) {
        if (baseline == null || candidate == null) {
            return "Only in the " + (baseline == null ? "candidate" : "baseline");
        }
        String x = RankWords.inSentence(axes.x());
        List<Step> moved = moved(axes);
        if (moved.isEmpty()) {
            return steps.isEmpty() ? "No %s that both meet".formatted(x) : "No change at equal " + x;
        }
        DoubleSummaryStatistics range = moved.stream()
                .mapToDouble(step -> Objects.requireNonNull(step.percent()))
                .summaryStatistics();
        List<String> remarks = new ArrayList<>();
        if (moved.size() < steps.size()) {
            remarks.add("changed at %d of %d places".formatted(moved.size(), steps.size()));
        }
        if (!Names.percent(range.getMin()).equals(Names.percent(range.getMax()))) {
            remarks.add(Names.percent(range.getMin()) + " to " + Names.percent(range.getMax()));
        }
        return "Median %s at equal %s%s%s"
                .formatted(
                        Names.percent(movedPercent(axes).orElseThrow()),
                        x,
                        remarks.isEmpty() ? "" : " (" + String.join(", ", remarks) + ")",
                        noise == null ? "" : ", " + noise.words());
    }

    private static Stream<Sample> samples(@Nullable Front front, Function<Front, List<Sample>> part) {
        return front == null ? Stream.empty() : part.apply(front).stream();
    }

    private static Set<List<Object>> keys(@Nullable Front front, Function<Front, List<Sample>> part) {
        return samples(front, part).map(FrontChange::key).collect(Collectors.toSet());
    }

    /** The fingerprint is left out: a retuned recipe is the usual reason to compare. */
    private static List<Object> key(Sample sample) {
        return List.of(sample.point().deployment(), sample.point().conc());
    }
}
