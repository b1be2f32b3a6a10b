package org.sweepscope.model.check.rules;

import java.util.Locale;
import org.sweepscope.model.check.EntryRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;

final class KeyNameMismatch extends EntryRule {
    KeyNameMismatch() {
        super(
                "key-name-mismatch",
                Severity.WARNING,
                "An entry's key starts with its `model-prefix` and holds its `precision` and its runner's GPU.",
                "Either the key misleads, or the results get the wrong label.");
    }

    @Override
    protected Verdict judge(Scope scope, Entry entry) {
        String key = "-" + entry.key() + "-";
        String prefix = entry.modelPrefix();
        String precision = entry.precision();
        boolean holdsGpu = key.toLowerCase(Locale.ROOT).contains("-" + entry.gpu() + "-");
        return part(entry, MasterField.MODEL_PREFIX, prefix, key.startsWith("-" + prefix + "-"), "start with")
                .and(part(entry, MasterField.PRECISION, precision, key.contains("-" + precision + "-"), "hold"))
                .and(part(entry, MasterField.RUNNER, entry.gpu(), holdsGpu, "hold"));
    }

    private static Verdict part(Entry entry, MasterField field, String value, boolean found, String verb) {
        if (value.isEmpty() || found) {
            return found ? Verdict.AGREE : Verdict.NOT_APPLICABLE;
        }
        return Verdict.disagree(
                "%s is %s, but the key does not %s %s. Rename the entry, or correct the field."
                        .formatted(field.key(), entry.get(field).text(), verb, value),
                entry.get(field).written(),
                entry.keySpan());
    }
}
