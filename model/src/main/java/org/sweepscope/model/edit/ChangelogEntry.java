package org.sweepscope.model.edit;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.change.Changelog;
import org.sweepscope.model.core.Glob;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;

/**
 * The changelog entry of the user's {@link WholeChange}, saved or not. A change has at most one. It is appended to {@code
 * perf-changelog.yaml} or, where each pull request has a changelog file of its own, is that file; its link then only gives
 * the file's name.
 *
 * @param description one item per line
 */
public record ChangelogEntry(List<String> keys, List<String> description, String link) {

    /** The link until there is a pull request. */
    public static final String PLACEHOLDER = Changelog.PULL + Changelog.PLACEHOLDER;

    /** The entry that the change has added, if any. */
    public static Optional<ChangelogEntry> of(Editor editor) {
        return editor.workspace().changelogPerPullRequest()
                ? ChangelogFileEdit.read(editor)
                : ChangelogListEdit.read(editor);
    }

    /**
     * Appends an entry. Where the change has one already, that gains the keys, and takes the description after the items
     * that are saved.
     *
     * @param description each line becomes an item
     * @param pullRequest null keeps the link that the change's entry has, or else the placeholder
     */
    public static Editor append(
            Editor editor, Collection<String> keys, String description, @Nullable Integer pullRequest) {
        List<String> saved = editor.workspace().changelogPerPullRequest()
                ? ChangelogFileEdit.savedDescription(editor)
                : ChangelogListEdit.savedDescription(editor);
        Stream<String> added = items(description).stream().filter(item -> !saved.contains(item));
        return write(editor, keys, Stream.concat(saved.stream(), added).toList(), pullRequest);
    }

    private static List<String> items(String description) {
        return Stream.of(description.split("\\R", -1))
                .map(line -> line.replace('\t', ' ').strip())
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static Editor write(
            Editor editor, Collection<String> keys, List<String> items, @Nullable Integer pullRequest) {
        List<String> removed = ChangelogFileEdit.removedKeys(editor);
        keys.stream().filter(key -> !removed.contains(key)).forEach(editor.workspace()::requireEntry);
        // An entry that was emptied to be typed again is still the saved one.
        ChangelogEntry earlier = of(editor)
                .or(() -> editor.draft().files().stream()
                                .anyMatch(editor.workspace().layout()::isChangelog)
                        ? of(editor.with(Draft.EMPTY)).map(saved -> new ChangelogEntry(List.of(), items, saved.link()))
                        : Optional.empty())
                .orElse(new ChangelogEntry(List.of(), items, PLACEHOLDER));
        return new ChangelogEntry(
                        earlier.keysWith(keys.stream()).toList(),
                        items,
                        pullRequest != null ? link(pullRequest) : earlier.link())
                .writeTo(editor);
    }

    /** A key that one of its patterns names already is not added. */
    private Stream<String> keysWith(Stream<String> more) {
        return Stream.concat(
                        keys.stream(),
                        more.filter(key -> keys.stream()
                                .noneMatch(pattern -> Glob.stars(pattern).matches(key))))
                .distinct();
    }

    /**
     * As {@link #append}, for the entries of the change, with those among {@code chosen} first. Where the draft changes no
     * entry, the description is about the chosen ones too.
     */
    public static Editor describe(
            Editor editor, List<String> chosen, String description, @Nullable Integer pullRequest) {
        Stream<String> named = new Reach(editor).changedKeys().isEmpty()
                ? chosen.stream()
                        .filter(key -> editor.original().entry(key).isEmpty()
                                || editor.workspace().entry(key).isPresent())
                : Stream.empty();
        return append(editor, Stream.concat(named, changed(editor, chosen)).toList(), description, pullRequest);
    }

    /**
     * Makes the text the whole description of the change; a blank one takes the entry out. Only while nothing is changed or
     * removed is it about the {@code selected} entries.
     */
    public static Editor reword(Editor editor, List<String> selected, String description) {
        if (description.isBlank()) {
            return remove(editor);
        }
        WholeChange change = editor.change();
        boolean aboutSelected = change.keys().isEmpty()
                && change.removedKeys().isEmpty()
                && of(editor).isEmpty();
        return write(
                editor, aboutSelected ? selected : changed(editor, selected).toList(), items(description), null);
    }

    private static Stream<String> changed(Editor editor, List<String> first) {
        return editor.change().keys().stream().sorted(Comparator.comparing(key -> !first.contains(key)));
    }

    /** After an edit, makes the entry name the entries that began to differ, and none that is gone or differs no more. */
    public static Editor follow(Editor before, Editor after) {
        ChangelogEntry entry = after.draft().isEmpty() ? null : of(after).orElse(null);
        if (entry == null || entry.description().isEmpty()) {
            return after;
        }
        List<String> changed = after.change().keys();
        List<String> changedBefore = before.change().keys();
        List<String> present = entry.keysWith(changed.stream().filter(key -> !changedBefore.contains(key)))
                .filter(key -> after.workspace().entry(key).isPresent()
                        || before.workspace().entry(key).isEmpty())
                .toList();
        List<String> differing = present.stream()
                .filter(key -> changed.contains(key) || !changedBefore.contains(key))
                .toList();
        // Typing passes through the old value, which must not cost the description.
        List<String> keys = differing.isEmpty() ? present : differing;
        if (keys.isEmpty() && !recordsRemoval(after)) {
            return remove(after);
        }
        boolean same = keys.equals(entry.keys())
                && ChangelogFileEdit.removedKeys(after).equals(ChangelogFileEdit.removedKeys(before))
                && scenarios(after.workspace(), keys).equals(scenarios(before.workspace(), keys));
        return same ? after : new ChangelogEntry(keys, entry.description(), entry.link()).writeTo(after);
    }

    /** Takes the change's entry out again. */
    public static Editor remove(Editor editor) {
        return editor.workspace().changelogPerPullRequest()
                ? ChangelogFileEdit.remove(editor)
                : ChangelogListEdit.remove(editor);
    }

    /** Whether the change removes entries that its changelog entry would record, so that it needs no other key. */
    public static boolean recordsRemoval(Editor editor) {
        return !ChangelogFileEdit.removedKeys(editor).isEmpty();
    }

    public static String link(int pullRequest) {
        if (pullRequest < 1) {
            throw new SweepscopeException("A pull request's number is 1 or more, not " + pullRequest + ".");
        }
        return Changelog.PULL + pullRequest;
    }

    public ChangelogEntry withLink(String newLink) {
        return new ChangelogEntry(keys, description, newLink);
    }

    /** Makes this the change's entry. Further fields that the one before had, such as {@code evals-only}, stay. */
    public Editor writeTo(Editor editor) {
        if ((keys.isEmpty() && !recordsRemoval(editor)) || description.isEmpty()) {
            throw new SweepscopeException(
                    description.isEmpty() || editor.change().removedKeys().isEmpty()
                            ? "A changelog entry needs a config key and a description."
                            : "A changelog entry may name only entries that exist, so a removal has none.");
        }
        return editor.workspace().changelogPerPullRequest()
                ? ChangelogFileEdit.write(editor, this)
                : ChangelogListEdit.write(editor, this);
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
}
