package org.sweepscope.model.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Glob;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.ChangeStart;
import org.sweepscope.model.review.EntryChange;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;

/** The user's change: whatever differs from its {@link ChangeStart}, be it in the draft, saved or committed. */
@Internal
public final class WholeChange {
    private final Editor editor;
    private final Editor asDraft;
    private final List<String> keys;
    private volatile @Nullable List<EntryChange> entries;

    WholeChange(Editor editor) {
        this.editor = editor;
        Map<String, List<String>> scripts = editor.start().changedScripts(editor.workspace());
        asDraft = editor.since(differences(editor, scripts.keySet()));
        Set<String> changed = new HashSet<>(new Reach(asDraft).changedKeys());
        scripts.values().forEach(changed::addAll);
        keys = editor.workspace().entries().stream()
                .map(Entry::key)
                .filter(changed::contains)
                .distinct()
                .toList();
    }

    private static Draft differences(Editor editor, Collection<String> scripts) {
        Workspace base = editor.start().workspace();
        Map<String, Source> before = sources(base);
        Map<String, Source> after = sources(editor.workspace());
        Set<String> paths = new TreeSet<>(before.keySet());
        paths.addAll(after.keySet());
        for (String path :
                Stream.concat(editor.draft().files().stream(), scripts.stream()).toList()) {
            if (paths.add(path)) {
                base.file(path).ifPresent(file -> before.put(path, file.source()));
                editor.workspace().file(path).ifPresent(file -> after.put(path, file.source()));
            }
        }
        List<Draft.Change> changes = new ArrayList<>();
        for (String path : paths) {
            Source old = before.get(path);
            Source now = after.get(path);
            if (now != null) {
                String origin =
                        editor.draft().change(path).map(Draft.Change::movedFrom).orElse(null);
                changes.add(
                        old == null
                                ? new Draft.Change(now.withText(""), now, true, false, origin)
                                : new Draft.Change(old, now, false));
            } else if (old != null) {
                changes.add(Draft.Change.deletion(old));
            }
        }
        return Draft.of(changes);
    }

    private static Map<String, Source> sources(Workspace workspace) {
        Map<String, Source> sources = new HashMap<>();
        workspace.files().stream().map(ParsedFile::source).forEach(source -> sources.put(source.file(), source));
        return sources;
    }

    /** As if nothing of it were saved: for its diff, its patch and its {@link Editor#original}. It cannot be saved. */
    public Editor asDraft() {
        return asDraft;
    }

    /** The entries that are new or would run differently, in the order of their files. */
    public List<String> keys() {
        return keys;
    }

    /** Job by job and setting by setting, as a review has it. The first call is slow. */
    public List<EntryChange> entries() {
        List<EntryChange> known = entries;
        if (known == null) {
            known = Change.entriesBetween(asDraft.original(), editor.workspace());
            entries = known;
        }
        return known;
    }

    /** The entries of the official masters that are gone. */
    public List<String> removedKeys() {
        return asDraft.original().entries().stream()
                .filter(Entry::official)
                .map(Entry::key)
                .filter(key -> editor.workspace().entry(key).isEmpty())
                .toList();
    }

    /** The entries to run for it: those that its changelog entry names, and any other that it changes. */
    public List<String> sweptKeys() {
        Stream<String> named = ChangelogEntry.of(editor).stream()
                .flatMap(entry -> entry.keys().stream())
                .flatMap(pattern ->
                        editor.workspace().entries().stream().map(Entry::key).filter(Glob.stars(pattern)::matches));
        return Stream.concat(named, keys.stream()).distinct().toList();
    }

    /** The keys that the user gave, or else {@link #sweptKeys}. */
    public static List<String> keysOr(List<String> given, Editor editor) {
        return Optional.of(given.isEmpty() ? editor.change().sweptKeys() : given)
                .filter(found -> !found.isEmpty())
                .orElseThrow(() -> new SweepscopeException(
                        "No entry differs from " + editor.start().title() + ". Name the entries by their keys."));
    }
}
