package org.sweepscope.model.results.files;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Names;

/** One JSON object, read as loosely as its producers write it: null and "" are absent, and 8, 8.0 and "8" alike. */
public record JsonRow(JsonNode json) {
    private static final int MAX_COUNT = 100_000_000;
    private static final int MAX_SIZE = 100_000;

    // A spreadsheet saves truth values in its own language.
    private static final Set<String> TRUE = Set.of(
            "true",
            "1",
            "wahr",
            "vrai",
            "verdadero",
            "verdadeiro",
            "vero",
            "waar",
            "prawda",
            "sant",
            "doğru",
            "истина");
    private static final Set<String> FALSE =
            Set.of("false", "0", "none", "", "falsch", "faux", "falso", "onwaar", "fałsz", "falskt", "yanliş", "ложь");

    /** What programs and spreadsheets write for a number that they do not have. */
    private static final Pattern NO_NUMBER = Pattern.compile("(?i)|nan|[-+]?inf(?:inity)?|n/?a|null|none|-|#.*");

    public boolean has(String key) {
        return json.has(key);
    }

    public JsonRow child(String key) {
        return new JsonRow(json.path(key));
    }

    /** With the headers of a table in lower case and without units. Later exports of the dashboard say chip for GPU. */
    public JsonRow byPlainNames() {
        ObjectNode plain = JsonNodeFactory.instance.objectNode();
        for (Map.Entry<String, JsonNode> field : json.properties()) {
            String name = Names.lower(field.getKey()).replace("chip", "gpu").replace('_', ' ');
            int unit = name.indexOf('(');
            plain.set((unit < 0 ? name : name.substring(0, unit)).strip(), field.getValue());
        }
        return new JsonRow(plain);
    }

    /** The first of the keys that has a value, or else the empty string. */
    public String text(String... keys) {
        for (String key : keys) {
            JsonNode value = json.path(key);
            String text =
                    value.isValueNode() && !value.isNull() ? value.asText().strip() : "";
            if (!text.isEmpty()) {
                return text;
            }
        }
        return "";
    }

    @Nullable
    public String textOrNull(String key) {
        String text = text(key);
        return text.isEmpty() ? null : text;
    }

    public boolean flag(String key) {
        String text = text(key);
        String word = Names.lower(text);
        if (!TRUE.contains(word) && !FALSE.contains(word)) {
            throw new UnusableRowException(key + " is '" + text + "', not true or false");
        }
        return TRUE.contains(word);
    }

    /** NaN where the key holds no number. */
    public double number(String key) {
        return number(json.path(key));
    }

    public static double number(JsonNode value) {
        if (value.isTextual()) {
            return TextNode.valueOf(Names.plain(value.asText())).asDouble(Double.NaN);
        }
        return value.isNumber() ? value.asDouble() : Double.NaN;
    }

    /** A number of a table: NaN where the cell is blank, and an error where it holds something else. */
    public double cell(String key) {
        double value = number(key);
        if (Double.isNaN(value) && !NO_NUMBER.matcher(text(key)).matches()) {
            throw new UnusableRowException(key + " is '" + text(key) + "', not a number");
        }
        return value;
    }

    /** A whole number; 0 where absent. */
    public int count(String key) {
        if (!json.has(key)) {
            return 0;
        }
        double value = number(key);
        if (value >= 0 && value <= MAX_COUNT && value == Math.rint(value)) {
            return (int) value;
        }
        if (text(key).isEmpty() && !json.path(key).isContainerNode()) {
            return 0;
        }
        throw new UnusableRowException(key + " is " + json.path(key) + ", not a count");
    }

    public int requiredCount(String key) {
        int value = count(key);
        if (value == 0) {
            throw new UnusableRowException(key + " is missing or 0");
        }
        return value;
    }

    /** A degree of parallelism or a number of workers, for which absent and 0 both mean 1. */
    public int size(String key) {
        int value = count(key);
        if (value > MAX_SIZE) {
            throw new UnusableRowException(key + " is " + value + ", above the limit of " + MAX_SIZE);
        }
        return Math.max(1, value);
    }
}
