package org.sweepscope.model.core;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words in which some lines differ from those that replace them, line by line. A line that keeps no word has none. */
@Internal
public record ChangedWords(List<List<Columns>> removed, List<List<Columns>> added) {
    /** The comparison is quadratic at worst, and marks in a rewrite of this size help no one. */
    private static final int MOST_WORDS = 1000;

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_.]+|\\S");

    /** From {@code start} to before {@code end}. */
    public record Columns(int start, int end) {}

    private record Word(int line, Columns columns, String text) {}

    public static ChangedWords of(List<String> before, List<String> after) {
        List<Word> old = words(before);
        List<Word> now = words(after);
        if (old.size() + now.size() > MOST_WORDS) {
            return new ChangedWords(List.of(), List.of());
        }
        List<AbstractDelta<Word>> deltas = DiffUtils.diff(old, now, (one, other) -> one.text.equals(other.text))
                .getDeltas();
        return new ChangedWords(
                byLine(before.size(), old, deltas.stream().map(AbstractDelta::getSource)),
                byLine(after.size(), now, deltas.stream().map(AbstractDelta::getTarget)));
    }

    private static List<Word> words(List<String> lines) {
        List<Word> words = new ArrayList<>();
        IntStream.range(0, lines.size())
                .forEach(line -> WORD.matcher(lines.get(line))
                        .results()
                        .forEach(word ->
                                words.add(new Word(line, new Columns(word.start(), word.end()), word.group()))));
        return words;
    }

    private static List<List<Columns>> byLine(int lines, List<Word> all, Stream<Chunk<Word>> chunks) {
        List<Word> changed = chunks.flatMap(chunk -> chunk.getLines().stream()).toList();
        return IntStream.range(0, lines)
                .mapToObj(line ->
                        on(line, changed).size() == on(line, all).size() ? List.<Columns>of() : on(line, changed))
                .toList();
    }

    private static List<Columns> on(int line, List<Word> words) {
        return words.stream()
                .filter(word -> word.line == line)
                .map(Word::columns)
                .toList();
    }
}
