package org.sweepscope.views.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.DateSpan;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.View;

/**
 * The user's choices, taken along to another model or workload. A choice that would leave no point there is set aside and named,
 * and comes back with a benchmark that can follow it.
 */
final class Carried {
    /**
     * What the user asks for, whichever benchmark is open.
     *
     * @param allPrecisions the user has lifted the first view's filter on the precision
     */
    record Wish(View view, @Nullable Target target, boolean allPrecisions) {}

    /** With its axis, since another benchmark may have another default X, on which the value would mean something else. */
    record Target(Metric axis, double value) {}

    private Wish wish;
    private final List<String> setAside = new ArrayList<>();
    private Analysis fitted;

    /** Slow. */
    Carried(Wish wish, Loaded loaded) {
        this.wish = wish;
        View wanted = wish.view();
        fitted = Analysis.of(
                View.of(loaded.points().benchmark())
                        .withBy(wanted.by())
                        .withRuns(wanted.runs())
                        .withPrices(loaded.prices()),
                loaded.points());
        // A saved view's pinned day says nothing about another benchmark.
        DateSpan dates = wanted.dates().pinned() ? wanted.dates().withAsOf(null) : wanted.dates();
        if (dates.chosen() && !take(view().withDates(dates))) {
            setAside.add("results measured " + dates.describe());
        }
        wanted.filters().admitted().forEach(this::fitFilter);
        if (wanted.y() != null) {
            fitAxis("Y", wanted.y(), metric -> view().withAxes(view().x(), metric));
        }
        Target target = wish.target();
        Metric x = wanted.x() == null
                        && target != null
                        && !target.axis().equals(fitted.axes().x())
                ? target.axis()
                : wanted.x();
        if (x != null) {
            fitAxis("X", x, metric -> view().withAxes(metric, view().y()));
        }
        if (target != null && target() == null) {
            setAside.add("the target");
        }
        for (Limit limit : wanted.limits()) {
            if (!take(view().withLimits(Stream.concat(view().limits().stream(), Stream.of(limit))
                    .toList()))) {
                setAside.add("the limit " + limit.describe());
            }
        }
        if (!wish.allPrecisions()) {
            take(view().withFilters(view().filters().orElse(loaded.firstFilters())));
        }
    }

    private void fitFilter(Facet facet, Set<String> values) {
        List<String> present =
                values.stream().filter(fitted.offered(facet)::contains).toList();
        take(view().withFilters(view().filters().with(facet, present)));
        List<String> lost = values.stream()
                .filter(value -> !view().filters().values(facet).contains(value))
                .toList();
        setAside.addAll(Filters.NONE.with(facet, lost).describe());
    }

    /** Another statistic of the same quantity is nearer to the question than the default axis is. */
    private void fitAxis(String axis, Metric wanted, Function<Metric, View> on) {
        if (take(on.apply(wanted))) {
            return;
        }
        setAside.add(wanted.label() + " on " + axis);
        MetricChoices.of(fitted).quantities(wanted, false).stream()
                .filter(other -> sameQuantity(other, wanted))
                .findFirst()
                .ifPresent(other -> take(on.apply(other)));
    }

    /** Moves on to the view, unless it plots nothing. */
    private boolean take(View next) {
        Analysis tried = next.equals(view()) ? fitted : fitted.with(next);
        if (tried.samples().isEmpty()) {
            return false;
        }
        fitted = tried;
        return true;
    }

    private static boolean sameQuantity(@Nullable Metric one, @Nullable Metric other) {
        return one != null && other != null && Metrics.quantity(one).equals(Metrics.quantity(other));
    }

    View view() {
        return fitted.view();
    }

    @Nullable
    Double target() {
        Target target = wish.target();
        return target != null && sameQuantity(target.axis(), fitted.axes().x()) ? target.value() : null;
    }

    /** Empty where every choice holds. */
    String notice() {
        return setAside.isEmpty()
                ? ""
                : Names.benchmark(view().benchmark()) + " has no points for "
                        + (setAside.size() == 1 ? "this choice, which is" : "these choices, which are")
                        + " set aside until you go back: " + String.join("; ", setAside) + ".";
    }

    /** The filters, limits and dates that were set aside are not to come back. */
    void forgetFilters() {
        View cleared =
                wish.view().withFilters(Filters.NONE).withLimits(List.of()).withDates(DateSpan.ALWAYS);
        wish = new Wish(cleared, wish.target(), true);
    }

    /** The present choices, with the earlier wish for each part that the user has not changed since. */
    Wish resumed(Wish now) {
        View wanted = wish.view();
        View given = view();
        View present = now.view();
        Filters filters = present.filters();
        for (Facet facet : Facet.values()) {
            if (filters.values(facet).equals(given.filters().values(facet))) {
                filters = filters.with(facet, wanted.filters().values(facet));
            }
        }
        Stream<Limit> waiting = wanted.limits().stream()
                .filter(limit -> !given.limits().contains(limit))
                .filter(limit ->
                        present.limits().stream().noneMatch(own -> own.metric().equals(limit.metric())));
        boolean sameX = Objects.equals(present.x(), given.x());
        Target set = now.target();
        boolean sameTarget = sameX && Objects.equals(set == null ? null : Double.valueOf(set.value()), target());
        // A target that was set on a stand-in axis takes that axis along.
        boolean ownX = !sameX || (!sameTarget && set != null && !sameQuantity(wanted.x(), set.axis()));
        return new Wish(
                present.withFilters(filters)
                        .withAxes(
                                ownX ? present.x() : wanted.x(),
                                Objects.equals(present.y(), given.y()) ? wanted.y() : present.y())
                        .withLimits(Stream.concat(present.limits().stream(), waiting)
                                .toList())
                        .withDates(present.dates().equals(given.dates()) ? wanted.dates() : present.dates()),
                sameTarget ? wish.target() : set,
                present.filters().values(Facet.PRECISION).equals(given.filters().values(Facet.PRECISION))
                        ? wish.allPrecisions()
                        : now.allPrecisions());
    }
}
