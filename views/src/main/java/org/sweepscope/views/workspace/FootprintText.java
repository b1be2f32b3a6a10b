package org.sweepscope.views.workspace;

import java.util.List;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.matrix.Footprint;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;

/** Jobs, nodes and GPUs in a few words. */
public final class FootprintText {
    private FootprintText() {}

    /** "3 jobs · 27 nodes · 96 GPUs", added up over the entry's jobs. */
    public static String total(WorkspaceViewModel workspace, Entry entry) {
        return total(of(workspace, entry.rows()));
    }

    public static String total(Footprint total) {
        return (total.jobs() == 0 ? "No jobs" : words(total, 1))
                + (total.rowsLeftOut() > 0 ? " · " + Words.count(total.rowsLeftOut(), "row") + " not counted" : "");
    }

    /** "6 jobs · 2 nodes · 16 GPUs each". */
    public static String each(WorkspaceViewModel workspace, Row row) {
        Footprint total = of(workspace, List.of(row));
        return total.jobs() == 0 ? "Jobs not known" : words(total, total.jobs()) + (total.jobs() > 1 ? " each" : "");
    }

    private static Footprint of(WorkspaceViewModel workspace, List<Row> rows) {
        WorkspaceViewModel.State state = workspace.state().getValue();
        return state == null ? Footprint.NONE : Footprint.of(state.workspace(), rows);
    }

    private static String words(Footprint total, long shares) {
        return Words.count(total.jobs(), "job") + " · "
                + (total.nodes().isPresent()
                        ? Words.count(total.nodes().getAsLong() / shares, "node")
                        : "nodes unknown")
                + " · " + Words.count(total.gpus() / shares, "GPU");
    }
}
