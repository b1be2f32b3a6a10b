package org.sweepscope.app.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.analysis.compare.RunComparison;
import org.sweepscope.model.analysis.compare.Snapshot;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.explain.steps.FrontDetail;
import org.sweepscope.model.explain.steps.FrontDetail.ComparedCurve;
import org.sweepscope.model.explain.steps.FrontNoise;
import org.sweepscope.model.explain.steps.FrontVerdict;
import org.sweepscope.model.explain.steps.JudgedPercent;
import org.sweepscope.model.explain.steps.PairedMetrics;
import org.sweepscope.model.explain.steps.PointPair;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Point;

/** A comparison for a terminal, or as JSON. */
final class ComparisonOutput {
    private final View view;
    private final BenchmarkPoints points;
    private final RunComparison comparison;
    private final Noise noise;
    private final ConfigHistory history;
    private final List<FrontVerdict> verdicts;

    ComparisonOutput(View view, BenchmarkPoints points, Snapshot baseline, Snapshot candidate, ConfigHistory history) {
        this.view = view;
        this.points = points;
        this.history = history;
        noise = history.noise(points);
        // The database answers one query at a time, so the sides come first.
        List<Point> before = baseline.selectFrom(points);
        List<Point> after = candidate.selectFrom(points);
        comparison = noise.readDuring(
                Stream.concat(before.stream(), after.stream())
                        .filter(view.filters().with(Facet.RUN, List.of())::admits)
                        .toList(),
                () -> RunComparison.ofSides(view, baseline, candidate, side -> side.equals(baseline) ? before : after));
        verdicts = FrontVerdict.of(comparison, noise);
    }

    View view() {
        return view;
    }

    BenchmarkPoints points() {
        return points;
    }

    RunComparison comparison() {
        return comparison;
    }

    List<FrontVerdict> verdicts() {
        return verdicts;
    }

    List<String> notes() {
        return Stream.concat(FrontText.notes(comparison.analysis()).stream(), history.missing().stream())
                .toList();
    }

    /** How many fronts went which way, and a line for each that changed. */
    void printConclusion(PrintWriter out) {
        Axes axes = comparison.analysis().axes();
        out.println("%s: %s against %s. Baseline: %s. Candidate: %s."
                .formatted(
                        FrontText.subject(comparison.analysis()),
                        axes.y().title(),
                        axes.x().title(),
                        comparison.baseline().title(),
                        comparison.candidate().title()));
        out.println(FrontVerdict.tally(verdicts));
        for (FrontVerdict verdict : verdicts) {
            if (!verdict.change().unchanged()) {
                out.println("  %10s  %s: %s"
                        .formatted(verdict.figure(), verdict.change().group().title(), verdict.describe()));
            }
        }
        notes().forEach(out::println);
        out.println();
    }

    void printDetails(PrintWriter out) {
        Axes axes = comparison.analysis().axes();
        out.println(FrontText.subject(comparison.analysis()) + ", front by front:");
        for (FrontVerdict verdict : verdicts) {
            FrontChange change = verdict.change();
            out.println();
            out.println(change.group().title() + ": "
                    + change.summary(axes, verdict.noise().moved()));
            if (!change.unchanged()) {
                out.println("  baseline front:  " + places(change.baseline()));
                out.println("  candidate front: " + places(change.candidate()));
                change.steps()
                        .forEach(step -> out.println("  at %s: %s -> %s (%s, %s)"
                                .formatted(
                                        axes.x().format(step.x()),
                                        value(step.baseline()),
                                        value(step.candidate()),
                                        Names.percent(Objects.requireNonNull(step.percent())),
                                        verdict.remark(step))));
                change.points()
                        .forEach(point -> out.println("  %s%s: %s at concurrency %d %s"
                                .formatted(
                                        point.kind().id(),
                                        point.onFront() ? ", on the front" : "",
                                        Facet.FRAMEWORK.of(point.sample().point()) + " "
                                                + Facet.LAYOUT.of(point.sample().point()),
                                        point.sample().point().conc(),
                                        place(point.sample()))));
                curves(change).forEach(curve -> print(curve, out));
            }
        }
        out.println();
    }

    private List<ComparedCurve> curves(FrontChange change) {
        return FrontDetail.of(comparison, change, history, Progress.NONE).curves();
    }

