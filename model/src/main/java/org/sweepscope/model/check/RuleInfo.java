package org.sweepscope.model.check;

/**
 * What a rule is, for the manual and the window.
 *
 * @param severity the usual one; a finding may have another
 * @param compares a sentence on what must agree
 * @param consequence a sentence on what happens when it does not
 * @param misstates what a finding says about the published results of its row
 * @param policy whether it binds only what a change touches, and gives notices elsewhere
 */
public record RuleInfo(
        String id, Severity severity, String compares, String consequence, Rule.Misstated misstates, boolean policy) {
    public RuleInfo(String id, Severity severity, String compares, String consequence, Rule.Misstated misstates) {
        this(id, severity, compares, consequence, misstates, false);
    }

    public RuleInfo(String id, Severity severity, String compares, String consequence) {
        this(id, severity, compares, consequence, Rule.Misstated.NOTHING);
    }
}
