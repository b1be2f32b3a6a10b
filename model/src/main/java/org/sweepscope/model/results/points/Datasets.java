package org.sweepscope.model.results.points;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Deployment;

/** Keeps results of different trace datasets apart. */
public final class Datasets {
    /** The key of the only part, when nothing has to be kept apart. */
    public static final String POOLED = "";

    private Datasets() {}

    /** An item that names no dataset may join the only known one. Among several, it cannot be placed. */
    public static <T> Map<String, List<T>> split(List<T> items, Function<T, @Nullable String> dataset) {
        if (items.stream().map(dataset).filter(Objects::nonNull).distinct().count() < 2) {
            return Map.of(POOLED, items);
        }
        return items.stream()
                .collect(Collectors.groupingBy(
                        item -> Objects.toString(dataset.apply(item), Deployment.UNKNOWN),
                        TreeMap::new,
                        Collectors.toList()));
    }
}
