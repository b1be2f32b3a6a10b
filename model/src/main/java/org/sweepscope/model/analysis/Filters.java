package org.sweepscope.model.analysis;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;

/** The values that each facet admits. A facet that is not named admits every value. */
public record Filters(Map<Facet, Set<String>> admitted) {
    public static final Filters NONE = new Filters(Map.of());

    public Filters {
        Map<Facet, Set<String>> copy = new EnumMap<>(Facet.class);
        admitted.forEach((facet, values) -> {
            if (!values.isEmpty()) {
                copy.put(facet, Collections.unmodifiableSet(new TreeSet<>(values)));
            }
        });
        admitted = Collections.unmodifiableMap(copy);
    }

    public Set<String> values(Facet facet) {
        return admitted.getOrDefault(facet, Set.of());
    }

    public Filters with(Facet facet, Collection<String> values) {
        Map<Facet, Set<String>> changed = new HashMap<>(admitted);
        changed.put(facet, Set.copyOf(values));
        return new Filters(changed);
    }

    /** With the other's values for each facet that these filters leave open. */
    public Filters orElse(Filters other) {
        Map<Facet, Set<String>> both = new HashMap<>(other.admitted);
        both.putAll(admitted);
        return new Filters(both);
    }

    public Filters toggle(Facet facet, String value) {
        Set<String> values = new HashSet<>(values(facet));
        if (!values.remove(value)) {
            values.add(value);
        }
        return with(facet, values);
    }

    public boolean admits(Point point) {
        for (Map.Entry<Facet, Set<String>> filter : admitted.entrySet()) {
            if (!filter.getValue().contains(filter.getKey().of(point))) {
                return false;
            }
        }
        return true;
    }

    /** Whether it passes every filter but that on the run. */
    boolean admitsDeployment(Deployment deployment) {
        return admitted.keySet().stream()
                .allMatch(facet -> facet == Facet.RUN || values(facet).contains(facet.ofDeployment(deployment)));
    }

    /** Without the values that none of the points has. */
    public Filters within(List<Point> points) {
        Filters kept = this;
        for (Facet facet : admitted.keySet()) {
            kept = kept.with(
                    facet,
                    points.stream()
                            .map(facet::of)
                            .filter(values(facet)::contains)
                            .collect(Collectors.toSet()));
        }
        return kept;
    }

    /** Every value that the points have, with the number of them that pass the filters of the other facets. */
    public Map<String, Integer> counts(Facet facet, List<Point> points) {
        PointIndex index = new PointIndex(points);
        return index.admittedBy(with(facet, Set.of())).counts(facet, values(facet));
    }

    /** One phrase per filter: "GPU: B200, GB300". */
    public List<String> describe() {
        return admitted.keySet().stream()
                .map(facet -> facet.title() + ": "
                        + values(facet).stream()
                                .sorted(Names.NATURAL)
                                .map(facet::label)
                                .collect(Collectors.joining(", ")))
                .toList();
    }
}
