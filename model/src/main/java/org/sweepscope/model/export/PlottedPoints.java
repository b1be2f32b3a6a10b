package org.sweepscope.model.export;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.link.Doubt;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Point;

/** One row for each plotted point. The headers are a contract: scripts read them, and so does the importer. */
public final class PlottedPoints {
    private static final int FORMAT = 1;

    /** Enough for any measurement, and hides the noise of converting seconds to ms. */
    private static final MathContext DIGITS = new MathContext(15);

    private final List<Table.Column> columns = new ArrayList<>();
    private final List<Function<Sample, @Nullable Object>> cells = new ArrayList<>();

    private PlottedPoints() {}

    /** By front, then by rising X. {@code credit} names the source of the data. */
    public static Table of(Analysis analysis, Links links, String credit) {
        PlottedPoints layout = new PlottedPoints();
        layout.addDeployment();
        layout.addPlace(analysis);
        layout.addLinks(links);
        layout.addOrigin(credit);
        layout.addReported(analysis.samples());
        return new Table(
                List.copyOf(layout.columns),
                analysis.fronts().stream()
                        .flatMap(front -> front.members().stream())
                        .map(layout::row)
                        .toList());
    }

    private List<@Nullable Object> row(Sample sample) {
        List<@Nullable Object> row = new ArrayList<>(cells.size());
        cells.forEach(cell -> row.add(cell.apply(sample)));
        return row;
    }

    private void addDeployment() {
        text("model", point -> point.deployment().model());
        text("workload", point -> point.workload().id());
        Stream.of(Facet.GPU, Facet.FRAMEWORK, Facet.PRECISION, Facet.SPEC, Facet.OFFLOAD, Facet.TOPOLOGY, Facet.LAYOUT)
                .forEach(facet -> text(facet.id(), facet::of));
        add("gpus", Table.Type.INTEGER, sample -> sample.point().deployment().gpus());
        add("conc", Table.Type.INTEGER, sample -> sample.point().conc());
    }

    private void addPlace(Analysis analysis) {
        addMetric("x", analysis.axes().x());
        addMetric("y", analysis.axes().y());
        analysis.view().limits().stream().map(Limit::metric).distinct().forEach(metric -> addMetric("limit", metric));
        Map<Sample, String> groups = new HashMap<>();
        for (Front front : analysis.fronts()) {
            String label = front.group().label();
            front.members().forEach(sample -> groups.put(sample, label));
        }
        add("front", Table.Type.VARCHAR, groups::get);
        addMembership("on_front", analysis.fronts());
        addMembership("on_gpu_front", analysis.gpuFronts());
        addMembership("on_overall_front", analysis.overallFronts());
    }

    private void addMetric(String role, Metric metric) {
        add(role + ": " + header(metric.id(), metric.unit()), Table.Type.DOUBLE, sample -> {
            OptionalDouble value = metric.of(sample.point());
            return value.isEmpty()
                    ? null
                    : BigDecimal.valueOf(value.getAsDouble()).round(DIGITS).doubleValue();
        });
    }

    private void addMembership(String name, List<Front> fronts) {
        Set<Sample> on =
                fronts.stream().flatMap(front -> front.points().stream()).collect(Collectors.toSet());
        add(name, Table.Type.BOOLEAN, on::contains);
    }

    /** Without a workspace these are empty: unknown, rather than in order. */
    private void addLinks(Links links) {
        text("config_key", point -> links.link(point).configKey());
        text("link", point -> links.hasWorkspace() ? links.link(point).kind().id() : null);
        text("doubt", point -> links.doubt(point).map(Doubt::certainty).orElse(null));
        text("doubt_about", point -> links.doubt(point).map(Doubt::subject).orElse(null));
        text(
                "doubt_rules",
                point -> links.doubt(point)
                        .map(doubt -> String.join(" ", doubt.rules()))
                        .orElse(null));
    }

    private void addOrigin(String credit) {
        text("run", point -> point.run().id());
        add("date", Table.Type.DATE, sample -> sample.point().run().date());
        text("run_url", point -> point.run().url());
        text("dataset", Point::dataset);
        text("image", Point::image);
        text("recipe_fingerprint", Point::fingerprint);
        add("synthetic", Table.Type.BOOLEAN, sample -> sample.point().synthetic());
        text("correction", Point::correction);
        text("credit", point -> credit);
        add("sweepscope_format", Table.Type.INTEGER, sample -> FORMAT);
    }

    /** Unscaled, so that importing them gives the same points to the last bit. */
    private void addReported(List<Sample> samples) {
        Set<String> ids = new TreeSet<>();
        samples.forEach(sample -> ids.addAll(sample.point().metrics().keySet()));
        for (String id : ids) {
            String unit = Metrics.byId(id).unit();
            add(
                    header(id, unit.equals("ms") ? "s" : unit),
                    Table.Type.DOUBLE,
                    sample -> sample.point().metrics().get(id));
        }
    }

    /** The brackets also keep a metric's name apart from the fixed headers. */
    private static String header(String id, String unit) {
        return id + " (" + (unit.isEmpty() ? "as reported" : unit) + ")";
    }

    private void text(String name, Function<Point, @Nullable String> value) {
        add(name, Table.Type.VARCHAR, sample -> value.apply(sample.point()));
    }

    private void add(String name, Table.Type type, Function<Sample, @Nullable Object> cell) {
        columns.add(new Table.Column(name, type));
        cells.add(cell);
    }
}
