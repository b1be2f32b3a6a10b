package org.sweepscope.views.submit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.link.GpuHours;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.PullRequestText;
import org.sweepscope.model.runner.desk.Desk;
import org.sweepscope.model.runner.desk.SubmitPlan;
import org.sweepscope.model.runner.desk.Target;

/**
 * All that the submit dialog shows for one set of choices.
 *
 * @param plan null when there is a {@code problem}, and before the first plan is made
 * @param rows are there with a problem too, so that a tick which caused it can be taken back
 */
record PlannedSweep(@Nullable SubmitPlan plan, String problem, List<PlannedRow> rows) {
    static final PlannedSweep NONE = new PlannedSweep(null, "", List.of());

    /** Slow: it asks git or the cluster, and reads the database. */
    static PlannedSweep of(Desk desk, Order order, Target target, PointSource points) {
        try {
            SubmitPlan plan = desk.plan(order, target, points, Progress.NONE);
            return new PlannedSweep(
                    plan,
                    "",
                    PlannedRow.of(
                            order,
                            plan.jobs(),
                            plan.proposal().preflight(),
                            // The plan has measured none where the database cannot be read.
                            plan.gpuHours().measured() == 0
                                    ? GpuHours.byRow(plan.jobs())
                                    : GpuHours.byRow(plan.jobs(), order.workspace(), points)));
        } catch (SweepscopeException e) {
            return new PlannedSweep(
                    null, String.valueOf(e.getMessage()), PlannedRow.of(order, List.of(), Preflight.NONE, Map.of()));
        }
    }

    /** The conclusion, in a line. */
    String answer() {
        if (plan == null && problem.isEmpty()) {
            return "Working out the plan…";
        } else if (plan == null || !plan.obstacles().isEmpty()) {
            return "This sweep cannot be sent as it is.";
        }
        // A pull request may run only video jobs or evals, which are not counted.
        String jobs =
                plan.jobs().isEmpty() ? "The sweep" : Words.count(plan.jobs().size(), "job");
        if (!plan.errors().isEmpty()) {
            return jobs + " can be sent, but the entries have "
                    + Words.count(plan.errors().size(), "error") + ".";
        }
        if (plan.jobs().isEmpty()) {
            return "The sweep will be sent. Its jobs cannot be counted here.";
        }
        return jobs + " will be sent, for " + plan.gpuHours().describe() + "."
                + tally(PlannedRow.Fate.BLOCKED, "blocked") + tally(PlannedRow.Fate.LEFT_OUT, "left out");
    }

    private String tally(PlannedRow.Fate fate, String words) {
        long count = rows.stream()
                .flatMap(row -> row.concurrencies().stream())
                .filter(each -> each.fate() == fate)
                .count();
        return count == 0 ? "" : " " + Words.count(count, "concurrency is", "concurrencies are") + " " + words + ".";
    }

    /** Empty when there is no plan. */
    String destination() {
        return plan == null ? "" : "To " + plan.proposal().destination();
    }

    /** Added up over the jobs that would be sent. */
    String totals() {
        return plan == null || plan.jobs().isEmpty()
                ? "No jobs counted"
                : String.join(
                        " · ",
                        Words.count(plan.jobs().size(), "job"),
                        plan.nodes().isPresent() ? Words.count(plan.nodes().getAsInt(), "node") : "nodes unknown",
                        Words.count(plan.gpus(), "GPU"),
                        plan.gpuHours().describe());
    }

    String requests() {
        return plan == null ? "" : String.join("\n\n", plan.proposal().requests());
    }

    List<String> errors() {
        return plan == null ? List.of() : plan.errors();
    }

    List<String> doubts() {
        return plan == null ? List.of() : plan.doubts();
    }

    Optional<PullRequestText> pullRequest() {
        return Optional.ofNullable(plan).map(made -> made.proposal().pullRequest());
    }
}
