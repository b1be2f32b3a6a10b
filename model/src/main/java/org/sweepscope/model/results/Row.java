package org.sweepscope.model.results;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One JSON object, read as loosely as its producers write it: null and "" are absent, and 8, 8.0 and "8" alike. */
record Row(JsonNode json) {
    private static final int MAX_COUNT = 100_000_000;
    private static final int MAX_SIZE = 100_000;

    boolean has(String key) {
        return json.has(key);
    }

    Row child(String key) {
        return new Row(json.path(key));
    }

    /** The first of the keys that has a value, or else the empty string. */
    String text(String... keys) {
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
    String textOrNull(String key) {
        String text = text(key);
        return text.isEmpty() ? null : text;
    }

    boolean flag(String key) {
        String text = text(key);
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0", "none", "" -> false;
            default -> throw new UnusableRowException(key + " is '" + text + "', not true or false");
        };
    }

    /** NaN where the key holds no number. */
    double number(String key) {
        return number(json.path(key));
    }

    static double number(JsonNode value) {
        if (value.isTextual()) {
            return TextNode.valueOf(Names.plain(value.asText())).asDouble(Double.NaN);
        }
        return value.isNumber() ? value.asDouble() : Double.NaN;
    }

    /** A number of a table: NaN where the cell is blank, and an error where it holds something else. */
    double cell(String key) {
        double value = number(key);
        if (Double.isNaN(value) && !text(key).matches("(?i)|nan|n/?a|null|none|-")) {
            throw new UnusableRowException(key + " is '" + text(key) + "', not a number");
        }
        return value;
    }

    /** A whole number; 0 where absent. */
    int count(String key) {
        double value = number(key);
        if (value >= 0 && value <= MAX_COUNT && value == Math.rint(value)) {
            return (int) value;
        }
        if (text(key).isEmpty() && !json.path(key).isContainerNode()) {
            return 0;
        }
        throw new UnusableRowException(key + " is " + json.path(key) + ", not a count");
    }

    int requiredCount(String key) {
        int value = count(key);
        if (value == 0) {
            throw new UnusableRowException(key + " is missing or 0");
        }
        return value;
    }

    /** A degree of parallelism or a number of workers, for which absent and 0 both mean 1. */
    int size(String key) {
        int value = count(key);
        if (value > MAX_SIZE) {
            throw new UnusableRowException(key + " is " + value + ", above the limit of " + MAX_SIZE);
        }
        return Math.max(1, value);
    }
}
