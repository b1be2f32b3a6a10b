package org.sweepscope.model.check;

/** One thing that is checked. Most rules extend {@link RowRule} or one of its subclasses. */
public abstract class Rule {
    /** What is wrong in a row's published results when the row has a finding. */
    public enum Misstated {
        NOTHING,
        LABEL,
        GPU_COUNT
    }

    private RuleInfo info;

    protected Rule(String id, Severity severity, String compares, String consequence) {
        info = new RuleInfo(id, severity, compares, consequence);
    }

    /** For the constructor of a rule that compares a recipe with something that results are published under. */
    protected final void misstates(Misstated what) {
        info = new RuleInfo(info.id(), info.severity(), info.compares(), info.consequence(), what);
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
