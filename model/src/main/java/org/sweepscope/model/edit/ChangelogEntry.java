package org.sweepscope.model.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.change.Changelog;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlList;
import org.sweepscope.model.yaml.YamlNode;

/**
 * The entry that a draft appends to {@code perf-changelog.yaml}. It follows upstream's strict rules: the old bytes stay
 * a prefix, one empty line comes first, and the file ends in one newline. Where each pull request has a changelog file
 * of its own, the entry is that file instead, and its link only gives the file's name. A draft has at most one entry.
 *
 * @param description one item per line
 */
public record ChangelogEntry(List<String> keys, List<String> description, String link) {
    private static final String PULL = "https://github.com/SemiAnalysisAI/InferenceX/pull/";
    private static final Set<String> OWN_FIELDS = Set.of("config-keys", "description", "pr-link");

    /** The link until there is a pull request. */
    public static final String PLACEHOLDER = PULL + "XXX";

    /** The entry that the draft has added, if any. */
    public static Optional<ChangelogEntry> of(Editor editor) {
        if (editor.workspace().changelogPerPullRequest()) {
            return ChangelogFileEdit.read(editor);
        }
        return added(editor)
                .map(node -> new ChangelogEntry(
                        node.get("config-keys").texts(),
                        node.get("description").texts(),
                        node.get("pr-link").text()));
    }

    /**
     * Appends an entry. Where the draft has one already, that gains the keys and takes the description.
     *
     * @param description each line becomes an item
     * @param pullRequest null keeps the link that the draft's entry has, or else the placeholder
     */
    public static Editor append(
            Editor editor, Collection<String> keys, String description, @Nullable Integer pullRequest) {
        List<String> removed = ChangelogFileEdit.removedKeys(editor);
        keys.stream().filter(key -> !removed.contains(key)).forEach(editor.workspace()::requireEntry);
        Optional<ChangelogEntry> earlier = of(editor);
        Set<String> all = new LinkedHashSet<>(earlier.map(ChangelogEntry::keys).orElse(List.of()));
        all.addAll(keys);
        return new ChangelogEntry(
                        List.copyOf(all),
                        Stream.of(description.split("\\R", -1))
                                .map(line -> line.replace('\t', ' ').strip())
                                .filter(line -> !line.isEmpty())
                                .toList(),
                        pullRequest != null
                                ? link(pullRequest)
                                : earlier.map(ChangelogEntry::link).orElse(PLACEHOLDER))
                .writeTo(editor);
    }

    /**
     * As {@link #append}, for the entries that the draft changes, with those among {@code chosen} first. Where it changes
     * none and has no changelog entry yet, the description is about the chosen ones.
     */
    public static Editor describe(
            Editor editor, List<String> chosen, String description, @Nullable Integer pullRequest) {
        List<String> changed = new ArrayList<>(new Reach(editor).changedKeys());
        changed.sort(Comparator.comparing(key -> !chosen.contains(key)));
        boolean aboutChosen = changed.isEmpty() && of(editor).isEmpty() && !recordsRemoval(editor);
        return append(editor, aboutChosen ? chosen : changed, description, pullRequest);
    }

    /** After an edit, makes the draft's entry name the entries that the edit changed, and none that is gone. */
    public static Editor follow(Editor before, Editor after) {
        ChangelogEntry entry = of(after).orElse(null);
        if (entry == null) {
            return after;
        }
        List<String> changed = new Reach(after).changedKeys();
        List<String> changedBefore = new Reach(before).changedKeys();
        List<String> keys = Stream.concat(
                        entry.keys().stream(), changed.stream().filter(key -> !changedBefore.contains(key)))
                .filter(key -> after.workspace().entry(key).isPresent()
                        || before.workspace().entry(key).isEmpty())
                .distinct()
                .toList();
        return keys.isEmpty() && !recordsRemoval(after)
                ? remove(after)
                : keys.equals(entry.keys()) && !after.workspace().changelogPerPullRequest()
                        ? after
                        : new ChangelogEntry(keys, entry.description(), entry.link()).writeTo(after);
    }

    /** Takes the draft's entry out again. */
    public static Editor remove(Editor editor) {
        if (editor.workspace().changelogPerPullRequest()) {
            return ChangelogFileEdit.remove(editor);
        }
        return added(editor)
                .map(node -> editor.rewrite(node.span().source().withText(before(editor, node))))
                .orElse(editor);
    }

