package org.sweepscope.model.scripts;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.scripts.ShellText.HereDocument;
import org.sweepscope.model.yaml.Span;

/** Puts the values of variables into a command's words. Whatever is computed becomes {@link ShellValue#UNKNOWN}. */
final class ShellWords {
    record Word(String written, ShellValue value) {}

    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*|[\\d@*#?!$]");
    private static final Pattern PARAMETER = Pattern.compile("(\\w+)(?:\\[[@*]])?(:?[-=+?]|##\\*/$|,,$|$)");
    private static final Pattern PLACEHOLDER = Pattern.compile("%[\\d.]*[sdfg]");
    private static final int MAX_DEPTH = 16;

    private final String text;
    private final Span place;
    private final List<HereDocument> documents;
    private final Function<String, Optional<ShellValue>> variables;
    private int depth;

    /** {@code variables} gives nothing for one that is not set. */
    ShellWords(
            String text, Span place, List<HereDocument> documents, Function<String, Optional<ShellValue>> variables) {
        this.text = text;
        this.place = place;
        this.documents = documents;
        this.variables = variables;
    }

    List<Word> words() {
        return words(0, text.length());
    }

    /** The here-documents, one after the other. */
    ShellValue input() {
        List<ShellValue> bodies = new ArrayList<>();
        for (HereDocument document : documents) {
            Span body = document.body();
            bodies.add(
                    document.expands()
                            ? new ShellWords(body.text(), body, List.of(), variables)
                                    .expand(0, body.end() - body.start(), true)
                            : ShellValue.of(body.text(), body));
        }
        return ShellValue.concat(bodies);
    }

    static ShellValue printf(List<Word> formatAndArguments) {
        ShellValue format = formatAndArguments.get(0).value();
        Iterator<Word> arguments = formatAndArguments.listIterator(1);
        List<ShellValue> parts = new ArrayList<>();
        Matcher placeholder = PLACEHOLDER.matcher(format.text());
        int from = 0;
        while (arguments.hasNext() && placeholder.find()) {
            parts.add(format.slice(from, placeholder.start()));
            parts.add(arguments.next().value());
            from = placeholder.end();
        }
        parts.add(format.slice(from, format.text().length()));
        return arguments.hasNext() ? ShellValue.concat(parts).doubted() : ShellValue.concat(parts);
    }

    private List<Word> words(int from, int to) {
        List<Word> words = new ArrayList<>();
        for (int start = from, end = from; start < to; start = ++end) {
            while (end < to && text.charAt(end) > ' ' && text.charAt(end) != ';') {
                end = Math.min(skip(end, false, 0), to);
            }
            if (start < end) {
                words.add(new Word(text.substring(start, end), word(start, end)));
            }
        }
        return words;
    }

    /** The items of {@code NAME=(a b)} are joined by spaces. */
    private ShellValue word(int start, int end) {
        int equals = start;
        while (equals < end && (Character.isJavaIdentifierPart(text.charAt(equals)) || text.charAt(equals) == '+')) {
            equals++;
        }
        if (!text.startsWith("=(", equals) || equals >= end) {
            return expand(start, end, false);
        }
        List<ShellValue> items = depth++ > MAX_DEPTH
                ? List.of(unknown(start, end))
                : words(equals + 2, end - 1).stream().map(Word::value).toList();
        depth--;
        return ShellValue.concat(List.of(written(start, equals + 1), ShellValue.join(items, place)));
    }

    /** The offset after the character, quotation or substitution that starts at {@code at}. */
    private int skip(int at, boolean quoted, int level) {
        char c = text.charAt(at);
        char before = at == 0 ? ' ' : text.charAt(at - 1);
        if (c == '\\') {
            return at + 2;
        }
        if ((c == '\'' && !quoted) || c == '`') {
            int close = text.indexOf(c, at + 1);
            return close < 0 ? text.length() : close + 1;
        }
        boolean parenthesis = c == '(' && (before == '$' || (!quoted && (before == '=' || level > 0)));
        char closer = c == '"' ? '"' : parenthesis ? ')' : c == '{' && before == '$' ? '}' : 0;
        int next = at + 1;
        if (closer == 0 || level > MAX_DEPTH) {
            return next;
        }
        while (next < text.length() && text.charAt(next) != closer) {
            next = skip(next, closer == '"' || (closer == '}' && quoted), level + 1);
        }
        return Math.min(next + 1, text.length());
    }

    /** In a here-document, quotes are ordinary characters. */
    private ShellValue expand(int from, int to, boolean document) {
        List<ShellValue> parts = new ArrayList<>();
        boolean quoted = document;
        int plain = from;
        for (int at = from; at < to; ) {
            char c = text.charAt(at);
            boolean escape = c == '\\' && at + 1 < to && (!quoted || "$`\"\\".indexOf(text.charAt(at + 1)) >= 0);
            if (!escape && c != '$' && c != '`' && !(c == '"' && !document) && !(c == '\'' && !quoted)) {
                at++;
                continue;
            }
            parts.add(written(plain, at));
            int end = at + 1;
            if (c == '"') {
                quoted = !quoted;
            } else if (c == '$') {
                end = Math.min(endOfReference(at, quoted), to);
                parts.add(depth++ > MAX_DEPTH ? unknown(at, end) : reference(at, end));
                depth--;
            } else {
                end = Math.min(skip(at, false, 0), to);
                parts.add(c == '`' ? unknown(at, end) : written(at + 1, escape ? end : end - 1));
            }
            plain = end;
            at = end;
        }
        parts.add(written(plain, to));
        return ShellValue.concat(parts);
    }

    private int endOfReference(int dollar, boolean quoted) {
        if (text.startsWith("(", dollar + 1) || text.startsWith("{", dollar + 1)) {
            return skip(dollar + 1, quoted, 0);
        }
        Matcher name = NAME.matcher(text).region(dollar + 1, text.length());
        return name.lookingAt() ? name.end() : dollar + 1;
    }

    private ShellValue reference(int start, int end) {
        if (end - start < 2) {
            return written(start, end);
        }
        return switch (text.charAt(start + 1)) {
            case '(' -> substitution(start, end);
            case '{' -> parameter(start, end);
            default -> variables.apply(text.substring(start + 1, end)).orElseGet(() -> unknown(start, end));
        };
    }

    private ShellValue substitution(int start, int end) {
        List<Word> words = text.startsWith("(", start + 2) ? List.of() : words(start + 2, end - 1);
        if (words.size() < 2 || words.stream().anyMatch(word -> word.written().equals("|"))) {
            return unknown(start, end);
        }
        return switch (words.get(0).written()) {
            case "printf" -> printf(words.subList(1, words.size()));
            case "[", "[[" -> echoedIf(words).orElseGet(() -> unknown(start, end));
            case "cat" -> documents.size() == 1 ? input() : unknown(start, end);
            default -> unknown(start, end);
        };
    }

    /** {@code [ test ] && echo word}. */
    private static Optional<ShellValue> echoedIf(List<Word> words) {
        int joint = words.size() - 3;
        if (joint < 1
                || !words.get(joint).written().equals("&&")
                || !words.get(joint + 1).written().equals("echo")) {
            return Optional.empty();
        }
        return switch (ShellCondition.of(words.subList(0, joint))) {
            case YES -> Optional.of(words.get(joint + 2).value());
            case NO -> Optional.of(ShellValue.EMPTY);
            case OPEN -> Optional.empty();
        };
    }

    private ShellValue parameter(int start, int end) {
        Matcher parameter = PARAMETER.matcher(text).region(start + 2, Math.max(start + 2, end - 1));
        if (!parameter.lookingAt()) {
            return unknown(start, end);
        }
        Optional<ShellValue> set = variables.apply(parameter.group(1));
        ShellValue value = set.orElseGet(() -> unknown(start, end));
        String operator = parameter.group(2);
        boolean unset =
                set.isEmpty() || (operator.startsWith(":") && value.text().isEmpty());
        return switch (operator.replace(":", "")) {
            case "-", "=" -> unset ? expand(parameter.end(), end - 1, false) : value;
            case "+" -> {
                ShellValue other = unset ? ShellValue.EMPTY : expand(parameter.end(), end - 1, false);
                // ${A[@]+"${A[@]}"} is only the array, written so that an empty one is no error.
                yield value.literal() || other.text().equals(value.text()) ? other : other.doubted();
            }
            case "##*/" ->
                value.literal()
                        ? value.slice(
                                value.text().lastIndexOf('/') + 1, value.text().length())
                        : value;
            case ",," ->
                value.literal() ? ShellValue.of(value.text().toLowerCase(Locale.ROOT), span(start, end)) : value;
            default -> value;
        };
    }

    private ShellValue written(int start, int end) {
        return start < end ? ShellValue.of(text.substring(start, end), span(start, end)) : ShellValue.EMPTY;
    }

    private ShellValue unknown(int start, int end) {
        return ShellValue.of(ShellValue.UNKNOWN, span(start, end));
    }

    private Span span(int start, int end) {
        return place.source().span(place.start() + start, place.start() + end);
    }
}
