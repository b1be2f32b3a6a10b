package org.sweepscope.model.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Point;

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
    private final List<Point> own;
    private final List<Point> candidates;
    private final List<Sample> samples;
    private final Map<String, List<Sample>> datasets;
    private final LeftOut leftOut;
    private final long lostToNewerCurves;
    private final List<Front> fronts;
    private final List<Front> gpuFronts;
    private final List<Front> overallFronts;
    private final Map<Sample, Standing> standings = new HashMap<>();

    /** {@code points} are those of the view's benchmark, from all runs; any others are ignored. */
    public Analysis(View view, List<Point> points) {
        this.view = view;
        own = points.stream()
                .filter(point -> point.workload().equals(view.benchmark().workload())
                        && point.deployment().model().equals(view.benchmark().model()))
                .toList();
        candidates = view.runs().select(own);
        List<Point> admitted =
                candidates.stream().filter(view.filters()::admits).toList();
        axes = Axes.choose(view, admitted);

        List<Sample> placed = new ArrayList<>();
        int withoutX = 0;
        int withoutY = 0;
        int beyondLimit = 0;
        int withoutLimited = 0;
        for (Point point : admitted) {
            OptionalDouble x = axes.x().of(point);
            OptionalDouble y = axes.y().of(point);
            if (x.isEmpty()) {
                withoutX++;
            } else if (y.isEmpty()) {
                withoutY++;
            } else if (view.limits().stream()
                    .anyMatch(limit -> limit.metric().of(point).isEmpty())) {
                withoutLimited++;
            } else if (!view.limits().stream().allMatch(limit -> limit.admits(point))) {
                beyondLimit++;
            } else {
                placed.add(new Sample(point, x.getAsDouble(), y.getAsDouble()));
            }
        }
        placed.sort(Comparator.comparingDouble(Sample::x));
        samples = List.copyOf(placed);
        leftOut = new LeftOut(
                own.size() - candidates.size(),
                candidates.size() - admitted.size(),
                withoutX,
                withoutY,
                beyondLimit,
                withoutLimited);
        lostToNewerCurves = view.runs() == Runs.PUBLISHED ? lost() : 0;

        datasets = Datasets.split(samples, sample -> sample.point().dataset());
        fronts = frontsBy(view.by());
        gpuFronts = frontsBy(List.of(Facet.GPU));
        overallFronts = frontsBy(List.of());
        rank(fronts, Standing.GROUP);
        rank(gpuFronts, Standing.GPU);
        rank(overallFronts, Standing.OVERALL);
    }

    /** The points that nothing measured again, and that a narrower rerun of their curve hides all the same. */
    private long lost() {
        Set<String> kept = candidates.stream().map(Point::id).collect(Collectors.toSet());
        return Runs.LATEST.select(own).stream()
                .filter(point -> !kept.contains(point.id()) && view.filters().admits(point))
                .count();
    }

    private List<Front> frontsBy(List<Facet> by) {
        Map<String, List<Front>> byLabel = new TreeMap<>(Names.NATURAL);
        datasets.forEach((dataset, comparable) -> {
            Map<Map<Facet, String>, List<Sample>> groups = new LinkedHashMap<>();
            for (Sample sample : comparable) {
                Map<Facet, String> values = new LinkedHashMap<>();
                by.forEach(facet -> values.put(facet, facet.of(sample.point())));
                groups.computeIfAbsent(values, key -> new ArrayList<>()).add(sample);
            }
            groups.forEach((values, members) -> {
                Group group = new Group(
                        Collections.unmodifiableMap(values), dataset.equals(Datasets.POOLED) ? null : dataset);
                byLabel.computeIfAbsent(group.label(), key -> new ArrayList<>())
                        .add(Front.of(
                                group, members, axes.x().better(), axes.y().better()));
            });
        });
        return byLabel.values().stream().flatMap(List::stream).toList();
    }

    private void rank(List<Front> ranked, Standing standing) {
        ranked.forEach(front -> front.points().forEach(sample -> standings.put(sample, standing)));
    }

    /** The same view with fronts that never span two values of {@code facet}. */
    public Analysis splitBy(Facet facet) {
        return view.by().contains(facet)
                ? this
                : new Analysis(
                        view.withBy(Stream.concat(view.by().stream(), Stream.of(facet))
                                .sorted()
                                .toList()),
                        own);
    }

    public View view() {
        return view;
    }

    public Axes axes() {
        return axes;
    }

    /** The points of the chosen runs, before any filter. */
    public List<Point> candidates() {
        return candidates;
    }

    /** The plotted points, by rising X. */
    public List<Sample> samples() {
        return samples;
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

    private static List<String> words(String name) {
        return Arrays.stream(name.strip().toLowerCase(Locale.ROOT).split("[\\s,/]+", -1))
                .toList();
    }

    public Standing standing(Sample sample) {
        return standings.getOrDefault(sample, Standing.DOMINATED);
    }

    public boolean synthetic() {
        return samples.stream().anyMatch(sample -> sample.point().synthetic());
    }

    /** Whole sentences that a reader of the fronts must see. */
    public List<String> notices() {
        List<String> notices = new ArrayList<>(axes.notices());
        if (!view.limits().isEmpty()) {
            notices.add("Only points with "
                    + Words.list(view.limits().stream().map(Limit::describe).toList()) + " count.");
        }
        if (lostToNewerCurves > 0) {
            notices.add("Newer runs replace whole curves, which hides " + Words.count(lostToNewerCurves, "point")
                    + " that no run measured again; the latest of each point would keep them.");
        }
        long corrected = samples.stream()
                .filter(sample -> sample.point().correction() != null)
                .count();
        if (corrected > 0) {
            notices.add(
                    "Labels or GPU counts were corrected after the import in " + Words.count(corrected, "point") + ".");
        }
        if (datasets.size() > 1) {
            notices.add("These points come from different trace datasets, which are not comparable and have separate"
                    + " fronts: " + Words.list(datasets.keySet()) + ".");
        }
        return notices;
    }
}
