package org.sweepscope.model.scripts;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.scripts.ShellText.Command;
import org.sweepscope.model.scripts.ShellText.Guard;
import org.sweepscope.model.yaml.Span;

/**
 * What a launcher's command is for any job. Hundreds of jobs take a route through one launcher, so this is worked out once.
 *
 * @param guards with the test of {@code [ a ] && b}
 * @param assignment null unless the command only sets one variable
 * @param effect its text with its here-documents; null where it only tests or prints
 * @param assigned every variable that it may set
 * @param calls the launcher's functions that it names
 * @param leaves whether it ends the launcher
 */
record LauncherLine(
        List<Guard> guards,
        @Nullable Assignment assignment,
        @Nullable String effect,
        List<String> assigned,
        List<String> calls,
        boolean leaves,
        Span span) {
    record Assignment(String name, String value, boolean exported) {}

    private static final Pattern ASSIGNMENT = Pattern.compile(
            "(export\\s+|local\\s+|readonly\\s+)?(\\w+)(\\+?)=(?:(" + LauncherVariables.WORD + ")|\\(([^()]*)\\))?");
    private static final Pattern ASSIGNED =
            Pattern.compile("(?:^|&&|\\|\\||^for\\b)\\s*(?:export\\s+)?(\\w+)(?:\\+?=| in )");
    private static final Pattern SHORT_IF =
            Pattern.compile("(?s)(\\[.*?\\s]]?)\\s*(&&|\\|\\|)\\s*([^\\s\\[!](?:(?!\\|\\|).)*)");
    private static final Pattern IDLE = Pattern.compile("(?s)(?:el)?if\\s.*|(?:echo|printf)\\s[^>|]*(?:>&2\\s*)?|\\{");
    private static final Pattern LEAVES = Pattern.compile("(?s)exit\\b.*|exec\\s+bash\\s.*");
    private static final Pattern NAME = Pattern.compile("[A-Za-z_][\\w-]*");

    /** The commands outside any function are under the empty name. */
    static Map<String, List<LauncherLine>> byFunction(Script launcher) {
        Set<String> functions =
                launcher.commands().stream().map(Command::function).collect(Collectors.toSet());
        return launcher.commands().stream()
                .collect(Collectors.groupingBy(
                        Command::function, Collectors.mapping(command -> of(command, functions), Collectors.toList())));
    }

    private static LauncherLine of(Command command, Set<String> functions) {
        List<Guard> guards = new ArrayList<>(command.guards());
        String text = command.text();
        Matcher shortIf = SHORT_IF.matcher(text);
        if (shortIf.matches()) {
            guards.add(new Guard(
                    shortIf.group(1),
                    shortIf.group(2).equals("&&"),
                    command.span().start()));
            text = shortIf.group(3);
        }
        return new LauncherLine(
                guards,
                assignment(text),
                IDLE.matcher(text).matches() ? null : effect(text, command),
                ASSIGNED.matcher(text).results().map(name -> name.group(1)).toList(),
                NAME.matcher(text)
                        .results()
                        .map(MatchResult::group)
                        .filter(functions::contains)
                        .toList(),
                LEAVES.matcher(text).matches(),
                command.span());
    }

    private static @Nullable Assignment assignment(String text) {
        Matcher parts = ASSIGNMENT.matcher(text);
        return parts.matches() && parts.group(3).isEmpty()
                ? new Assignment(
                        parts.group(2),
                        Objects.toString(parts.group(4), "") + Objects.toString(parts.group(5), ""),
                        text.startsWith("export"))
                : null;
    }

    private static String effect(String text, Command command) {
        String written =
                text.startsWith("export") && !text.contains("=") ? text.replaceAll("\\s(\\w+)", " $1=\\$$1") : text;
        return command.documents().stream()
                .map(document -> " " + document.body().text())
                .collect(Collectors.joining("", written, ""));
    }
}
