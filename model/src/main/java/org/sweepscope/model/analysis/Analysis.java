package org.sweepscope.model.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.points.Datasets;

/** The answer to a view: its fronts, and an account of every point that is not on the chart. */
public final class Analysis {
    /** The widest front that a point is on. */
    public enum Standing {
        OVERALL,
        GPU,
        GROUP,
        DOMINATED
    }

    private final View view;
    private final Axes axes;
    private final Candidates candidates;
    /** The candidates by rising X. */
    private final PointIndex index;

    private final Subset admitted;
    private final Sieve sieve;
    private final Subset plotted;
    private final Samples samples;
    private final Set<String> datasets;
    private final LeftOut leftOut;
    private final long lostToNewerCurves;
    private final List<Front> fronts;
    private final List<Front> gpuFronts;
    private final List<Front> overallFronts;
    private final Map<Sample, Standing> standings = new HashMap<>();

    /** {@code points} are those of the view's benchmark, from all runs; any others are ignored. */
    public Analysis(View view, List<Point> points) {
        this(view, new Candidates(BenchmarkPoints.among(points, view.benchmark()), view));
    }

    /** Reads only the points that the view's choice of runs lets count. */
    public static Analysis of(View view, BenchmarkPoints points) {
        return new Analysis(view, new Candidates(points, view));
    }

    private Analysis(View view, Candidates candidates) {
        this.view = view;
        this.candidates = candidates;
        admitted = candidates.index().admittedBy(view.filters());
        axes = Axes.choose(view, admitted);
        index = candidates.index().sortedBy(axes.x(), view.prices());

        sieve = new Sieve(index, view, axes);
        plotted = sieve.plotted();
        samples = plotted.samples(axes, view.prices());
        leftOut = sieve.leftOut(candidates);
        lostToNewerCurves = view.runs() == Runs.PUBLISHED
                ? candidates.lost().admittedBy(view.filters()).size()
                : 0;
        datasets = Datasets.split(List.copyOf(plotted.values(index.datasets())), name -> name.orElse(null))
                .keySet();
        fronts = frontsBy(view.by());
        gpuFronts = frontsBy(List.of(Facet.GPU));
        overallFronts = frontsBy(List.of());
        rank(fronts, Standing.GROUP);
        rank(gpuFronts, Standing.GPU);
        rank(overallFronts, Standing.OVERALL);
    }

    private List<Front> frontsBy(List<Facet> by) {
        Map<String, List<Front>> byLabel = new TreeMap<>(Names.NATURAL);
        samples.split(index.groups(by, datasets.size() > 1)).entrySet().stream()
                .map(group -> axes.followsSweep()
                        ? Front.bestAtEachX(
                                group.getKey(), group.getValue(), axes.y().better())
                        : Front.of(
                                group.getKey(),
                                group.getValue(),
                                axes.x().better(),
                                axes.y().better()))
                .sorted(Comparator.comparing(
                        front -> Objects.toString(front.group().dataset(), Datasets.POOLED)))
                .forEachOrdered(front -> byLabel.computeIfAbsent(front.group().label(), key -> new ArrayList<>())
                        .add(front));
        return byLabel.values().stream().flatMap(List::stream).toList();
    }

    private void rank(List<Front> ranked, Standing standing) {
        ranked.forEach(front -> front.points().forEach(sample -> standings.put(sample, standing)));
    }

    /** The same view with fronts that never span two values of {@code facet}. */
    public Analysis splitBy(Facet facet) {
        return view.by().contains(facet)
                ? this
                : with(view.withBy(Stream.concat(view.by().stream(), Stream.of(facet))
                        .sorted()
                        .toList()));
    }

    /** Another view of the same points. Far quicker than starting anew while benchmark and choice of runs stay. */
    public Analysis with(View other) {
        return new Analysis(other, candidates.serving(other));
    }

    public View view() {
        return view;
    }

    public Axes axes() {
        return axes;
    }

    /** The benchmark's points from all runs. They may have to be read first. */
    public List<Point> allRuns() {
        return points().all();
    }

    public BenchmarkPoints points() {
        return candidates.points();
    }

    /** The points of the chosen runs, before any filter. */
    public List<Point> candidates() {
        return candidates.index().points();
    }

    /** The candidates that pass the filters, plotted or not. */
    public List<Point> admitted() {
        return admitted;
    }

    /** Where the {@link #admitted} points stand among the {@link #candidates}. */
    public BitSet admittedPlaces() {
        return admitted.rows();
    }

    /** Every value that a candidate has or the filter names, with the number of candidates that choosing it would admit. */
    public Map<String, Integer> counts(Facet facet) {
        Filters filters = view.filters();
        Subset others = filters.values(facet).isEmpty()
                ? admitted
                : candidates.index().admittedBy(filters.with(facet, Set.of()));
        return others.counts(facet, filters.values(facet));
    }

    public Set<Deployment> plottedDeployments() {
        return plotted.values(index.deployments());
    }

    /** The facet's values among the candidates. */
    public Set<String> offered(Facet facet) {
        return Set.copyOf(index.facet(facet).values());
    }

