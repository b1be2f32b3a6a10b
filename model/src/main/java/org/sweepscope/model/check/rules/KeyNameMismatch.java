package org.sweepscope.model.check.rules;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.check.EntryRule;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;

final class KeyNameMismatch extends EntryRule {
    private static final Pattern MINOR_VERSION = Pattern.compile("(\\D+)(\\d+)(\\.\\d+)");

    KeyNameMismatch() {
        super(
                "key-name-mismatch",
                Severity.WARNING,
                "An entry's key starts with its `model-prefix` and holds its `precision` and its runner's GPU. A key that only leaves out the model's minor version gets a notice.",
                "Either the key misleads, or the results get the wrong label.");
    }

    @Override
    protected Verdict judge(Scope scope, Entry entry) {
        String key = "-" + entry.key() + "-";
        String prefix = entry.modelPrefix();
        String precision = entry.precision();
        boolean holdsPrecision =
                Stream.of("-", "-mx", "-nv").anyMatch(format -> key.contains(format + precision + "-"));
        boolean holdsGpu = key.toLowerCase(Locale.ROOT).contains("-" + entry.gpu() + "-");
        Verdict model = part(entry, MasterField.MODEL_PREFIX, prefix, key.startsWith("-" + prefix + "-"), "start with");
        return (namesFamily(entry) ? model.as(Severity.INFO) : model)
                .and(part(entry, MasterField.PRECISION, precision, holdsPrecision, "hold"))
                .and(part(entry, MasterField.RUNNER, entry.gpu(), holdsGpu, "hold"));
    }

    /** The key leaves out the minor version, and the checkpoint's name shows that the label is right. */
    private static boolean namesFamily(Entry entry) {
        Matcher prefix = MINOR_VERSION.matcher(entry.modelPrefix());
        return prefix.matches()
                && entry.key().startsWith(prefix.group(1) + prefix.group(2) + "-")
                && entry.model().contains(prefix.group(2) + prefix.group(3));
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
