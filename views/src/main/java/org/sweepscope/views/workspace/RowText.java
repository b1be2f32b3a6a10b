package org.sweepscope.views.workspace;

import java.util.stream.Collectors;
import org.sweepscope.model.review.RowPairs;
import org.sweepscope.model.workspace.Row;

/** A row in a few words. */
public final class RowText {
    private RowText() {}

    /** "Row 2 · 3P1D · agentic". */
    public static String title(Row row) {
        return name(row) + " · " + RowPairs.workload(row);
    }

    /** "Row 2 · 3P1D". */
    public static String name(Row row) {
        return "Row " + (row.index() + 1)
                + row.topology().map(topology -> " · " + topology.family()).orElse("");
    }

    /** "4, 8, 16", or nothing when they are malformed. */
    public static String concurrencies(Row row) {
        return row.readableConcurrencies().stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
