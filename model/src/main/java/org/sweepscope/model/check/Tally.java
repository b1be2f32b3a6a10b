package org.sweepscope.model.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;

/** Collects one rule's verdicts as findings and coverage. */
public final class Tally {
    private final RuleInfo rule;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<String, Integer> reasons = new HashMap<>();
    private int agree;

    /** The parts that a later check may take over, by what they are about; and those of the check before. */
    private final Map<Object, Tally> parts = new HashMap<>();

    private final Map<Object, Tally> earlier;

    Tally(RuleInfo rule, Map<Object, Tally> earlier) {
        this.rule = rule;
        this.earlier = earlier;
    }

    /**
     * Has each entry judged into a tally of its own. The verdicts may depend on nothing but the entry, its recipes, the
     * workspace's revision and the files that are neither masters nor recipes: after an edit of another entry or recipe,
     * they are only counted again. An entry with a finding is always judged anew, since its place may have moved.
     */
    public void eachEntry(Scope scope, BiConsumer<Entry, Tally> judge) {
        for (Entry entry : scope.workspace().entries()) {
            Tally part = earlier.get(entry.edition());
            if (part == null || !part.findings.isEmpty()) {
                part = new Tally(rule, Map.of());
                judge.accept(entry, part);
            }
            include(entry.edition(), part);
        }
    }

    /** Verdicts that depend on nothing but {@code inputs}. While those are equal, a later check takes them over. */
    public void once(List<Object> inputs, Consumer<Tally> judge) {
        Tally part = earlier.get(inputs);
        if (part == null) {
            part = new Tally(rule, Map.of());
            judge.accept(part);
        }
        include(inputs, part);
    }

    private void include(Object subject, Tally part) {
        parts.put(subject, part);
        agree += part.agree;
        if (!part.findings.isEmpty()) {
            findings.addAll(part.findings);
        }
        if (!part.reasons.isEmpty()) {
            part.reasons.forEach((reason, count) -> reasons.merge(reason, count, Integer::sum));
        }
    }

    Tally next() {
        return new Tally(rule, parts);
    }

    RuleInfo rule() {
        return rule;
    }

    public void add(Row row, Verdict verdict) {
        add(row.entry().key(), row.id(), verdict);
    }

    public void add(String configKey, Verdict verdict) {
        add(configKey, null, verdict);
    }

    /** For a subject that concerns no entry, such as a file. */
    public void add(Verdict verdict) {
        add(null, null, verdict);
    }

    private void add(@Nullable String configKey, @Nullable RowId row, Verdict verdict) {
        switch (verdict.outcome) {
            case DISAGREE ->
                findings.add(new Finding(
                        rule,
                        Objects.requireNonNullElse(verdict.severity, rule.severity()),
                        configKey,
                        row,
                        verdict.message,
                        verdict.places,
                        verdict.fix));
            case UNKNOWN -> reasons.merge(verdict.message, 1, Integer::sum);
            case AGREE -> agree++;
            case NOT_APPLICABLE -> {}
        }
    }

    List<Finding> findings() {
        return findings;
    }

    Coverage coverage() {
        return new Coverage(agree, findings.size(), Collections.unmodifiableMap(new TreeMap<>(reasons)));
    }
}
