package org.sweepscope.model.link;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;

/**
 * One entry's own front on one benchmark, and the points that a change adds to its sweep or drops from it.
 *
 * @param before the newest points of what the entry listed before the change
 * @param after likewise, of what it lists now
 */
@Internal
public record DraftFront(Benchmark benchmark, Analysis before, Analysis after, List<Job> added, List<Job> dropped) {
    /**
     * One concurrency of one deployment.
     *
     * @param position empty where the deployment was never measured, or not near this concurrency
     */
    public record Job(Topology topology, int conc, Optional<Estimate> position) {
        /** "1P3D at 64". */
        public String name() {
            return topology.family() + " at " + conc;
        }
    }

    /** For each benchmark on which either side has a point. It reads the database. */
    public static List<DraftFront> of(Measurements now, Entry entry, List<Row> earlier) {
        Side before = new Side(now.among(earlier), earlier);
        Side after = new Side(now, entry.rows());
        List<DraftFront> fronts = new ArrayList<>();
        for (Benchmark benchmark : Stream.concat(after.benchmarks(), before.benchmarks())
                .distinct()
                .toList()) {
            List<Point> old = before.points(benchmark);
            List<Point> kept = after.points(benchmark);
            if (!old.isEmpty() || !kept.isEmpty()) {
                View view = View.of(benchmark).withBy(List.of()).withRuns(Runs.ALL);
                Axes axes = new Analysis(view, old.isEmpty() ? kept : old).axes();
                view = view.withAxes(axes.x(), axes.y());
                fronts.add(new DraftFront(
                        benchmark,
                        new Analysis(view, old),
                        new Analysis(view, kept),
                        after.notIn(before, benchmark),
                        before.notIn(after, benchmark)));
            }
        }
        return fronts;
    }

    private record Side(Measurements measurements, List<Row> rows) {
        Stream<Benchmark> benchmarks() {
            return rows.stream().flatMap(this::signature).map(own -> own.setup().benchmark());
        }

        List<Point> points(Benchmark benchmark) {
            return on(benchmark)
                    .flatMap(row -> measurements.of(row).latest().stream())
                    .distinct()
                    .toList();
        }

        List<Job> notIn(Side other, Benchmark benchmark) {
            List<Job> jobs = new ArrayList<>();
            on(benchmark)
                    .forEach(row -> signature(row).forEach(own -> {
                        Set<Integer> listed = other.on(benchmark)
                                .flatMap(other::signature)
                                .filter(own::sameLabels)
                                .flatMap(alike -> alike.concurrencies().stream())
                                .collect(Collectors.toCollection(HashSet::new));
                        RowPoints points = measurements.of(row);
                        own.concurrencies().stream()
                                .filter(listed::add)
                                .forEach(conc ->
                                        jobs.add(new Job(own.deployment().topology(), conc, position(points, conc))));
                    }));
            return jobs;
        }

        private static Optional<Estimate> position(RowPoints own, int conc) {
            List<Point> measured = Stream.concat(own.latest().stream(), own.latestUnlisted().stream())
                    .toList();
            return measured.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new ConcurrencyCurve(measured).at(conc)).filter(Trials::withinReach);
        }

        private Stream<Row> on(Benchmark benchmark) {
            return rows.stream()
                    .filter(row -> signature(row)
                            .anyMatch(own -> own.setup().benchmark().equals(benchmark)));
        }

        private Stream<Signature> signature(Row row) {
            return Stream.ofNullable(measurements.links().signatures().get(row));
        }
    }
}
