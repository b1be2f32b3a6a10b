package org.sweepscope.model.explain.steps;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.points.Datasets;
import org.sweepscope.model.results.points.Recency;

/**
 * The runs of one curve.
 *
 * @param runs the points of each, oldest run first
 * @param unplaced how many points are left out because nothing tells where their run belongs
 */
record CurveRuns(List<List<Point>> runs, int unplaced) {
    /** Upstream's curves. Trace datasets stay apart, and so do synthetic and measured points. */
    static List<List<Point>> curves(List<Point> points) {
        return points.stream()
                .collect(Collectors.groupingBy(
                        point -> List.of(Recency.curve(point), point.synthetic()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .flatMap(curve -> Datasets.split(curve, Point::dataset).values().stream())
                .toList();
    }

    /** By date. Where a date is missing, GitHub's run ids give the order; where all are missing, the imports do. */
    static CurveRuns of(List<Point> curve) {
        List<List<Point>> runs = new ArrayList<>();
        curve.stream()
                .collect(Collectors.groupingBy(Recency::origin, LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(run -> runs.add(Recency.latest(run)));
        Comparator<Point> byDate =
                Comparator.comparing(point -> Objects.requireNonNull(point.run().date()));
        Comparator<Point> byNumber = Comparator.comparing(Facet.RUN::of, Names.NATURAL);
        Comparator<Point> byImport = Comparator.comparingLong(Point::importOrder);
        boolean numbered =
                runs.stream().allMatch(run -> Facet.RUN.of(run.get(0)).matches("\\d+"));
        Comparator<Point> order = numbered ? byNumber : byImport.thenComparing(byNumber);
        List<List<Point>> undated =
                runs.stream().filter(run -> run.get(0).run().date() == null).toList();
        int unplaced = 0;
        if (undated.isEmpty() || (!numbered && undated.size() < runs.size())) {
            runs.removeAll(undated);
            unplaced = undated.stream().mapToInt(List::size).sum();
            order = byDate.thenComparing(order);
        }
        runs.sort(Comparator.comparing(run -> run.get(0), order));
        return new CurveRuns(runs, unplaced);
    }

    /** "H200 SGLang FP8 MTP": the labels that all of the points share. */
    static String title(List<Point> points) {
        List<String> words = new ArrayList<>();
        for (Facet facet :
                List.of(Facet.GPU, Facet.FRAMEWORK, Facet.PRECISION, Facet.SPEC, Facet.OFFLOAD, Facet.VARIANT)) {
            List<String> values = points.stream().map(facet::of).distinct().toList();
            if (values.size() == 1 && !values.contains(Deployment.NO_VARIANT)) {
                words.add(facet.label(values.get(0)));
            }
        }
        if (points.stream().noneMatch(point -> point.deployment().topology() instanceof Topology.Aggregated)) {
            words.add("disaggregated");
        }
        return String.join(" ", words);
    }
}
