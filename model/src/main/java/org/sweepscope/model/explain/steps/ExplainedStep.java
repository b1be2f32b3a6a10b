package org.sweepscope.model.explain.steps;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.results.Run;

/**
 * A step with what changed at the same time.
 *
 * @param recovery the run that took a loss back
 * @param recovers the runs whose loss this gain took back
 */
public record ExplainedStep(
        CurveStep step, SideConfigs configs, @Nullable StepRecovery recovery, List<Run> recovers) {
    /**
     * A run that is back at the level before a loss.
     *
     * @param percent over the level before the loss
     * @param image empty where it is unknown
     */
    public record StepRecovery(Run run, double percent, String image) {}

    /** A sentence on what became of a loss, or on the loss that a gain took back. */
    public Optional<String> outcome() {
        if (recovery != null) {
            return Optional.of("Recovered in %s%s, at %s against the level before."
                    .formatted(
                            CurveStep.name(recovery.run()),
                            recovery.image().isEmpty() ? "" : " with " + recovery.image(),
                            Names.percent(recovery.percent())));
        }
        if (step.percent() < 0) {
            return Optional.of("No later run shows a recovery.");
        }
        return recovers.stream().findFirst().map(run -> "Takes back the loss of " + CurveStep.name(run) + ".");
    }
}
