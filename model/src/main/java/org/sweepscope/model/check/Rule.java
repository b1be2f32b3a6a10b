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
        info = new RuleInfo(info.id(), info.severity(), info.compares(), info.consequence(), what, info.policy());
    }

    /**
     * For the constructor of a rule that states one of upstream's policies. The rule judges every subject alike. Where
     * the change {@linkplain Scope#touched touches} a finding's row or entry, the finding keeps its severity and counts
     * as new; anywhere else it becomes a notice.
     */
    protected final void policy() {
        info = new RuleInfo(info.id(), info.severity(), info.compares(), info.consequence(), info.misstates(), true);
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
