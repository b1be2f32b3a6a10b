package org.sweepscope.model.signoff;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

/**
 * What is signed off.
 *
 * @param report the check that {@code change} was made from
 * @param points may have none
 * @param run the id of the run that measured the change, where the user names it
 */
public record SignoffInput(
        Report report,
        Change change,
        PointSource points,
        @Nullable Integer pullRequest,
        @Nullable String run) {
    Workspace head() {
        return report.workspace();
    }

    /** The rows that the change adds, alters or reruns. */
    List<Row> touched() {
        return head().rows().stream().filter(report.scope()::touched).toList();
    }

    Workspace base() {
        return change.base().workspace();
    }
}
