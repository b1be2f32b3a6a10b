package org.sweepscope.model.results.store;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.GpuCountSource;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.labels.Corrector;
import org.sweepscope.model.results.labels.Filling;
import org.sweepscope.model.results.labels.RunLabels;
import org.sweepscope.model.results.shapes.Observation;
import org.sweepscope.model.results.shapes.RowReader;

/**
 * One stored row, as the readers understand it.
 *
 * @param position the observation's id, which rises in the order of import
 * @param uncertainty of two observations of the same text, the one with less takes the other's place
 * @param observation the {@code original} with the user's {@code changes}
 * @param was the identity of the {@code original}: rows of one identity report one measurement
 * @param identity that of the {@code observation}
 * @param own the identity that the row has by itself, which is {@code was} unless it follows another
 */
record PointReport(
        long position,
        RowSource source,
        boolean coarse,
        int uncertainty,
        GpuCountSource gpusSource,
        Observation original,
        Labels changes,
        Observation observation,
        String was,
        String identity,
        String own,
        Kinship kinship) {
    /** Rows that follow another come last. Artifacts come first, then the API, whose topology is coarser, then shapes that state even less; then the fuller row. */
    static final Comparator<PointReport> BY_TRUST = Comparator.comparing(PointReport::follows)
            .thenComparing(PointReport::coarse)
            .thenComparing(report -> report.observation().published())
            .thenComparingInt(report -> -report.observation().metrics().size());

    static PointReport of(
            long position, RowSource source, RowReader reader, Filling filling, Observation read, Kinship kinship) {
        Observation observation = source.labels().has("variant")
                ? read.of(read.deployment().inArm(source.labels().get("variant")), read.metrics())
                : read;
        String identity = (kinship.labelled() ? "" : "unlabelled\n") + identity(observation, observation.measurement());
        return new PointReport(
                position,
                source,
                reader.coarse(),
                filling.uncertainty() + observation.missingLabels().size(),
                filling.gpusSource(),
                observation,
                Labels.NONE,
                observation,
                identity,
                identity,
                identity,
                kinship);
    }

    /** This row as a further report of the leader's point. {@code reread} is the row with the leader's labels. */
    PointReport following(PointReport leader, Observation reread) {
        Deployment deployment = leader.original.deployment();
        Map<String, Double> metrics = new HashMap<>(reread.metrics());
        boolean recounted = reread.deployment().gpus() != deployment.gpus();
        metrics.keySet().removeIf(name -> kinship.slack() > 0 || (recounted && name.endsWith("_gpu")));
        String variant = original.deployment().variant();
        Observation joined = new Observation(
                variant.isEmpty() ? deployment : deployment.withVariant(variant),
                leader.original.workload(),
                leader.original.conc(),
                null,
                reread.dataset(),
                reread.image(),
                kinship.slack() > 0 ? RunLabels.UNKNOWN : reread.run(),
                false,
                reread.synthetic(),
                List.of(),
                metrics,
                null);
        return new PointReport(
                position,
                source,
                coarse,
                uncertainty,
                leader.gpusSource,
                joined,
                Labels.NONE,
                joined,
                leader.was,
                leader.was,
                own,
                kinship);
    }

    boolean follows() {
        return !own.equals(was);
    }

    boolean isOfClient() {
        JobFile file = kinship.file();
        return file != null && file.kind() != JobFile.Kind.ROW;
    }

    boolean labelled() {
        return kinship.labelled();
    }

    /** {@code measurement} is the correction's, so that rows which were one point stay one, however their last digits round. */
    PointReport corrected(Labels labels, int countedGpus, String measurement) {
        Observation now = Corrector.apply(original, labels, countedGpus);
        return new PointReport(
                position,
                source,
                coarse,
                uncertainty,
                labels.has("gpus") || labels.has("prefill-gpus") ? GpuCountSource.LABEL : gpusSource,
                original,
                labels,
                now,
                was,
                identity(now, measurement),
                own,
                kinship);
    }

    boolean isCorrected() {
        return !changes.values().isEmpty();
    }

    private static String identity(Observation observation, String measurement) {
        Deployment deployment = observation.deployment();
        return String.join(
                "\n",
                deployment.model(),
                deployment.gpu(),
                deployment.framework(),
                deployment.precision(),
                observation.workload().id(),
                String.valueOf(observation.conc()),
                measurement);
    }
}
