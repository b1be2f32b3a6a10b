package org.sweepscope.app.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.noise.NoiseVerdict;
import org.sweepscope.model.analysis.signs.Readably;
import org.sweepscope.model.explain.Diagnosis;
import org.sweepscope.model.explain.Explanation;
import org.sweepscope.model.explain.Explanation.ExplainedPoint;
import org.sweepscope.model.explain.Explanation.MetricAcross;
import org.sweepscope.model.history.ConfigOrigin;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Preview;
import org.sweepscope.model.results.points.PointField;

/** An explanation as text and as JSON. The names here are a contract. */
final class ExplanationOutput {
    /** An agentic point has over a hundred metrics. JSON has them all. */
    private static final Set<String> IN_TEXT = Set.of(
            "tput_per_gpu",
            "output_tput_per_gpu",
            "median_itl",
            "p90_itl",
            "median_tpot",
            "p90_tpot",
            "median_ttft",
            "p90_ttft",
            "median_e2el",
            "p90_e2el",
            "gpu_kv_cache_usage_pct",
            "server_gpu_cache_hit_rate",
            "server_cpu_cache_hit_rate",
            "avg_power_w");

    private final Explanation explanation;

    ExplanationOutput(Explanation explanation) {
        this.explanation = explanation;
    }

    ObjectNode json() {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        ArrayNode points = root.putArray("points");
        explanation.points().forEach(one -> fill(points.addObject(), one));
        ArrayNode metrics = root.putArray("metrics");
        explanation.metrics().forEach(metric -> fill(metrics.addObject(), metric));
        explanation.differences().addTo(root);
        explanation.notices().forEach(root.putArray("notices")::add);
        return root;
    }

    private static void fill(ObjectNode item, ExplainedPoint one) {
        Point point = one.point();
        item.put("id", point.id())
                .put("deployment", Preview.of(point).deploymentText())
                .put("conc", point.conc())
                .put("run", point.run().id())
                .put("synthetic", point.synthetic())
                .put("headline", one.diagnosis().headline());
        ArrayNode signs = item.putArray("signs");
        one.diagnosis()
                .signs()
                .forEach(sign -> signs.addObject().put("sign", sign.id()).put("evidence", sign.evidence()));
        one.diagnosis().notChecked().forEach(item.putArray("notChecked")::add);
        item.put("dominatedBy", one.dominator().map(best -> best.point().id()).orElse(null));
        OriginsCommand.fill(item.putObject("origin").put("id", point.id()), one.origin());
    }

    private static void fill(ObjectNode item, MetricAcross across) {
        item.put("metric", across.metric().id()).put("unit", across.metric().unit());
        ArrayNode values = item.putArray("values");
        ArrayNode percents = item.putArray("percent");
        ArrayNode withinNoise = item.putArray("withinNoise");
        for (int i = 0; i < across.values().size(); i++) {
            values.add(PointField.rounded(across.values().get(i)));
            percents.add(PointField.rounded(across.percent(i)));
            withinNoise.add(across.noise().get(i).withinNoise());
        }
    }

    void print(PrintWriter out) {
        explanation.points().forEach(one -> print(one, out));
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of(""), explanation.points().stream().map(one -> FrontText.shortId(one.point())))
                .toList());
        explanation.metrics().stream()
                .filter(across -> IN_TEXT.contains(across.metric().id()))
                .forEach(across -> rows.add(Stream.concat(
                                Stream.of(Readably.label(across.metric())),
                                IntStream.range(0, across.values().size()).mapToObj(i -> cell(across, i)))
                        .toList()));
        FrontText.printTable(rows, 0, out);
        if (explanation.points().size() > 1) {
            out.println("  Changes are from the first point. Where one says nothing of noise, the noise is unknown.");
            List<String> lines = DifferencesOutput.lines(explanation.differences());
            out.println();
            out.println(lines.isEmpty() ? "No setting is known to differ." : "What differs:");
            lines.forEach(line -> out.println("  " + line));
        }
        explanation.notices().stream()
                .filter(notice -> explanation.points().stream()
                        .noneMatch(one -> one.origin().reason().equals(notice)))
                .forEach(out::println);
    }

    private static String cell(MetricAcross across, int point) {
        OptionalDouble value = across.values().get(point);
        OptionalDouble percent = across.percent(point);
        NoiseVerdict noise = across.noise().get(point);
        return (value.isEmpty() ? "-" : Readably.value(across.metric(), value.getAsDouble()))
                + (percent.isEmpty()
                        ? ""
                        : " (" + Names.percent(percent.getAsDouble())
                                + (noise.withinNoise() == null ? "" : ", " + noise.words()) + ")");
    }

    private static void print(ExplainedPoint one, PrintWriter out) {
        Point point = one.point();
        Diagnosis diagnosis = one.diagnosis();
        out.println("%s  %s, conc %d, run %s"
                .formatted(
                        FrontText.shortId(point),
                        Preview.of(point).deploymentText(),
                        point.conc(),
                        Facet.RUN.of(point)));
        if (point.synthetic()) {
            out.println("  Synthetic data: this point was not measured.");
        }
        out.println("  " + diagnosis.headline());
        diagnosis.signs().forEach(sign -> out.println("  " + sign.id() + ": " + sign.evidence()));
        one.dominator()
                .ifPresent(best ->
                        out.println("  Dominated by " + FrontText.shortId(best.point()) + ". " + best.evidence()));
        ConfigOrigin origin = one.origin();
        if (origin.configKey() != null) {
            out.println("  Origin (%s): %s at %.8s. %s"
                    .formatted(origin.certainty().id(), origin.configKey(), origin.commit(), origin.reason()));
        } else {
            out.println("  No origin. " + origin.reason());
        }
        diagnosis.notChecked().forEach(sentence -> out.println("  Not checked: " + sentence));
        out.println();
    }
}
