package org.sweepscope.model.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.yaml.Span;

/**
 * One thing that is wrong.
 *
 * @param configKey null where no entry is concerned
 * @param row null for a finding about a whole entry or file
 * @param locations never empty; the master's side comes first where there is one
 */
public record Finding(
        RuleInfo rule,
        Severity severity,
        @Nullable String configKey,
        @Nullable RowId row,
        String message,
        List<Span> locations,
        @Nullable Fix fix) {
    public boolean fixable() {
        return fix != null && fix.automatic();
    }

    public Span place() {
        return locations.get(0);
    }

    Finding withFix(@Nullable Fix other) {
        return new Finding(rule, severity, configKey, row, message, locations, other);
    }

    Finding asNotice() {
        return new Finding(rule, Severity.INFO, configKey, row, message, locations, fix);
    }

    Finding at(List<Span> places) {
        return new Finding(rule, severity, configKey, row, message, places, fix);
    }
}
