package org.sweepscope.model.analysis.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;

/**
 * Two snapshots of one benchmark under one view.
 *
 * @param analysis both sides together, with {@link #BASELINE} and {@link #CANDIDATE} in place of the points' runs; so the
 *     sides share their axes, and different trace datasets stay apart
 * @param fronts those that changed first
 * @param originals the points as they are stored, by the ids of their copies in the analysis
 */
public record RunComparison(
        Snapshot baseline,
        Snapshot candidate,
        Analysis analysis,
        List<FrontChange> fronts,
        Map<String, Point> originals) {
    public static final String BASELINE = "baseline";
    public static final String CANDIDATE = "candidate";

    public RunComparison(Snapshot baseline, Snapshot candidate, Analysis analysis, List<FrontChange> fronts) {
        this(baseline, candidate, analysis, fronts, Map.of());
    }

    /** The view's own choice of runs does not apply. */
    public static RunComparison of(View view, List<Point> points, Snapshot baseline, Snapshot candidate) {
        return ofSides(view, baseline, candidate, snapshot -> snapshot.select(points));
    }

    /** Likewise, and reads only the points of the two sides. */
    public static RunComparison between(View view, BenchmarkPoints points, Snapshot baseline, Snapshot candidate) {
        return ofSides(view, baseline, candidate, snapshot -> snapshot.selectFrom(points));
    }

    /** Likewise, with the caller's own choice of each side's points. */
    public static RunComparison ofSides(
            View view, Snapshot baseline, Snapshot candidate, Function<Snapshot, List<Point>> points) {
        Map<String, Point> originals = new HashMap<>();
        List<Point> both = new ArrayList<>(side(BASELINE, points.apply(baseline), originals));
        both.addAll(side(CANDIDATE, points.apply(candidate), originals));
        List<Facet> by = Stream.concat(view.by().stream().filter(facet -> facet != Facet.RUN), Stream.of(Facet.RUN))
                .toList();
        Analysis analysis = new Analysis(
                view.withRuns(Runs.ALL).withBy(by).withFilters(view.filters().with(Facet.RUN, List.of())), both);
        // Where each run is one arm, the arms are what is compared.
        boolean oneArmEach = analysis.admitted().stream()
                .collect(
                        Collectors.groupingBy(Facet.RUN::of, Collectors.mapping(Facet.VARIANT::of, Collectors.toSet())))
                .values()
                .stream()
                .allMatch(arms -> arms.size() == 1);
        Map<Group, Map<String, Front>> pairs = new LinkedHashMap<>();
        for (Front front : analysis.fronts()) {
            Map<Facet, String> shared = new LinkedHashMap<>(front.group().values());
            String side = Objects.requireNonNull(shared.remove(Facet.RUN));
            if (oneArmEach && !by.contains(Facet.VARIANT)) {
                shared.remove(Facet.VARIANT);
            }
            pairs.computeIfAbsent(new Group(shared, front.group().dataset()), unseen -> new HashMap<>())
                    .put(side, front);
        }
        return new RunComparison(
                baseline,
                candidate,
                analysis,
                pairs.entrySet().stream()
                        .map(pair -> FrontChange.of(
                                analysis.axes(),
                                pair.getKey(),
                                pair.getValue().get(BASELINE),
                                pair.getValue().get(CANDIDATE)))
                        .sorted(Comparator.comparing(FrontChange::unchanged))
                        .toList(),
                originals);
    }

    private static List<Point> side(String name, List<Point> points, Map<String, Point> originals) {
        List<Point> copies = new ArrayList<>();
        for (Point point : points) {
            Point copy = point.copy(
                    point.id() + "/" + name,
                    new Run(name, point.run().date(), point.run().url()));
            originals.put(copy.id(), point);
            copies.add(copy);
        }
        return copies;
    }

    /** Short names of the baseline and the candidate: their dates, and their runs where the dates do not tell them apart. */
    public List<String> names() {
        List<String> dates = Stream.of(baseline, candidate)
                .flatMap(side -> Stream.ofNullable(side instanceof Snapshot.OfRun run ? run.date() : side.id()))
                .map(Object::toString)
                .distinct()
                .toList();
        return dates.size() == 2 ? dates : List.of(baseline.title(), candidate.title());
    }

    /** The points of one side of a group, with their own ids and runs. */
    public List<Point> measured(@Nullable Front side) {
        return Stream.ofNullable(side)
                .flatMap(front -> front.members().stream())
                .map(this::original)
                .toList();
    }

    public Point original(Sample sample) {
        return originals.getOrDefault(sample.point().id(), sample.point());
    }

    /** The two sides of one group alone, on the same axes. */
    public Analysis only(FrontChange change) {
        return new Analysis(
                analysis.view().withAxes(analysis.axes().x(), analysis.axes().y()),
                Stream.of(change.baseline(), change.candidate())
                        .flatMap(Stream::ofNullable)
                        .flatMap(front -> front.members().stream())
                        .map(Sample::point)
                        .toList());
    }
}
