package org.sweepscope.model.scripts;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sweepscope.model.core.Glob;
import org.sweepscope.model.scripts.ShellSplitter.Part;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;

/** Tells from the text of a shell script, without running it, which of its commands are sure to run. */
public final class ShellText {
    /**
     * One command, with its pipeline and what {@code &&} and {@code ||} join to it. An {@code if} line is one too.
     *
     * @param text as long as the span, with blanks for comments and escaped line ends
     * @param function the one whose body holds it; empty at the top level
     * @param certain no condition lies between it and the start of its function or script
     * @param guards the conditions around it, outermost first
     */
    public record Command(
            String text,
            String function,
            boolean certain,
            Span span,
            List<Guard> guards,
            List<HereDocument> documents) {}

    /**
     * A test, and how it must come out for a command to run. An arm of a {@code case} is given as {@code [[ a == b ]]}.
     *
     * @param offset where the test stands, which tells two tests of the same text apart
     */
    public record Guard(String test, boolean holds, int offset) {
        Guard opposite() {
            return new Guard(test, !holds, offset);
        }
    }

    /** It {@code expands} variables unless its delimiter is quoted. */
    public record HereDocument(Span body, boolean expands) {}

    private enum Reach {
        NEVER,
        PERHAPS,
        ALWAYS
    }

    /** An open {@code if}, {@code case}, or pair of braces or parentheses. */
    private static final class Scope {
        final String function;
        final List<Guard> guards = new ArrayList<>();
        Reach reach;
        boolean awaitsPattern;
        boolean matched;
        boolean parenthesized;

        /** The word that a {@code case} tests, as written. */
        String subject = "";

        Scope(String function, Reach reach) {
            this.function = function;
            this.reach = reach;
        }

        /** The next branch runs only if the one before did not. */
        void nextBranch() {
            if (!guards.isEmpty() && guards.get(guards.size() - 1).holds()) {
                guards.add(guards.remove(guards.size() - 1).opposite());
            }
        }
    }

    private static final Pattern KEYWORD = Pattern.compile("(then|else|do|if|elif|fi|esac|})(?:\\s+|$)");
    private static final Pattern FUNCTION = Pattern.compile("(?s)(?:function\\s+)?([\\w-]+)\\s*\\(\\)\\s*([{(])(.*)");
    private static final Pattern CASE = Pattern.compile("(?s)case\\s+(.*?)\\s+in\\b(.*)");
    private static final Pattern VARIABLE = Pattern.compile("\"?\\$\\{?(\\w+)}?\"?");
    private static final Pattern GROUP = Pattern.compile("(?:(.*)(&&|\\|\\|)\\s*)?\\{(\\s.*|)");
    private static final Pattern LEAVES = Pattern.compile("(?<!\\|\\| )\\b(return( 0)?|exit 0)$");

    private final Source source;
    private final Map<String, String> known;
    private final Deque<Scope> scopes = new ArrayDeque<>();
    private final Set<String> mayHaveLeft = new HashSet<>();
    private final List<Command> commands = new ArrayList<>();

    private ShellText(Source source, Map<String, String> known) {
        this.source = source;
        this.known = known;
    }

    public static List<Command> commands(String script, Map<String, String> known) {
        return commands(new Source("", script), known);
    }

    /** In order. Of a {@code case} on one of the known variables, only the arm that matches is kept. */
    public static List<Command> commands(Source script, Map<String, String> known) {
        ShellText text = new ShellText(script, known);
        ShellSplitter.split(script).forEach(part -> text.take(part, 0));
        return List.copyOf(text.commands);
    }

