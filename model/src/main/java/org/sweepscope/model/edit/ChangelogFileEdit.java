package org.sweepscope.model.edit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.check.change.Changelog;
import org.sweepscope.model.check.change.ChangelogFiles;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/** The change's changelog entry in a checkout where each pull request has a file, and only one. */
final class ChangelogFileEdit {
    private static final String DESCRIPTION = "description";

    private ChangelogFileEdit() {}

    /** The entries that the change removes, where the changelog must record that. */
    static List<String> removedKeys(Editor editor) {
        return editor.workspace().changelogPerPullRequest() ? editor.change().removedKeys() : List.of();
    }

    private static Stream<Draft.Change> changes(Editor editor) {
        Layout layout = editor.workspace().layout();
        return editor.draft().changes().stream()
                .filter(change ->
                        layout.isChangelog(change.file()) && !change.file().equals(layout.changelog()));
    }

    /** The change's file. Without git, only the name of one that has no number yet tells that a saved one is. */
    private static Optional<String> own(Editor editor) {
        Stream<String> saved = editor.start().inGit()
                ? changes(editor.change().asDraft())
                        .filter(Draft.Change::created)
                        .map(Draft.Change::file)
                : Stream.of(editor.workspace().layout().changelogFile(null));
        return Stream.concat(changes(editor).map(Draft.Change::file), saved)
                .filter(editor.workspace().tree()::isFile)
                .findFirst();
    }

    /** What the file said before the change, and goes on saying. */
    private static YamlNode earlier(Editor editor, String file) {
        YamlNode nothing = YamlMap.empty(new Source(file, "").start());
        if (editor.start().inGit()) {
            return editor.start().workspace().file(file).map(ParsedFile::root).orElse(nothing);
        }
        return ChangelogFiles.number(file).isPresent()
                        && editor.workspace().tree().isFile(file)
                ? editor.savedFile(file).root()
                : nothing;
    }

    /** Of the description, only the items that the change adds. */
    static Optional<ChangelogEntry> read(Editor editor) {
        return own(editor)
                .filter(file -> editor.parsed(file).problem().isEmpty())
                .map(file -> {
                    YamlNode entry = editor.parsed(file).root();
                    return new ChangelogEntry(
                            entry.get(Changelog.KEYS).texts(),
                            added(editor, file, entry),
                            ChangelogFiles.number(file)
                                    .map(ChangelogEntry::link)
                                    .orElse(ChangelogEntry.PLACEHOLDER));
                });
    }

    static List<String> savedDescription(Editor editor) {
        return own(editor)
                .map(file -> added(editor, file, editor.savedFile(file).root()))
                .orElse(List.of());
    }

    private static List<String> added(Editor editor, String file, YamlNode entry) {
        return entry.get(DESCRIPTION).texts().stream()
                .skip(earlier(editor, file).get(DESCRIPTION).items().size())
                .toList();
    }

    static Editor remove(Editor described) {
        Editor editor = asSaved(described);
        return own(editor).map(editor::delete).orElse(editor);
    }

    private static Editor asSaved(Editor editor) {
        List<Draft.Change> kept = new ArrayList<>(editor.draft().changes());
        return kept.removeAll(changes(editor).toList()) ? editor.with(Draft.of(kept)) : editor;
    }

    static Editor write(Editor described, ChangelogEntry entry) {
        Editor editor = asSaved(described);
        Workspace workspace = editor.workspace();
        String path = workspace
                .layout()
                .changelogFile(ChangelogFiles.number(entry.link() + ".yaml").orElse(null));
        String other = own(editor).filter(file -> !file.equals(path)).orElse(null);
        if (other != null) {
            throw new SweepscopeException("A pull request has one changelog file, and " + other
                    + " is there already. Rename it to " + path + " first.");
        }
        if (!workspace.tree().isFile(path)) {
            return editor.create(new Source(
                    path, text(fields(editor, entry, path, YamlMap.empty(new Source(path, "").start())))));
        }
        if (!(editor.readable(path).root() instanceof YamlMap saved)) {
            throw new SweepscopeException(
                    path + " does not hold one entry as a mapping, so nothing can be added to it.");
        }
        Map<String, Object> fields = fields(editor, entry, path, saved);
        Editor next = editor;
        for (String name : List.of(Changelog.RETIRED, Changelog.RETIRED_KEYS)) {
            next = fields.containsKey(name) ? next : next.remove(path, YamlPath.ROOT.key(name));
        }
        for (Map.Entry<String, Object> field : fields.entrySet()) {
            next = next.set(path, YamlPath.ROOT.key(field.getKey()), field.getValue());
        }
        return next;
    }

    private static Map<String, Object> fields(Editor editor, ChangelogEntry entry, String path, YamlNode saved) {
        YamlNode earlier = earlier(editor, path);
        List<String> retired = joined(new Changelog.Item(saved, saved.span()).retiredKeys(), removedKeys(editor))
                .filter(key -> editor.workspace().entry(key).isEmpty())
                .distinct()
                .toList();
        List<String> swept = joined(new Changelog.Item(earlier, earlier.span()).sweptKeys(), entry.keys())
                .filter(key -> !retired.contains(key))
                .distinct()
                .toList();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put(Changelog.KEYS, swept.isEmpty() ? retired : swept);
        if (swept.isEmpty()) {
            fields.put(Changelog.RETIRED, true);
        } else if (!retired.isEmpty()) {
            fields.put(Changelog.RETIRED_KEYS, retired);
        }
        List<String> scenarios = ChangelogEntry.scenarios(editor.workspace(), swept);
        if (!scenarios.isEmpty()) {
            fields.put(Changelog.SCENARIOS, scenarios);
        }
        fields.put(
                DESCRIPTION,
                joined(earlier.get(DESCRIPTION).items(), entry.description()).toList());
        return fields;
    }

    private static Stream<String> joined(List<YamlNode> saved, List<String> added) {
        return Stream.concat(saved.stream().map(YamlNode::text), added.stream());
    }

    private static String text(Map<String, Object> fields) {
        StringBuilder text = new StringBuilder();
        fields.forEach((name, value) -> {
            if (value instanceof List<?> items) {
                text.append(name).append(":\n");
                items.forEach(
                        item -> text.append("  - ").append(FlowText.of(item)).append('\n'));
            } else {
                text.append(name).append(": ").append(value).append('\n');
            }
        });
        return text.toString();
    }
}
