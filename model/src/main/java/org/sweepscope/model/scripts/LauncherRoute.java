package org.sweepscope.model.scripts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.sweepscope.model.scripts.ShellCondition.Truth;
import org.sweepscope.model.scripts.ShellText.Guard;
import org.sweepscope.model.yaml.Span;

/**
 * The commands of a launcher that one kind of job can reach. Unlike a {@link ScriptReading}, it keeps what is not known
 * as it is written, so that two revisions of a launcher can be compared.
 */
public final class LauncherRoute {
    /**
     * A command that does something for the job.
     *
     * @param text with the job's labels filled in
     * @param conditions the tests around it that the labels do not decide
     */
    public record Step(String text, List<String> conditions, Span span) {
        /** Equal for two steps that do the same, wherever they stand. */
        public String effect() {
            return conditions + text;
        }

        /** Where that gives a row another recipe, the change shows as one of the recipe. */
        public boolean arrangesRecipes() {
            return (text.startsWith("mkdir ") || text.startsWith("cp "))
                    && text.contains("recipes/")
                    && !text.contains("configs");
        }
    }

    private static final Pattern BLANKS = Pattern.compile("\\s+");

    private final Map<String, String> job;
    private final LauncherVariables variables;
    private final Map<String, List<LauncherLine>> uncalled;
    private final Map<Integer, Truth> answers = new HashMap<>();
    private final List<Step> steps = new ArrayList<>();

    private LauncherRoute(
            Map<String, List<LauncherLine>> functions, Map<String, String> job, Predicate<String> exists) {
        this.job = job;
        variables = new LauncherVariables(job, exists);
        uncalled = new HashMap<>(functions);
    }

    /** {@code functions} is as {@link LauncherLine#byFunction} gives it. */
    static List<Step> steps(
            Map<String, List<LauncherLine>> functions, Map<String, String> job, Predicate<String> exists) {
        LauncherRoute route = new LauncherRoute(functions, job, exists);
        route.follow("", List.of());
        return List.copyOf(route.steps);
    }

    /** A function's body is taken once, where it is first named. */
    private void follow(String function, List<String> outer) {
        List<LauncherLine> body = uncalled.remove(function);
        for (LauncherLine line : body == null ? List.<LauncherLine>of() : body) {
            List<String> conditions = new ArrayList<>(outer);
            if (line.guards().stream().allMatch(guard -> passes(guard, conditions))) {
                take(line, conditions);
                if (function.isEmpty() && conditions.isEmpty() && line.leaves()) {
                    return;
                }
            }
        }
    }

    /** A test is decided once, since its own branch may change what it asked about. */
    private boolean passes(Guard guard, List<String> conditions) {
        Truth answer = answers.computeIfAbsent(guard.offset(), unseen -> variables.decide(guard.test()));
        if (answer == Truth.OPEN) {
            conditions.add((guard.holds() ? "" : "! ") + filled(guard.test()));
        }
        return answer != Truth.of(!guard.holds());
    }

    private void take(LauncherLine line, List<String> conditions) {
        LauncherLine.Assignment plain = conditions.isEmpty() ? line.assignment() : null;
        String value = plain == null ? "" : filled(plain.value());
        LauncherLine.Assignment literal = value.contains("$(") || value.contains("`") ? null : plain;
        // The value of a variable that stays in the launcher shows in the commands that use it.
        boolean inner = literal != null
                && LauncherVariables.known(value)
                && !literal.exported()
                && !job.containsKey(literal.name());
        if (!inner && line.effect() != null) {
            steps.add(new Step(filled(line.effect()), List.copyOf(conditions), line.span()));
        }
        if (literal != null) {
            variables.set(literal.name(), value);
        } else {
            line.assigned().forEach(name -> forget(name, line.span()));
        }
        line.calls().forEach(name -> follow(name, conditions));
    }

    /** The value that it had may still be in use, and no later command will show it. */
    private void forget(String name, Span place) {
        steps.add(new Step(name + "=" + filled("$" + name), List.of(), place));
        variables.set(name, null);
    }

    private String filled(String text) {
        String value = variables.value(text).strip();
        // Most commands are spaced as they should be, and the pattern would take a third of a route's time.
        return value.contains("  ") || value.contains("\n") || value.contains("\t")
                ? BLANKS.matcher(value).replaceAll(" ")
                : value;
    }
}
