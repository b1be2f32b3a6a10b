package org.sweepscope.model.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepscope.model.check.change.Changelog;
import org.sweepscope.model.check.change.ChangelogDiff;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/**
 * The change's entry in {@code perf-changelog.yaml}. It follows upstream's strict rules: the base's bytes stay a prefix, one
 * empty line comes first, and the file ends in one newline.
 */
final class ChangelogListEdit {
    private static final String DESCRIPTION = "description";
    private static final Set<String> OWN_FIELDS = Set.of(Changelog.KEYS, DESCRIPTION, Changelog.LINK);

    private ChangelogListEdit() {}

    static Optional<ChangelogEntry> read(Editor editor) {
        return own(editor)
                .map(node -> new ChangelogEntry(
                        node.get(Changelog.KEYS).texts(),
                        node.get(DESCRIPTION).texts(),
                        node.get(Changelog.LINK).text()));
    }

    static List<String> savedDescription(Editor editor) {
        return saved(editor).map(node -> node.get(DESCRIPTION).texts()).orElse(List.of());
    }

    private static String path(Editor editor) {
        return editor.workspace().layout().changelog();
    }

    private static Optional<YamlNode> own(Editor editor) {
        return editor.workspace().changelog().flatMap(file -> ownIn(editor, file));
    }

    private static Optional<YamlNode> saved(Editor editor) {
        return editor.workspace().changelog().flatMap(file -> ownIn(editor, editor.savedFile(path(editor))));
    }

    /** The last entry that the base lacks, which a merge may have put before others. */
    private static Optional<YamlNode> ownIn(Editor editor, ParsedFile file) {
        List<YamlNode> items = file.root().items();
        if (editor.start().inGit()) {
            ParsedFile base = base(editor);
            return items.size() <= base.root().items().size()
                    ? Optional.empty()
                    : ChangelogDiff.between(base, file).stream()
                            .flatMap(diff -> diff.appended().stream())
                            .map(Changelog.Item::node)
                            .reduce((first, last) -> last);
        }
        // Without git, only a link that has no number yet tells that a saved entry is the change's.
        ParsedFile saved = editor.savedFile(file.path());
        return items.stream()
                .skip(Math.max(0, items.size() - 1))
                .filter(last -> (saved.problem().isEmpty()
                                && items.size() > saved.root().items().size())
                        || last.get(Changelog.LINK).text().equals(ChangelogEntry.PLACEHOLDER)
                        || (items.size() == saved.root().items().size()
                                && !file.source().text().equals(saved.source().text())
                                && ownIn(editor, saved).isPresent()))
                .findFirst();
    }

    private static ParsedFile base(Editor editor) {
        return editor.start().workspace().changelog().orElseGet(() -> ParsedFile.parse(path(editor), new byte[0]));
    }

    static Editor remove(Editor editor) {
        return own(editor)
                .map(node -> {
                    List<YamlNode> items = editor.parsed(path(editor)).root().items();
                    int index = index(editor, node);
                    return index == items.size() - 1
                            ? editor.rewrite(node.span().source().withText(before(editor, node)))
                            : editor.remove(path(editor), YamlPath.ROOT.index(index));
                })
                .orElse(editor);
    }

    private static int index(Editor editor, YamlNode entry) {
        return editor.parsed(path(editor)).root().items().stream()
                .map(item -> item.span().start())
                .toList()
                .indexOf(entry.span().start());
    }

