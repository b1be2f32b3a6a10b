package org.sweepscope.model.check;

import org.sweepscope.model.workspace.Row;

/** A rule with one verdict per master row. It may not look at other entries: see {@link Tally#eachEntry}. */
public abstract class RowRule extends Rule {
    protected RowRule(String id, Severity severity, String compares, String consequence) {
        super(id, severity, compares, consequence);
    }

    protected abstract Verdict judge(Scope scope, Row row);

    /** Whether the rule holds for video rows, which state no workers, lengths or offload. */
    protected boolean coversVideo() {
        return false;
    }

    @Override
    protected final void check(Scope scope, Tally tally) {
        tally.eachEntry(scope, (entry, own) -> {
            for (Row row : coversVideo() ? entry.rows() : scope.rows(entry)) {
                own.add(row, Verdict.attempt(() -> judge(scope, row)));
            }
        });
    }
}
