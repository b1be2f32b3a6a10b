package org.sweepscope.model.history;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.change.Changelog;
import org.sweepscope.model.check.change.ChangelogFiles;
import org.sweepscope.model.check.change.Pairs;
import org.sweepscope.model.core.Glob;
import org.sweepscope.model.review.GitTree;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.yaml.YamlNode;

/**
 * An entry that a commit added to the changelog.
 *
 * @param keys config keys, or patterns of them
 * @param measures false where it asks for evals only, or records a removal
 */
record ChangelogNote(
        List<String> keys, String text, @Nullable Integer pr, boolean measures) {
    private static final Pattern ENTRY = Pattern.compile("\n(?=-)");
    private static final Pattern PULL = Pattern.compile("/pull/(\\d{1,9})\\b");

    boolean names(String key) {
        return keys.stream()
                .anyMatch(pattern -> pattern.contains("*") ? Glob.stars(pattern).matches(key) : pattern.equals(key));
    }

    /** {@code changed} are the paths that differ between the trees. An entry that was only corrected is not new. */
    static List<ChangelogNote> added(GitTree before, GitTree after, Set<String> changed) {
        Layout old = Layout.detect(before);
        Layout layout = Layout.detect(after);
        List<ChangelogNote> gone = new ArrayList<>();
        List<ChangelogNote> come = new ArrayList<>();
        if (changed.contains(layout.changelog())) {
            byte[] was = before.read(old.changelog()).orElse(new byte[0]);
            byte[] is = after.read(layout.changelog()).orElse(new byte[0]);
            int shared = startOfEntry(is, Arrays.mismatch(was, is));
            List<String> earlier = pieces(was, shared);
            List<String> later = pieces(is, shared);
            gone.addAll(only(earlier, later));
            // A changelog that begins with several entries tells of earlier changes.
            if (was.length > 0 || later.size() == 1) {
                come.addAll(only(later, earlier));
            }
        }
        changed.stream().sorted().forEach(path -> {
            gone.addAll(ofOwnFile(before, old, path));
            come.addAll(ofOwnFile(after, layout, path));
        });
        return new Pairs<>(gone, come)
                .by(note -> List.of(note.keys(), note.text()))
                .by(ChangelogNote::pr)
                .by(ChangelogNote::text)
                .by(ChangelogNote::keys)
                .added();
    }

    /** Of the entry before {@code offset}. Most commits append, which spares reading the rest. */
    private static int startOfEntry(byte[] text, int offset) {
        int start = Math.min(offset, text.length) - 1;
        while (start > 0 && !(text[start] == '-' && text[start - 1] == '\n')) {
            start--;
        }
        return Math.max(0, start);
    }

    private static List<String> pieces(byte[] text, int from) {
        return ENTRY.splitAsStream(new String(text, from, text.length - from, StandardCharsets.UTF_8))
                .map(String::stripTrailing)
                .toList();
    }

    private static List<ChangelogNote> only(List<String> pieces, List<String> others) {
        Set<String> known = new HashSet<>(others);
        return pieces.stream()
                .filter(piece -> !known.contains(piece))
                .flatMap(piece ->
                        Changelog.of(ParsedFile.parse("changelog", piece.getBytes(StandardCharsets.UTF_8))).stream())
                .flatMap(changelog -> changelog.items().stream())
                .map(item -> {
                    Matcher link = PULL.matcher(item.link());
                    return of(item, link.find() ? Integer.valueOf(link.group(1)) : null);
                })
                .toList();
    }

    private static List<ChangelogNote> ofOwnFile(GitTree tree, Layout layout, String path) {
        return !layout.isChangelog(path) || path.equals(layout.changelog())
                ? List.of()
                : tree.parsed(path).flatMap(ChangelogFiles::entry).stream()
                        .map(item -> of(item, ChangelogFiles.number(path).orElse(null)))
                        .toList();
    }

    private static ChangelogNote of(Changelog.Item item, @Nullable Integer pr) {
        YamlNode description = item.node().get("description");
        List<YamlNode> lines = description.items().isEmpty() ? List.of(description) : description.items();
        return new ChangelogNote(
                item.keys().stream().map(YamlNode::text).toList(),
                lines.stream()
                        .map(line -> line.text().strip())
                        .filter(line -> !line.isEmpty())
                        .collect(Collectors.joining("\n")),
                pr,
                !item.sweptKeys().isEmpty() && !item.node().get("evals-only").isTrue());
    }
}
