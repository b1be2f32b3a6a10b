package org.sweepscope.model.bind;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.scripts.ShellText;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Role;

/**
 * The defaults that upstream's workflow sources before it launches a job. There every container inherits them. Here they
 * are written into the recipe, wherever it has no value of its own.
 */
final class RuntimeSettings {
    static final String COMMON = "benchmarks/runtime_settings.sh";
    private static final String MULTINODE = "benchmarks/multi_node/runtime_settings.sh";

    private static final Pattern ASSIGNMENT =
            Pattern.compile("\\s([A-Za-z_]\\w*)=((?:'[^']*+'|\"[^\"]*+\"|[^\\s'\"]++)*+)");
    private static final Pattern LITERAL = Pattern.compile("'([^']*)'|\"([^\"$`\\\\]*)\"|([^'\"$`\\\\~(]*)");

    private static final Pattern ONLY_WORKERS = Pattern.compile("(VLLM|SGLANG)_.*");
    private static final Pattern ONLY_CLIENT = Pattern.compile(
            "(AIPERF|AGENTIC|BENCH|EVAL|SWEBENCH|OPENAI|INFERENCEX|RESULT|GPU_MONITOR)_.*|ENABLE_AGENTX_POWER");

    private final Map<String, String> values = new LinkedHashMap<>();

    /** The job's variables choose among the arms of a {@code case}. */
    RuntimeSettings(ProjectFiles files, boolean multinode, Map<String, String> job, Gaps gaps) {
        // The workflow sets these itself, before it sources the files.
        values.put("AIPERF_EXPERIMENTAL_FAST", "0");
        values.put("GPU_MONITOR_INTERVAL", "1");
        for (String file : multinode ? List.of(COMMON, MULTINODE) : List.of(COMMON)) {
            Set<String> unread = new LinkedHashSet<>();
            files.text(file).ifPresent(text -> ShellText.commands(text, job).forEach(command -> read(command, unread)));
            if (!unread.isEmpty()) {
                gaps.note(
                        file + " computes " + Words.list(unread)
                                + " or sets it under a condition. The file is not run, "
                                + "so only its literal values are supplied. Set others in the recipe, or under 'variables' in the runner profile.");
            }
        }
    }

    private void read(ShellText.Command command, Set<String> unread) {
        if (!command.function().isEmpty() || !command.text().matches("(?s)export\\s.*")) {
            return;
        }
        Matcher assignment = ASSIGNMENT.matcher(command.text());
        while (assignment.find()) {
            // Every value here is a default, so NAME="${NAME:-value}" is as good as a literal.
            Matcher literal = LITERAL.matcher(
                    assignment.group(2).replaceFirst("\\$\\{" + assignment.group(1) + ":?-([^}]*)}", "$1"));
            if (command.certain() && literal.matches()) {
                values.put(assignment.group(1), literal.replaceFirst("$1$2$3"));
            } else {
                unread.add(assignment.group(1));
            }
        }
    }

    /** A recipe's {@code environment} reaches every container, so what it sets needs no default. */
    void supply(Block recipe, Recipe variant) {
        values.forEach((name, value) -> {
            if (recipe.find("environment").map(all -> all.get(name)).isPresent()) {
                return;
            }
            if (!ONLY_WORKERS.matcher(name).matches()) {
                recipe.at("benchmark", "env").putIfUnset(name, value);
            }
            if (!ONLY_CLIENT.matcher(name).matches()) {
                variant.roles().forEach(role -> variablesOf(recipe, role).putIfUnset(name, value));
            }
        });
    }

    private static Block variablesOf(Block recipe, RecipeRole role) {
        String key = role.role().key();
        return role.recipe().schema() > 1
                ? recipe.at("roles", key, "env")
                : recipe.at("backend", (role.role() == Role.AGGREGATED ? "aggregated" : key) + "_environment");
    }
}
