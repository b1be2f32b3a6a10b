package org.sweepscope.views.workspace;

import java.util.stream.Collectors;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;

/** A row in a few words. */
public final class RowText {
    private RowText() {}

    /** "Row 2 · 3P1D · agentic". */
    public static String title(Row row) {
        return "Row " + (row.index() + 1)
                + row.topology().map(topology -> " · " + topology.family()).orElse("") + " · "
                + row.group().workload().map(Workload::id).orElse(row.scenario().key());
    }

    /** "4, 8, 16", or nothing when they are malformed. */
    public static String concurrencies(Row row) {
        try {
            return row.concurrencies().stream().map(String::valueOf).collect(Collectors.joining(", "));
        } catch (UnreadableValue e) {
            return "";
        }
    }
}
