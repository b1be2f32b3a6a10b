package org.sweepscope.model.analysis;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.EvalScore;

/** Finds the eval scores of a deployment. Evals run apart from the sweeps, at concurrencies of their own. */
public final class Evals {
    public static final Evals NONE = new Evals(List.of());

    /** The newest run counts, and within it the lowest score, so that a failure is never hidden by a pass. */
    private static final Comparator<EvalScore> TELLING = Comparator.comparing(
                    (EvalScore score) -> Objects.requireNonNullElse(score.run().date(), LocalDate.MIN))
            .thenComparingDouble(score -> -score.score());

    private final Map<List<String>, List<EvalScore>> bySoftware;

    /** The scores under which each task is flagged. */
    public record Thresholds(Map<String, Double> byTask) {
        public static final Thresholds DEFAULT = new Thresholds(Map.of("gsm8k", 0.90));

        public Thresholds {
            byTask = Map.copyOf(byTask);
        }

        public boolean flags(EvalScore score) {
            return score.score() < byTask.getOrDefault(score.task(), 0.0);
        }

        public Thresholds with(String task, double threshold) {
            Map<String, Double> changed = new HashMap<>(byTask);
            changed.put(task, threshold);
            return new Thresholds(changed);
        }
    }

    public Evals(List<EvalScore> scores) {
        bySoftware = scores.stream().collect(Collectors.groupingBy(score -> software(score.deployment())));
    }

    public boolean isEmpty() {
        return bySoftware.isEmpty();
    }

    /** One score per task, measured on this very layout. */
    public List<EvalScore> of(Deployment deployment) {
        return perTask(sameSoftware(deployment)
                .filter(score -> layout(score.deployment()).equals(layout(deployment))));
    }

    /** For the tasks that {@link #of} lacks: a score of the same GPU and software on another layout. */
    public List<EvalScore> near(Deployment deployment) {
        Set<String> known = of(deployment).stream().map(EvalScore::task).collect(Collectors.toSet());
        return perTask(sameSoftware(deployment).filter(score -> !known.contains(score.task())));
    }

    private Stream<EvalScore> sameSoftware(Deployment deployment) {
        return bySoftware.getOrDefault(software(deployment), List.of()).stream();
    }

    private static List<EvalScore> perTask(Stream<EvalScore> scores) {
        Map<String, EvalScore> telling = new TreeMap<>();
        scores.forEach(score -> telling.merge(score.task(), score, BinaryOperator.maxBy(TELLING)));
        return List.copyOf(telling.values());
    }

    private static String layout(Deployment deployment) {
        return deployment.topology().layout();
    }

    private static List<String> software(Deployment d) {
        return List.of(d.model(), d.gpu(), d.framework(), d.precision(), d.spec());
    }
}
