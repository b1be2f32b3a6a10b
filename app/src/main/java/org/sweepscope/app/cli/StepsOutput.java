package org.sweepscope.app.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.explain.steps.CurveStep;
import org.sweepscope.model.explain.steps.ExplainedStep;
import org.sweepscope.model.explain.steps.SideConfigs;
import org.sweepscope.model.explain.steps.StepGroup;
import org.sweepscope.model.explain.steps.StepReport;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;

/** Steps for a terminal, or as JSON. */
final class StepsOutput {
    private StepsOutput() {}

    static void print(StepReport report, PrintWriter out) {
        out.println(report.summary());
        for (StepGroup group : report.groups()) {
            out.println();
            out.println(group.title() + ": " + group.summary());
            group.steps().forEach(step -> print(step, report.notices(), out));
        }
    }

    private static void print(ExplainedStep explained, List<String> notices, PrintWriter out) {
        CurveStep step = explained.step();
        String key = explained.configs().configKey();
        out.println("  %s  %s%s"
                .formatted(Names.percent(step.percent()), step.title(), key == null ? "" : " (" + key + ")"));
        out.println("    " + step.describe());
        explained.outcome().ifPresent(outcome -> out.println("    " + outcome));
        print(explained.configs(), notices, out);
    }

    /** A reason that is among the {@code notices} is not repeated. */
    static void print(SideConfigs configs, List<String> notices, PrintWriter out) {
        List<String> lines = DifferencesOutput.lines(configs.differences());
        if (!lines.isEmpty()) {
            out.println("    Changed at the same time:");
            lines.forEach(line -> out.println("      " + line));
        } else if (configs.isKnown()) {
            out.println("    " + configs.whenEmpty());
        }
        if (!notices.contains(configs.weakest().reason())) {
            out.println("    " + configs.caveat());
        }
    }

    static JsonNode json(StepReport report) {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        ArrayNode steps = root.putArray("steps");
        ArrayNode groups = root.putArray("groups");
        IdentityHashMap<ExplainedStep, Integer> groupOf = new IdentityHashMap<>();
        for (StepGroup group : report.groups()) {
            group.steps().forEach(step -> groupOf.put(step, groups.size()));
            groups.addObject().put("title", group.title()).put("summary", group.summary());
        }
        report.steps().forEach(step -> fill(steps.addObject(), step).put("group", groupOf.get(step)));
        report.notices().forEach(root.putArray("notices")::add);
        return root;
    }

    private static ObjectNode fill(ObjectNode item, ExplainedStep explained) {
        CurveStep step = explained.step();
        Deployment labels = step.example().deployment();
        item.put("model", labels.model())
                .put("workload", step.benchmark().workload().id())
                .put("gpu", labels.gpu())
                .put("framework", labels.framework())
                .put("precision", labels.precision())
                .put("spec", labels.spec())
                .put("curve", step.curve());
        side(item.putObject("before"), step.before(), step.pairs().before());
        side(item.putObject("after"), step.after(), step.pairs().after());
        item.put("percent", step.percent())
                .put("withinNoise", step.change().noise().withinNoise());
        put(item, explained.configs());
        ExplainedStep.StepRecovery recovery = explained.recovery();
        if (recovery == null) {
            item.putNull("recovery");
        } else {
            run(item.putObject("recovery"), recovery.run())
                    .put("percent", recovery.percent())
                    .put("image", recovery.image().isEmpty() ? null : recovery.image());
        }
        return item;
    }

    static void put(ObjectNode item, SideConfigs configs) {
        item.put("configKey", configs.configKey())
                .put("certainty", configs.weakest().certainty().id());
        configs.differences().addTo(item);
    }

    private static void side(ObjectNode item, Run run, List<Point> points) {
        ArrayNode ids = run(item, run).putArray("points");
        points.forEach(point -> ids.add(point.id()));
    }

    private static ObjectNode run(ObjectNode item, Run run) {
        return item.put("run", run.id()).put("date", Objects.toString(run.date(), null));
    }
}
