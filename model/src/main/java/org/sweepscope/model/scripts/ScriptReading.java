package org.sweepscope.model.scripts;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.scripts.ShellCondition.Truth;
import org.sweepscope.model.scripts.ShellText.Command;
import org.sweepscope.model.scripts.ShellText.Guard;
import org.sweepscope.model.scripts.ShellWords.Word;
import org.sweepscope.model.yaml.Span;

/**
 * The commands of a script that a job may reach, with literal values in place of their variables. It goes into the
 * functions that are named and the scripts that are included, computes nothing, and takes a loop's body once.
 */
public final class ScriptReading {
    /** A command that may run. */
    public final class Step {
        private final Command command;
        private final ShellValue words;
        private final ShellValue input;
        private final boolean assigns;
        private final ShellVariables.Moment moment;

        private Step(Command command, ShellValue words, ShellValue input, boolean assigns, Set<Guard> doubts) {
            this.command = command;
            this.words = words;
            this.input = input;
            this.assigns = assigns;
            this.moment = variables.now(doubts);
        }

        public Command command() {
            return command;
        }

        /** Joined by spaces. */
        public ShellValue words() {
            return words;
        }

        /** Its here-documents. */
        public ShellValue input() {
            return input;
        }

        /** Whether it starts a program or function, and does not only assign or print. */
        public boolean runs() {
            return !assigns && !Script.prints(command);
        }

        /** Whether every condition around it is known to hold. */
        public boolean certain() {
            return moment.doubts().isEmpty();
        }

        /** Empty when neither the job nor the script has set it by then. */
        public Optional<ShellValue> variable(String name) {
            return variables.value(name, moment, command.span());
        }

        /** The job's variables and the exported ones. */
        public Map<String, ShellValue> environment() {
            Map<String, ShellValue> all = new TreeMap<>();
            variables.exported().forEach(name -> variable(name).ifPresent(value -> all.put(name, value)));
            return all;
        }
    }

    private static final Pattern ASSIGNMENT = Pattern.compile("([A-Za-z_]\\w*)(\\+?)=");
    private static final Pattern DEFAULT = Pattern.compile("\"?\\$\\{(\\w+):?=");
    private static final Set<String> DECLARES = Set.of("export", "local", "readonly", "declare");
    private static final Pattern LEAVES = Pattern.compile("return( 0)?|exit 0");
    private static final Pattern OPENS_TEST = Pattern.compile("\\[+|\\(\\(.*");
    private static final Pattern CLOSES_TEST = Pattern.compile("]+|.*\\)\\)");
    private static final Pattern FURTHER_TEST = Pattern.compile("\\[+|!");
    private static final int MAX_STEPS = 20_000;
    private static final int MAX_CALLS = 16;

    private final ShellVariables variables = new ShellVariables();
    private final Function<String, Optional<Script>> included;
    private final Map<String, List<Command>> functions = new HashMap<>();
    private final Deque<String> entered = new ArrayDeque<>();
    private final List<Step> steps = new ArrayList<>();

    /**
     * Reads the script for one job. A variable that is neither known nor assigned takes the default of
     * {@code ${NAME:-default}}, so give {@link ShellValue#UNKNOWN} for one that is set to something unknown.
     *
     * @param included finds the script of an {@linkplain Script.Include#path include}, where it is to be read too
     */
    public ScriptReading(Script script, Map<String, String> known, Function<String, Optional<Script>> included) {
        this.included = included;
        known.forEach((name, value) -> {
            variables.assign(name, ShellValue.of(value, script.source().start()), false, Set.of());
            variables.export(name);
        });
        enter(script, Set.of());
    }

    public List<Step> steps() {
        return steps;
    }

    private void enter(Script script, Set<Guard> doubts) {
        Map<String, List<Command>> bodies = new HashMap<>();
        script.commands()
                .forEach(command -> bodies.computeIfAbsent(command.function(), first -> new ArrayList<>())
                        .add(command));
        functions.putAll(bodies);
        functions.remove("");
        read(script.file(), bodies.getOrDefault("", List.of()), doubts);
    }

    private void read(String name, List<Command> body, Set<Guard> outer) {
        if (entered.contains(name) || entered.size() > MAX_CALLS) {
            return;
        }
        entered.push(name);
        Map<Integer, Truth> decided = new HashMap<>();
        Set<Guard> around = new HashSet<>(outer);
        for (Command command : body) {
            Set<Guard> doubts = new HashSet<>(around);
            if (steps.size() < MAX_STEPS && reaches(command, decided, doubts) && take(command, doubts)) {
                if (doubts.equals(around)) {
                    break;
                }
                around.add(new Guard(command.text(), false, command.span().start()));
            }
        }
        entered.pop();
    }

    /** Adds the guards that stay open to {@code doubts}. */
    private boolean reaches(Command command, Map<Integer, Truth> decided, Set<Guard> doubts) {
        for (Guard guard : command.guards()) {
            Truth truth = decided.computeIfAbsent(
                    guard.offset(),
                    first -> ShellCondition.of(words(ShellCondition.withoutArithmetic(guard.test()), command, doubts)
                            .words()));
            if (!admits(guard, truth, doubts)) {
                return false;
            }
        }
        return true;
    }

