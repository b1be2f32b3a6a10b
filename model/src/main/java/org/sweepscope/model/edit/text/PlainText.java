package org.sweepscope.model.edit.text;

import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;

/** A file as an editor shows it: with no byte order mark, and each line break as {@code \n}. The file keeps its own. */
public final class PlainText {
    /** Characters from {@code start} to {@code end} give way to {@code text}. */
    public record Splice(int start, int end, String text) {
        /** Where a place is afterwards. One inside what is replaced stays, as far as the new text reaches. */
        public int move(int offset) {
            return offset >= end && offset > start
                    ? offset + text.length() - (end - start)
                    : Math.min(offset, start + text.length());
        }
    }

    private final Source source;
    private final int mark;
    private final String text;

    public PlainText(Source source) {
        this.source = source;
        mark = source.text().startsWith("\uFEFF") ? 1 : 0;
        text = source.text().substring(mark).replace("\r\n", "\n").replace('\r', '\n');
    }

    public Source source() {
        return source;
    }

    public String text() {
        return text;
    }

    /** New line breaks are written as the one on their line is. */
    public PlainText with(Splice splice) {
        int start = inSource(splice.start());
        return new PlainText(
                source.replace(start, inSource(splice.end()), splice.text().replace("\n", source.lineBreak(start))));
    }

    /** The shortest single splice that gives the other text. */
    public Splice spliceTo(PlainText other) {
        int most = Math.min(text.length(), other.text.length());
        int head = 0;
        while (head < most && text.charAt(head) == other.text.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < most
                && text.charAt(text.length() - 1 - tail) == other.text.charAt(other.text.length() - 1 - tail)) {
            tail++;
        }
        return new Splice(head, text.length() - tail, other.text.substring(head, other.text.length() - tail));
    }

    /** Whether the span is of this very text, and not of another file or an earlier state of this one. */
    public boolean holds(Span span) {
        return span.file().equals(source.file()) && span.source().text().equals(source.text());
    }

    /** The offset in the file of an offset in {@link #text}. */
    public int inSource(int offset) {
        int at = offset + mark;
        for (int pair = source.text().indexOf("\r\n"); pair >= 0 && pair < at; pair = nextPair(pair)) {
            at++;
        }
        return at;
    }

    /** The offset in {@link #text} of an offset in the file. */
    public int inText(int offset) {
        int at = offset - mark;
        if (text.length() + mark < source.text().length()) {
            for (int pair = source.text().indexOf("\r\n"); pair >= 0 && pair < offset; pair = nextPair(pair)) {
                at--;
            }
        }
        return Math.max(0, Math.min(at, text.length()));
    }

    private int nextPair(int pair) {
        return source.text().indexOf("\r\n", pair + 2);
    }
}
