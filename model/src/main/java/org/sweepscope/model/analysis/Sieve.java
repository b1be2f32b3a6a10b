package org.sweepscope.model.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sweepscope.model.core.Words;

/** The points that pass a view's filters, narrowed step by step to those that it plots. */
final class Sieve {
    private final View view;
    private final Axes axes;
    private final Subset admitted;
    private final Subset withX;
    private final Subset withBoth;
    /** Those for which each limit can be decided. */
    private final Subset decided;

    private final Subset plotted;

    Sieve(PointIndex index, View view, Axes axes) {
        this.view = view;
        this.axes = axes;
        admitted = index.admittedBy(view.filters());
        withX = admitted.having(axes.x(), view.prices());
        withBoth = withX.having(axes.y(), view.prices());
        Subset known = withBoth;
        for (Limit limit : view.limits()) {
            MetricColumn own = index.metric(limit.metric(), view.prices());
            if (!own.complete()) {
                MetricColumn witness = index.metric(limit.witness(), view.prices());
                known = known.where(row -> own.has(row) || (witness.has(row) && limit.admits(witness.at(row))));
            }
        }
        decided = known;
        Subset within = known;
        for (Limit limit : view.limits()) {
            MetricColumn own = index.metric(limit.metric(), view.prices());
            within = within.where(row -> !own.has(row) || limit.admits(own.at(row)));
        }
        plotted = within;
    }

    Subset plotted() {
        return plotted;
    }

    LeftOut leftOut(Candidates candidates) {
        return new LeftOut(
                candidates.superseded(),
                candidates.index().points().size() - admitted.size(),
                admitted.size() - withX.size(),
                withX.size() - withBoth.size(),
                decided.size() - plotted.size(),
                withBoth.size() - decided.size());
    }

    /** States the limits, and names each GPU that has no point left, with the reason. */
    List<String> notices() {
        List<String> notices = new ArrayList<>();
        nameLost(notices, admitted, withX, axes.x());
        nameLost(notices, withX, withBoth, axes.y());
        if (view.limits().isEmpty()) {
            return notices;
        }
        notices.add("Only points with "
                + Words.list(view.limits().stream().map(Limit::describe).toList()) + " count.");
        for (Limit limit : view.limits()) {
            int proven = plotted.size()
                    - plotted.having(limit.metric(), view.prices()).size();
            if (proven > 0) {
                notices.add("For " + Words.count(proven, "point") + " without "
                        + limit.metric().label() + ", a higher percentile is within the limit.");
            }
        }
        lost(decided, plotted).ifPresent(gpus -> notices.add("The limit leaves out all points of " + gpus + "."));
        lost(withBoth, decided)
                .ifPresent(gpus ->
                        notices.add("All points of " + gpus + " are left out, as they lack the limited metric."));
        return notices;
    }

    /** The notice of a priced metric names the GPUs that have no price itself. */
    private void nameLost(List<String> notices, Subset before, Subset after, Metric metric) {
        if (!plotted.isEmpty() && PricedMetric.of(metric.id()).isEmpty()) {
            lost(before, after)
                    .ifPresent(gpus -> notices.add(
                            "All points of " + gpus + " are left out, as they lack " + metric.label() + "."));
        }
    }

    /** The GPUs that one step removes whole, as a list in words. */
    private static Optional<String> lost(Subset before, Subset after) {
        if (before.size() == after.size()) {
            return Optional.empty();
        }
        Set<String> kept = after.values(Facet.GPU);
        List<String> gone = before.values(Facet.GPU).stream()
                .filter(gpu -> !kept.contains(gpu))
                .sorted(Names.NATURAL)
                .map(Facet.GPU::label)
                .toList();
        return gone.isEmpty() ? Optional.empty() : Optional.of(Words.list(gone));
    }
}
