package org.sweepscope.model.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each rule counted in one check, kept for the next. */
public final class Tallies {
    static final Tallies NONE = new Tallies(List.of(), null);

    private final Map<String, Tally> byRule = new HashMap<>();
    private final @Nullable Scope scope;

    Tallies(List<Tally> tallies, @Nullable Scope scope) {
        this.scope = scope;
        tallies.forEach(tally -> byRule.put(tally.rule().id(), tally));
    }

    Scope scope() {
        return Objects.requireNonNull(scope, "Only a check makes a report.");
    }

    /** An empty tally that can take over parts of the rule's earlier one. */
    Tally next(RuleInfo rule) {
        Tally earlier = byRule.get(rule.id());
        return earlier == null ? new Tally(rule, Map.of()) : earlier.next();
    }

    Stream<Remark> remarks(String rule) {
        return Stream.ofNullable(byRule.get(rule)).flatMap(Tally::remarks);
    }

    /** One for each feature, rule and row. */
    Stream<NotChecked> notChecked() {
        return byRule.values().stream().flatMap(tally -> tally.notChecked().stream());
    }
}
