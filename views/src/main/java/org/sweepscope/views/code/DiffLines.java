package org.sweepscope.views.code;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sweepscope.model.core.ChangedWords;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.views.code.Listing.Line;
import org.sweepscope.views.code.Listing.Tint;

/** Reads a unified diff as the lines of a {@link Listing}, and finds places in them. */
@Internal
public final class DiffLines {
    private static final String NO_FILE = "/dev/null";
    private static final String IN = "  in ";

    /** A file of the diff, whose heading is the line at {@code index}. */
    public record Part(String heading, int index, long added, long removed) {
        /** The heading without its folder. */
        public String name() {
            return heading.split(IN, 2)[0];
        }
    }

    private DiffLines() {}

    static List<Line> of(String unified) {
        List<Line> lines = new ArrayList<>();
        List<String> rows = unified.lines().toList();
        int number = 0;
        for (int i = 0; i < rows.size(); i++) {
            String text = rows.get(i);
            if (text.startsWith("--- ")
                    && i + 1 < rows.size()
                    && rows.get(i + 1).startsWith("+++ ")) {
                lines.add(line("", heading(path(text), path(rows.get(++i))), Tint.FILE));
                number = 0;
            } else if (text.startsWith("@@ ")) {
                if (number > 0) {
                    lines.add(line("", "…", Tint.HEADER));
                }
                number = Integer.parseInt(text.replaceFirst("^@@ -\\S+ \\+(\\d+).*", "$1"));
            } else if (text.startsWith("-") || text.startsWith("\\")) {
                lines.add(line("", text, text.startsWith("-") ? Tint.REMOVED : Tint.NONE));
            } else {
                lines.add(line(String.valueOf(number++), text, text.startsWith("+") ? Tint.ADDED : Tint.NONE));
            }
        }
        for (int start = 0; start < lines.size(); ) {
            int middle = endOf(lines, start, Tint.REMOVED);
            int end = endOf(lines, middle, Tint.ADDED);
            if (start < middle && middle < end) {
                ChangedWords words = ChangedWords.of(texts(lines, start, middle), texts(lines, middle, end));
                mark(lines, start, words.removed());
                mark(lines, middle, words.added());
            }
            start = Math.max(end, start + 1);
        }
        return lines;
    }

    public static List<Part> files(Listing diff) {
        List<Line> lines = diff.lines();
        return IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).tint() == Tint.FILE)
                .mapToObj(i -> {
                    var tints = lines.stream()
                            .skip(i + 1L)
                            .takeWhile(line -> line.tint() != Tint.FILE)
                            .collect(Collectors.groupingBy(Line::tint, Collectors.counting()));
                    return new Part(
                            lines.get(i).text(),
                            i,
                            tints.getOrDefault(Tint.ADDED, 0L),
                            tints.getOrDefault(Tint.REMOVED, 0L));
                })
                .toList();
    }

    /** The line that best shows the edit between two diffs: the first new one that is tinted, or else where they part. */
    public static int lastEdit(Listing before, Listing now) {
        List<Line> old = before.lines();
        List<Line> lines = now.lines();
        int same = (int) IntStream.range(0, Math.min(old.size(), lines.size()))
                .takeWhile(i -> old.get(i).text().equals(lines.get(i).text()))
                .count();
        return IntStream.range(same, lines.size())
                .takeWhile(i -> i == same || lines.get(i).tint() != Tint.FILE)
                .filter(i -> lines.get(i).tint() == Tint.ADDED || lines.get(i).tint() == Tint.REMOVED)
                .findFirst()
                .orElse(Math.max(0, Math.min(same, lines.size() - 1)));
    }

    private static String path(String header) {
        return header.replaceFirst("^\\S+ ([ab]/)?", "");
    }

    /** The name comes first, as upstream's folders alone fill a narrow pane. */
    private static String heading(String from, String to) {
        String path = to.equals(NO_FILE) ? from : to;
        String folder = SlashPaths.folder(path);
        return SlashPaths.name(path) + fate(from, to, folder) + (folder.isEmpty() ? "" : IN + folder);
    }

    private static String fate(String from, String to, String folder) {
        if (from.equals(NO_FILE) || to.equals(NO_FILE)) {
            return from.equals(NO_FILE) ? " (new)" : " (deleted)";
        }
        return from.equals(to)
                ? ""
                : " (was " + (from.startsWith(folder) ? from.substring(folder.length()) : from) + ")";
    }

    private static Line line(String gutter, String text, Tint tint) {
        return new Line(gutter, text, tint, List.of(), null);
    }

    private static int endOf(List<Line> lines, int start, Tint tint) {
        int end = start;
        while (end < lines.size() && lines.get(end).tint() == tint) {
            end++;
        }
        return end;
    }

    /** With a space in place of the sign, so that the columns stay. */
    private static List<String> texts(List<Line> lines, int start, int end) {
        return lines.subList(start, end).stream()
                .map(line -> " " + line.text().substring(1))
                .toList();
    }

    private static void mark(List<Line> lines, int start, List<List<ChangedWords.Columns>> words) {
        for (int i = 0; i < words.size(); i++) {
            Line line = lines.get(start + i);
            lines.set(start + i, new Line(line.gutter(), line.text(), line.tint(), List.of(), null, words.get(i)));
        }
    }
}
