package org.sweepscope.model.scripts;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.core.Glob;
import org.sweepscope.model.scripts.ShellWords.Word;

/** Decides a test that compares literal words. Any other test, such as for a file, stays open. */
final class ShellCondition {
    /** In this order, "and" is the lesser of two and "or" the greater. */
    enum Truth {
        NO,
        OPEN,
        YES;

        static Truth of(boolean holds) {
            return holds ? YES : NO;
        }

        Truth not() {
            return this == OPEN ? OPEN : of(this == NO);
        }

        Truth and(Truth other) {
            return compareTo(other) < 0 ? this : other;
        }

        Truth or(Truth other) {
            return compareTo(other) > 0 ? this : other;
        }
    }

    private static final Pattern ARITHMETIC =
            Pattern.compile("(?<!\\$)\\(\\(\\s*\\$?\\{?([A-Za-z_]\\w*)}?\\s*([<>]=?|[=!]=)\\s*(\\d+)\\s*\\)\\)");
    private static final Map<String, String> COMPARISONS =
            Map.of("<", "-lt", "<=", "-le", ">", "-gt", ">=", "-ge", "==", "-eq", "!=", "-ne");
    private static final Set<String> OPENERS = Set.of("[", "[[", "(", "{");
    private static final Set<String> ENDS = Set.of("]", "]]", ")", "}", "&&", "||");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}");
    private static final int MAX_WORDS = 500;

    private final List<Word> words;
    private int at;

    private ShellCondition(List<Word> words) {
        this.words = words;
    }

    /** {@code (( N > 4 ))} as {@code [ "$N" -gt 4 ]}. */
    static String withoutArithmetic(String test) {
        return ARITHMETIC
                .matcher(test)
                .replaceAll(found -> Matcher.quoteReplacement("[ \"$" + found.group(1) + "\" "
                        + COMPARISONS.get(found.group(2)) + " " + found.group(3) + " ]"));
    }

    static Truth of(List<Word> words) {
        ShellCondition condition = new ShellCondition(words);
        Truth truth = words.size() > MAX_WORDS ? Truth.OPEN : condition.list(false);
        return condition.at < words.size() ? Truth.OPEN : truth;
    }

    /** Inside brackets {@code &&} binds tighter than {@code ||}. Between commands they bind alike. */
    private Truth list(boolean inside) {
        Truth truth = term(inside);
        while (next().equals("&&") || next().equals("||")) {
            boolean both = words.get(at++).written().equals("&&");
            truth = both ? truth.and(term(inside)) : truth.or(inside ? list(true) : term(false));
        }
        return truth;
    }

    private Truth term(boolean inside) {
        String first = next();
        if (first.equals("!")) {
            at++;
            return term(inside).not();
        }
        if (OPENERS.contains(first)) {
            at++;
            Truth truth = list(inside || first.startsWith("["));
            at++;
            return truth;
        }
        List<Word> operands = new ArrayList<>();
        while (at < words.size() && !ENDS.contains(next())) {
            operands.add(words.get(at++));
        }
        return inside ? compare(operands) : Truth.OPEN;
    }

    private String next() {
        return at < words.size() ? words.get(at).written() : "";
    }

    private static Truth compare(List<Word> operands) {
        List<String> texts = operands.stream().map(word -> word.value().text()).toList();
        if (!operands.stream()
                .allMatch(word -> word.value().literal() && !word.written().startsWith("("))) {
            return Truth.OPEN;
        }
        if (texts.size() == 2 && (texts.get(0).equals("-n") || texts.get(0).equals("-z"))) {
            return Truth.of(texts.get(1).isEmpty() == texts.get(0).equals("-z"));
        }
        if (texts.size() != 3) {
            return Truth.OPEN;
        }
        String left = texts.get(0);
        String right = texts.get(2);
        if (List.of("=", "==", "!=").contains(texts.get(1))) {
            boolean same = Glob.isPattern(right) ? Glob.shell(right).matches(left) : left.equals(right);
            return Truth.of(same != texts.get(1).equals("!="));
        }
        if (!NUMBER.matcher(left).matches() || !NUMBER.matcher(right).matches()) {
            return Truth.OPEN;
        }
        int order = Long.compare(Long.parseLong(left), Long.parseLong(right));
        return switch (texts.get(1)) {
            case "-eq" -> Truth.of(order == 0);
            case "-ne" -> Truth.of(order != 0);
            case "-lt" -> Truth.of(order < 0);
            case "-le" -> Truth.of(order <= 0);
            case "-gt" -> Truth.of(order > 0);
            case "-ge" -> Truth.of(order >= 0);
            default -> Truth.OPEN;
        };
    }
}
