package org.sweepscope.views.export;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;

/** Which chart is drawn of a view, with what that chart needs besides the view and its target. */
@Internal
public sealed interface FigureKind {
    /** Whether it uses the price table whatever is on the view's axes, as a ranking does for its fleets. */
    default boolean needsPrices() {
        return this instanceof Ranking ranking && ranking.users() != null;
    }

    /** Explore's chart. */
    record Fronts() implements FigureKind {}

    /**
     * One front before and after. Each side is named as the {@code compare} command takes it.
     *
     * @param front its label; null for the one that changed most
     */
    record Comparison(String before, String after, @Nullable String front) implements FigureKind {}

    /** The value at the target over time, with its jumps and steps of at least this many percent. */
    record History(double threshold) implements FigureKind {}

    /**
     * The changes between consecutive runs of at least this many percent.
     *
     * @param allModels whether it covers other models than the view's; likewise {@code allWorkloads}
     */
    record Steps(double threshold, boolean allModels, boolean allWorkloads) implements FigureKind {}

    /**
     * The values at the target, best first.
     *
     * @param users how many to size a fleet for, or null
     * @param matrix whether every model is shown, by GPU
     */
    record Ranking(@Nullable Integer users, boolean matrix) implements FigureKind {}

    /**
     * One of the Point screen's plots.
     *
     * @param points their ids
     */
    record PointPlot(List<String> points, String plot) implements FigureKind {}
}
