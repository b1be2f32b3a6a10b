package org.sweepscope.model.scripts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.sweepscope.model.yaml.Span;

/** Text without its quotes and with its variables replaced. Each piece keeps the place where it was written. */
public final class ShellValue {
    /** Stands in the text for what only a run could tell. */
    public static final String UNKNOWN = "\uFFFD";

    static final ShellValue EMPTY = new ShellValue(List.of());

    /** A few lines that double a variable would otherwise fill the memory. */
    private static final int MAX_LENGTH = 50_000;

    private record Piece(String text, Span span, boolean sure) {}

    private final List<Piece> pieces;
    private final String text;

    private ShellValue(List<Piece> pieces) {
        this.pieces = pieces;
        text = pieces.size() == 1 ? pieces.get(0).text() : joined(pieces);
    }

    private static String joined(List<Piece> pieces) {
        StringJoiner all = new StringJoiner("");
        for (Piece piece : pieces) {
            all.add(piece.text());
        }
        return all.toString();
    }

    static ShellValue of(String text, Span span) {
        return text.isEmpty() ? EMPTY : new ShellValue(List.of(new Piece(text, span, !text.contains(UNKNOWN))));
    }

    static ShellValue concat(List<ShellValue> values) {
        if (values.size() == 1) {
            return values.get(0);
        }
        List<Piece> all = new ArrayList<>();
        int length = 0;
        for (ShellValue value : values) {
            all.addAll(value.pieces);
            length += value.text.length();
            if (length > MAX_LENGTH) {
                return of(UNKNOWN, all.get(0).span());
            }
        }
        return new ShellValue(all);
    }

    /** With a space between each two. */
    static ShellValue join(List<ShellValue> words, Span place) {
        List<ShellValue> spaced = new ArrayList<>();
        ShellValue space = of(" ", place);
        for (ShellValue word : words) {
            if (!spaced.isEmpty()) {
                spaced.add(space);
            }
            spaced.add(word);
        }
        return concat(spaced);
    }

    /** It also holds what may be there, under a condition that cannot be read. */
    public String text() {
        return text;
    }

    /** Whether all of the text is sure to be as it reads. */
    public boolean literal() {
        for (Piece piece : pieces) {
            if (!piece.sure()) {
                return false;
            }
        }
        return true;
    }

    /** Where its first piece is written; an empty text has no place. */
    public Optional<Span> place() {
        return pieces.isEmpty() ? Optional.empty() : Optional.of(pieces.get(0).span());
    }

    ShellValue doubted() {
        return new ShellValue(pieces.stream()
                .map(piece -> new Piece(piece.text(), piece.span(), false))
                .toList());
    }

    public ShellValue slice(int from, int to) {
        List<Piece> kept = new ArrayList<>();
        int offset = 0;
        for (Piece piece : pieces) {
            int start = Math.max(from - offset, 0);
            int end = Math.min(to - offset, piece.text().length());
            if (start < end) {
                Span span = piece.span();
                boolean asWritten = span.end() - span.start() == piece.text().length();
                kept.add(new Piece(
                        piece.text().substring(start, end),
                        asWritten ? span.source().span(span.start() + start, span.start() + end) : span,
                        piece.sure()));
            }
            offset += piece.text().length();
        }
        return new ShellValue(kept);
    }
}
