package org.sweepscope.model.check.change;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlMap;

/**
 * The variables that a changed library stops and starts to name. A recipe that set one of the former must follow to go
 * on as before, and the text does not tell whether it does more.
 */
@Internal
public final class RenamedVariables {
    private static final Pattern VARIABLE = Pattern.compile("\\b[A-Z][A-Z\\d]*_[A-Z\\d_]+\\b");

    private final Set<String> dropped = new HashSet<>();
    private final Set<String> added = new HashSet<>();

    public RenamedVariables(ScriptChanges scripts) {
        for (ScriptChanges.Common library : scripts.common()) {
            if (library.edit().file().contains("benchmarks/")) {
                Set<String> before = variables(library.edit().before());
                Set<String> now = variables(library.edit().now());
                before.stream().filter(name -> !now.contains(name)).forEach(dropped::add);
                now.stream().filter(name -> !before.contains(name)).forEach(added::add);
            }
        }
    }

    private static Set<String> variables(String text) {
        return VARIABLE.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    /** Whether the entry is as it was, and its recipes at most follow the library in {@code benchmark.env}. */
    public boolean explain(Workspace base, Workspace head, Entry entry) {
        return !dropped.isEmpty()
                && base.entry(entry.key())
                        .filter(old -> old.node().sameValue(entry.node()))
                        .isPresent()
                && entry.rows().stream().allMatch(row -> follows(base, head, row));
    }

    private boolean follows(Workspace base, Workspace head, Row row) {
        RowRecipes now = RowRecipes.of(head, row);
        return base.row(row.id())
                .map(old -> RowRecipes.of(base, old))
                .filter(old -> old.sameAs(now) || (setsDropped(old) && rest(old).equals(rest(now))))
                .isPresent();
    }

    private boolean setsDropped(RowRecipes recipes) {
        return recipes.variants().stream()
                .flatMap(recipe -> recipe.at("benchmark", "env").fields().stream())
                .anyMatch(variable -> dropped.contains(variable.name()));
    }

    private List<Map<String, @Nullable Object>> rest(RowRecipes recipes) {
        return recipes.variants().stream().map(this::rest).toList();
    }

    private Map<String, @Nullable Object> rest(Recipe recipe) {
        Map<String, @Nullable Object> parts = recipe.root() instanceof YamlMap map ? map.plain() : new HashMap<>();
        if (recipe.at("benchmark") instanceof YamlMap benchmark && benchmark.get("env") instanceof YamlMap env) {
            Map<String, @Nullable Object> variables = env.plain();
            variables.keySet().removeIf(name -> dropped.contains(name) || added.contains(name));
            Map<String, @Nullable Object> client = benchmark.plain();
            client.put("env", variables);
            parts.put("benchmark", client);
        }
        return parts;
    }
}
