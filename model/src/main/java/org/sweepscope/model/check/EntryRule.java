package org.sweepscope.model.check;

import org.sweepscope.model.workspace.Entry;

/** A rule with one verdict per master entry. It may not look at other entries: see {@link Tally#eachEntry}. */
public abstract class EntryRule extends Rule {
    protected EntryRule(String id, Severity severity, String compares, String consequence) {
        super(id, severity, compares, consequence);
    }

    protected abstract Verdict judge(Scope scope, Entry entry);

    @Override
    protected final void check(Scope scope, Tally tally) {
        tally.eachEntry(scope, (entry, own) -> own.add(entry.key(), Verdict.attempt(() -> judge(scope, entry))));
    }
}
