package org.sweepscope.model.check;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.RowId;

/**
 * A connector or engine feature that Sweepscope does not know, with the rules and rows that it leaves unjudged.
 *
 * @param feature completes "Sweepscope does not know…"
 */
@Internal
public record NotChecked(String feature, List<String> rules, List<RowId> rows) {
    private static final int KEYS_SHOWN = 3;

    /** One for each feature, in the order of their names. */
    static List<NotChecked> merged(Stream<NotChecked> parts) {
        return parts
                .collect(Collectors.toMap(NotChecked::feature, part -> part, NotChecked::with, TreeMap::new))
                .values()
                .stream()
                .toList();
    }

    private NotChecked with(NotChecked other) {
        return new NotChecked(
                feature,
                Stream.concat(rules.stream(), other.rules.stream())
                        .distinct()
                        .sorted()
                        .toList(),
                Stream.concat(rows.stream(), other.rows.stream()).distinct().toList());
    }

    /** A sentence for a place that shows the row. */
    public String describe() {
        return "Not checked: " + Words.list(rules) + ", because Sweepscope does not know " + feature + ".";
    }

    /** As {@link #describe}, and which entries that concerns. */
    public String describeWithRows() {
        List<String> keys = rows.stream().map(RowId::key).distinct().sorted().toList();
        return describe() + " That concerns " + Words.count(rows.size(), "row") + " of "
                + Words.few(keys, KEYS_SHOWN, "entry", "entries") + ".";
    }
}
