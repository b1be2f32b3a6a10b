package org.sweepscope.model.analysis.noise;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.sweepscope.model.analysis.Metric;

/** The repeats that bear on a difference between some points. */
public final class NoiseEvidence {
    /** One side's noise is enough to explain a difference, but all sides must be known to rule that out. */
    private static final List<NoiseVerdict.Kind> BY_WEIGHT =
            List.of(NoiseVerdict.Kind.BEYOND, NoiseVerdict.Kind.UNKNOWN, NoiseVerdict.Kind.WITHIN);

    private static final Comparator<NoiseVerdict> NOISIEST_LAST = Comparator.comparingInt(
                    (NoiseVerdict verdict) -> BY_WEIGHT.indexOf(verdict.kind()))
            .thenComparing(NoiseVerdict::band, Comparator.nullsLast(Comparator.naturalOrder()))
            .thenComparingInt(NoiseVerdict::repeats);

    /** The deployments of the points in one family, and all of that family. */
    record Kin(Collection<DeploymentRepeats> own, Collection<DeploymentRepeats> family) {}

    private final List<Kin> families;
    private final Set<String> concerned;

    /** {@code concerned} has the ids of the points, whose differences from each other are no evidence. */
    NoiseEvidence(List<Kin> families, Set<String> concerned) {
        this.families = families;
        this.concerned = concerned;
    }

    /** Where the points span GPUs or frameworks, the noisiest decides. */
    public NoiseVerdict judge(Metric metric, double percent) {
        return families.stream()
                .map(kin -> NoiseVerdict.of(percent, closest(kin, metric)))
                .max(NOISIEST_LAST)
                .orElse(NoiseVerdict.UNKNOWN);
    }

    /** The closest repeats of which there are enough, or else the few that there are. */
    private List<Repeat> closest(Kin kin, Metric metric) {
        List<Repeat> found = List.of();
        for (boolean onlyCertain : List.of(true, false)) {
            for (Collection<DeploymentRepeats> deployments : List.of(kin.own(), kin.family())) {
                found = independent(deployments, metric, onlyCertain);
                if (found.size() >= NoiseVerdict.ENOUGH) {
                    return found;
                }
            }
        }
        return found;
    }

    private List<Repeat> independent(Collection<DeploymentRepeats> deployments, Metric metric, boolean onlyCertain) {
        List<Repeat> found = new ArrayList<>();
        for (DeploymentRepeats deployment : deployments) {
            for (Repeat repeat : deployment.in(metric)) {
                if ((repeat.certain() || !onlyCertain)
                        && !(concerned.contains(repeat.first().id())
                                && concerned.contains(repeat.again().id()))) {
                    found.add(repeat);
                }
            }
        }
        return found;
    }
}
