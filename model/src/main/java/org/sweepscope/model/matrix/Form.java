package org.sweepscope.model.matrix;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlScalar;

/** Checks one closed mapping. Each field that is asked about becomes known; {@link #close} reports the others. */
final class Form {
    private final BranchValidator validator;
    private final YamlNode node;
    private final String prefix;
    private final Span place;
    private final List<SchemaProblem> problems;
    private final Set<String> allowed = new HashSet<>();
    private final Set<String> refused = new HashSet<>();

    /** {@code prefix} goes before each field's name in messages, and missing fields are reported at {@code place}. */
    Form(BranchValidator validator, YamlNode node, String prefix, Span place, List<SchemaProblem> problems) {
        this.validator = validator;
        this.node = node;
        this.prefix = prefix;
        this.place = place;
        this.problems = problems;
    }

    YamlNode get(String name) {
        return node.get(name);
    }

    boolean has(String name) {
        return get(name).isSet();
    }

    void required(ValueType type, String... names) {
        for (String name : names) {
            require(name, "");
            defaulted(type, name);
        }
    }

    /** Only that the field is written. {@code reason} is a sentence, or empty. */
    void require(String name, String reason) {
        // A snake_case spelling gets its own, better message.
        if (!get(name).exists() && !get(name.replace('-', '_')).exists()) {
            invalid((prefix + name + " is missing. " + reason).strip(), place);
        }
    }

    /** May be left out, but not left empty. */
    void defaulted(ValueType type, String... names) {
        for (String name : names) {
            allowed.add(name);
            if (get(name).exists()
                    && !type.accepts(get(name))
                    && !(type.isChoice() && validator.allows(node, name, get(name)))) {
                invalid(type.refusal(prefix + name, get(name)), get(name).written());
            }
        }
    }

    /** May be left out or left empty. */
    void optional(ValueType type, String... names) {
        allow(names);
        for (String name : names) {
            if (has(name)) {
                defaulted(type, name);
            }
        }
    }

    void listOf(ValueType type, String name) {
        optional(ValueType.LIST, name);
        for (YamlNode item : get(name).items()) {
            if (!type.accepts(item)) {
                invalid(type.refusal("An item of " + prefix + name, item), item.written());
            }
        }
    }

    /** Known fields that are not checked. */
    void allow(String... names) {
        Collections.addAll(allowed, names);
    }

    /** Fields that exist, but not here. {@code why} completes "is not allowed…". */
    void forbid(String why, String... names) {
        for (String name : names) {
            refused.add(name);
            if (has(name)) {
                invalid(prefix + name + " is not allowed " + why + ".", key(name));
            }
        }
    }

    /** Checks an optional mapping under this one. */
    void nested(String name, Consumer<Form> check) {
        optional(ValueType.MAPPING, name);
        if (get(name) instanceof YamlMap map) {
            Form inner = new Form(validator, map, prefix + name + ".", key(name), problems);
            check.accept(inner);
            inner.close();
        }
    }

    /** A router or an offload backend. */
    void component(String name, boolean needsVersion) {
        nested(name, form -> {
            form.required(ValueType.NAME, "name");
            if (needsVersion) {
                form.required(ValueType.NAME, "version");
            } else {
                form.optional(ValueType.NAME, "version");
            }
            if (form.get("version").text().startsWith("image:")) {
                form.invalid("version", "may not begin with \"image:\". Give the component's own version.");
            }
        });
    }

    /** {@code complaint} completes a sentence that begins with the field's name. */
    void invalid(String name, String complaint) {
        invalid(prefix + name + " " + complaint, valuePlace(name));
    }

    void doubtful(String name, String complaint) {
        problems.add(new SchemaProblem(SchemaProblem.Kind.DOUBTFUL, prefix + name + " " + complaint, valuePlace(name)));
    }

    void invalid(String message, Span at) {
        problems.add(new SchemaProblem(SchemaProblem.Kind.INVALID, message, at));
    }

    void close() {
        for (YamlMap.Field field : node.fields()) {
            String name = field.name();
            if (allowed.contains(name) || refused.contains(name)) {
                continue;
            }
            String hyphenated = name.replace('_', '-');
            if (allowed.contains(hyphenated)) {
                invalid(
                        prefix + name + " is never read by upstream's generator. Write " + hyphenated + ".",
                        field.key().span());
            } else if (!validator.declares(node, name)) {
                problems.add(new SchemaProblem(
                        SchemaProblem.Kind.UNKNOWN_FIELD,
                        prefix + name + " is not a known field here." + suggestion(name),
                        field.key().span()));
            }
        }
    }

    private String suggestion(String name) {
        List<String> unused =
                allowed.stream().filter(known -> !get(known).exists()).sorted().toList();
        return Words.nearest(name, unused, Math.max(1, (name.length() + 1) / 3))
                .or(() -> unused.stream()
                        .filter(known ->
                                known.startsWith(name) || name.startsWith(known + "-") || known.endsWith("-" + name))
                        .findFirst())
                .map(near -> " Did you mean " + near + "?")
                .orElse("");
    }

    private Span valuePlace(String name) {
        if (!get(name).exists()) {
            return place;
        }
        return get(name) instanceof YamlScalar ? get(name).written() : key(name);
    }

    private Span key(String name) {
        YamlMap.Field field = node instanceof YamlMap map ? map.byName().get(name) : null;
        return field == null ? place : field.key().span();
    }
}
