package org.sweepscope.views.chart;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.FirstView;
import org.sweepscope.model.analysis.Front;

/** Picks as many fronts as a chart, or each of its panels, can tell apart. */
final class LeadingFronts {
    private static final int MAX_PANELS = 12;
    private static final int FRONTS_PER_PANEL = 4;

    private LeadingFronts() {}

    /** The fronts to draw, of those ranked. */
    static List<Front> of(List<Front> ranked, ChartOptions options) {
        Facet split = options.panels();
        if (split == null) {
            return ranked.stream()
                    .limit(options.allFronts() ? ranked.size() : FirstView.MAX_FRONTS)
                    .toList();
        }
        Map<String, Integer> counts = new HashMap<>();
        List<Front> drawn = new ArrayList<>();
        for (Front front : ranked) {
            String value = valueOf(front, split);
            boolean hasPanel = counts.size() < MAX_PANELS || counts.containsKey(value);
            if (hasPanel && (counts.merge(value, 1, Integer::sum) <= FRONTS_PER_PANEL || options.allFronts())) {
                drawn.add(front);
            }
        }
        return drawn;
    }

    static String valueOf(Front front, Facet facet) {
        return front.group().values().getOrDefault(facet, "");
    }
}
