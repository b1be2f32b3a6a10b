package org.sweepscope.model.link;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.workspace.Row;

/** The gaps and the two ends of a front, and for each the best of the estimates that fall there. */
final class Openings {
    /** Neighbours leave a gap when they differ by this factor on one axis, and by {@link #GAP_ACROSS} on the other. */
    private static final double GAP = Math.log(1.5);

    private static final double GAP_ACROSS = Math.log(1.1);
    /** On one axis alone it takes more: along a flat stretch, each doubling of concurrency would be a gap. */
    private static final double FLAT_GAP = Math.log(3);
    /** A rerun may well differ by this much. */
    static final double NOISE = Math.log(1.02);

    private static final int MOST_GAPS = 3;

    /** The estimate that adds most to the front at one opening. */
    record Fill(Suggestion.Kind kind, Row row, Estimate estimate, String reason) {}

    /** Logarithms, signed so that more is better: distances are then ratios, whatever the units. */
    private record Place(double x, double y) {}

    private record Offer(Row row, Estimate estimate, double gain) {}

    private final Axes axes;
    /** The best X first. Opening {@code i} lies before point {@code i}, so the first and last are the ends. */
    private final List<Sample> points;

    private final List<Place> places;
    private final Map<Integer, Offer> offers = new HashMap<>();
    private final Set<Integer> reserved = new HashSet<>();

    Openings(Axes axes, Front front) {
        this.axes = axes;
        points = front.points().stream()
                .filter(sample -> sample.x() > 0 && sample.y() > 0)
                .sorted(Comparator.comparingDouble(sample -> -axes.x().better().merit(sample.x())))
                .toList();
        places = points.stream().map(sample -> place(sample.x(), sample.y())).toList();
    }

    /** "1P1D at 48". */
    static String name(Sample sample) {
        return sample.point().deployment().topology().family() + " at "
                + sample.point().conc();
    }

    /** The opening will be filled by a concurrency that is listed already. */
    void reserve(Estimate estimate) {
        place(estimate).map(this::opening).ifPresent(reserved::add);
    }

    void offer(Row row, Estimate estimate) {
        place(estimate).ifPresent(place -> {
            int opening = opening(place);
            offers.merge(
                    opening,
                    new Offer(row, estimate, gain(opening, place)),
                    (old, next) -> next.gain() > old.gain() ? next : old);
        });
    }

    /** The widest gaps that can be filled, then the ends. */
    List<Fill> best() {
        // The widest are chosen first, so that taking one does not bring up the next, without end.
        Stream<Integer> gaps = gaps().filter(gap -> reserved.contains(gap) || worthwhile(gap))
                .limit(MOST_GAPS)
                .sorted();
        return Stream.concat(gaps, Stream.of(0, places.size()))
                .filter(opening -> !reserved.contains(opening) && worthwhile(opening))
                .map(this::fill)
                .toList();
    }

    /** Sentences on the openings beside the entry's own points that no concurrency is expected to fill. */
    List<String> unfilled(Predicate<Sample> own) {
        Stream<String> gaps = gaps().limit(MOST_GAPS)
                .filter(gap -> !reserved.contains(gap)
                        && !worthwhile(gap)
                        && (own.test(points.get(gap - 1)) || own.test(points.get(gap))))
                .map(gap -> gap(gap) + " No concurrency of this entry is expected to land there.");
        Stream<String> ends = Stream.of(0, places.size())
                .filter(end -> !reserved.contains(end) && offers.containsKey(end) && !worthwhile(end))
                .map(end -> "The front has flattened at " + name(last(end)) + ": going on is expected to improve "
                        + metric(end).label() + " by less than 2%.");
        return Stream.concat(gaps, ends).toList();
    }

    private Stream<Integer> gaps() {
        return IntStream.range(1, places.size())
                .boxed()
                .filter(this::isWide)
                .sorted(Comparator.<Integer>comparingDouble(
                                gap -> step(gap).x() * step(gap).y())
                        .reversed());
    }

    private Place step(int gap) {
        return new Place(
                places.get(gap - 1).x() - places.get(gap).x(),
                places.get(gap).y() - places.get(gap - 1).y());
    }

    private boolean isWide(int gap) {
        Place step = step(gap);
        return Math.max(step.x(), step.y()) >= (Math.min(step.x(), step.y()) >= GAP_ACROSS ? GAP : FLAT_GAP);
    }

    private boolean isEnd(int opening) {
        return opening == 0 || opening == places.size();
    }

    private boolean worthwhile(int opening) {
        Offer offer = offers.get(opening);
        return offer != null && offer.gain() > (isEnd(opening) ? NOISE : 0);
    }

    private Fill fill(int opening) {
        Offer offer = Objects.requireNonNull(offers.get(opening));
        return isEnd(opening)
                ? new Fill(
                        Suggestion.Kind.OPEN_END,
                        offer.row(),
                        offer.estimate(),
                        "Open end: " + metric(opening).label() + " is still improving at " + name(last(opening)) + ".")
                : new Fill(Suggestion.Kind.GAP, offer.row(), offer.estimate(), gap(opening));
    }

    private String gap(int gap) {
        Sample before = points.get(gap - 1);
        Sample after = points.get(gap);
        return "Gap between %s (%s) and %s (%s)."
                .formatted(
                        name(before),
                        axes.x().format(before.x()),
                        name(after),
                        axes.x().format(after.x()));
    }

    private Sample last(int end) {
        return points.get(Math.max(0, end - 1));
    }

    private Metric metric(int end) {
        return end == 0 ? axes.x() : axes.y();
    }

    private int opening(Place place) {
        return (int) places.stream().filter(each -> each.x() >= place.x()).count();
    }

    /** How far past an end; in a gap, the area that the staircase would gain. Not above 0 for a dominated place. */
    private double gain(int opening, Place place) {
        if (opening == 0) {
            return place.x() - places.get(0).x();
        }
        double rise = place.y() - places.get(opening - 1).y();
        return opening == places.size()
                ? rise
                : rise * (place.x() - places.get(opening).x());
    }

    private Optional<Place> place(Estimate estimate) {
        double x = estimate.on(axes.x()).orElse(0);
        double y = estimate.on(axes.y()).orElse(0);
        return x > 0 && y > 0 && !places.isEmpty() ? Optional.of(place(x, y)) : Optional.empty();
    }

    private Place place(double x, double y) {
        return new Place(axes.x().better().merit(Math.log(x)), axes.y().better().merit(Math.log(y)));
    }
}