    private void print(ComparedCurve curve, PrintWriter out) {
        String key = curve.configs().configKey();
        out.println("  " + curve.title() + (key == null ? "" : " (" + key + ")") + ":");
        StepsOutput.print(curve.configs(), history.missing(), out);
        int pairs = curve.pairs().all().size();
        out.println(
                pairs == 0
                        ? "    No point has an equal layout and concurrency."
                        : "    At equal concurrency, the median change of " + Words.count(pairs, "point") + ":");
        curve.pairs()
                .changes(noise)
                .forEach((metric, median) -> out.println("      %-32s %s".formatted(metric.label(), median.text())));
    }

    private String value(TargetValue at) {
        return comparison.analysis().axes().y().number(Objects.requireNonNull(at.value()))
                + (at.kind() == TargetValue.Kind.MEASURED ? "" : " " + at.kind().id());
    }

    private String places(@Nullable Front front) {
        return front == null ? "none" : front.points().stream().map(this::place).collect(Collectors.joining(" "));
    }

    private String place(Sample sample) {
        Axes axes = comparison.analysis().axes();
        return "(" + axes.x().number(sample.x()) + "; " + axes.y().number(sample.y()) + ")";
    }

    static JsonNode json(List<ComparisonOutput> comparisons) {
        RunComparison first = comparisons.get(0).comparison;
        ObjectNode root = JsonNodeFactory.instance
                .objectNode()
                .put("baseline", first.baseline().id())
                .put("candidate", first.candidate().id());
        ArrayNode fronts = root.putArray("fronts");
        comparisons.forEach(each -> each.comparison.fronts().forEach(change -> each.add(fronts, change)));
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

    private void add(ArrayNode fronts, FrontChange change) {
        ObjectNode item = group(
                fronts, comparison.analysis().view(), comparison.analysis().axes(), change.group());
        Axes axes = comparison.analysis().axes();
        FrontNoise judged = verdicts.stream()
                .filter(each -> each.change().group().equals(change.group()))
                .findFirst()
                .orElseThrow()
                .noise();
        addFront(item.putArray("baseline"), change.baseline());
        addFront(item.putArray("candidate"), change.candidate());
        item.put(
                "medianPercent",
                change.medianPercent().stream().boxed().findFirst().orElse(null));
        item.put("withinNoise", judged.median().withinNoise());
        item.put(
                "changedPercent",
                change.movedPercent(axes).stream().boxed().findFirst().orElse(null));
        ArrayNode steps = item.putArray("atEqualX");
        change.steps()
                .forEach(step -> steps.addObject()
                        .put("x", step.x())
                        .put("baseline", step.baseline().value())
                        .put("baselineKind", step.baseline().kind().id())
                        .put("candidate", step.candidate().value())
                        .put("candidateKind", step.candidate().kind().id())
                        .put("percent", step.percent())
                        .put("onlyInterpolated", FrontChange.onlyInterpolated(axes, step))
                        .put("withinNoise", judged.at(step).withinNoise()));
        Stream.of(FrontChange.Kind.values()).forEach(kind -> item.putArray(kind.id()));
        change.points()
                .forEach(point -> addPoint(item.withArray(point.kind().id()), point.sample())
                        .put("onFront", point.onFront()));
        ArrayNode curves = item.putArray("curves");
        curves(change).forEach(curve -> fill(curves.addObject(), curve));
    }

    private void fill(ObjectNode item, ComparedCurve curve) {
        StepsOutput.put(item.put("curve", curve.title()), curve.configs());
        PairedMetrics paired = PairedMetrics.of(curve.pairs(), noise);
        ArrayNode pairs = item.putArray("atEqualConcurrency");
        for (PointPair pair : paired.pairs()) {
            ObjectNode place = pairs.addObject()
                    .put("layout", pair.layout())
                    .put("conc", pair.after().conc());
            place.putArray("points").add(pair.before().id()).add(pair.after().id());
            ArrayNode metrics = place.putArray("metrics");
            for (PairedMetrics.MetricChange each : paired.metrics()) {
                Metric metric = each.metric();
                ObjectNode line = metrics.addObject().put("metric", metric.id());
                ArrayNode values = line.putArray("values");
                pair.both().forEach(point -> metric.of(point).ifPresentOrElse(values::add, values::addNull));
                Optional<JudgedPercent> change = paired.change(metric, pair);
                line.put("percent", change.map(JudgedPercent::percent).orElse(null))
                        .put(
                                "withinNoise",
                                change.map(known -> known.noise().withinNoise()).orElse(null));
            }
        }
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
