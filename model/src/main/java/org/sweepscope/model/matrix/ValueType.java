package org.sweepscope.model.matrix;

import java.math.BigDecimal;
import java.util.List;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

/** The types of upstream's validator. The lax ones let through what it does, such as {@code "8"} for 8. */
enum ValueType {
    TEXT("text"),
    NAME("non-empty text"),
    INTEGER("a whole number"),
    POSITIVE("a whole number above 0"),
    STRICT_POSITIVE("an unquoted whole number above 0"),
    BOOLEAN("true or false"),
    SHARE("a number above 0 and at most 1"),
    SPECULATION("none, mtp or draft_model"),
    OFFLOADING("none or dram"),
    LIST("a list"),
    MAPPING("a mapping");

    private final String words;

    ValueType(String words) {
        this.words = words;
    }

    /** One of a few words, to which a branch may add. */
    boolean isChoice() {
        return this == SPECULATION || this == OFFLOADING;
    }

    boolean accepts(YamlNode node) {
        Object value = node instanceof YamlScalar scalar ? scalar.value() : null;
        return switch (this) {
            case TEXT -> value instanceof String;
            case NAME -> value instanceof String text && !text.isEmpty();
            case INTEGER -> node.asInt().isPresent() || value instanceof Boolean;
            case POSITIVE -> node.asInt().orElse(0) > 0;
            case STRICT_POSITIVE -> value instanceof Long && node.asInt().orElse(0) > 0;
            case BOOLEAN -> node.asBoolean().isPresent();
            case SHARE ->
                node.asDecimal()
                        .filter(share -> share.signum() > 0 && share.compareTo(BigDecimal.ONE) <= 0)
                        .isPresent();
            case SPECULATION -> List.of("none", "mtp", "draft_model").contains(node.text());
            case OFFLOADING -> List.of("none", "dram").contains(node.text());
            case LIST -> node instanceof YamlList;
            case MAPPING -> node instanceof YamlMap;
        };
    }

    /** A sentence on why the node is refused. */
    String refusal(String name, YamlNode node) {
        boolean unquoted = (this == TEXT || this == NAME) && !node.text().isEmpty();
        return name + " must be " + words + ", but is " + shown(node) + "."
                + (unquoted ? " YAML does not read that as text; put it in quotes." : "");
    }

    private static String shown(YamlNode node) {
        if (node instanceof YamlMap || node instanceof YamlList) {
            return node instanceof YamlMap ? "a mapping" : "a list";
        }
        if (node.text().isEmpty()) {
            return "empty";
        }
        return node.plain() instanceof String ? "\"" + node.text() + "\"" : node.text();
    }
}
