package org.sweepscope.model.check.change;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.Matrix;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Workspace;

/** One concurrency of a generated job. Upstream takes two for the same point when all else but the job's name is equal. */
@Internal
public record GeneratedPoint(Map<String, @Nullable Object> fields, int concurrency) {
    /**
     * The points of the rows, each with the first row that generates it.
     *
     * @throws UnreadableValue when a row is too malformed to expand
     */
    public static Map<GeneratedPoint, Row> of(Workspace workspace, Iterable<Row> rows) {
        Map<GeneratedPoint, Row> points = new LinkedHashMap<>();
        for (Row row : rows) {
            for (Job job : Matrix.jobs(workspace, row)) {
                Map<String, @Nullable Object> fields = job.setup();
                job.concurrencies().forEach(conc -> points.putIfAbsent(new GeneratedPoint(fields, conc), row));
            }
        }
        return points;
    }
}
