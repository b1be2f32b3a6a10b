package org.sweepscope.model.link;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.analysis.signs.Symptom;
import org.sweepscope.model.core.Pool;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;

/**
 * A row with one more worker in the pool that limits a point, at that point's concurrency.
 *
 * @param position has a deployment and no metrics: no curve tells where another ratio lands
 */
record NextRatio(Estimate position, String reason) {
    /** Empty unless the point is prefill- or decode-bound. */
    static Optional<NextRatio> of(Row row, RecipeLink recipe, Point point, Map<Symptom, String> signs) {
        boolean prefill = signs.containsKey(Symptom.PREFILL_BOUND);
        Symptom bound = prefill ? Symptom.PREFILL_BOUND : Symptom.DECODE_BOUND;
        if (!signs.containsKey(bound) || !(row.topology().orElse(null) instanceof Topology.Disaggregated now)) {
            return Optional.empty();
        }
        Topology next = prefill
                ? new Topology.Disaggregated(grown(now.prefill()), now.decode())
                : new Topology.Disaggregated(now.prefill(), grown(now.decode()));
        int gpus = row.gpus()
                + row.worker(prefill ? Role.PREFILL : Role.DECODE).orElseThrow().gpus();
        Deployment old = point.deployment();
        Deployment deployment = new Deployment(
                old.model(), old.gpu(), old.framework(), old.precision(), old.spec(), next, gpus, old.offload());
        return Optional.of(new NextRatio(
                new Estimate(
                        Estimate.values(point, deployment, point.conc(), Map.of()),
                        Estimate.Basis.NONE,
                        List.of(point.conc())),
                "%s at %d is %s. %s".formatted(now.family(), point.conc(), bound.id(), signs.get(bound))
                        + caveat(recipe)));
    }

    /** Without the recipe's change, the new row would run the old ratio under the new label. */
    private static String caveat(RecipeLink recipe) {
        boolean follows = recipe instanceof RecipeLink.None
                || (recipe instanceof RecipeLink.Resolved resolved && !resolved.borrowed());
        return follows
                ? ""
                : " The new row needs a recipe of its own, which you must write: this one cannot be edited here.";
    }

    private static Pool grown(Pool pool) {
        return new Pool(pool.workers() + 1, pool.parallelism());
    }
}
