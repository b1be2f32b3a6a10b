package org.sweepscope.model.yaml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sweepscope.model.core.Internal;

/**
 * Gives a mapping that was just added the text that it was typed in, with its comments and quotes. One that was typed in
 * braces without a comment keeps the file's layout, and gets only the spelling of its values.
 */
@Internal
public final class YamlPaste {
    private static final Pattern COMMENT = Pattern.compile("(^|\\s)#");
    private static final Pattern DOCUMENT_MARK = Pattern.compile("(---|\\.\\.\\.)\\s*");

    private YamlPaste() {}

    /** {@code typed} is the root of its text, or the value of that text's only key. */
    public static YamlEdit section(YamlDocument document, String key, YamlMap typed) {
        YamlPath path = YamlPath.ROOT.key(key);
        YamlMap root = (YamlMap) document.root();
        if (root.flow() || isBare(typed)) {
            return respelled(document, path, typed);
        }
        List<String> lines = lines(typed);
        if (isRoot(typed)) {
            lines.replaceAll(line -> "  " + line);
            lines.add(0, FlowText.of(key) + ":");
        }
        YamlMap.Field added = Objects.requireNonNull(root.byName().get(key));
        // A value that fitted on one line was added with no empty line before it.
        if (root.fields().size() > 1 && added.value() instanceof YamlMap map && map.flow()) {
            lines.add(0, "");
        }
        return over(document, path, added.key().span(), lines);
    }

    /** {@code typed} is the root of its text, or the only item of that text's list. */
    public static YamlEdit item(YamlDocument document, YamlPath path, YamlMap typed) {
        if (!(path.parent().find(document.root()) instanceof YamlList list)
                || list.flow()
                || YamlEdit.borrowedAt(document.root(), path) >= 0
                || isBare(typed)) {
            return respelled(document, path, typed);
        }
        List<String> lines = lines(typed);
        if (isRoot(typed)) {
            int first = (int) lines.stream()
                    .takeWhile(line -> line.isBlank() || line.strip().startsWith("#"))
                    .count();
            for (int i = first; i < lines.size(); i++) {
                lines.set(i, (i == first ? "- " : "  ") + lines.get(i));
            }
        }
        return over(document, path, path.find(document.root()).written(), lines);
    }

    private static boolean isBare(YamlMap typed) {
        return typed.flow() && !COMMENT.matcher(typed.span().source().text()).find();
    }

    private static boolean isRoot(YamlMap typed) {
        return YamlDocument.parse(typed.span().source()).root().sameValue(typed);
    }

    private static List<String> lines(YamlMap typed) {
        String text = typed.span()
                .source()
                .text()
                .lines()
                .filter(DOCUMENT_MARK.asMatchPredicate().negate())
                .dropWhile(String::isBlank)
                .collect(Collectors.joining("\n"));
        return new ArrayList<>(text.stripTrailing().stripIndent().lines().toList());
    }

    /** Replaces whole lines, from that of {@code first} to the value's end. */
    private static YamlEdit over(YamlDocument document, YamlPath path, Span first, List<String> lines) {
        Source source = document.source();
        YamlNode value = path.find(document.root());
        int start = source.lineStart(first.start());
        String indent = " ".repeat(path.parent().find(document.root()).span().column() - 1);
        String text = lines.stream()
                .map(line -> line.isBlank() ? "" : indent + line)
                .collect(Collectors.joining(source.lineBreak(start)));
        return YamlEdit.verified(
                document,
                path,
                value.plain(),
                source.replace(start, value.written().end(), text));
    }

    private static YamlEdit respelled(YamlDocument document, YamlPath path, YamlMap typed) {
        List<Map.Entry<Span, String>> spellings = new ArrayList<>();
        collect(path.find(document.root()), typed, spellings);
        spellings.sort(Comparator.comparingInt(spelling -> -spelling.getKey().start()));
        Source source = document.source();
        for (Map.Entry<Span, String> spelling : spellings) {
            source = source.replace(spelling.getKey().start(), spelling.getKey().end(), spelling.getValue());
        }
        return YamlEdit.verified(document, path, typed.plain(), source);
    }

    private static void collect(YamlNode written, YamlNode typed, List<Map.Entry<Span, String>> spellings) {
        String text = typed.span().text();
        if (typed instanceof YamlScalar
                && text.lines().count() == 1
                && !text.equals(written.span().text())
                && (text.matches("[\"'].*") ? typed.plain() instanceof String : typed.plain() instanceof Number)) {
            spellings.add(Map.entry(written.span(), text));
        }
        YamlPath.stepsFrom(typed)
                .forEach(step -> collect(YamlPath.child(written, step), YamlPath.child(typed, step), spellings));
    }
}
