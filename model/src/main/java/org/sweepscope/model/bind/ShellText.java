package org.sweepscope.model.bind;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Glob;

/** Tells from the text of a shell script, without running it, which of its commands are sure to run. */
final class ShellText {
    /**
     * One command, on one line.
     *
     * @param function the one whose body holds it; empty at the top level
     * @param certain no condition lies between it and the start of its function or script
     */
    record Command(String text, String function, boolean certain) {}

    private enum Reach {
        NEVER,
        PERHAPS,
        ALWAYS
    }

    /** An open {@code if}, {@code case}, or pair of braces or parentheses. */
    private static final class Scope {
        final String function;
        Reach reach;
        boolean awaitsPattern;
        boolean matched;
        boolean parenthesized;

        /** The value that a {@code case} tests, where it is known. */
        @Nullable
        String subject;

        Scope(String function, Reach reach) {
            this.function = function;
            this.reach = reach;
        }
    }

    private static final String END_OF_ARM = ";;";
    private static final Pattern HERE_DOCUMENT = Pattern.compile("(?<!<)<<-?\\s*['\"]?([A-Za-z_]\\w*)");
    private static final Pattern FUNCTION = Pattern.compile("(?:function\\s+)?([\\w-]+)\\s*\\(\\)\\s*([{(])(.*)");
    private static final Pattern CASE = Pattern.compile("case\\s+(?:\"?\\$\\{?(\\w+)}?\"?|.*?)\\s+in\\b(.*)");
    private static final Pattern GROUP = Pattern.compile("(?:.*(?:&&|\\|\\|)\\s*)?\\{(\\s.*|)");
    private static final Pattern LEAVES = Pattern.compile("(?<!\\|\\| )\\b(return( 0)?|exit 0)$");

    private final Map<String, String> known;
    private final Deque<Scope> scopes = new ArrayDeque<>();
    private final Set<String> mayHaveLeft = new HashSet<>();
    private final List<Command> commands = new ArrayList<>();

    private ShellText(Map<String, String> known) {
        this.known = known;
    }

    /** In order. Of a {@code case} on one of the known variables, only the arm that matches is kept. */
    static List<Command> commands(String script, Map<String, String> known) {
        ShellText text = new ShellText(known);
        split(script).forEach(text::take);
        return text.commands;
    }

    /** Splits at line ends and semicolons outside quotes. Comments and here-documents are left out. */
    private static List<String> split(String script) {
        List<String> parts = new ArrayList<>();
        StringBuilder part = new StringBuilder();
        char quote = 0;
        String terminator = "";
        for (String line : script.lines().toList()) {
            if (!terminator.isEmpty() && part.isEmpty()) {
                terminator = line.strip().equals(terminator) ? "" : terminator;
                continue;
            }
            boolean continued = false;
            int at = 0;
            for (; at < line.length(); at++) {
                char c = line.charAt(at);
                if (c == '\\' && quote != '\'') {
                    continued = ++at == line.length();
                    part.append(continued ? "" : line.substring(at - 1, at + 1));
                } else if (quote == 0 && c == '#' && (at == 0 || Character.isWhitespace(line.charAt(at - 1)))) {
                    break;
                } else if (quote == 0 && c == ';') {
                    parts.add(part.toString());
                    part.setLength(0);
                    if (line.startsWith(END_OF_ARM, at)) {
                        parts.add(END_OF_ARM);
                    }
                } else {
                    quote = c == quote ? 0 : quote == 0 && (c == '\'' || c == '"') ? c : quote;
                    part.append(c);
                }
            }
            Matcher document = HERE_DOCUMENT.matcher(line).region(0, Math.min(at, line.length()));
            terminator = document.find() ? document.group(1) : terminator;
            // A command also goes on after && and ||. A here-document may start inside "$(".
            boolean open = continued || part.toString().strip().matches("(?s).*(&&|\\|\\|)");
            if (open || (quote != 0 && terminator.isEmpty())) {
                part.append(open ? ' ' : '\n');
            } else {
                parts.add(part.toString());
                part.setLength(0);
            }
        }
        return parts;
    }

    private void take(String written) {
        String text = written.strip().replaceFirst("^(then|else|do)(\\s+|$)", "");
        Scope inner = scopes.peek();
        Matcher function = FUNCTION.matcher(text);
        Matcher choice = CASE.matcher(text);
        Matcher group = GROUP.matcher(text);
        if (text.isEmpty()) {
            return;
        }
        if (text.matches("(fi|esac|})(\\s.*)?") || (inner != null && inner.parenthesized && text.startsWith(")"))) {
            scopes.poll();
        } else if (inner != null && text.equals(END_OF_ARM)) {
            inner.awaitsPattern = true;
        } else if (inner != null && inner.awaitsPattern && text.contains(")")) {
            enterArm(inner, text.substring(0, text.indexOf(')')));
            take(text.substring(text.indexOf(')') + 1));
        } else if (function.matches()) {
            enter(function.group(1), function.group(2).equals("("));
            take(function.group(3));
        } else if (choice.matches()) {
            Scope scope = open();
            scope.subject = choice.group(1) == null ? null : known.get(choice.group(1));
            scope.awaitsPattern = true;
            take(choice.group(2));
        } else {
            add(group.matches() ? text.substring(0, group.start(1)) : text);
            if (text.matches("(?s)if\\s.*")) {
                open();
            }
            if (group.matches()) {
                open();
                take(group.group(1));
            } else if (text.endsWith("(")) {
                enter(function(), true);
            }
        }
    }

    private void enter(String function, boolean parenthesized) {
        Scope scope = new Scope(function, Reach.ALWAYS);
        scope.parenthesized = parenthesized;
        scopes.push(scope);
    }

    private Scope open() {
        Scope scope = new Scope(function(), Reach.PERHAPS);
        scopes.push(scope);
        return scope;
    }

    private static void enterArm(Scope scope, String patterns) {
        scope.awaitsPattern = false;
        String subject = scope.subject;
        if (subject != null) {
            boolean matches = !scope.matched
                    && Stream.of(patterns.replaceAll("[\\s(\"']", "").split("\\|", -1))
                            .anyMatch(pattern -> Glob.shell(pattern).matches(subject));
            scope.reach = matches ? Reach.ALWAYS : Reach.NEVER;
            scope.matched |= matches;
        }
    }

    private void add(String text) {
        if (scopes.stream().anyMatch(scope -> scope.reach == Reach.NEVER)) {
            return;
        }
        boolean certain =
                !mayHaveLeft.contains(function()) && scopes.stream().allMatch(scope -> scope.reach == Reach.ALWAYS);
        commands.add(new Command(text, function(), certain));
        if (LEAVES.matcher(text).find()) {
            mayHaveLeft.add(function());
        }
    }

    private String function() {
        return scopes.isEmpty() ? "" : scopes.element().function;
    }
}
