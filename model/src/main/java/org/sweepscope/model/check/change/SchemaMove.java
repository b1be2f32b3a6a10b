package org.sweepscope.model.check.change;

import java.util.List;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.matrix.BranchValidator;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

/** A change to the master's schema rewrites entries to say the same in other fields, whose meaning only that change knows. */
@Internal
public final class SchemaMove {
    private SchemaMove() {}

    /** Whether the change edits upstream's validator, and the base has each of the entry's jobs in all that is known to count. */
    public static boolean explains(Workspace base, Workspace head, Entry entry) {
        List<Row> before = base.entry(entry.key()).map(Entry::rows).orElse(List.of());
        return entry.rows().stream().allMatch(row -> before.stream().anyMatch(old -> runsAlike(base, old, head, row)))
                && new BranchValidator(head).differsFrom(base);
    }

    private static boolean runsAlike(Workspace base, Row old, Workspace head, Row row) {
        if (!essentials(old).equals(essentials(row))
                || row.readableConcurrencies().isEmpty()
                || !old.readableConcurrencies().containsAll(row.readableConcurrencies())) {
            return false;
        }
        RowRecipes now = RowRecipes.of(head, row);
        return now.variants().isEmpty() || now.sameAs(RowRecipes.of(base, old));
    }

    private static List<Object> essentials(Row row) {
        Entry entry = row.entry();
        return List.of(
                entry.image(),
                entry.model(),
                entry.framework(),
                entry.gpu(),
                row.scenario(),
                row.get(MasterField.ISL).text(),
                row.get(MasterField.OSL).text(),
                row.topology(),
                row.speculates(),
                row.offloading().equals("none"));
    }
}
