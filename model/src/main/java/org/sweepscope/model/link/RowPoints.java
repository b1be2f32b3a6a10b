package org.sweepscope.model.link;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.results.Point;

/**
 * What was measured of one row.
 *
 * @param concurrencies those that the row lists
 * @param points of all runs, at the listed concurrencies
 * @param unlisted of all runs: the row's deployment at concurrencies that no row lists
 */
public record RowPoints(List<Integer> concurrencies, List<Point> points, List<Point> unlisted) {
    /** The newest measurement; several where nothing orders them. */
    public List<Point> latest(int conc) {
        return Runs.newest((concurrencies.contains(conc) ? points : unlisted)
                .stream().filter(point -> point.conc() == conc).toList());
    }

    /** The newest measurement of each listed concurrency. */
    public List<Point> latest() {
        return concurrencies.stream()
                .distinct()
                .flatMap(conc -> latest(conc).stream())
                .toList();
    }

    /** The newest measurement of each concurrency that is not listed. */
    public List<Point> latestUnlisted() {
        return unlisted.stream()
                .map(Point::conc)
                .distinct()
                .sorted()
                .flatMap(conc -> latest(conc).stream())
                .toList();
    }

    public List<Integer> neverMeasured() {
        Set<Integer> measured = points.stream().map(Point::conc).collect(Collectors.toSet());
        return concurrencies.stream()
                .distinct()
                .filter(conc -> !measured.contains(conc))
                .toList();
    }
}
