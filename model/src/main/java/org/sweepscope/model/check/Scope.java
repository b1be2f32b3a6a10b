package org.sweepscope.model.check;

import java.util.List;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;

/** What is being checked, with what several rules need worked out once. */
public final class Scope {
    private final Workspace workspace;
    private final Baseline baseline;
    private final List<Row> rows;

    Scope(Workspace workspace, Baseline baseline) {
        this.baseline = baseline;
        this.workspace = workspace;
        rows = workspace.rows().stream()
                .filter(row -> row.scenario() != Scenario.VIDEO)
                .toList();
    }

    public Workspace workspace() {
        return workspace;
    }

    /** The rows that rules apply to. */
    public List<Row> rows() {
        return rows;
    }

    public Baseline baseline() {
        return baseline;
    }
}
