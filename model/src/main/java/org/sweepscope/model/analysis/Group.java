package org.sweepscope.model.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;

/**
 * What the points that compete for one front have in common.
 *
 * @param dataset set only where the view holds several trace datasets
 */
public record Group(Map<Facet, String> values, @Nullable String dataset) {
    static Group of(Point point, List<Facet> by, boolean datasetsApart) {
        Map<Facet, String> values = new LinkedHashMap<>();
        by.forEach(facet -> values.put(facet, facet.of(point)));
        // Whoever tells topologies apart wants one deployment on each front, and an arm is another deployment.
        if (!point.deployment().variant().isEmpty() && (by.contains(Facet.TOPOLOGY) || by.contains(Facet.LAYOUT))) {
            values.put(Facet.VARIANT, Facet.VARIANT.of(point));
        }
        return new Group(
                Collections.unmodifiableMap(values),
                datasetsApart ? Objects.toString(point.dataset(), Deployment.UNKNOWN) : null);
    }

    /** "GB300 TP4"; empty for the group of everything. */
    public String label() {
        return label(facet -> true);
    }

    /** The label, or "Overall" where that is empty. */
    public String title() {
        return label().isEmpty() ? "Overall" : label();
    }

    /** Names the dataset, if any, and the chosen facets. */
    public String label(Predicate<Facet> chosen) {
        List<String> words = new ArrayList<>();
        values.forEach((facet, value) -> {
            if (chosen.test(facet)) {
                words.add(facet.label(value));
            }
        });
        if (dataset != null) {
            words.add(dataset.equals(Deployment.UNKNOWN) ? "(unknown dataset)" : "(" + SlashPaths.name(dataset) + ")");
        }
        return String.join(" ", words);
    }
}
