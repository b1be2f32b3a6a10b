package org.sweepscope.views.code;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** Style classes for the characters of a line. Each line is read alone, so that broken files are coloured too. */
final class YamlColours {
    private static final List<String> KINDS = List.of("comment", "key", "string", "anchor", "literal");
    private static final Pattern TOKEN = Pattern.compile("(?<comment>(?<!\\S)#.*)"
            + "|(?<key>(?<![^\\s{,+-])[\\w<][\\w./<-]*+(?::[\\w./-]++)?(?=:(?:\\s|$)))"
            + "|(?<string>(?<![^\\s\\[{,])(?:\"(?:[^\"\\\\]++|\\\\.)*+\"|'[^']*+'))"
            + "|(?<anchor>(?<!\\S)[&*][\\w-]++)"
            + "|(?<literal>(?<![^\\s\\[,])(?:-?\\d[\\d_]*+(?:\\.\\d++)?|true|false|null)(?![^\\s,\\]}]))");

    private YamlColours() {}

    static void append(Listing.Line line, StyleSpansBuilder<Collection<String>> spans) {
        String[] kinds = new String[line.text().length()];
        Arrays.fill(kinds, line.tint() == Listing.Tint.HEADER ? "comment" : "plain");
        Matcher token = TOKEN.matcher(line.tint() == Listing.Tint.HEADER ? "" : line.text());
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
        line.marks().stream()
                .sorted(Comparator.comparing(Listing.Mark::severity).reversed())
                .forEach(mark -> Arrays.fill(
                        kinds,
                        mark.start(),
                        mark.end(),
                        "marked-" + mark.severity().id()));
        int start = 0;
        for (int end = 1; end <= kinds.length; end++) {
            if (end == kinds.length || !kinds[end].equals(kinds[start])) {
                spans.add(List.of(kinds[start]), end - start);
                start = end;
            }
        }
    }
}
