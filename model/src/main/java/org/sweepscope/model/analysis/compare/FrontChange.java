package org.sweepscope.model.analysis.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.noise.Median;
import org.sweepscope.model.analysis.noise.NoiseVerdict;

/**
 * How one group's front differs between two snapshots. A front is null where its side has no point in the group.
 *
 * @param steps at each X of either front where both meet it, by rising X
 */
public record FrontChange(
        Group group, @Nullable Front baseline, @Nullable Front candidate, List<Step> steps, List<PointChange> points) {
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
        String shift = baseline == null
                ? "Only in the candidate"
                : candidate == null
                        ? "Only in the baseline"
                        : steps.isEmpty()
                                ? "No %s that both meet".formatted(axes.x().label())
                                : "Median %s at equal %s%s"
                                        .formatted(
                                                Names.percent(medianPercent().orElseThrow()),
                                                axes.x().label(),
                                                noise == null ? "" : ", " + noise.words());
        String counts = Stream.of(Kind.values())
                .filter(kind -> count(kind) > 0)
                .map(kind -> count(kind) + " " + (kind == Kind.DOMINATED ? "now " : "") + kind.id())
                .collect(Collectors.joining(", "));
        return counts.isEmpty() ? shift : shift + "; " + counts;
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
