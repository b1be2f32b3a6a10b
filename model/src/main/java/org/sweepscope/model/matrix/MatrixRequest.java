package org.sweepscope.model.matrix;

import java.util.List;
import org.sweepscope.model.workspace.Scenario;

/**
 * The arguments of upstream's {@code test-config}. An empty list or text restricts nothing.
 *
 * @param files master files, as paths in the workspace
 * @param keys keys or shell patterns
 * @param sequences {@code 1k1k} or {@code 8k1k}; agentic rows are not affected
 * @param runnerFilter repeats each job for every runner of its label whose name holds this text
 * @param trim keeps the lowest concurrency of each deployment
 */
public record MatrixRequest(
        List<String> files,
        List<String> keys,
        List<Scenario> scenarios,
        List<String> sequences,
        List<Integer> concurrencies,
        List<String> expNames,
        String runnerFilter,
        Evals evals,
        boolean trim) {

    /** Which jobs also, or only, run an accuracy evaluation. */
    public enum Evals {
        /** Throughput jobs, with none marked. */
        NONE,
        /** Throughput jobs, with upstream's picks marked. */
        MARKED,
        /** The picks alone. */
        ONLY,
        /** An eval job for everything that can have one. */
        ALL
    }

    /** All jobs of some entries. */
    public static MatrixRequest of(List<String> keys, Evals evals) {
        return new MatrixRequest(List.of(), keys, List.of(), List.of(), List.of(), List.of(), "", evals, false);
    }

    /** The throughput jobs of some entries, at these concurrencies or else at all. */
    public static MatrixRequest at(List<String> keys, List<Integer> concurrencies) {
        return new MatrixRequest(
                List.of(), keys, List.of(), List.of(), concurrencies, List.of(), "", Evals.NONE, false);
    }
}
