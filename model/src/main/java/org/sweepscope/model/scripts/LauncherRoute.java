package org.sweepscope.model.scripts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sweepscope.model.scripts.ShellCondition.Truth;
import org.sweepscope.model.scripts.ShellText.Command;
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

    private static final Pattern ASSIGNMENT = Pattern.compile(
            "(export\\s+|local\\s+|readonly\\s+)?(\\w+)(\\+?)=(?:(" + LauncherVariables.WORD + ")|\\(([^()]*)\\))?");
    private static final Pattern ASSIGNED =
            Pattern.compile("(?:^|&&|\\|\\||^for\\b)\\s*(?:export\\s+)?(\\w+)(?:\\+?=| in )");
    private static final Pattern SHORT_IF =
            Pattern.compile("(?s)(\\[.*?\\s]]?)\\s*(&&|\\|\\|)\\s*([^\\s\\[!](?:(?!\\|\\|).)*)");
    private static final Pattern IDLE = Pattern.compile("(?s)(?:el)?if\\s.*|(?:echo|printf)\\s[^>|]*(?:>&2\\s*)?|\\{");
    private static final Pattern LEAVES = Pattern.compile("(?s)exit\\b.*|exec\\s+bash\\s.*");
    private static final Pattern NAME = Pattern.compile("[A-Za-z_][\\w-]*");
    private static final Pattern BLANKS = Pattern.compile("\\s+");

    private final Map<String, String> job;
    private final LauncherVariables variables;
    private final Map<String, List<Command>> uncalled;
    private final Map<Integer, Truth> answers = new HashMap<>();
    private final List<Step> steps = new ArrayList<>();

    private LauncherRoute(Script launcher, Map<String, String> job, Predicate<String> exists) {
        this.job = job;
        variables = new LauncherVariables(job, exists);
        uncalled = launcher.commands().stream()
                .collect(Collectors.groupingBy(Command::function, HashMap::new, Collectors.toList()));
    }

    static List<Step> steps(Script launcher, Map<String, String> job, Predicate<String> exists) {
        LauncherRoute route = new LauncherRoute(launcher, job, exists);
        route.follow("", List.of());
        return List.copyOf(route.steps);
    }

    /** A function's body is taken once, where it is first named. */
    private void follow(String function, List<String> outer) {
        List<Command> body = uncalled.remove(function);
        for (Command command : body == null ? List.<Command>of() : body) {
            List<String> conditions = new ArrayList<>(outer);
            if (!command.guards().stream().allMatch(guard -> passes(guard, conditions))) {
                continue;
            }
            String text = command.text();
            Matcher shortIf = SHORT_IF.matcher(text);
            if (text.startsWith("[") && shortIf.matches()) {
                Guard guard = new Guard(
                        shortIf.group(1),
                        shortIf.group(2).equals("&&"),
                        command.span().start());
                if (!passes(guard, conditions)) {
                    continue;
                }
                text = shortIf.group(3);
            }
            take(command, text, conditions);
            if (function.isEmpty()
                    && conditions.isEmpty()
                    && LEAVES.matcher(text).matches()) {
                return;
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

    private void take(Command command, String text, List<String> conditions) {
        Matcher assignment = ASSIGNMENT.matcher(text);
        boolean plain = assignment.matches() && assignment.group(3).isEmpty() && conditions.isEmpty();
        String value = plain
                ? filled(Objects.toString(assignment.group(4), "") + Objects.toString(assignment.group(5), ""))
                : "";
        boolean literal = plain && !value.contains("$(") && !value.contains("`");
        // The value of a variable that stays in the launcher shows in the commands that use it.
        boolean inner = literal
                && LauncherVariables.known(value)
                && !text.startsWith("export")
                && !job.containsKey(assignment.group(2));
        if (!inner && !IDLE.matcher(text).matches()) {
            String written =
                    text.startsWith("export") && !text.contains("=") ? text.replaceAll("\\s(\\w+)", " $1=\\$$1") : text;
            String documents = command.documents().stream()
                    .map(document -> " " + document.body().text())
                    .collect(Collectors.joining());
            steps.add(new Step(filled(written + documents), List.copyOf(conditions), command.span()));
        }
        if (literal) {
            variables.set(assignment.group(2), value);
        } else {
            ASSIGNED.matcher(text).results().forEach(name -> forget(name.group(1), command));
        }
        if (!uncalled.isEmpty()) {
            NAME.matcher(text).results().forEach(name -> follow(name.group(), conditions));
        }
    }

    /** The value that it had may still be in use, and no later command will show it. */
    private void forget(String name, Command command) {
        steps.add(new Step(name + "=" + filled("$" + name), List.of(), command.span()));
        variables.set(name, null);
    }

    private String filled(String text) {
        return BLANKS.matcher(variables.value(text)).replaceAll(" ").strip();
    }
}
