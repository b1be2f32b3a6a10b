package org.sweepscope.model.matrix;

import java.util.List;
import java.util.OptionalLong;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Workspace;

/**
 * What the jobs of some rows take, added up over the jobs.
 *
 * @param nodes empty when that of any job is unknown
 * @param rowsLeftOut malformed and video rows, whose jobs are not counted
 */
public record Footprint(long jobs, OptionalLong nodes, long gpus, int rowsLeftOut) {
    public static final Footprint NONE = new Footprint(0, OptionalLong.of(0), 0, 0);

    public static Footprint of(Workspace workspace, List<Row> rows) {
        return rows.stream().map(row -> of(workspace, row)).reduce(NONE, Footprint::plus);
    }

    private static Footprint of(Workspace workspace, Row row) {
        Footprint leftOut = new Footprint(0, OptionalLong.of(0), 0, 1);
        if (row.scenario() == Scenario.VIDEO) {
            return leftOut;
        }
        try {
            // All jobs of a row are the same size, so one is enough.
            List<Integer> values = row.concurrencies();
            Job job = Matrix.jobs(workspace, row, values.subList(0, 1)).get(0);
            long jobs = Matrix.count(row, values);
            return new Footprint(
                    jobs, job.nodes().stream().mapToLong(each -> each * jobs).findFirst(), jobs * job.gpus(), 0);
        } catch (UnreadableValue e) {
            return leftOut;
        }
    }

    private Footprint plus(Footprint other) {
        return new Footprint(
                jobs + other.jobs,
                nodes.isPresent() && other.nodes.isPresent()
                        ? OptionalLong.of(nodes.getAsLong() + other.nodes.getAsLong())
                        : OptionalLong.empty(),
                gpus + other.gpus,
                rowsLeftOut + other.rowsLeftOut);
    }
}
