package org.sweepscope.model.results;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;

/**
 * What the user says about an import. A label fills a gap in a row, and never replaces what the row states.
 *
 * @param values by the names in {@link #KEYS}
 */
public record Labels(Map<String, String> values) {
    public static final List<String> KEYS = List.of("gpu", "model", "framework", "precision", "run", "date");
    public static final Labels NONE = new Labels(Map.of());

    /** Throws {@link SweepscopeException} for an unknown name, an empty value or a date that is none. */
    public Labels {
        values.forEach(Labels::check);
        values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    private static void check(String key, String value) {
        if (!KEYS.contains(key)) {
            throw new SweepscopeException("There is no label '" + key + "'. Labels are " + Words.list(KEYS) + ".");
        }
        if (value.isBlank()) {
            throw new SweepscopeException("The label '" + key + "' has no value.");
        }
        if (key.equals("date") && Runs.date(value) == null) {
            throw new SweepscopeException("The label date=" + value + " is not a date. Write it as YYYY-MM-DD.");
        }
    }

    /** Empty where the label is not given. */
    String get(String key) {
        return values.getOrDefault(key, "").strip();
    }
}
