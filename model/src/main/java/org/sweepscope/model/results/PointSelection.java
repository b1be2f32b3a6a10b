package org.sweepscope.model.results;

import java.time.LocalDate;
import java.util.List;
import org.sweepscope.model.results.points.Recency;

/** Some of a benchmark's points, chosen by their runs. A {@link PointSource} can give them without reading the others. */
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
