package org.sweepscope.model.runner.cluster;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlNode;

/** How a setting's value is typed into a field. */
public enum FieldShape {
    LINE,
    LINES,
    /** An ssh command line, with quotes as in a shell. */
    WORDS,
    /** A line {@code name = value} for each entry of a mapping. */
    PAIRS,
    /** "true" or "false"; it is on unless the file says otherwise. */
    SWITCH;

    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|[^\\s\"']++)++");
    /** Also as YAML and as a container's mounts spell it. An image's name has a colon of its own. */
    private static final Pattern PAIR = Pattern.compile("(\\S.*?)\\s*(?:=|:\\s|:(?=/[^/]))\\s*(.*)");

    String text(YamlNode value) {
        return switch (this) {
            case LINE, LINES -> value.text().strip();
            case SWITCH -> String.valueOf(value.asBoolean().orElse(true));
            case WORDS ->
                value.items().stream().map(word -> quoted(word.text())).collect(Collectors.joining(" "));
            case PAIRS ->
                value.fields().stream()
                        .map(field -> field.name() + " = " + oneLine(field.value()))
                        .collect(Collectors.joining("\n"));
        };
    }

    /** Null when the text leaves the setting at its default. */
    @Nullable
    Object value(String text) {
        if (text.isBlank()) {
            return null;
        }
        return switch (this) {
            case LINE, LINES -> scalar(text.strip());
            case SWITCH -> Boolean.parseBoolean(text) ? null : Boolean.FALSE;
            case WORDS -> words(text.strip());
            case PAIRS -> pairs(text);
        };
    }

    static Map<String, Object> pairs(String text) {
        Map<String, Object> pairs = new LinkedHashMap<>();
        for (String line : text.lines().map(String::strip).toList()) {
            Matcher pair = PAIR.matcher(line);
            if (pair.matches()) {
                if (pairs.put(pair.group(1), scalar(pair.group(2))) != null) {
                    throw new SweepscopeException(pair.group(1) + " has two lines. Keep one.");
                }
            } else if (!line.isEmpty()) {
                throw new SweepscopeException("'" + line + "' needs two sides, with = between them.");
            }
        }
        return pairs;
    }

    private static List<Object> words(String text) {
        if (!WORD.matcher(text).replaceAll("").isBlank()) {
            throw new SweepscopeException("A quote is not closed.");
        }
        List<Object> words = new ArrayList<>(text.startsWith("-") ? List.of("ssh") : List.of());
        WORD.matcher(text)
                .results()
                .forEach(word -> words.add(scalar(QUOTED.matcher(word.group()).replaceAll("$1$2"))));
        return words;
    }

    /** A whole number is written without quotes, as a person would. */
    private static Object scalar(String text) {
        return text.matches("[1-9]\\d{0,8}") ? Integer.valueOf(text) : text;
    }

    private static String quoted(String word) {
        return word.matches("[^\\s\"']+") ? word : "'" + word.replace("'", "'\"'\"'") + "'";
    }

    private static String oneLine(YamlNode value) {
        List<YamlNode> parts = value instanceof YamlList ? value.items() : List.of(value);
        return parts.stream()
                .map(YamlNode::text)
                .collect(Collectors.joining(","))
                .replaceAll("\\R", "\\\\n");
    }
}