    /** Whether the draft removes entries that its changelog entry would record, so that it needs no other key. */
    public static boolean recordsRemoval(Editor editor) {
        return !ChangelogFileEdit.removedKeys(editor).isEmpty();
    }

    public static String link(int pullRequest) {
        if (pullRequest < 1) {
            throw new SweepscopeException("A pull request's number is 1 or more, not " + pullRequest + ".");
        }
        return PULL + pullRequest;
    }

    public ChangelogEntry withLink(String newLink) {
        return new ChangelogEntry(keys, description, newLink);
    }

    /** Makes this the draft's entry. Further fields that the one before had, such as {@code evals-only}, stay. */
    public Editor writeTo(Editor editor) {
        if ((keys.isEmpty() && !recordsRemoval(editor)) || description.isEmpty()) {
            throw new SweepscopeException("A changelog entry needs a config key and a description.");
        }
        if (editor.workspace().changelogPerPullRequest()) {
            return ChangelogFileEdit.write(editor, this);
        }
        List<String> scenarios = scenarios(editor.workspace(), keys);
        String path = editor.workspace().layout().changelog();
        if (editor.workspace().changelog().isEmpty()) {
            return editor.create(new Source(path, text(Optional.empty(), scenarios)));
        }
        ParsedFile file = editor.readable(path);
        if (file.root().exists() && !(file.root() instanceof YamlList list && !list.flow())) {
            throw new SweepscopeException(
                    file.path() + " is not a list of '- config-keys:' entries, so none can be added.");
        }
        Optional<YamlNode> earlier = added(editor);
        String old =
                earlier.map(node -> before(editor, node)).orElse(file.source().text());
        String lineBreak = file.source().lineBreak(old.length());

        Source next = file.source().withText(old + (gap(old) + text(earlier, scenarios)).replace("\n", lineBreak));
        List<YamlNode> items = YamlDocument.parse(next).root().items();
        if (!items.get(items.size() - 1).get("description").texts().equals(description)) {
            throw new SweepscopeException("An entry cannot be appended to " + file.path() + " as it is written.");
        }
        return editor.rewrite(next);
    }

    /** What makes one empty line between a changelog's text and a new entry. */
    static String gap(String old) {
        String unix = old.replace("\r\n", "\n").replace('\r', '\n').replace("\uFEFF", "");
        return unix.isEmpty() || unix.endsWith("\n\n") ? "" : unix.endsWith("\n") ? "\n" : "\n\n";
    }

    /** The {@code scenario-type} that runs all rows of the keys. Empty where none is needed, which is without video rows. */
    static List<String> scenarios(Workspace workspace, Collection<String> keys) {
        List<Scenario> used = keys.stream()
                .flatMap(key -> workspace.entry(key).stream())
                .flatMap(entry -> entry.rows().stream())
                .map(Row::scenario)
                .distinct()
                .sorted()
                .toList();
        return used.contains(Scenario.VIDEO) ? used.stream().map(Scenario::key).toList() : List.of();
    }

    private String text(Optional<YamlNode> earlier, List<String> scenarios) {
        List<String> lines = new ArrayList<>(List.of("- config-keys:"));
        keys.forEach(key -> lines.add("    - " + FlowText.of(key)));
        lines.add("  description:");
        description.forEach(line -> lines.add("    - " + FlowText.doubleQuoted(line)));
        lines.add("  pr-link: " + FlowText.of(link));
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

    /** The last entry, if the saved file has fewer. */
    private static Optional<YamlNode> added(Editor editor) {
        String path = editor.workspace().layout().changelog();
        if (editor.draft().change(path).isEmpty()) {
            return Optional.empty();
        }
        List<YamlNode> now = editor.parsed(path).root().items();
        ParsedFile saved = editor.savedFile(path);
        return saved.problem().isEmpty() && now.size() > saved.root().items().size()
                ? Optional.of(now.get(now.size() - 1))
                : Optional.empty();
    }

    /** The changelog's text without the entry and the empty line that came with it. */
    private static String before(Editor editor, YamlNode entry) {
        Source source = entry.span().source();
        String head = source.text().substring(0, source.lineStart(entry.span().start()));
        String saved = editor.savedFile(source.file()).source().text();
        return head.startsWith(saved) && head.substring(saved.length()).isBlank()
                ? saved
                : head.replaceFirst("(\\r?\\n)\\r?\\n\\z", "$1");
    }
}
