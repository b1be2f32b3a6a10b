package org.sweepscope.views.explore;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.LeftOut;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.link.Links;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Figure;

/**
 * One consistent state of the screen, worked out off the JavaFX thread.
 *
 * @param counts for each facet, its values with the number of points that choosing one would give
 * @param rows the plotted points, those on the widest fronts first
 * @param evaluated whether any plotted point has an eval score
 * @param targets each front at the SLO line
 */
record Shown(
        Loaded loaded,
        Figure figure,
        Map<Facet, Map<String, Integer>> counts,
        List<Sample> rows,
        MetricChoices choices,
        boolean evaluated,
        List<TargetRow> targets) {
    static final List<Facet> FILTERED = List.of(
            Facet.PRECISION,
            Facet.VENDOR,
            Facet.GPU,
            Facet.FRAMEWORK,
            Facet.TOPOLOGY,
            Facet.GPUS,
            Facet.SPEC,
            Facet.OFFLOAD,
            Facet.VARIANT,
            Facet.RUN);

    static Shown of(Loaded loaded, Analysis analysis, ChartOptions options, Links links, ConfigHistory history) {
        return of(
                loaded,
                analysis,
                new Figure(analysis, options, links, noise(loaded, history)),
                MetricChoices.of(analysis));
    }

    private static Noise noise(Loaded loaded, ConfigHistory history) {
        return history.noise(loaded.points());
    }

    private static Shown of(Loaded loaded, Analysis analysis, Figure figure, MetricChoices choices) {
        Map<Facet, Map<String, Integer>> counts = new EnumMap<>(Facet.class);
        FILTERED.forEach(facet -> counts.put(facet, analysis.counts(facet)));
        return new Shown(
                loaded,
                figure,
                counts,
                analysis.byStanding(),
                choices,
                !loaded.evals().isEmpty()
                        && analysis.plottedDeployments().stream()
                                .anyMatch(deployment ->
                                        !loaded.evals().of(deployment).isEmpty()),
                TargetRow.of(figure));
    }

    /** The next state of the same points, which keeps whatever the change leaves as it is. */
    Shown next(View wanted, ChartOptions options, Links links, ConfigHistory history) {
        // Other links may be those of another checkout, which knows other images.
        Noise noise = links.equals(figure.links()) ? figure.noise() : noise(loaded, history);
        if (wanted.equals(view())) {
            Figure redrawn = new Figure(analysis(), options, links, noise);
            return new Shown(loaded, redrawn, counts, rows, choices, evaluated, TargetRow.of(redrawn));
        }
        Analysis next = analysis().with(wanted);
        return of(
                loaded,
                next,
                new Figure(next, options, links, noise),
                wanted.runs() == view().runs()
                                && wanted.dates().equals(view().dates())
                                && wanted.prices().equals(view().prices())
                        ? choices.after(next)
                        : MetricChoices.of(next));
    }

    Analysis analysis() {
        return figure.analysis();
    }

    View view() {
        return analysis().view();
    }

    /** What to change where no point is plotted. */
    String whyEmpty() {
        LeftOut leftOut = analysis().leftOut();
        if (analysis().candidates().isEmpty()) {
            return "No result was measured on these days. Widen or clear the dates.";
        }
        if (leftOut.beyondLimit() + leftOut.withoutLimited() > 0) {
            return "No point is within the limits. Lift one of them.";
        }
        return leftOut.withoutMetric() > 0
                ? "No point has both of these metrics. Choose another for one of the axes."
                : "No point passes these filters. Clear one of them.";
    }

    /** Names the widest front that the point is on. */
    String standing(Sample sample) {
        return switch (analysis().standing(sample)) {
            case OVERALL -> "Overall";
            case GPU -> Facet.GPU.labelOf(sample.point());
            case GROUP ->
                analysis().groupOf(sample, view().by()).values().keySet().stream()
                        .filter(facet -> facet != Facet.GPU)
                        .map(facet -> facet.labelOf(sample.point()))
                        .collect(Collectors.joining(" "));
            case DOMINATED -> "";
        };
    }
}
