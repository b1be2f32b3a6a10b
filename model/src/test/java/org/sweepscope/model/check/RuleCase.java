package org.sweepscope.model.check;

import org.sweepscope.model.Fixture;

/**
 * A workspace on which a rule must fire, or must not.
 *
 * @param message part of the finding's message; null when there must be no finding
 */
record RuleCase(String rule, String name, Fixture fixture, String message) {
    static RuleCase fires(String rule, String message, Fixture fixture) {
        return new RuleCase(rule, "fires: " + message, fixture, message);
    }

    static RuleCase quiet(String rule, String why, Fixture fixture) {
        return new RuleCase(rule, "quiet: " + why, fixture, null);
    }

    @Override
    public String toString() {
        return rule + " " + name;
    }
}
