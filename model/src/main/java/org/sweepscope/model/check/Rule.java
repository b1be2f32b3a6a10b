package org.sweepscope.model.check;

/** One thing that is checked. Most rules extend {@link RowRule} or one of its subclasses. */
public abstract class Rule {
    private final RuleInfo info;

    protected Rule(String id, Severity severity, String compares, String consequence) {
        info = new RuleInfo(id, severity, compares, consequence);
    }

    public final RuleInfo info() {
        return info;
    }

    /** A rule that is not runs only where the workspace enables it. */
    public boolean onByDefault() {
        return true;
    }

    /** Gives the tally one verdict for each of the rule's subjects. */
    protected abstract void check(Scope scope, Tally tally);
}
