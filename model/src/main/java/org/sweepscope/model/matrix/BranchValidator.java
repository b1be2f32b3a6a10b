package org.sweepscope.model.matrix;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlNode;

/**
 * The fields and values that the checkout's own {@code validation.py} declares, read as text. A branch may add either
 * together with the entries that use them. The file is read only once Sweepscope's own schema refuses something.
 */
@Internal
public final class BranchValidator {
    private static final List<String> PATHS = List.of("infx/matrix/validation.py", "utils/matrix_logic/validation.py");
    private static final String FIRST_GENERATOR = "utils/matrix-logic/generate_sweep_configs.py";
    private static final Pattern COMMENT = Pattern.compile("(?s)\"\"\".*?\"\"\"|#[^\n]*");
    private static final Pattern TOP_LEVEL = Pattern.compile("(?m)^(?=[A-Za-z_@])");
    private static final Pattern MEMBER = Pattern.compile("(?m)^ {4}(?=[A-Za-z_@])");
    private static final Pattern CLASS = Pattern.compile("class (\\w+)\\(([^)]*)\\)");
    private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(?:type )?(\\w+)(?:: *\\w+)? *= *(.*)");
    private static final Pattern FIELD = Pattern.compile("(\\w+): *([^=]+)");
    private static final Pattern ALIAS = Pattern.compile("\\balias *= *(?:\\w+\\.(\\w+)\\.value|[\"']([^\"']+))");
    private static final Pattern WORD = Pattern.compile("[\"']([^\"']*)[\"']|\\w+");

    private final Workspace workspace;

    /** For each class, the Python type of each field, by the field's name in YAML. */
    private @Nullable List<Map<String, String>> models;

    public BranchValidator(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Whether such a mapping may have the field. */
    public boolean declares(YamlNode mapping, String field) {
        return types(mapping, field).findAny().isPresent();
    }

    /** Whether the field's type lists the value, or takes any text. */
    public boolean allows(YamlNode mapping, String field, YamlNode value) {
        return value.plain() instanceof String text
                && types(mapping, field)
                        .flatMap(type -> WORD.matcher(type).results())
                        .anyMatch(word -> word.group().equals("str") || text.equals(word.group(1)));
    }

    /** Whether a change has edited the validator. */
    public boolean differsFrom(Workspace base) {
        return !sources(workspace).equals(sources(base));
    }

    private static List<String> sources(Workspace workspace) {
        return PATHS.stream()
                .flatMap(path -> workspace.tree().read(workspace.layout().project() + path).stream())
                .map(bytes -> new String(bytes, StandardCharsets.UTF_8))
                .toList();
    }

    /** Whether the checkout is from before the field: its generator, which then validated too, never names it. */
    boolean predates(String field) {
        return workspace.tree().read(FIRST_GENERATOR).stream()
                .anyMatch(bytes -> !new String(bytes, StandardCharsets.UTF_8).contains(field));
    }

    /** Class names change, so a mapping's classes are taken to be those that declare most of its fields. */
    private Stream<String> types(YamlNode mapping, String field) {
        long most = models().stream()
                .mapToLong(model -> shared(model, mapping))
                .max()
                .orElse(0);
        return models().stream()
                .filter(model -> shared(model, mapping) == most)
                .map(model -> model.get(field))
                .filter(Objects::nonNull);
    }

    private static long shared(Map<String, String> model, YamlNode mapping) {
        return mapping.fields().stream()
                .filter(field -> model.containsKey(field.name()))
                .count();
    }

    private synchronized List<Map<String, String>> models() {
        if (models == null) {
            models = sources(workspace).stream()
                    .flatMap(python -> parse(python).stream())
                    .toList();
        }
        return models;
    }

    private static List<Map<String, String>> parse(String python) {
        Map<String, String> constants = new HashMap<>();
        Map<String, Map<String, String>> classes = new HashMap<>();
        List<Map<String, String>> inputs = new ArrayList<>();
        for (String statement : TOP_LEVEL.split(COMMENT.matcher(python).replaceAll(""), -1)) {
            Matcher head = CLASS.matcher(statement);
            if (!head.lookingAt()) {
                define(statement, constants);
                continue;
            }
            Map<String, String> fields = new HashMap<>();
            for (String parent : head.group(2).split(",", -1)) {
                fields.putAll(classes.getOrDefault(parent.strip(), Map.of()));
            }
            for (String member : MEMBER.split(statement, -1)) {
                Matcher field = FIELD.matcher(member);
                if (field.lookingAt()) {
                    fields.put(
                            nameInYaml(member, field.group(1), constants),
                            WORD.matcher(field.group(2)).replaceAll(word -> expanded(word, constants)));
                } else {
                    define(member, constants);
                }
            }
            classes.put(head.group(1), fields);
            // The classes of the matrix describe what the generator writes, not what it reads.
            if (!head.group(1).contains("Matrix")) {
                inputs.add(fields);
            }
        }
        return inputs;
    }

    private static void define(String statement, Map<String, String> constants) {
        Matcher assignment = ASSIGNMENT.matcher(statement);
        if (assignment.lookingAt()) {
            constants.put(assignment.group(1), assignment.group(2).strip());
        }
    }

    private static String expanded(MatchResult word, Map<String, String> constants) {
        return Matcher.quoteReplacement(constants.getOrDefault(word.group(), word.group()));
    }

    private static String nameInYaml(String member, String name, Map<String, String> constants) {
        Matcher alias = ALIAS.matcher(member);
        if (!alias.find()) {
            return name;
        }
        return alias.group(2) != null
                ? alias.group(2)
                : constants.getOrDefault(alias.group(1), name).replaceAll("[\"']", "");
    }
}
