package org.sweepscope.model.edit;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

/** What the user means by a value that is typed into a field or given on the command line. */
public final class TypedValue {
    private TypedValue() {}

    /** Numbers with anything between them that people type or paste. */
    public static List<Integer> concurrencies(String text) {
        return Stream.of(text.split("[\\s,，;\\[\\]]+", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> wholeNumber(word, 1))
                .toList();
    }

    public static int wholeNumber(String word, int least) {
        if (!word.matches("\\d{1,9}") || Integer.parseInt(word) < least) {
            throw new SweepscopeException("'" + word + "' is not a whole number of " + least + " or more.");
        }
        return Integer.parseInt(word);
    }

    /** The text is YAML, except that what replaces a string stays one: a version {@code 1.10} is not the number 1.1. */
    public static @Nullable Object of(String text, boolean replacesString) {
        String typed = text.strip();
        boolean structured = !typed.isEmpty() && "[{\"'".indexOf(typed.charAt(0)) >= 0;
        YamlNode value;
        try {
            value = FlowText.parse(typed);
        } catch (SweepscopeException e) {
            if (structured) {
                throw e;
            }
            return typed; // Such as @fabric.rdma-tc, which a file would have to quote.
        }
        if (structured) {
            return value.plain();
        }
        boolean whole = value instanceof YamlScalar scalar && scalar.content().equals(typed);
        if (!whole && (replacesString || value instanceof YamlScalar || !value.exists())) {
            return typed; // YAML would drop a part as a comment or an anchor.
        }
        return (replacesString && value.isSet()) || value.plain() instanceof YamlScalar.Timestamp
                ? typed
                : value.plain();
    }

    /**
     * For a value whose type nothing tells. What YAML would respell stays a string, such as {@code off}, {@code 1.10} and
     * {@code 010}. A fraction such as {@code 0.90} is a number.
     */
    public static @Nullable Object asSpelled(String text) {
        Object value = of(text, false);
        String typed = text.strip();
        boolean respelled = (value instanceof Boolean || value instanceof Number)
                && !FlowText.of(value).equalsIgnoreCase(typed)
                && !typed.matches("0?\\.\\d+|[\\d.]+[eE][+-]\\d+");
        return respelled ? typed : value;
    }
}