    private static boolean admits(Guard guard, Truth truth, Set<Guard> doubts) {
        if (truth == Truth.OPEN) {
            doubts.add(guard);
        }
        return truth != Truth.of(!guard.holds());
    }

    private ShellWords words(String text, Command command, Set<Guard> doubts) {
        Span place = command.span();
        return new ShellWords(
                text, place, command.documents(), name -> variables.value(name, variables.now(doubts), place));
    }

    /** Whether the command leaves its function or script without an error. */
    private boolean take(Command command, Set<Guard> doubts) {
        ShellWords text = words(command.text(), command, doubts);
        List<Word> words = text.words();
        // In "[ a ] && b", the test guards b.
        for (int i = 1; i < words.size() - 1; i++) {
            String joint = words.get(i).written();
            if ((joint.equals("&&") || joint.equals("||"))
                    && OPENS_TEST.matcher(words.get(0).written()).matches()
                    && CLOSES_TEST.matcher(words.get(i - 1).written()).matches()
                    && !FURTHER_TEST.matcher(words.get(i + 1).written()).matches()) {
                Guard guard = new Guard(
                        command.text(), joint.equals("&&"), command.span().start());
                boolean twoWays = words.stream()
                        .skip(i + 1)
                        .anyMatch(word -> word.written().equals("||"));
                if (!admits(guard, twoWays ? Truth.OPEN : ShellCondition.of(words.subList(0, i)), doubts)) {
                    return false;
                }
                words = words.subList(i + 1, words.size());
                break;
            }
        }
        if (words.isEmpty()) {
            return false;
        }
        ShellValue all = ShellValue.join(words.stream().map(Word::value).toList(), command.span());
        boolean assigns = words.stream()
                        .allMatch(word -> ASSIGNMENT.matcher(word.written()).lookingAt())
                || DECLARES.contains(words.get(0).written());
        steps.add(new Step(command, all, text.input(), assigns, doubts));
        if (assigns) {
            words.forEach(word -> assign(word, all.text().startsWith("export "), command.span(), doubts));
        } else {
            assignIndirectly(words, command.span(), doubts);
            follow(command, words, doubts);
        }
        return LEAVES.matcher(all.text()).matches();
    }

    private void assign(Word word, boolean exports, Span place, Set<Guard> doubts) {
        Matcher assignment = ASSIGNMENT.matcher(word.written());
        boolean hasValue = assignment.lookingAt();
        if (hasValue) {
            ShellValue value = word.value().text().startsWith(assignment.group())
                    ? word.value().slice(assignment.end(), word.value().text().length())
                    : word.value();
            boolean appends = !assignment.group(2).isEmpty();
            if (appends && word.written().startsWith("(", assignment.end())) {
                value = ShellValue.join(List.of(ShellValue.EMPTY, value), place);
            }
            variables.assign(assignment.group(1), value, appends, doubts);
        }
        if (exports) {
            variables.export(hasValue ? assignment.group(1) : word.written());
        }
    }

    private void assignIndirectly(List<Word> words, Span place, Set<Guard> doubts) {
        String first = words.get(0).written();
        ShellValue unknown = ShellValue.of(ShellValue.UNKNOWN, place);
        if (first.equals("printf") && words.size() > 3 && words.get(1).written().equals("-v")) {
            variables.assign(words.get(2).written(), ShellWords.printf(words.subList(3, words.size())), false, doubts);
            return;
        }
        switch (first) {
            case "unset" -> words.forEach(word -> variables.assign(word.written(), ShellValue.EMPTY, false, doubts));
            case "for", "read", "mapfile" ->
                words.forEach(word -> variables.assign(word.written(), unknown, false, doubts));
            default -> assignInPassing(words, first.equals(":"), doubts);
        }
    }

    /** {@code : "${A:=1}"} sets a default, and {@code a && A=1} may set a value. */
    private void assignInPassing(List<Word> words, boolean defaults, Set<Guard> doubts) {
        boolean joined = joinsCommands(words);
        for (Word word : defaults || joined ? words : List.<Word>of()) {
            Matcher byDefault = DEFAULT.matcher(word.written());
            Matcher inPassing = ASSIGNMENT.matcher(word.written());
            if (defaults && byDefault.lookingAt()) {
                variables.assign(byDefault.group(1), word.value(), false, doubts);
            } else if (joined && inPassing.lookingAt()) {
                variables.assign(inPassing.group(1), word.value().doubted(), false, doubts);
            }
        }
    }

    private static boolean joinsCommands(List<Word> words) {
        return words.stream()
                .anyMatch(word -> word.written().equals("&&") || word.written().equals("||"));
    }

    private void follow(Command command, List<Word> words, Set<Guard> doubts) {
        for (Word word : Script.prints(command) ? List.<Word>of() : words) {
            List<Command> body = functions.get(word.value().text());
            if (body != null) {
                read(word.value().text(), body, doubts);
            }
        }
        Script.include(command)
                .flatMap(include -> included.apply(include.path()))
                .ifPresent(script -> enter(script, doubts));
    }
}
