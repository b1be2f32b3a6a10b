package org.sweepscope.model.scripts;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.scripts.ShellText.HereDocument;
import org.sweepscope.model.yaml.Source;

/** Cuts a script at the line ends and semicolons that lie outside quotes, arrays and substitutions. */
final class ShellSplitter {
    /** In the text, comments, here-documents and escaped line ends are blanks, so that offsets stay those of the file. */
    record Part(String text, int start, List<HereDocument> documents) {}

    static final String END_OF_ARM = ";;";
    private static final Pattern HERE_DOCUMENT = Pattern.compile("<<-?[ \\t]*(['\"\\\\]?)([A-Za-z_][\\w-]*)");

    private static final Pattern TEST = Pattern.compile("\\s*(?:el)?if\\s");

    private final Source source;
    private final String text;
    private final char[] blanked;
    private final Deque<Character> closers = new ArrayDeque<>();
    private final List<MatchResult> awaited = new ArrayList<>();
    private final List<HereDocument> documents = new ArrayList<>();
    private final List<Part> parts = new ArrayList<>();
    private int start;
    private int at;

    private ShellSplitter(Source source) {
        this.source = source;
        this.text = source.text();
        this.blanked = text.toCharArray();
    }

    static List<Part> split(Source source) {
        ShellSplitter splitter = new ShellSplitter(source);
        for (; splitter.at < splitter.blanked.length; splitter.at++) {
            splitter.step(splitter.blanked[splitter.at]);
        }
        splitter.cut(splitter.blanked.length);
        return splitter.parts;
    }

    private void step(char c) {
        char closer = closers.isEmpty() ? 0 : closers.element();
        char before = at == 0 ? '\n' : blanked[at - 1];
        if (c == closer) {
            closers.pop();
        } else if (closer == '\'') {
            return;
        } else if (c == '\\') {
            int length = text.startsWith("\r\n", at + 1) ? 3 : 2;
            if (text.startsWith("\n", at + length - 1)) {
                blank(at, at + length);
            }
            at += length - 1;
        } else if (c == '$' && (text.startsWith("(", at + 1) || text.startsWith("{", at + 1))) {
            closers.push(blanked[++at] == '(' ? ')' : '}');
        } else if (c == '`' || c == '"') {
            closers.push(c);
        } else if (closer != '"' && closer != '}') {
            stepInCode(c, before);
        }
    }

    private void stepInCode(char c, char before) {
        if (c == '\'') {
            closers.push(c);
        } else if (c == '(' && (!closers.isEmpty() || "=<".indexOf(before) >= 0 || text.startsWith("((", at))) {
            closers.push(')');
        } else if (c == '{'
                && before == ' '
                && TEST.matcher(text).region(start, at).lookingAt()) {
            closers.push('}');
        } else if (c == '#' && (Character.isWhitespace(before) || before == ';')) {
            blank(at, source.lineEnd(at));
        } else if (c == '<' && before != '<' && text.startsWith("<<", at)) {
            Matcher opener = HERE_DOCUMENT.matcher(text).region(at, text.length());
            if (opener.lookingAt()) {
                awaited.add(opener.toMatchResult());
            }
        } else if (c == ';' && closers.isEmpty() && awaited.isEmpty()) {
            cut(at);
            if (text.startsWith(END_OF_ARM, at)) {
                parts.add(new Part(END_OF_ARM, at, List.of()));
            }
        } else if (c == '\n') {
            endLine();
        }
    }

    private void endLine() {
        int end = at;
        awaited.forEach(this::readDocument);
        awaited.clear();
        int last = end - 1;
        while (last > start && Character.isWhitespace(blanked[last])) {
            last--;
        }
        boolean goesOn = last > start && (blanked[last] == '|' || (blanked[last] == '&' && blanked[last - 1] == '&'));
        if (closers.isEmpty() && !goesOn) {
            cut(end);
        } else {
            blank(end, at + 1);
        }
    }

    private void readDocument(MatchResult opener) {
        int first = Math.min(at + 1, text.length());
        for (int line = first; line < text.length(); line = source.nextLineStart(line)) {
            if (text.substring(line, source.lineEnd(line)).strip().equals(opener.group(2))) {
                documents.add(new HereDocument(
                        source.span(first, line), opener.group(1).isEmpty()));
                at = source.nextLineStart(line) - 1;
                return;
            }
        }
    }

    private void blank(int from, int to) {
        Arrays.fill(blanked, from, Math.min(to, blanked.length), ' ');
    }

    private void cut(int end) {
        if (start < end) {
            parts.add(new Part(new String(blanked, start, end - start), start, List.copyOf(documents)));
        }
        documents.clear();
        start = at + 1;
    }
}
