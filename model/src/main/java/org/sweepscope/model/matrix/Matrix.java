package org.sweepscope.model.matrix;

import java.util.List;
import java.util.stream.Stream;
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
        Stream<List<Integer>> batches = isOneJob(row)
                ? Stream.of(concurrencies)
                : concurrencies.stream().map(List::of);
        return batches.map(batch -> new Job(workspace, row, batch, fields.at(batch)))
                .toList();
    }

    /** How many jobs there are, without making them. */
    static int count(Row row, List<Integer> concurrencies) {
        return isOneJob(row) ? Math.min(1, concurrencies.size()) : concurrencies.size();
    }

    private static boolean isOneJob(Row row) {
        return row.entry().multinode() && row.scenario() == Scenario.FIXED;
    }
}
