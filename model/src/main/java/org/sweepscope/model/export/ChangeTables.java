package org.sweepscope.model.export;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.analysis.compare.RunComparison;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.explain.steps.CurveStep;
import org.sweepscope.model.explain.steps.ExplainedStep;
import org.sweepscope.model.explain.steps.FrontVerdict;
import org.sweepscope.model.explain.steps.Milestone;
import org.sweepscope.model.explain.steps.NamedHistory;
import org.sweepscope.model.explain.steps.NamedHistory.DayEntry;
import org.sweepscope.model.explain.steps.StepReport;
import org.sweepscope.model.export.columns.PointColumns;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Benchmark;

/** The numbers behind the figures of a comparison, a history and the steps. */
@Internal
public final class ChangeTables {
    private ChangeTables() {}

    /** One row for each point of either side. A point of a front also has the change at its X. */
    public static Table of(RunComparison comparison, FrontVerdict verdict) {
        FrontChange change = verdict.change();
        Axes axes = verdict.axes();
        List<Front> fronts = Stream.of(change.baseline(), change.candidate())
                .flatMap(Stream::ofNullable)
                .toList();
        Set<Sample> leading =
                fronts.stream().flatMap(front -> front.points().stream()).collect(Collectors.toSet());
        Function<Sample, Optional<FrontChange.Step>> step = sample -> change.steps().stream()
                .filter(each -> each.x() == sample.x() && leading.contains(sample))
                .findFirst();
        PointColumns<Sample> columns = new PointColumns<Sample>(Links.NONE, comparison::original)
                .text("side", sample -> sample.point().run().id())
                .text("front", sample -> change.group().title())
                .fields(
                        "model",
                        "workload",
                        "gpu",
                        "framework",
                        "precision",
                        "spec",
                        "layout",
                        "conc",
                        "run",
                        "date",
                        "image")
                .number("x: " + header(axes.x()), Sample::x)
                .number("y: " + header(axes.y()), Sample::y)
                .add("on_front", Table.Type.BOOLEAN, leading::contains)
                .number(
                        "baseline_at_x",
                        sample -> step.apply(sample)
                                .map(at -> at.baseline().value())
                                .orElse(null))
                .number(
                        "candidate_at_x",
                        sample -> step.apply(sample)
                                .map(at -> at.candidate().value())
                                .orElse(null))
                .number(
                        "percent",
                        sample -> step.apply(sample)
                                .map(FrontChange.Step::percent)
                                .orElse(null))
                .text(
                        "verdict",
                        sample -> step.apply(sample).map(verdict::remark).orElse(null));
        return priced(columns, comparison.analysis().view())
                .table(fronts.stream()
                        .flatMap(front -> front.members().stream())
                        .toList());
    }

    /** One row for each front and day, with the best measured point that meets the target. */
    public static Table of(NamedHistory named) {
        Axes axes = named.history().axes();
        Benchmark benchmark = named.view().benchmark();
        Function<DayEntry, Optional<Milestone>> jump = entry -> Optional.ofNullable(entry.milestone());
        PointColumns<DayEntry> columns = new PointColumns<DayEntry>(
                        Links.NONE, entry -> entry.best().map(Sample::point).orElse(null))
                .text("model", entry -> benchmark.model())
                .text("workload", entry -> benchmark.workload().id())
                .text("front", entry -> entry.front().title())
                .add("date", Table.Type.DATE, DayEntry::date)
                .number("target: " + header(axes.x()), entry -> named.history().target())
                .number("value: " + header(axes.y()), DayEntry::value)
                .text("kind", DayEntry::kind)
                .add("points_without_metric", Table.Type.INTEGER, DayEntry::lacking)
                .number(
                        "jump_percent",
                        entry -> jump.apply(entry).map(Milestone::percent).orElse(null))
                .text(
                        "jump_curve",
                        entry -> jump.apply(entry).map(Milestone::curve).orElse(null))
                .text(
                        "jump_name",
                        entry -> jump.apply(entry).map(Milestone::name).orElse(null))
                .text(
                        "curve_steps",
                        entry -> entry.steps().stream().map(CurveStep::brief).collect(Collectors.joining("; ")))
                .prefixed("best_", "framework", "precision", "layout", "conc", "run");
        return priced(columns, named.view()).table(named.entries());
    }

    /** One row for each step, the worst first. */
    public static Table of(StepReport report) {
        return new PointColumns<ExplainedStep>(Links.NONE, each -> each.step().example())
                .fields("model", "workload", "gpu", "framework", "precision", "spec")
                .text("curve", each -> each.step().curve())
                .number("percent", each -> each.step().percent())
                .add(
                        "within_noise",
                        Table.Type.BOOLEAN,
                        each -> each.step().change().noise().withinNoise())
                .add(
                        "points",
                        Table.Type.INTEGER,
                        each -> each.step().pairs().all().size())
                .text("before_run", each -> each.step().before().id())
                .add(
                        "before_date",
                        Table.Type.DATE,
                        each -> each.step().before().date())
                .prefixed("after_", "run", "date")
                .text("name", each -> each.configs().name())
                .text("config_key", each -> each.configs().configKey())
                .text("outcome", each -> each.outcome().orElse(null))
                .table(report.steps());
    }

    private static <T> PointColumns<T> priced(PointColumns<T> columns, View view) {
        return view.usesPrices() ? columns.prices(view.prices()) : columns;
    }

    private static String header(Metric metric) {
        return PlottedPoints.header(metric.id(), metric.unit());
    }
}
