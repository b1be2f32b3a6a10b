package org.sweepscope.views.code;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.sweepscope.model.core.ChangedWords;
import org.sweepscope.model.core.Internal;

/** Style classes for the characters of a line. Each line is read alone, so that broken files are coloured too. */
@Internal
public final class YamlColours {
    private static final List<String> KINDS = List.of("comment", "key", "string", "anchor", "literal");
    private static final Pattern TOKEN = Pattern.compile("(?<comment>(?:(?<!\\S)|(?<=^[+-]))#.*)"
            + "|(?<key>(?<![^\\s{,+-])[\\w<][\\w./<-]*+(?::[\\w./-]++)?(?=:(?:\\s|$)))"
            + "|(?<string>(?<![^\\s\\[{,])(?:\"(?:[^\"\\\\]++|\\\\.)*+\"|'[^']*+'))"
            + "|(?<anchor>(?<!\\S)[&*][\\w-]++)"
            + "|(?<literal>(?<![^\\s\\[,])(?:-?\\d[\\d_]*+(?:\\.\\d++)?|true|false|null)(?![^\\s,\\]}]))");

    private YamlColours() {}

    static void append(Listing.Line line, StyleSpansBuilder<Collection<String>> spans) {
        if (line.tint() == Listing.Tint.HEADER) {
            spans.add(List.of("comment"), line.text().length());
        } else {
            append(line.text(), line.changed(), line.marks(), "", spans);
        }
    }

    /** Wherever {@code sought} stands, in any case, it is set off too. */
    public static void append(
            String text, List<Listing.Mark> marks, String sought, StyleSpansBuilder<Collection<String>> spans) {
        append(text, List.of(), marks, sought, spans);
    }

    private static void append(
            String text,
            List<ChangedWords.Columns> changed,
            List<Listing.Mark> marks,
            String sought,
            StyleSpansBuilder<Collection<String>> spans) {
        String[] kinds = new String[text.length()];
        Arrays.fill(kinds, "plain");
        Matcher token = TOKEN.matcher(text);
        while (token.find()) {
            Arrays.fill(
                    kinds,
                    token.start(),
                    token.end(),
                    KINDS.stream()
                            .filter(kind -> token.group(kind) != null)
                            .findFirst()
                            .orElseThrow());
        }
        changed.forEach(words -> Arrays.fill(kinds, words.start(), words.end(), "changed"));
        marks.stream()
                .sorted(Comparator.comparing(Listing.Mark::severity).reversed())
                .forEach(mark -> Arrays.fill(
                        kinds,
                        mark.start(),
                        mark.end(),
                        "marked-" + mark.severity().id()));
        for (int at = 0; !sought.isEmpty() && at < kinds.length; at++) {
            if (text.regionMatches(true, at, sought, 0, sought.length())) {
                Arrays.fill(kinds, at, at + sought.length(), "found");
            }
        }
        int start = 0;
        for (int end = 1; end <= kinds.length; end++) {
            if (end == kinds.length || !kinds[end].equals(kinds[start])) {
                spans.add(List.of(kinds[start]), end - start);
                start = end;
            }
        }
    }
}
