package org.sweepscope.views.code;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.core.ChangedWords;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.yaml.BlockText;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;

/**
 * Text prepared for a {@link CodePane}.
 *
 * @param focus the index of the line to bring into view
 */
public record Listing(String title, List<Line> lines, int focus) {
    public static final Listing EMPTY = new Listing("", List.of(), 0);
    private static final int EXCERPT_CHARS = 8000;

    /** How a whole line is set off. */
    public enum Tint {
        NONE,
        SELECTED,
        ADDED,
        REMOVED,
        HEADER,
        FILE
    }

    /** A line; {@code origin} is where it comes from, if that is somewhere else, and {@code changed} a diff's words. */
    public record Line(
            String gutter,
            String text,
            Tint tint,
            List<Mark> marks,
            @Nullable Span origin,
            List<ChangedWords.Columns> changed) {
        public Line(String gutter, String text, Tint tint, List<Mark> marks, @Nullable Span origin) {
            this(gutter, text, tint, marks, origin, List.of());
        }
    }

    /** Characters of a line that a finding is about. */
    public record Mark(int start, int end, Severity severity) {}

    /** The whole lines of {@code range}, under their own numbers, with {@code selected} tinted. */
    public static Listing of(Span range, Span selected, List<Finding> findings) {
        Source source = range.source();
        List<Line> lines = new ArrayList<>();
        int focus = 0;
        int start = source.lineStart(range.start());
        do {
            int end = source.lineEnd(start);
            focus = start <= selected.start() ? lines.size() : focus;
            boolean tinted = selected.start() <= end && start <= selected.end();
            Span line = source.span(start, end);
            lines.add(new Line(
                    String.valueOf(line.line()),
                    line.text(),
                    tinted ? Tint.SELECTED : Tint.NONE,
                    marks(line, findings),
                    null));
            start = source.nextLineStart(start);
        } while (start < range.end());
        return new Listing(range.file(), lines, focus);
    }

    /** The part of a file around a place. */
    public static Listing around(Span place, List<Finding> findings) {
        Span range = place.source().span(Math.max(0, place.start() - EXCERPT_CHARS), place.start() + EXCERPT_CHARS);
        return of(range, place.source().span(place.start(), place.start()), findings);
    }

    private static List<Mark> marks(Span line, List<Finding> findings) {
        List<Mark> marks = new ArrayList<>();
        for (Finding finding : findings) {
            for (Span place : finding.locations()) {
                // Of a block, only the first line is marked.
                if (place.file().equals(line.file()) && place.start() >= line.start() && place.start() < line.end()) {
                    marks.add(new Mark(
                            place.start() - line.start(),
                            Math.min(place.end(), line.end()) - line.start(),
                            finding.severity()));
                }
            }
        }
        return marks;
    }

    /** A variant as it runs. Each line bears the number of the line that set it, and overridden lines are tinted. */
    public static Listing resolved(Recipe recipe, Span base, List<Finding> findings) {
        List<Line> lines = new ArrayList<>();
        int focus = -1;
        for (BlockText.Line line : BlockText.lines(recipe.root())) {
            int from = line.valueStart() < line.text().length()
                    ? line.valueStart()
                    : line.text().length() - line.text().stripLeading().length();
            List<Mark> marks = findings.stream()
                    .filter(finding -> finding.locations().stream()
                            .anyMatch(place -> line.origin().contains(place) && place.end() > place.start()))
                    .map(finding -> new Mark(from, line.text().length(), finding.severity()))
                    .toList();
            focus = focus < 0 && !marks.isEmpty() ? lines.size() : focus;
            lines.add(new Line(
                    String.valueOf(line.origin().line()),
                    line.text(),
                    base.contains(line.origin()) ? Tint.NONE : Tint.SELECTED,
                    marks,
                    line.origin()));
        }
        return new Listing(recipe.title(), lines, Math.max(0, focus));
    }

    /** A unified diff, with the new text's line numbers in the gutter. */
    public static Listing diff(String title, String unified) {
        return new Listing(title, DiffLines.of(unified), 0);
    }

    /** A sentence in place of a file. */
    public static Listing note(String title, String sentence) {
        return new Listing(title, List.of(new Line("", sentence, Tint.HEADER, List.of(), null)), 0);
    }

    boolean isNote() {
        return lines.size() == 1 && lines.get(0).tint() == Tint.HEADER;
    }

    /** The first line with a mark in the selection that starts at the focus, or in the focused line itself. */
    OptionalInt markedAtFocus() {
        return IntStream.range(focus, lines.size())
                .takeWhile(i -> i == focus || lines.get(i).tint() == Tint.SELECTED)
                .filter(i -> !lines.get(i).marks().isEmpty())
                .findFirst();
    }

    /** With the first marked line in view, if there is one. */
    public Listing focusedOnMarks() {
        return new Listing(
                title,
                lines,
                IntStream.range(0, lines.size())
                        .filter(i -> !lines.get(i).marks().isEmpty())
                        .findFirst()
                        .orElse(focus));
    }
}
