package org.sweepscope.model.analysis.noise;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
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

    private final Function<PointSelection, List<Point>> source;
    private final Function<List<Point>, Map<String, String>> images;
    private final Map<Family, List<Point>> recent = new HashMap<>();
    private final Map<Family, Map<Deployment, DeploymentRepeats>> repeats = new HashMap<>();
    private Predicate<Family> unread = family -> true;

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
        return around(concerned).judge(metric, percent);
    }

    /** For judging several metrics of the same points. */
    public NoiseEvidence around(Collection<Point> concerned) {
        Map<Family, Set<Deployment>> own = concerned.stream()
                .map(Point::deployment)
                .collect(Collectors.groupingBy(Family::of, Collectors.toSet()));
        List<NoiseEvidence.Kin> families = new ArrayList<>();
        own.forEach((family, deployments) -> {
            Map<Deployment, DeploymentRepeats> all = repeats(family);
            families.add(new NoiseEvidence.Kin(
                    deployments.stream().map(all::get).filter(Objects::nonNull).toList(), all.values()));
        });
        return new NoiseEvidence(families, concerned.stream().map(Point::id).collect(Collectors.toSet()));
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

    /**
     * Does the work, and meanwhile reads on another core the runs that bear on these points. If they cannot be read, the first
     * verdict says so.
     */
    public <T> T readDuring(Collection<Point> concerned, Supplier<T> work) {
        Set<Family> families =
                concerned.stream().map(Point::deployment).map(Family::of).collect(Collectors.toSet());
        ForkJoinTask<?> reading =
                ForkJoinTask.adapt(() -> read(families::contains)).fork();
        try {
            return work.get();
        } finally {
            reading.quietlyJoin();
        }
    }

    private synchronized Map<Deployment, DeploymentRepeats> repeats(Family family) {
        if (unread.test(family)) {
            // One query for all families costs little more than one for a single family.
            read(any -> true);
        }
        return repeats.computeIfAbsent(family, first -> {
            List<Point> points = recent.getOrDefault(family, List.of());
            List<Point> unstated =
                    points.stream().filter(point -> point.image() == null).toList();
            return DeploymentRepeats.of(points, unstated.isEmpty() ? Map.of() : images.apply(unstated));
        });
    }

    private synchronized void read(Predicate<Family> families) {
        Predicate<Family> wanted = unread.and(families);
        recent.putAll(
                source
                        .apply(new PointSelection.Recent(NEWEST_RUNS, deployment -> wanted.test(Family.of(deployment))))
                        .stream()
                        .collect(Collectors.groupingBy(point -> Family.of(point.deployment()))));
        unread = unread.and(families.negate());
    }
}
