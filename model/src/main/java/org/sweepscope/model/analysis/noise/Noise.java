package org.sweepscope.model.analysis.noise;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.noise.Repeat.Succession;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSelection;
import org.sweepscope.model.results.PointSource;

/**
 * Judges differences against the run-to-run spread of one benchmark. {@code docs/compare.md} has the method and its error rate.
 * Safe for several threads.
 */
public final class Noise {
    /** Knows no repeats. */
    public static final Noise NONE = of(List.of());

    private static final int NEWEST_RUNS = 8;

    /** Deployments that are alike enough to stand in for one that has too few repeats. */
    private record Family(String gpu, String framework) {
        static Family of(Deployment deployment) {
            return new Family(deployment.gpu(), deployment.framework());
        }
    }

    /** The measurements of a family's deployments, and their repeats for each metric that was asked about. */
    private record History(
            Map<Deployment, List<Succession>> measured, Map<Metric, Map<Deployment, List<Repeat>>> repeats) {}

    private final Function<PointSelection, List<Point>> source;
    private final Function<List<Point>, Map<String, String>> images;
    private final Map<Family, History> read = new HashMap<>();
    private @Nullable Map<Family, List<Point>> recent;

    private Noise(Function<PointSelection, List<Point>> source, Function<List<Point>, Map<String, String>> images) {
        this.source = source;
        this.images = images;
    }

    /** {@code points} are those of one benchmark, from all runs. */
    public static Noise of(List<Point> points) {
        return new Noise(selection -> selection.of(points), unstated -> Map.of());
    }

    /** Reads the newest runs when the first verdict is asked for, so judging may be slow. */
    public static Noise of(BenchmarkPoints points) {
        return new Noise(points::of, unstated -> Map.of());
    }

    /** Likewise. */
    public static Noise of(PointSource source, Benchmark benchmark) {
        return new Noise(selection -> source.points(benchmark, selection), unstated -> Map.of());
    }

    /** The API's history states no images. {@code lookUp} gets such points, and gives the images that it knows by point id. */
    public Noise withImages(Function<List<Point>, Map<String, String>> lookUp) {
        return new Noise(source, lookUp);
    }

    /**
     * Judges a difference in the metric. Where it spans GPUs or frameworks, the noisiest decides.
     *
     * @param percent by how much the metric differs
     * @param concerned the points on both sides of the difference; how they differ from each other is no evidence
     */
    public NoiseVerdict judge(Metric metric, double percent, Collection<Point> concerned) {
        Set<String> ids = concerned.stream().map(Point::id).collect(Collectors.toSet());
        Predicate<Repeat> independent = repeat -> !(ids.contains(repeat.first().id())
                && ids.contains(repeat.again().id()));
        return concerned.stream()
                .map(Point::deployment)
                .collect(Collectors.groupingBy(Family::of, Collectors.toSet()))
                .entrySet()
                .stream()
                .map(own ->
                        NoiseVerdict.of(percent, evidence(repeats(own.getKey(), metric), own.getValue(), independent)))
                .max(Comparator.comparing(NoiseVerdict::kind, Comparator.comparingInt(Noise::weight))
                        .thenComparing(NoiseVerdict::band, Comparator.nullsLast(Comparator.naturalOrder()))
                        .thenComparingInt(NoiseVerdict::repeats))
                .orElse(NoiseVerdict.UNKNOWN);
    }

    /** Judges a percentage by which two values at a target differ; null where there is none, or both are of one front. */
    public @Nullable NoiseVerdict judge(
            Metric metric, @Nullable Double percent, TargetValue value, @Nullable TargetValue baseline) {
        if (percent == null || baseline == null || value.front().equals(baseline.front())) {
            return null;
        }
        return judge(
                metric,
                percent,
                Stream.of(value, baseline)
                        .flatMap(side -> side.basis().stream())
                        .map(Sample::point)
                        .toList());
    }

    /** One side's noise is enough to explain a difference, but all sides must be known to rule that out. */
    private static int weight(NoiseVerdict.Kind kind) {
        return switch (kind) {
            case BEYOND -> 0;
            case UNKNOWN -> 1;
            case WITHIN -> 2;
        };
    }

    /** The closest repeats of which there are enough, or else the few that there are. */
    private static List<Repeat> evidence(
            Map<Deployment, List<Repeat>> family, Set<Deployment> own, Predicate<Repeat> independent) {
        List<Repeat> found = List.of();
        for (Predicate<Repeat> admitted : List.of(independent.and(Repeat::certain), independent)) {
            for (Set<Deployment> deployments : List.of(own, family.keySet())) {
                found = deployments.stream()
                        .flatMap(deployment -> family.getOrDefault(deployment, List.of()).stream())
                        .filter(admitted)
                        .toList();
                if (found.size() >= NoiseVerdict.ENOUGH) {
                    return found;
                }
            }
        }
        return found;
    }

    private synchronized Map<Deployment, List<Repeat>> repeats(Family family, Metric metric) {
        History history = read.computeIfAbsent(family, this::history);
        return history.repeats().computeIfAbsent(metric, unseen -> {
            Map<Deployment, List<Repeat>> repeats = new HashMap<>();
            history.measured()
                    .forEach((deployment, own) -> repeats.put(
                            deployment,
                            own.stream().flatMap(each -> each.repeats(metric)).toList()));
            return repeats;
        });
    }

    private History history(Family family) {
        if (recent == null) {
            // One query for all families costs little more than one for a single family.
            recent = source.apply(new PointSelection.Recent(NEWEST_RUNS)).stream()
                    .collect(Collectors.groupingBy(point -> Family.of(point.deployment())));
        }
        List<Point> points = recent.getOrDefault(family, List.of());
        List<Point> unstated =
                points.stream().filter(point -> point.image() == null).toList();
        return new History(
                Repeat.successions(points, unstated.isEmpty() ? Map.of() : images.apply(unstated)).stream()
                        .collect(Collectors.groupingBy(
                                each -> each.points().get(0).deployment())),
                new HashMap<>());
    }
}
