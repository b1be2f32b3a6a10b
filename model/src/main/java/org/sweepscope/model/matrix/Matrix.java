package org.sweepscope.model.matrix;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;

/** Expands rows into jobs. */
public final class Matrix {
    private Matrix() {}

    /**
     * A row's throughput jobs, with no filter and no eval marking. A video row has none.
     *
     * @throws UnreadableValue when the row is too malformed to expand
     */
    public static List<Job> jobs(Workspace workspace, Row row) {
        return row.scenario() == Scenario.VIDEO ? List.of() : jobs(workspace, row, row.concurrencies());
    }

    static List<Job> jobs(Workspace workspace, Row row, List<Integer> concurrencies) {
        if (concurrencies.isEmpty()) {
            return List.of();
        }
        JobFields fields = new JobFields(workspace, row);
        if (isOneJob(row)) {
            return List.of(new Job(workspace, row, concurrencies, fields.at(concurrencies)));
        }
        List<Job> jobs = new ArrayList<>();
        for (Integer concurrency : concurrencies) {
            jobs.add(new Job(workspace, row, List.of(concurrency), fields.at(List.of(concurrency))));
        }
        return Collections.unmodifiableList(jobs);
    }

    /** How many jobs there are, without making them. */
    static int count(Row row, List<Integer> concurrencies) {
        return isOneJob(row) ? Math.min(1, concurrencies.size()) : concurrencies.size();
    }

    private static boolean isOneJob(Row row) {
        return row.entry().multinode() && row.scenario() == Scenario.FIXED;
    }
}
