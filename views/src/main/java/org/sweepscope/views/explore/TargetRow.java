package org.sweepscope.views.explore;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Direction;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.noise.TargetGap;
import org.sweepscope.views.chart.Figure;

/** One front at the SLO line, as the table words it. {@code base} is the baseline at the same line. */
record TargetRow(Metric y, TargetValue at, @Nullable TargetValue base, TargetGap gap, TargetGap measuredGap) {
    /** The best value first. Each GPU's overall front is listed too where the fronts are finer than that. It may read the database. */
    static List<TargetRow> of(Figure figure) {
        Double target = figure.options().target();
        if (target == null) {
            return List.of();
        }
        Analysis analysis = figure.analysis();
        Axes axes = analysis.axes();
        TargetValue base = analysis.baselineAt(figure.options().baseline(), target);
        Comparator<Double> bestFirst =
                axes.y().better() == Direction.LOWER ? Comparator.naturalOrder() : Comparator.reverseOrder();
        return (figure.summarised() ? figure.fronts() : fronts(analysis))
                .stream()
                        .map(front -> TargetValue.of(axes, front, target))
                        .map(at -> new TargetRow(
                                axes.y(),
                                at,
                                base,
                                TargetGap.of(figure.noise(), axes.y(), at, base),
                                TargetGap.measured(figure.noise(), axes.y(), at, base)))
                        .sorted(Comparator.comparing(row -> row.at().value(), Comparator.nullsLast(bestFirst)))
                        .toList();
    }

    static List<Front> fronts(Analysis analysis) {
        List<Front> perGpu = analysis.view().by().contains(Facet.GPU) ? analysis.gpuFronts() : List.of();
        return Stream.concat(perGpu.stream(), analysis.fronts().stream())
                .distinct()
                .toList();
    }

    String name(View view) {
        Group group = at.front().group();
        return group.title()
                + (!group.label().isEmpty() && group.values().size() < view.by().size() ? " overall" : "");
    }

    String value() {
        return at.value() == null ? "–" : y.number(at.value());
    }

    String kind() {
        return switch (at.kind()) {
            case INTERPOLATED -> "Interpolated";
            case MEASURED -> "Measured";
            case CLAMPED -> "End of the front";
            case UNREACHABLE -> "Out of reach";
        };
    }

    String percent() {
        return percent(gap);
    }

    String measuredPercent() {
        return percent(measuredGap);
    }

    private String percent(TargetGap change) {
        if (base != null && base.front().group().equals(at.front().group())) {
            return "Baseline";
        }
        return change.text();
    }

    String measured() {
        return at.measured() == null ? "–" : y.number(at.measured().y());
    }

    String place(Metric x) {
        Sample best = at.measured();
        return best == null
                ? ""
                : x.format(best.x()) + ", " + Facet.TOPOLOGY.labelOf(best.point()) + ", c"
                        + best.point().conc();
    }
}
