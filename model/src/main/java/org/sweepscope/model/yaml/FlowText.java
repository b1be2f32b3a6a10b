package org.sweepscope.model.yaml;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;

/** Plain values as one line of YAML, and back. */
public final class FlowText {
    /** Reads back as the same string inside or outside brackets, unless it looks like another type. */
    private static final Pattern BARE = Pattern.compile("[\\w/][\\w./@#=+:-]*(?<!:)");

    private static final Pattern UNPRINTABLE = Pattern.compile("[\\x7F-\\x9F\\u2028\\u2029\\uFEFF\\uFFFE\\uFFFF]");

    private FlowText() {}

    /** The value that {@code text} means in a YAML file. */
    public static YamlNode parse(String text) {
        try {
            return YamlDocument.parse(new Source("value", text)).root();
        } catch (YamlException e) {
            throw new SweepscopeException("Cannot read the value '" + text + "'. " + e.problem(), e);
        }
    }

    public static String of(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.isEmpty()
                    ? "{}"
                    : map.entrySet().stream()
                            .map(field -> of(field.getKey()) + ": " + of(field.getValue()))
                            .collect(Collectors.joining(", ", "{ ", " }"));
        }
        if (value instanceof List<?> list) {
            return list.stream().map(FlowText::of).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof String text) {
            // Upstream's launcher finds JSON in a recipe only between single quotes.
            return BARE.matcher(text).matches() && text.equals(ScalarTypes.resolve(text))
                    ? text
                    : text.contains("\"") ? singleQuoted(text) : doubleQuoted(text);
        }
        return value instanceof Double number ? floating(number) : String.valueOf(value);
    }

    /** Keeps the kind of quotes that {@code old} has. */
    static String like(YamlNode old, @Nullable Object value) {
        String was = old instanceof YamlScalar ? old.span().text() : "";
        if (value instanceof String text && (was.startsWith("\"") || was.startsWith("'"))) {
            return was.startsWith("'") ? singleQuoted(text) : doubleQuoted(text);
        }
        return of(value);
    }

    /** In double quotes after all where the text needs an escape. */
    private static String singleQuoted(String text) {
        boolean literal = text.chars().noneMatch(Character::isISOControl)
                && !UNPRINTABLE.matcher(text).find();
        return literal ? "'" + text.replace("'", "''") + "'" : doubleQuoted(text);
    }

    public static String doubleQuoted(String text) {
        String json = new String(JsonStringEncoder.getInstance().quoteAsString(text));
        return '"'
                + UNPRINTABLE
                        .matcher(json)
                        .replaceAll(odd ->
                                String.format("\\\\u%04X", (int) odd.group().charAt(0)))
                + '"';
    }

    /** PyYAML takes {@code 1.0E5} for a string, so numbers are written without an exponent. */
    private static String floating(double number) {
        if (!Double.isFinite(number)) {
            return Double.isNaN(number) ? ".nan" : number > 0 ? ".inf" : "-.inf";
        }
        String digits = BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        return digits.contains(".") ? digits : digits + ".0";
    }
}
