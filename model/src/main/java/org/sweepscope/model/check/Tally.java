package org.sweepscope.model.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;

/** Collects one rule's verdicts as findings and coverage. */
public final class Tally {
    private final RuleInfo rule;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<String, Integer> reasons = new TreeMap<>();
    private int agree;

    Tally(RuleInfo rule) {
        this.rule = rule;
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
        return new Coverage(agree, findings.size(), Collections.unmodifiableMap(reasons));
    }
}
