package org.sweepscope.app.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.analysis.compare.RunComparison;
import org.sweepscope.model.results.Point;

/** A comparison for a terminal, or as JSON. */
final class ComparisonOutput {
    private ComparisonOutput() {}

    static void print(RunComparison comparison, PrintWriter out) {
        Axes axes = comparison.analysis().axes();
        out.println("%s: %s against %s. Baseline: %s. Candidate: %s."
                .formatted(
                        FrontText.subject(comparison.analysis()),
                        axes.y().title(),
                        axes.x().title(),
                        comparison.baseline().title(),
                        comparison.candidate().title()));
        FrontText.notes(comparison.analysis()).forEach(out::println);
        for (FrontChange change : comparison.fronts()) {
            out.println();
            out.println(change.group().title() + ": " + change.summary(axes));
            if (!change.unchanged()) {
                out.println("  baseline front:  " + places(change.baseline()));
                out.println("  candidate front: " + places(change.candidate()));
                change.steps()
                        .forEach(step -> out.println(String.format(
                                Locale.ROOT,
                                "  at %s: %s -> %s (%+.1f%%)",
                                axes.x().format(step.x()),
                                value(step.baseline()),
                                value(step.candidate()),
                                step.percent())));
                change.points()
                        .forEach(point -> out.println("  %s%s: %s at concurrency %d %s"
                                .formatted(
                                        point.kind().id(),
                                        point.onFront() ? ", on the front" : "",
                                        Facet.FRAMEWORK.of(point.sample().point()) + " "
                                                + Facet.LAYOUT.of(point.sample().point()),
                                        point.sample().point().conc(),
                                        place(point.sample()))));
            }
        }
        out.println();
    }

    private static String value(TargetValue at) {
        return Names.number(Objects.requireNonNull(at.value()))
                + (at.kind() == TargetValue.Kind.MEASURED ? "" : " " + at.kind().id());
    }

    private static String places(@Nullable Front front) {
        return front == null
                ? "none"
                : front.points().stream().map(ComparisonOutput::place).collect(Collectors.joining(" "));
    }

    private static String place(Sample sample) {
        return "(" + Names.number(sample.x()) + "; " + Names.number(sample.y()) + ")";
    }

    static JsonNode json(List<RunComparison> comparisons) {
        ObjectNode root = JsonNodeFactory.instance
                .objectNode()
                .put("baseline", comparisons.get(0).baseline().id())
                .put("candidate", comparisons.get(0).candidate().id());
        ArrayNode fronts = root.putArray("fronts");
        for (RunComparison comparison : comparisons) {
            comparison
                    .fronts()
                    .forEach(change -> fill(
                            group(
                                    fronts,
                                    comparison.analysis().view(),
                                    comparison.analysis().axes(),
                                    change.group()),
                            change));
        }
        return root;
    }

    /** Starts an item that names its group and axes. */
    static ObjectNode group(ArrayNode list, View view, Axes axes, Group group) {
        ObjectNode item = list.addObject();
        ObjectNode values = item.putObject("group")
                .put("model", view.benchmark().model())
                .put("workload", view.benchmark().workload().id());
        group.values().forEach((facet, value) -> values.put(facet.id(), value));
        Optional.ofNullable(group.dataset()).ifPresent(dataset -> values.put("dataset", dataset));
        return item.put("x", axes.x().id()).put("y", axes.y().id());
    }

    private static void fill(ObjectNode item, FrontChange change) {
        addFront(item.putArray("baseline"), change.baseline());
        addFront(item.putArray("candidate"), change.candidate());
        item.put(
                "medianPercent",
                change.medianPercent().stream().boxed().findFirst().orElse(null));
        ArrayNode steps = item.putArray("atEqualX");
        change.steps()
                .forEach(step -> steps.addObject()
                        .put("x", step.x())
                        .put("baseline", step.baseline().value())
                        .put("baselineKind", step.baseline().kind().id())
                        .put("candidate", step.candidate().value())
                        .put("candidateKind", step.candidate().kind().id())
                        .put("percent", step.percent()));
        Stream.of(FrontChange.Kind.values()).forEach(kind -> item.putArray(kind.id()));
        change.points()
                .forEach(point -> addPoint(item.withArray(point.kind().id()), point.sample())
                        .put("onFront", point.onFront()));
    }

    private static void addFront(ArrayNode list, @Nullable Front front) {
        Stream.ofNullable(front)
                .flatMap(present -> present.points().stream())
                .forEach(sample -> addPoint(list, sample));
    }

    private static ObjectNode addPoint(ArrayNode list, Sample sample) {
        Point point = sample.point();
        return list.addObject()
                .put("x", sample.x())
                .put("y", sample.y())
                .put("conc", point.conc())
                .put("gpus", point.deployment().gpus())
                .put("topology", Facet.TOPOLOGY.of(point));
    }
}
