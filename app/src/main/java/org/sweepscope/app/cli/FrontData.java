package org.sweepscope.app.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.export.Table;
import org.sweepscope.model.export.columns.PointColumns;
import org.sweepscope.model.link.Link;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Benchmark;

/** Fronts for scripts, as JSON and CSV. The names here are a contract. */
final class FrontData {

    /** {@code x} is null when the benchmarks default to different metrics; each front names its own. */
    record Document(@Nullable String x, String y, int withoutMetric, List<FrontEntry> fronts) {}

    record FrontEntry(Map<String, Object> group, String x, String y, List<Map<String, @Nullable Object>> points) {}

    record DoubtEntry(String certainty, String about, List<String> rules) {}

    private record Line(Axes axes, Front front, Sample sample) {}

    private FrontData() {}

    /** A point in JSON. Its group names the model. */
    static PointColumns<Sample> points(Links links) {
        return new PointColumns<>(links, Sample::point)
                .number("x", Sample::x)
                .number("y", Sample::y)
                .fields("conc", "gpus", "topology")
                .renamed("configKey", "config_key")
                .fields(
                        "gpu",
                        "layout",
                        "framework",
                        "precision",
                        "spec",
                        "offload",
                        "run",
                        "date",
                        "synthetic",
                        "link")
                .text("configKeys", sample -> {
                    Link link = links.link(sample.point());
                    return link.listed() ? link.keys() : List.of();
                })
                .text(
                        "doubt",
                        sample -> links.doubt(sample.point())
                                .map(doubt -> new DoubtEntry(doubt.certainty(), doubt.subject(), doubt.rules()))
                                .orElse(null))
                .text("id", sample -> sample.point().id())
                .otherLabels("model");
    }

    /** {@code x} and {@code y} are reported when there is no analysis to take them from. */
    static Document document(List<Analysis> analyses, Links links, String x, String y) {
        List<String> xs = analyses.stream()
                .map(analysis -> analysis.axes().x().id())
                .distinct()
                .toList();
        PointColumns<Sample> points = points(links);
        List<FrontEntry> fronts = new ArrayList<>();
        for (Analysis analysis : analyses) {
            for (Front front : analysis.fronts()) {
                fronts.add(new FrontEntry(
                        group(analysis.view().benchmark(), front.group()),
                        analysis.axes().x().id(),
                        analysis.axes().y().id(),
                        front.points().stream().map(points::object).toList()));
            }
        }
        return new Document(
                xs.isEmpty() ? x : xs.size() == 1 ? xs.get(0) : null,
                y,
                analyses.stream()
                        .mapToInt(analysis -> analysis.leftOut().withoutMetric())
                        .sum(),
                fronts);
    }

    static Map<String, Object> group(Benchmark benchmark, Group group) {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("model", benchmark.model());
        keys.put("workload", benchmark.workload().id());
        group.values()
                .forEach((facet, value) -> keys.put(facet.id(), facet == Facet.GPUS ? Integer.valueOf(value) : value));
        if (group.dataset() != null) {
            keys.put("dataset", group.dataset());
        }
        return keys;
    }

    static Table table(List<Analysis> analyses, Links links) {
        List<Line> lines = new ArrayList<>();
        for (Analysis analysis : analyses) {
            for (Front front : analysis.fronts()) {
                front.points().forEach(sample -> lines.add(new Line(analysis.axes(), front, sample)));
            }
        }
        return new PointColumns<Line>(links, line -> line.sample().point())
                .fields("model", "workload")
                .text("front", line -> line.front().group().label())
                .text("x_metric", line -> line.axes().x().id())
                .number("x", line -> line.sample().x())
                .text("x_unit", line -> line.axes().x().unit())
                .text("y_metric", line -> line.axes().y().id())
                .number("y", line -> line.sample().y())
                .text("y_unit", line -> line.axes().y().unit())
                .fields("conc", "gpus", "gpu", "topology", "layout", "framework", "precision", "spec", "offload")
                .fields("run", "date", "dataset", "synthetic")
                .renamed("configKey", "config_key")
                .fields("link", "doubt", "doubt_about", "doubt_rules")
                .otherLabels()
                .table(lines);
    }
}
