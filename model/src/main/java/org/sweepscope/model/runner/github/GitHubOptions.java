package org.sweepscope.model.runner.github;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.review.WorkTree;
import org.sweepscope.model.runner.PullRequestText;

/**
 * How a sweep is sent to GitHub. An empty text takes the default.
 *
 * @param via null for a pull request when the changelog has a new entry for the sweep, and else a dispatch
 * @param ready opens the pull request ready for review, not as a draft
 * @param evals lets a dispatch run the accuracy evals too
 * @param inputs further inputs of a dispatch
 * @param text of the pull request; an empty title or body is written from the changelog
 */
public record GitHubOptions(
        @Nullable Via via,
        String repository,
        String remote,
        String branch,
        String base,
        String label,
        boolean ready,
        boolean evals,
        Map<String, String> inputs,
        PullRequestText text) {
    public static final GitHubOptions DEFAULT = new GitHubOptions(null, "", "", "", "", "", false, false, Map.of());

    /** The labels that start a sweep in some revision of upstream. The first is the one that it recommends. */
    public static final List<String> LABELS = List.of(
            "full-sweep-fail-fast",
            "full-sweep-enabled",
            "full-sweep-fail-fast-no-canary",
            "non-canary-full-sweep-enabled",
            "sweep-enabled");

    public GitHubOptions(
            @Nullable Via via,
            String repository,
            String remote,
            String branch,
            String base,
            String label,
            boolean ready,
            boolean evals,
            Map<String, String> inputs) {
        this(via, repository, remote, branch, base, label, ready, evals, inputs, new PullRequestText("", ""));
    }

    /** The labels that start a sweep by the workflow of the checkout at {@code folder}, or else {@link #LABELS}. It reads files. */
    public static List<String> labels(Path folder) {
        return Workflow.read(WorkTree.around(folder).map(WorkTree::root).orElse(folder), Via.PR.workflow)
                .map(Workflow::sweepLabels)
                .filter(labels -> !labels.isEmpty())
                .orElse(LABELS);
    }

    /** The two ways to start a sweep. */
    public enum Via {
        PR("run-sweep.yml", "pull_request"),
        DISPATCH("e2e-tests.yml", "workflow_dispatch");

        final String workflow;
        final String event;

        Via(String workflow, String event) {
            this.workflow = workflow;
            this.event = event;
        }
    }
}
