package org.sweepscope.model.check;

import java.nio.file.Path;
import java.util.List;
import org.sweepscope.model.Fixture;

/**
 * A workspace on which a rule must fire, or must not.
 *
 * @param message part of the finding's message; null when there must be no finding
 */
record RuleCase(String rule, String name, Fixture fixture, String message, Fixture base) {
    /** The same case as a change against {@code before}. */
    RuleCase against(Fixture before) {
        return new RuleCase(rule, name, fixture, message, before);
    }

    static RuleCase fires(String rule, String message, Fixture fixture) {
        return new RuleCase(rule, "fires: " + message, fixture, message, null);
    }

    static RuleCase quiet(String rule, String why, Fixture fixture) {
        return new RuleCase(rule, "quiet: " + why, fixture, null, null);
    }

    @Override
    public String toString() {
        return rule + " " + name;
    }

    /** What the rule says of the case. */
    List<String> messages(Path folder) {
        Baseline baseline = new Baseline(base == null ? null : base.open(folder.resolve("base")), null);
        return Checker.check(fixture.open(folder.resolve("head")), baseline).findings().stream()
                .filter(finding -> finding.rule().id().equals(rule))
                .map(Finding::message)
                .toList();
    }
}
