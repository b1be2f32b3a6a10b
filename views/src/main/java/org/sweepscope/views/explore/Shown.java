package org.sweepscope.views.explore;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
 */
record Shown(
        Loaded loaded,
        Figure figure,
        Map<Facet, Map<String, Integer>> counts,
        List<Sample> rows,
        MetricChoices choices) {
    static final List<Facet> FILTERED = List.of(
            Facet.PRECISION,
            Facet.GPU,
            Facet.FRAMEWORK,
            Facet.TOPOLOGY,
            Facet.GPUS,
            Facet.SPEC,
            Facet.OFFLOAD,
            Facet.RUN);

    static Shown of(Loaded loaded, View view, ChartOptions options, Links links) {
        Analysis analysis = new Analysis(view, loaded.points());
        Map<Facet, Map<String, Integer>> counts = new EnumMap<>(Facet.class);
        FILTERED.forEach(facet -> counts.put(facet, view.filters().counts(facet, analysis.candidates())));
        Map<Analysis.Standing, List<Sample>> byStanding = analysis.samples().stream()
                .collect(Collectors.groupingBy(analysis::standing, TreeMap::new, Collectors.toList()));
        return new Shown(
                loaded,
                new Figure(analysis, options, links),
                counts,
                byStanding.values().stream().flatMap(List::stream).toList(),
                MetricChoices.of(loaded, analysis));
    }

    Shown redrawn(ChartOptions options, Links links) {
        return new Shown(loaded, new Figure(analysis(), options, links), counts, rows, choices);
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
