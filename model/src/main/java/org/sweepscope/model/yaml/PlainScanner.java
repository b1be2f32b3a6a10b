package org.sweepscope.model.yaml;

import java.util.Arrays;

/** The characters and scalars of the YAML that {@link PlainReader} takes. It stands at one place in the text. */
final class PlainScanner {
    /** The text is not of the plain kind, or is wrong. */
    static final class Unusual extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private Unusual() {
            super(null, null, false, false);
        }
    }

    /** The column of the end of the text, which closes every block. */
    static final int END = -2;

    private static final String INDICATORS = "-?:,[]{}#&*!|>'\"%@`";

    private final String text;
    private final int length;

    /** With line breaks after the end, so that looking ahead needs no test. */
    private final char[] chars;

    private int at;
    private int lineStart;

    PlainScanner(String text) {
        this.text = text;
        length = text.length();
        chars = new char[length + 3];
        text.getChars(0, length, chars, 0);
        Arrays.fill(chars, length, chars.length, '\n');
        requireOrdinary(chars, length);
    }

    static void require(boolean usual) {
        if (!usual) {
            throw new Unusual();
        }
    }

    /** No tab, lone CR, byte order mark or Unicode line break, and nothing that YAML forbids. */
    private static void requireOrdinary(char[] chars, int length) {
        for (int i = 0; i < length; i++) {
            char c = chars[i];
            if ((c >= ' ' && c <= '~') || c == '\n') {
                continue;
            }
            if (Character.isSurrogatePair(c, chars[i + 1])) {
                i++;
            } else if (c == '\r') {
                require(i + 1 < length && chars[i + 1] == '\n');
            } else {
                require(c >= 0xA0 && c <= 0xFFFD && !Character.isSurrogate(c));
                require(c != 0x2028 && c != 0x2029 && c != Source.BOM);
            }
        }
    }

    int offset() {
        return at;
    }

    int column() {
        return at < length ? at - lineStart : END;
    }

    char peek() {
        return chars[at];
    }

    boolean take(char wanted) {
        boolean found = chars[at] == wanted;
        at += found ? 1 : 0;
        return found;
    }

    /** Whether the character stands here with a space or line end after it. */
    boolean sees(char indicator) {
        return chars[at] == indicator && chars[at + 1] <= ' ';
    }

    /** Takes the colon that makes a key of the scalar before it. */
    boolean takeColon(Event key) {
        // YAML looks back no more than 1,024 characters for a key.
        return sees(':') && at - key.start() < 1000 && take(':');
    }

    /** Goes over the {@code ---} that may open the text. */
    void skipHeader() {
        skipBlank();
        if (column() == 0 && text.startsWith("---", at) && chars[at + 3] < ' ') {
            at += 3;
        }
    }

    /** Goes over spaces, comments and line breaks, and says whether that left the line. */
    boolean skipBlank() {
        int line = lineStart;
        int i = at;
        for (; i < length; i++) {
            char c = chars[i];
            if (c == '\n') {
                lineStart = i + 1;
            } else if (c == '#') {
                require(i == lineStart || chars[i - 1] == ' ');
                i = lineEnd(i) - 1;
            } else if (c > ' ') {
                break;
            }
        }
        at = i;
        return lineStart != line || at >= length;
    }

    private int lineEnd(int from) {
        int end = from;
        while (chars[end] >= ' ') {
            end++;
        }
        return end;
    }

    /** The name after an {@code &} or {@code *}. */
    String name() {
        int start = at;
        while (Character.isLetterOrDigit(chars[at]) || chars[at] == '_' || chars[at] == '-') {
            at++;
        }
        require(at > start && (chars[at] <= ' ' || ",]}".indexOf(chars[at]) >= 0));
        return text.substring(start, at);
    }

    /** An alias, or a scalar that ends on this line. */
    Event scalar(boolean inFlow) {
        int start = at;
        char first = chars[at];
        if (take('*')) {
            String name = name();
            return new Event(Event.Kind.ALIAS, start, at, name);
        }
        if (first == '"' || first == '\'') {
            String content = quoted(first);
            return new Event(Event.Kind.STRING, start, at, content);
        }
        require(first > ' ' && (first <= '~' || !Character.isWhitespace(first)));
        require(INDICATORS.indexOf(first) < 0 || (first == '-' && chars[at + 1] > ' '));
        require(at > lineStart || !(text.startsWith("---", at) || text.startsWith("...", at)));
        at = plainEnd(inFlow);
        return new Event(Event.Kind.PLAIN, start, at, text.substring(start, at));
    }

    private int plainEnd(boolean inFlow) {
        int end = at;
        for (int i = at; ; i++) {
            char c = chars[i];
            if (c < ' ' || (c == ':' && chars[i + 1] <= ' ') || (c == '#' && chars[i - 1] == ' ')) {
                return end;
            }
            if (inFlow && ",[]{}".indexOf(c) >= 0) {
                require(chars[i - 1] != ':' && chars[i - 1] != '-');
                return end;
            }
            if (c != ' ') {
                end = i + 1;
            }
        }
    }

    private String quoted(char quote) {
        char escape = quote == '"' ? '\\' : quote;

        StringBuilder escaped = null;
        int from = at + 1;
        for (int i = from; ; i++) {
            char c = chars[i];
            if (c == escape && (c != quote || chars[i + 1] == quote)) {
                escaped = escaped == null ? new StringBuilder() : escaped;
                escaped.append(chars, from, i - from).append(c == quote ? quote : unescaped(chars[i + 1]));
                from = ++i + 1;
            } else if (c == quote) {
                at = i + 1;
                return escaped == null
                        ? text.substring(from, i)
                        : escaped.append(chars, from, i - from).toString();
            } else if (c < ' ') {
                throw new Unusual();
            }
        }
    }

    private static char unescaped(char code) {
        return switch (code) {
            case '"', '\\' -> code;
            case 'n' -> '\n';
            case 't' -> '\t';
            default -> throw new Unusual();
        };
    }

    /** A {@code |} or {@code >} block, with or without {@code -}, in a collection at the given column. */
    Event block(int parentColumn) {
        int start = at;
        boolean folded = chars[at++] == '>';
        boolean stripped = take('-');
        require(chars[at] < ' ' && parentColumn >= 0);
        int line = nextLine(at);
        int indent = spaces(line);
        require(indent > parentColumn && chars[line + indent] > ' ');

        StringBuilder content = new StringBuilder();
        int breaks = 0;
        boolean afterProse = false;
        for (; line < length; breaks++) {
            int end = lineEnd(line);
            int spaces = spaces(line);
            if (spaces < indent && line + spaces < end) {
                break;
            }
            if (end > line + indent) {
                // Only between two lines that are not indented further does a single break become a space.
                boolean prose = folded && spaces == indent;
                content.append(
                        !(prose && afterProse) ? "\n".repeat(breaks) : breaks == 1 ? " " : "\n".repeat(breaks - 1));
                content.append(chars, line + indent, end - line - indent);
                afterProse = prose;
                breaks = 0;
                at = end;
            }
            line = nextLine(end);
        }
        require(stripped || at < length);
        return new Event(Event.Kind.STRING, start, at, stripped ? content.toString() : content + "\n");
    }

    private int nextLine(int lineEnd) {
        return lineEnd + (chars[lineEnd] == '\r' ? 2 : 1);
    }

    private int spaces(int from) {
        int count = 0;
        while (chars[from + count] == ' ') {
            count++;
        }
        return count;
    }
}