    /** The groups among the candidates, each with its number of points. No filter, limit or axis changes them. */
    public Map<Group, Integer> offeredGroups() {
        return index.admittedBy(Filters.NONE).counts(index.groups(view.by(), datasets.size() > 1));
    }

    /** How many fronts there would be with no filter on this facet. */
    public int frontsWithout(Facet facet) {
        if (view.filters().values(facet).isEmpty()) {
            return fronts.size();
        }
        View wider = view.withFilters(view.filters().with(facet, Set.of()));
        return new Sieve(index, wider, axes)
                .plotted()
                .values(index.groups(view.by(), datasets.size() > 1))
                .size();
    }

    /** The facet's values among the plotted points. */
    public Set<String> plotted(Facet facet) {
        return plotted.values(facet);
    }

    /** The plotted points, by rising X. */
    public Samples samples() {
        return samples;
    }

    /** The plotted points of the deployments that pass the test, by rising X. The test sees each deployment once. */
    public List<Sample> samplesOf(Predicate<Deployment> test) {
        return plotted.where(index.deployments().rowsWhere(test)).samples(axes, view.prices());
    }

    /** The plotted points of each of the facet's values, by rising X. */
    public Map<String, Samples> samplesBy(Facet facet) {
        return samples.split(index.facet(facet));
    }

    /** The plotted points, those on the widest fronts first, and then by rising X. */
    public List<Sample> byStanding() {
        // Nearly all are dominated, and only those that share an X with a front need a look.
        Set<Integer> positions = new TreeSet<>();
        for (double x :
                standings.keySet().stream().mapToDouble(Sample::x).distinct().toArray()) {
            for (int i = samples.countBelow(x); i < samples.size() && samples.x(i) == x; i++) {
                positions.add(i);
            }
        }
        Map<Standing, List<Integer>> leading = positions.stream()
                .collect(Collectors.groupingBy(i -> standing(samples.get(i)), TreeMap::new, Collectors.toList()));
        leading.remove(Standing.DOMINATED);
        return samples.ledBy(leading.values().stream().flatMap(List::stream).toList());
    }

    /** The group in which the point competes, where fronts are taken by these facets. */
    public Group groupOf(Sample sample, List<Facet> by) {
        return Group.of(sample.point(), by, datasets.size() > 1);
    }

    public LeftOut leftOut() {
        return leftOut;
    }

    /** One front for each group of {@link View#by()}. */
    public List<Front> fronts() {
        return fronts;
    }

    /** Each GPU's overall front, across its topologies. */
    public List<Front> gpuFronts() {
        return gpuFronts;
    }

    /** The front of everything plotted; one for each trace dataset. */
    public List<Front> overallFronts() {
        return overallFronts;
    }

    /** The front, or else a GPU's overall front, with this label or these values: "GB300 TP4", "gb300,tp4". */
    public Optional<Front> front(String name) {
        List<String> wanted = words(name);
        return Stream.concat(fronts.stream(), gpuFronts.stream())
                .filter(front -> wanted.equals(words(front.group().label()))
                        || (front.group().dataset() == null
                                && wanted.equals(words(
                                        String.join(" ", front.group().values().values())))))
                .findFirst();
    }

    /** The value at the target of the {@link #front} of this name; null where there is no such name or front. */
    public @Nullable TargetValue baselineAt(@Nullable String name, double target) {
        return Optional.ofNullable(name)
                .flatMap(this::front)
                .map(front -> TargetValue.of(axes, front, target))
                .orElse(null);
    }

    private static List<String> words(String name) {
        return Arrays.stream(name.strip().toLowerCase(Locale.ROOT).split("[\\s,/]+", -1))
                .toList();
    }

    public Standing standing(Sample sample) {
        return standings.getOrDefault(sample, Standing.DOMINATED);
    }

    public boolean synthetic() {
        return plotted.any(Trait.SYNTHETIC);
    }

    /** Whole sentences that a reader of the fronts must see. */
    public List<String> notices() {
        List<String> notices = new ArrayList<>(axes.notices());
        notices.addAll(sieve.notices());
        if (view.dates().chosen()) {
            long undated = points().undatedLeftOut(view.filters(), view.dates());
            notices.add("Only results measured " + view.dates().describe() + " count"
                    + (undated == 0 ? "." : ", which leaves out " + Words.count(undated, "point") + " with no date."));
        }
        if (lostToNewerCurves > 0) {
            notices.add("Newer runs replace whole curves, which hides " + Words.count(lostToNewerCurves, "point")
                    + " that no run measured again; the latest of each point would keep them.");
        }
        int corrected = plotted.count(Trait.CORRECTED);
        if (corrected > 0) {
            notices.add(
                    "Labels or GPU counts were corrected after the import in " + Words.count(corrected, "point") + ".");
        }
        int named = plotted.count(Trait.GPUS_FROM_NAME);
        if (named > 0) {
            notices.add("The GPU count of " + Words.count(named, "point") + " comes only from a file or folder name.");
        }
        if (datasets.size() > 1) {
            notices.add("These points come from different trace datasets, which are not comparable and have separate"
                    + " fronts: " + Words.list(datasets) + ".");
        }
        return notices;
    }
}
