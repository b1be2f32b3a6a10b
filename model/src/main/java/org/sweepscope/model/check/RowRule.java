package org.sweepscope.model.check;

import org.sweepscope.model.workspace.Row;

/** A rule with one verdict per master row. */
public abstract class RowRule extends Rule {
    protected RowRule(String id, Severity severity, String compares, String consequence) {
        super(id, severity, compares, consequence);
    }

    protected abstract Verdict judge(Scope scope, Row row);

    @Override
    protected final void check(Scope scope, Tally tally) {
        scope.rows().forEach(row -> tally.add(row, Verdict.attempt(() -> judge(scope, row))));
    }
}
