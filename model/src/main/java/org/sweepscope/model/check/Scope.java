package org.sweepscope.model.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.bind.GoldenCurves;
import org.sweepscope.model.bind.VariantChoice;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;

/** What is being checked, with what several rules need worked out once. */
public final class Scope {
    private final Workspace workspace;
    private final Baseline baseline;
    private final Waivers waivers;
    private final GoldenCurves curves;
    private final List<Row> rows;
    private final Map<Row, List<Recipe>> running = new HashMap<>();

    Scope(Workspace workspace, Baseline baseline, Waivers waivers) {
        this.waivers = waivers;
        curves = new GoldenCurves(workspace);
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

    public Waivers waivers() {
        return waivers;
    }

    public GoldenCurves curves() {
        return curves;
    }

    /** The recipe variants that the row's jobs run. */
    public List<Recipe> running(Row row) {
        return running.computeIfAbsent(row, unseen -> VariantChoice.running(workspace, row));
    }
}