    static Editor write(Editor editor, ChangelogEntry entry) {
        List<String> scenarios = ChangelogEntry.scenarios(editor.workspace(), entry.keys());
        String path = path(editor);
        if (editor.workspace().changelog().isEmpty()) {
            return editor.create(new Source(path, text(entry, Optional.empty(), scenarios)));
        }
        ParsedFile file = editor.readable(path);
        if (file.root().exists() && !(file.root() instanceof YamlList list && !list.flow())) {
            throw new SweepscopeException(
                    file.path() + " is not a list of '- config-keys:' entries, so none can be added.");
        }
        if (saved(editor).isPresent()) {
            return inPlace(editor.rewrite(editor.savedFile(path).source()), entry, scenarios);
        }
        Optional<YamlNode> earlier = own(editor);
        String old =
                earlier.map(node -> before(editor, node)).orElse(file.source().text());
        String lineBreak = file.source().lineBreak(old.length());
        Source next =
                file.source().withText(old + (gap(old) + text(entry, earlier, scenarios)).replace("\n", lineBreak));
        List<YamlNode> items = YamlDocument.parse(next).root().items();
        if (!items.get(items.size() - 1).get(DESCRIPTION).texts().equals(entry.description())) {
            throw new SweepscopeException("An entry cannot be appended to " + file.path() + " as it is written.");
        }
        return editor.rewrite(next);
    }

    /** A saved entry may have been written by hand, so only the values that differ are touched. */
    private static Editor inPlace(Editor saved, ChangelogEntry entry, List<String> scenarios) {
        YamlNode node = own(saved).orElseThrow();
        YamlPath at = YamlPath.ROOT.index(index(saved, node));
        String path = path(saved);
        Editor next = saved.set(path, at.key(Changelog.KEYS), entry.keys())
                .set(path, at.key(DESCRIPTION), entry.description());
        if (!node.get(Changelog.LINK).text().equals(entry.link())) {
            next = next.set(path, at.key(Changelog.LINK), entry.link());
        }
        if (!scenarios.isEmpty()) {
            return next.set(path, at.key(Changelog.SCENARIOS), scenarios);
        }
        return node.get(Changelog.SCENARIOS).texts().contains(Scenario.VIDEO.key())
                ? next.remove(path, at.key(Changelog.SCENARIOS))
                : next;
    }

    /** What makes one empty line between a changelog's text and a new entry. */
    static String gap(String old) {
        String unix = old.replace("\r\n", "\n").replace('\r', '\n').replace("\uFEFF", "");
        return unix.isEmpty() || unix.endsWith("\n\n") ? "" : unix.endsWith("\n") ? "\n" : "\n\n";
    }

    private static String text(ChangelogEntry entry, Optional<YamlNode> earlier, List<String> scenarios) {
        List<String> lines = new ArrayList<>(List.of("- config-keys:"));
        entry.keys().forEach(key -> lines.add("    - " + FlowText.of(key)));
        lines.add("  description:");
        entry.description().forEach(line -> lines.add("    - " + FlowText.doubleQuoted(line)));
        lines.add("  pr-link: " + FlowText.of(entry.link()));
        if (!scenarios.isEmpty()) {
            lines.add("  " + Changelog.SCENARIOS + ": " + FlowText.of(scenarios));
        }
        earlier.stream()
                .flatMap(node -> node.fields().stream())
                .filter(field -> !OWN_FIELDS.contains(field.name()))
                .filter(field -> !field.name().equals(Changelog.SCENARIOS)
                        || (scenarios.isEmpty() && !field.value().texts().contains(Scenario.VIDEO.key())))
                .map(field -> Map.entry(field.name(), FlowText.of(field.value().plain())))
                .forEach(field -> lines.add("  " + field.getKey() + ": " + field.getValue()));
        return String.join("\n", lines) + "\n";
    }

    /** The changelog's text without its last entry and the empty line that came with it. */
    private static String before(Editor editor, YamlNode entry) {
        Source source = entry.span().source();
        String head = source.text().substring(0, source.lineStart(entry.span().start()));
        return Stream.of(editor.savedFile(source.file()), base(editor))
                .map(file -> file.source().text())
                .filter(old ->
                        head.startsWith(old) && head.substring(old.length()).isBlank())
                .findFirst()
                .orElseGet(() -> head.replaceFirst("(\\r?\\n)\\r?\\n\\z", "$1"));
    }
}
