package org.sweepscope.model.results;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.results.points.Recency;

/** Some of a benchmark's points, chosen by their runs. A {@link PointSource} can give them without reading the others. */
@Internal
public sealed interface PointSelection {
    /** Those of the points that are chosen, in their given order. All must be of one benchmark. */
    List<Point> of(List<Point> points);

    /** The newest point of each deployment, recipe and concurrency. */
    record Latest() implements PointSelection {
        @Override
        public List<Point> of(List<Point> points) {
            return Recency.latest(points);
        }
    }

    /** Upstream's rule: the newest run with any point on a curve supplies all of that curve. */
    record Published() implements PointSelection {
        @Override
        public List<Point> of(List<Point> points) {
            return Recency.published(points);
        }
    }

    /** What was published on a day. A point with no date is not among it. */
    record PublishedOn(LocalDate day) implements PointSelection {
        @Override
        public List<Point> of(List<Point> points) {
            return Recency.published(points.stream()
                    .filter(point -> {
                        LocalDate measured = point.run().date();
                        return measured != null && !measured.isAfter(day);
                    })
                    .toList());
        }
    }

    /** The {@code each} newest points of each concurrency of the deployments that pass the test. */
    record Recent(int each, Predicate<Deployment> deployments) implements PointSelection {
        /** Points with no date come first. A stable sort leaves those of one day in the order of their import. */
        public static final Comparator<Point> OLDEST_FIRST =
                Comparator.comparing(point -> point.run().date(), Comparator.nullsFirst(Comparator.naturalOrder()));

        @Override
        public List<Point> of(List<Point> points) {
            Set<String> kept = points.stream()
                    .filter(point -> deployments.test(point.deployment()))
                    .collect(Collectors.groupingBy(point -> List.of(point.deployment(), point.conc())))
                    .values()
                    .stream()
                    .flatMap(same -> same.stream().sorted(OLDEST_FIRST).skip(Math.max(0, same.size() - each)))
                    .map(Point::id)
                    .collect(Collectors.toSet());
            return points.stream().filter(point -> kept.contains(point.id())).toList();
        }
    }

    /** What one run measured, each thing once. */
    record MeasuredBy(String run) implements PointSelection {
        @Override
        public List<Point> of(List<Point> points) {
            return Recency.latest(points.stream()
                    .filter(point -> run.equals(point.run().id()))
                    .toList());
        }
    }
}