    private void take(Part whole, int from) {
        String rest = whole.text().substring(from).stripLeading();
        String text = rest.stripTrailing();
        if (text.isEmpty()) {
            return;
        }
        Part part = new Part(text, whole.start() + whole.text().length() - rest.length(), whole.documents());
        Scope inner = scopes.peek();
        Matcher keyword = KEYWORD.matcher(text);
        Matcher function = FUNCTION.matcher(text);
        Matcher choice = CASE.matcher(text);
        if (keyword.lookingAt()) {
            takeKeyword(part, keyword.group(1), keyword.end());
        } else if (inner != null && inner.parenthesized && text.startsWith(")")) {
            scopes.pop();
        } else if (inner != null && text.equals(ShellSplitter.END_OF_ARM)) {
            inner.awaitsPattern = true;
        } else if (inner != null && inner.awaitsPattern && text.contains(")")) {
            enterArm(inner, text.substring(0, text.indexOf(')')), part.start());
            take(part, text.indexOf(')') + 1);
        } else if (text.contains("()") && function.matches()) {
            enter(function.group(1), function.group(2).equals("("));
            take(part, function.start(3));
        } else if (choice.matches()) {
            Scope scope = open();
            scope.subject = choice.group(1);
            scope.awaitsPattern = true;
            take(part, choice.start(2));
        } else {
            takeCommand(part);
        }
    }

    private void takeKeyword(Part part, String keyword, int end) {
        Scope inner = scopes.peek();
        if (inner != null && keyword.startsWith("el")) {
            inner.nextBranch();
        }
        switch (keyword) {
            case "fi", "esac", "}" -> scopes.poll();
            case "if", "elif" -> {
                add(part, part.text());
                Scope scope = inner == null || keyword.equals("if") ? open() : inner;
                scope.guards.add(new Guard(part.text().substring(end), true, part.start()));
            }
            default -> take(part, end);
        }
    }

    private void takeCommand(Part part) {
        String text = part.text();
        Matcher group = GROUP.matcher(text);
        if ((text.contains("{ ") || text.endsWith("{")) && group.matches()) {
            add(part, text.substring(0, group.start(3)));
            Scope scope = open();
            if (group.group(1) != null) {
                scope.guards.add(new Guard(group.group(1), group.group(2).equals("&&"), part.start()));
            }
            take(part, group.start(3));
        } else {
            add(part, text);
            if (text.endsWith("(")) {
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

    private void enterArm(Scope scope, String written, int offset) {
        List<String> patterns = List.of(written.replaceAll("[\\s(]", "").split("\\|", -1));
        scope.awaitsPattern = false;
        scope.nextBranch();
        if (!patterns.contains("*")) {
            String test = patterns.stream()
                    .map(pattern -> scope.subject + " == " + pattern)
                    .collect(Collectors.joining(" || ", "[[ ", " ]]"));
            scope.guards.add(new Guard(test, true, offset));
        }
        Matcher variable = VARIABLE.matcher(scope.subject);
        String subject = variable.matches() ? known.get(variable.group(1)) : null;
        if (subject != null) {
            boolean matches = !scope.matched
                    && patterns.stream()
                            .anyMatch(pattern ->
                                    Glob.shell(pattern.replaceAll("[\"']", "")).matches(subject));
            scope.reach = matches ? Reach.ALWAYS : Reach.NEVER;
            scope.matched |= matches;
        }
    }

    private void add(Part part, String text) {
        boolean certain = !mayHaveLeft.contains(function());
        List<Guard> guards = new ArrayList<>();
        for (Scope scope : scopes) {
            if (scope.reach == Reach.NEVER) {
                return;
            }
            certain &= scope.reach == Reach.ALWAYS;
            guards.addAll(0, scope.guards);
        }
        Span span = source.span(part.start(), part.start() + text.length());
        commands.add(new Command(text, function(), certain, span, List.copyOf(guards), part.documents()));
        if ((text.endsWith("return") || text.endsWith(" 0"))
                && LEAVES.matcher(text).find()) {
            mayHaveLeft.add(function());
        }
    }

    private String function() {
        return scopes.isEmpty() ? "" : scopes.element().function;
    }
}
