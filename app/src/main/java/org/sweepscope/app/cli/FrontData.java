package org.sweepscope.app.cli;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.export.Csv;
import org.sweepscope.model.link.Doubt;
import org.sweepscope.model.link.Link;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;

/** Fronts for scripts, as JSON and CSV. The names here are a contract. */
final class FrontData {
    /** Enough for any measurement, and hides the noise of converting seconds to ms. */
    private static final MathContext DIGITS = new MathContext(15);

    private static final String CSV_HEADER = "model,workload,front,x_metric,x,x_unit,y_metric,y,y_unit,conc,gpus,gpu,"
            + "topology,layout,framework,precision,spec,offload,run,date,dataset,synthetic,configKey,link,doubt,doubt_about,doubt_rules";

    /** {@code x} is null when the benchmarks default to different metrics; each front names its own. */
    record Document(@Nullable String x, String y, int withoutMetric, List<FrontEntry> fronts) {}

    record FrontEntry(Map<String, Object> group, String x, String y, List<PointEntry> points) {}

    record PointEntry(
            double x,
            double y,
            int conc,
            int gpus,
            String topology,
            @Nullable String configKey,
            String gpu,
            String layout,
            String framework,
            String precision,
            String spec,
            String offload,
            @Nullable String run,
            @Nullable String date,
            boolean synthetic,
            @Nullable String link,
            List<String> configKeys,
            @Nullable DoubtEntry doubt) {
        static PointEntry of(Sample sample, Links links) {
            Point point = sample.point();
            Deployment deployment = point.deployment();
            Link link = links.link(point);
            return new PointEntry(
                    rounded(sample.x()).doubleValue(),
                    rounded(sample.y()).doubleValue(),
                    point.conc(),
                    deployment.gpus(),
                    deployment.topology().family(),
                    link.configKey(),
                    deployment.gpu(),
                    deployment.topology().layout(),
                    deployment.framework(),
                    deployment.precision(),
                    deployment.spec(),
                    deployment.offload(),
                    point.run().id(),
                    Objects.toString(point.run().date(), null),
                    point.synthetic(),
                    links.hasWorkspace() ? link.kind().id() : null,
                    link.listed() ? link.keys() : List.of(),
                    links.doubt(point).map(DoubtEntry::of).orElse(null));
        }
    }

    record DoubtEntry(String certainty, String about, List<String> rules) {
        static DoubtEntry of(Doubt doubt) {
            return new DoubtEntry(doubt.certainty(), doubt.subject(), doubt.rules());
        }

        /** The three columns of a CSV. */
        static Stream<@Nullable Object> cells(@Nullable DoubtEntry doubt) {
            return doubt == null
                    ? Stream.<@Nullable Object>of(null, null, null)
                    : Stream.<@Nullable Object>of(doubt.certainty, doubt.about, String.join(" ", doubt.rules));
        }
    }

    private FrontData() {}

    /** {@code x} and {@code y} are reported when there is no analysis to take them from. */
    static Document document(List<Analysis> analyses, Links links, String x, String y) {
        List<String> xs = analyses.stream()
                .map(analysis -> analysis.axes().x().id())
                .distinct()
                .toList();
        List<FrontEntry> fronts = new ArrayList<>();
        for (Analysis analysis : analyses) {
            for (Front front : analysis.fronts()) {
                fronts.add(new FrontEntry(
                        group(analysis.view().benchmark(), front.group()),
                        analysis.axes().x().id(),
                        analysis.axes().y().id(),
                        front.points().stream()
                                .map(sample -> PointEntry.of(sample, links))
                                .toList()));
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

    static void printCsv(List<Analysis> analyses, Links links, PrintWriter out) {
        out.println(CSV_HEADER);
        for (Analysis analysis : analyses) {
            Benchmark benchmark = analysis.view().benchmark();
            Metric x = analysis.axes().x();
            Metric y = analysis.axes().y();
            for (Front front : analysis.fronts()) {
                for (Sample sample : front.points()) {
                    PointEntry p = PointEntry.of(sample, links);
                    out.println(Stream.concat(
                                    Stream.<@Nullable Object>of(
                                            benchmark.model(),
                                            benchmark.workload().id(),
                                            front.group().label(),
                                            x.id(),
                                            rounded(sample.x()),
                                            x.unit(),
                                            y.id(),
                                            rounded(sample.y()),
                                            y.unit(),
                                            p.conc(),
                                            p.gpus(),
                                            p.gpu(),
                                            p.topology(),
                                            p.layout(),
                                            p.framework(),
                                            p.precision(),
                                            p.spec(),
                                            p.offload(),
                                            p.run(),
                                            p.date(),
                                            sample.point().dataset(),
                                            p.synthetic(),
                                            p.configKey(),
                                            p.link()),
                                    DoubtEntry.cells(p.doubt()))
                            .map(Csv::cell)
                            .collect(Collectors.joining(",")));
                }
            }
        }
    }

    static BigDecimal rounded(double value) {
        return BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros();
    }
}
