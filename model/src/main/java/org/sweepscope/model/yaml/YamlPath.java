package org.sweepscope.model.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;

/** The way to a value. Each step is a String key or an Integer index. */
public record YamlPath(List<Object> steps) {
    public static final YamlPath ROOT = new YamlPath(List.of());

    private static final Pattern STEP =
            Pattern.compile("\\G(?:\\[(\\d{1,9})]|(?:^|(?<!^)\\.)(?:\"([^\"]+)\"|([^.\\[\\]\"]+)))");

    /** Reads {@code a.b[0].c}. A key with a dot in it goes in double quotes. */
    public static YamlPath parse(String text) {
        List<Object> steps = new ArrayList<>();
        Matcher step = STEP.matcher(text);
        int end = 0;
        while (step.find()) {
            steps.add(
                    step.group(1) != null
                            ? Integer.valueOf(step.group(1))
                            : Objects.requireNonNullElse(step.group(2), step.group(3)));
            end = step.end();
        }
        if (steps.isEmpty() || end < text.length()) {
            throw new SweepscopeException(
                    "'" + text + "' is not a path at character " + (end + 1) + ". Write it like a.b[0].c.");
        }
        return new YamlPath(List.copyOf(steps));
    }

    public YamlPath key(String key) {
        return resolve(new YamlPath(List.of(key)));
    }

    public YamlPath index(int index) {
        return resolve(new YamlPath(List.of(index)));
    }

    public YamlPath resolve(YamlPath rest) {
        List<Object> all = new ArrayList<>(steps);
        all.addAll(rest.steps);
        return new YamlPath(List.copyOf(all));
    }

    public YamlPath parent() {
        return new YamlPath(steps.subList(0, steps.size() - 1));
    }

    public Object last() {
        return steps.get(steps.size() - 1);
    }

    public boolean startsWith(YamlPath prefix) {
        return steps.size() >= prefix.steps.size()
                && steps.subList(0, prefix.steps.size()).equals(prefix.steps);
    }

    public YamlNode find(YamlNode root) {
        YamlNode node = root;
        for (Object step : steps) {
            node = child(node, step);
        }
        return node;
    }

    static YamlNode child(YamlNode parent, Object step) {
        if (step instanceof Integer index) {
            return index < parent.items().size() ? parent.items().get(index) : new YamlNode.Absent(parent.span());
        }
        return parent.get(step.toString());
    }

    // Written out for the same reason as Span's.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof YamlPath path && steps.equals(path.steps);
    }

    @Override
    public int hashCode() {
        return steps.hashCode();
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (Object step : steps) {
            text.append(step instanceof Integer ? "[" + step + "]" : (text.isEmpty() ? "" : ".") + step);
        }
        return text.toString();
    }

    /** The way to the scalar that is written at {@code place}, not through an alias where there is a direct one. */
    public static Optional<YamlPath> locate(YamlNode root, Span place) {
        List<Object> steps = new ArrayList<>();
        return search(root, place, steps) ? Optional.of(new YamlPath(List.copyOf(steps))) : Optional.empty();
    }

    /** An anchor comes before its aliases, so the first match is the value itself. */
    private static boolean search(YamlNode node, Span place, List<Object> steps) {
        if (node instanceof YamlScalar) {
            return node.span().equals(place);
        }
        for (YamlMap.Field field : node.fields()) {
            if (search(field.value(), place, steps)) {
                steps.add(0, field.name());
                return true;
            }
        }
        for (int i = 0; i < node.items().size(); i++) {
            if (search(node.items().get(i), place, steps)) {
                steps.add(0, i);
                return true;
            }
        }
        return false;
    }

    static List<Object> stepsFrom(YamlNode node) {
        return Stream.<Object>concat(
                        node.fields().stream().map(YamlMap.Field::name),
                        IntStream.range(0, node.items().size()).boxed())
                .toList();
    }
}
