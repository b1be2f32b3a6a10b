package org.sweepscope.model.runner.github;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.workspace.Scenario;

/** GitHub fails a matrix of more than 256 jobs. Upstream's workflows have one matrix for each kind of job. */
final class MatrixLimit {
    private static final int MOST = 256;
    private static final String SUBJECT = "Matrix size";

    private final Map<String, Integer> sizes = new TreeMap<>();

    /**
     * Counts the jobs of each matrix.
     *
     * @param jobs as generated: one that is marked for an eval runs twice, unless it is for the eval only
     */
    MatrixLimit(GitHubOptions.Via via, List<Job> jobs) {
        for (Job job : jobs) {
            String nodes = job.row().entry().multinode() ? "multinode " : "single-node ";
            boolean fixed = job.row().scenario() == Scenario.FIXED;
            String kind = nodes + (fixed ? "fixed-length" : "agentic");
            if (is(job, "run-eval")) {
                sizes.merge(kind + " eval", 1, Integer::sum);
            }
            if (!is(job, "eval-only")) {
                // Only a pull request's workflow has a matrix for each pair of lengths.
                String lengths = job.fields().get("isl") + "/" + job.fields().get("osl");
                sizes.merge(fixed && via == GitHubOptions.Via.PR ? nodes + lengths : kind, 1, Integer::sum);
            }
        }
    }

    private static boolean is(Job job, String field) {
        return Objects.equals(job.fields().get(field), true);
    }

    /** With {@code exact} false, fewer jobs than counted may run, so too many is no certain failure. */
    void report(boolean exact, Remarks remarks) {
        List<String> over = sizes.entrySet().stream()
                .filter(size -> size.getValue() > MOST)
                .map(MatrixLimit::describe)
                .toList();
        String problem = "The sweep has " + Words.list(over) + ", and GitHub fails a matrix of more than " + MOST + ".";
        if (over.isEmpty()) {
            sizes.entrySet().stream()
                    .max(Map.Entry.comparingByValue())
                    .ifPresent(largest -> remarks.found(
                            SUBJECT, "The largest matrix has " + describe(largest) + "; GitHub allows " + MOST + "."));
        } else if (exact) {
            remarks.obstacle(problem + " Submit fewer entries or concurrencies at a time.");
        } else {
            remarks.notChecked(SUBJECT, problem + " Fewer may run, as only new points do; those were not counted.");
        }
    }

    private static String describe(Map.Entry<String, Integer> size) {
        return Words.count(size.getValue(), size.getKey() + " job");
    }
}
