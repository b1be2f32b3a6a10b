package org.sweepscope.views.explore;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.link.Links;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Figure;

/**
 * One consistent state of the screen, worked out off the JavaFX thread.
 *
 * @param counts for each facet, its values with the number of points that choosing one would give
 * @param rows the plotted points, those on the widest fronts first
 * @param evaluated whether any plotted point has an eval score
 */
record Shown(
        Loaded loaded,
        Figure figure,
        Map<Facet, Map<String, Integer>> counts,
        List<Sample> rows,
        MetricChoices choices,
        boolean evaluated) {
    static final List<Facet> FILTERED = List.of(
            Facet.PRECISION,
            Facet.GPU,
            Facet.FRAMEWORK,
            Facet.TOPOLOGY,
            Facet.GPUS,
            Facet.SPEC,
            Facet.OFFLOAD,
            Facet.RUN);

    static Shown of(Loaded loaded, Analysis analysis, ChartOptions options, Links links) {
        Map<Facet, Map<String, Integer>> counts = new EnumMap<>(Facet.class);
        FILTERED.forEach(facet -> counts.put(facet, analysis.counts(facet)));
        return new Shown(
                loaded,
                new Figure(analysis, options, links),
                counts,
                analysis.byStanding(),
                MetricChoices.of(loaded, analysis),
                !loaded.evals().isEmpty()
                        && analysis.plottedDeployments().stream()
                                .anyMatch(deployment ->
                                        !loaded.evals().of(deployment).isEmpty()));
    }

    /** The next state of the same points, which keeps whatever the change leaves as it is. */
    Shown next(View wanted, ChartOptions options, Links links) {
        return wanted.equals(view())
                ? new Shown(loaded, new Figure(analysis(), options, links), counts, rows, choices, evaluated)
                : of(loaded, analysis().with(wanted), options, links);
    }

    Analysis analysis() {
        return figure.analysis();
    }

    View view() {
        return analysis().view();
    }

    /** Names the widest front that the point is on. */
    String standing(Sample sample) {
        return switch (analysis().standing(sample)) {
            case OVERALL -> "Overall";
            case GPU -> Facet.GPU.labelOf(sample.point());
            case GROUP ->
                view().by().stream()
                        .filter(facet -> facet != Facet.GPU)
                        .map(facet -> facet.labelOf(sample.point()))
                        .collect(Collectors.joining(" "));
            case DOMINATED -> "";
        };
    }
}
