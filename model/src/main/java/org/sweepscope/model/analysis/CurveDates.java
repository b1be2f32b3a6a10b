package org.sweepscope.model.analysis;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.points.Recency;

/** When each curve was measured, so that what was published on a day is found without going through all days before it. */
public final class CurveDates {
    private record Series(List<Object> curve, @Nullable String dataset) {}

    private record Sweep(List<Object> curve, Object origin) {}

    private final List<Point> points;
    private final Map<Series, NavigableMap<LocalDate, Set<Sweep>>> measured = new HashMap<>();
    private final Map<Sweep, List<Integer>> positions = new HashMap<>();

    /** All must be of one benchmark. */
    public CurveDates(List<Point> points) {
        this.points = List.copyOf(points);
        for (int i = 0; i < this.points.size(); i++) {
            Point point = this.points.get(i);
            LocalDate date = point.run().date();
            if (date != null) {
                Sweep sweep = new Sweep(Recency.curve(point), Recency.origin(point));
                positions.computeIfAbsent(sweep, unseen -> new ArrayList<>()).add(i);
                measured.computeIfAbsent(new Series(sweep.curve(), point.dataset()), unseen -> new TreeMap<>())
                        .computeIfAbsent(date, unseen -> new HashSet<>())
                        .add(sweep);
            }
        }
    }

    /** The points of each run that was the last up to that day to measure a curve on some dataset, in their given order. */
    public List<Point> contenders(LocalDate day) {
        return measured.values().stream()
                .flatMap(dates -> Stream.ofNullable(dates.floorEntry(day)))
                .flatMap(last -> last.getValue().stream())
                .distinct()
                .flatMap(sweep -> positions.getOrDefault(sweep, List.of()).stream())
                .sorted()
                .map(points::get)
                .toList();
    }
}
