package org.sweepscope.model.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What each rule counted in one check, kept for the next. */
public final class Tallies {
    static final Tallies NONE = new Tallies(List.of());

    private final Map<String, Tally> byRule = new HashMap<>();

    Tallies(List<Tally> tallies) {
        tallies.forEach(tally -> byRule.put(tally.rule().id(), tally));
    }

    /** An empty tally that can take over parts of the rule's earlier one. */
    Tally next(RuleInfo rule) {
        Tally earlier = byRule.get(rule.id());
        return earlier == null ? new Tally(rule, Map.of()) : earlier.next();
    }

    /** One for each feature, rule and row. */
    Stream<NotChecked> notChecked() {
        return byRule.values().stream().flatMap(tally -> tally.notChecked().stream());
    }
}
