package org.sweepscope.model.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.check.change.Changelog;
import org.sweepscope.model.check.change.ChangelogFiles;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/**
 * A draft's changelog entry in a checkout where each pull request has a file. A pull request has only one, so a file
 * that is saved already is added to.
 */
final class ChangelogFileEdit {
    private static final String DESCRIPTION = "description";

    private ChangelogFileEdit() {}

    /** The entries that the draft removes, where the changelog must record that. */
    static List<String> removedKeys(Editor editor) {
        return !editor.workspace().changelogPerPullRequest()
                ? List.of()
                : editor.original().entries().stream()
                        .filter(Entry::official)
                        .map(Entry::key)
                        .filter(key -> editor.workspace().entry(key).isEmpty())
                        .toList();
    }

    private static Optional<Draft.Change> change(Editor editor) {
        Layout layout = editor.workspace().layout();
        return editor.draft().changes().stream()
                .filter(change ->
                        layout.isChangelog(change.file()) && !change.file().equals(layout.changelog()))
                .findFirst();
    }

    /** Of the description, only the items that the draft adds. */
    static Optional<ChangelogEntry> read(Editor editor) {
        return change(editor).map(Draft.Change::file).map(file -> {
            YamlNode entry = editor.parsed(file).root();
            int saved = editor.savedFile(file).root().get(DESCRIPTION).items().size();
            return new ChangelogEntry(
                    entry.get(Changelog.KEYS).texts(),
                    entry.get(DESCRIPTION).texts().stream().skip(saved).toList(),
                    ChangelogFiles.number(file).map(ChangelogEntry::link).orElse(ChangelogEntry.PLACEHOLDER));
        });
    }

    static Editor remove(Editor editor) {
        return change(editor).map(change -> editor.rewrite(change.before())).orElse(editor);
    }

    static Editor write(Editor described, ChangelogEntry entry) {
        Editor editor = remove(described);
        Workspace workspace = editor.workspace();
        String path = workspace
                .layout()
                .changelogFile(ChangelogFiles.number(entry.link() + ".yaml").orElse(null));
        String unnumbered = workspace.layout().changelogFile(null);
        if (!path.equals(unnumbered) && workspace.tree().isFile(unnumbered)) {
            throw new SweepscopeException("A pull request has one changelog file, and " + unnumbered
                    + " is there already. Rename it to " + path + " first.");
        }
        if (!workspace.tree().isFile(path)) {
            return editor.create(new Source(
                    path, text(fields(editor, entry, YamlMap.empty(new Source(path, "").start())))));
        }
        if (!(editor.readable(path).root() instanceof YamlMap saved)) {
            throw new SweepscopeException(
                    path + " does not hold one entry as a mapping, so nothing can be added to it.");
        }
        Map<String, Object> fields = fields(editor, entry, saved);
        Editor next = fields.containsKey(Changelog.RETIRED)
                ? editor
                : editor.remove(path, YamlPath.ROOT.key(Changelog.RETIRED));
        for (Map.Entry<String, Object> field : fields.entrySet()) {
            next = next.set(path, YamlPath.ROOT.key(field.getKey()), field.getValue());
        }
        return next;
    }

    private static Map<String, Object> fields(Editor editor, ChangelogEntry entry, YamlNode saved) {
        Changelog.Item old = new Changelog.Item(saved, saved.span());
        List<String> retired =
                joined(old.retiredKeys(), removedKeys(editor)).distinct().toList();
        List<String> swept = joined(old.sweptKeys(), entry.keys())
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
                joined(saved.get(DESCRIPTION).items(), entry.description()).toList());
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
