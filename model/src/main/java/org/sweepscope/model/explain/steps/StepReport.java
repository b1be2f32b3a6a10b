package org.sweepscope.model.explain.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.explain.steps.ExplainedStep.StepRecovery;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.history.ConfigOrigin;
import org.sweepscope.model.results.Run;

/**
 * The steps of the results, joined with the history of the configs.
 *
 * @param steps the worst first
 * @param notices whole sentences that a reader must see
 */
public record StepReport(String summary, List<ExplainedStep> steps, List<StepGroup> groups, List<String> notices) {
    public static StepReport of(
            Map<View, BenchmarkPoints> views, double threshold, ConfigHistory history, Progress progress) {
        CurveSteps found = CurveSteps.of(views, threshold, history);
        List<CurveStep> all = found.all();
        Map<String, ConfigOrigin> origins = history.origins(
                all.stream()
                        .flatMap(step -> Stream.concat(Stream.of(step.pairs()), Stream.ofNullable(step.recovery())))
                        .flatMap(pairs -> pairs.points().stream())
                        .toList(),
                progress);
        Map<String, List<Run>> recovered = all.stream()
                .flatMap(step -> Stream.ofNullable(step.recovery())
                        .flatMap(pairs -> pairs.after().stream())
                        .map(point -> Map.entry(point.id(), step.after())))
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
        List<ExplainedStep> steps = new ArrayList<>();
        for (CurveStep step : all) {
            progress.throwIfCancelled();
            progress.report((double) steps.size() / all.size(), "Reading what changed");
            steps.add(new ExplainedStep(
                    step,
                    SideConfigs.of(step.pairs().before(), step.pairs().after(), origins, history, Progress.NONE),
                    recovery(step.recovery(), origins),
                    step.pairs().after().stream()
                            .filter(point -> step.percent() > 0)
                            .flatMap(point -> recovered.getOrDefault(point.id(), List.of()).stream())
                            .distinct()
                            .toList()));
        }
        return new StepReport(
                found.summary(),
                List.copyOf(steps),
                StepGroup.of(steps),
                Stream.concat(found.notices().stream(), history.missing().stream())
                        .toList());
    }

    private static @Nullable StepRecovery recovery(@Nullable PointPairs pairs, Map<String, ConfigOrigin> origins) {
        return pairs == null
                ? null
                : new StepRecovery(
                        pairs.after().get(0).run(),
                        pairs.medianPercent(PointPairs.THROUGHPUT).orElseThrow(),
                        SideConfigs.images(pairs.after(), origins));
    }
}
