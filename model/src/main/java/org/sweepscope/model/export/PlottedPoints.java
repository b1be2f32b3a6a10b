package org.sweepscope.model.export;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.core.io.VersionedFile;
import org.sweepscope.model.export.columns.PointColumns;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Point;

/** One row for each plotted point. The headers are a contract: scripts read them, and so does the importer. */
public final class PlottedPoints {
    private static final VersionedFile KIND = VersionedFile.EXPORTED_TABLE;

    private PlottedPoints() {}

    /** By front, then by rising X. {@code credit} names the source of the data. */
    public static Table of(Analysis analysis, Links links, String credit) {
        PointColumns<Sample> columns = new PointColumns<>(links, Sample::point)
                .fields("model", "workload", "gpu", "framework", "precision", "spec", "offload", "topology", "layout")
                .fields("gpus", "conc");
        addMetric(columns, "x", analysis.axes().x());
        addMetric(columns, "y", analysis.axes().y());
        analysis.view().limits().stream()
                .map(Limit::metric)
                .distinct()
                .forEach(metric -> addMetric(columns, "limit", metric));
        Map<Sample, String> groups = new HashMap<>();
        for (Front front : analysis.fronts()) {
            String label = front.group().label();
            front.members().forEach(sample -> groups.put(sample, label));
        }
        columns.text("front", groups::get)
                .add("on_front", Table.Type.BOOLEAN, on(analysis.fronts())::contains)
                .add("on_gpu_front", Table.Type.BOOLEAN, on(analysis.gpuFronts())::contains)
                .add("on_overall_front", Table.Type.BOOLEAN, on(analysis.overallFronts())::contains)
                .fields("config_key", "link", "doubt", "doubt_about", "doubt_rules")
                .fields("run", "date", "run_url", "dataset", "image")
                .renamed("recipe_fingerprint", "fingerprint")
                .fields("synthetic", "correction")
                .text("credit", sample -> credit)
                .add(KIND.key(), Table.Type.INTEGER, sample -> KIND.format());
        addReported(columns, analysis.samples(), Sample::point);
        columns.otherLabels();
        if (analysis.view().usesPrices()) {
            columns.prices(analysis.view().prices());
        }
        return columns.table(analysis.fronts().stream()
                .flatMap(front -> front.members().stream())
                .toList());
    }

    /** Only what an import needs to give the same points again. */
    static Table whole(List<Point> points) {
        PointColumns<Point> columns = new PointColumns<Point>(Links.NONE, point -> point)
                .fields("workload", "conc", "run", "date", "run_url", "dataset", "image", "synthetic", "correction")
                .otherLabels()
                .renamed("recipe_fingerprint", "fingerprint")
                .add(KIND.key(), Table.Type.INTEGER, point -> KIND.format());
        addReported(columns, points, point -> point);
        return columns.table(points);
    }

    private static void addMetric(PointColumns<Sample> columns, String role, Metric metric) {
        columns.number(role + ": " + header(metric.id(), metric.unit()), sample -> {
            OptionalDouble value = metric.of(sample.point());
            return value.isEmpty() ? null : value.getAsDouble();
        });
    }

    private static Set<Sample> on(List<Front> fronts) {
        return fronts.stream().flatMap(front -> front.points().stream()).collect(Collectors.toSet());
    }

    /** Unscaled, so that importing them gives the same points to the last bit. */
    private static <T> void addReported(PointColumns<T> columns, List<T> rows, Function<T, Point> point) {
        Set<String> ids = new TreeSet<>();
        rows.forEach(row -> ids.addAll(point.apply(row).metrics().keySet()));
        for (String id : ids) {
            String unit = Metrics.byId(id).unit();
            columns.add(
                    header(id, unit.equals("ms") ? "s" : unit),
                    Table.Type.DOUBLE,
                    row -> point.apply(row).metrics().get(id));
        }
    }

    /** The brackets also keep a metric's name apart from the fixed headers. */
    static String header(String id, String unit) {
        return id + " (" + (unit.isEmpty() ? "as reported" : unit) + ")";
    }
}
