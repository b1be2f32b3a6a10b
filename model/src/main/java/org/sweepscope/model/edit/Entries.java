package org.sweepscope.model.edit;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.core.Gpus;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Group;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlCopy;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPaste;
import org.sweepscope.model.yaml.YamlPath;

/** Edits of master entries as the user types them: fields, rows and whole entries. */
public final class Entries {
    private static final String ROWS = MasterField.SEARCH_SPACE.key();

    private Entries() {}

    /** Sets the field at a path from the entry. A row that gets one form of concurrency loses the other. */
    public static Editor set(Editor editor, String key, YamlPath field, String text) {
        Entry entry = editor.workspace().requireEntry(key);
        String file = entry.file();
        YamlPath path = entry.path().resolve(field);
        YamlNode old = field.find(entry.node());
        // A string that a number or flag was mistyped as must not trap the correction.
        YamlNode saved = editor.saved(file, path);
        boolean string = field.last().equals("version") || (saved.isSet() ? saved : old).plain() instanceof String;
        Editor edited = editor.set(file, path, TypedValue.of(text, string));
        YamlPath start = path.parent().key(MasterField.CONC_START.key());
        YamlPath end = path.parent().key(MasterField.CONC_END.key());
        if (field.last().equals(MasterField.CONC_LIST.key())) {
            return edited.remove(file, start).remove(file, end);
        }
        YamlNode root = edited.readable(file).root();
        return (path.equals(start) || path.equals(end))
                        && start.find(root).isSet()
                        && end.find(root).isSet()
                ? edited.remove(file, path.parent().key(MasterField.CONC_LIST.key()))
                : edited;
    }

    public static Editor unset(Editor editor, String key, YamlPath field) {
        Entry entry = editor.workspace().requireEntry(key);
        if (!field.find(entry.node()).exists()) {
            throw new SweepscopeException(key + " has no " + field + ".");
        }
        return editor.remove(entry.file(), entry.path().resolve(field));
    }

    /** The copy goes to the end of the row's group, so that the rows before it keep their paths. */
    public static Editor cloneRow(Editor editor, RowId id) {
        YamlPath path = editor.row(id).path();
        return editor.edit(id.file(), document -> YamlCopy.item(document, path));
    }

    /** Appends a row to the entry's last group of that workload, or else to a new group. */
    public static Editor addRow(Editor editor, String key, Workload workload, String yaml) {
        Entry entry = editor.workspace().requireEntry(key);
        YamlNode typed = FlowText.parse(yaml);
        // A row that was copied from a master comes with its dash.
        YamlMap row = mapping(
                typed.items().size() == 1 ? typed.items().get(0) : typed, "A row", "{tp: 8, conc-list: [4, 8]}");
        Optional<Group> existing = entry.groups().stream()
                .filter(group -> group.workload().equals(Optional.of(workload)))
                .reduce((first, last) -> last);
        if (existing.isPresent()) {
            return append(editor, entry, existing.get().path().key(ROWS), row.plain(), YamlPath.ROOT, row);
        }
        Map<String, Object> group = new LinkedHashMap<>();
        YamlPath list = YamlPath.ROOT.key("scenarios").key(Scenario.AGENTIC.key());
        if (workload instanceof Workload.FixedLength lengths) {
            group.put(MasterField.ISL.key(), lengths.isl());
            group.put(MasterField.OSL.key(), lengths.osl());
            list = entry.groups().stream()
                    .filter(other -> other.scenario() == Scenario.FIXED)
                    .findFirst()
                    .map(other -> other.path().parent())
                    .orElse(list.parent().key(Scenario.FIXED.key()));
        }
        group.put(ROWS, List.of(row.plain()));
        return append(editor, entry, list, group, YamlPath.ROOT.key(ROWS).index(0), row);
    }

    /** {@code inside} leads from the item to the row. */
    private static Editor append(Editor editor, Entry entry, YamlPath list, Object item, YamlPath inside, YamlMap row) {
        int size = list.find(entry.node()).items().size();
        YamlPath path = entry.path().resolve(list);
        Editor added = size == 0
                ? editor.set(entry.file(), path, List.of(item))
                : editor.set(entry.file(), path.index(size), item);
        return added.edit(
                entry.file(),
                document -> YamlPaste.item(document, path.index(size).resolve(inside), row));
    }

    /** A group or scenario that is left without rows goes too, since upstream refuses an empty one. */
    public static Editor removeRow(Editor editor, RowId id) {
        Row row = editor.row(id);
        Entry entry = row.entry();
        if (entry.rows().size() == 1) {
            throw new SweepscopeException("That is the only row of " + id.key() + ". Remove the entry instead.");
        }
        YamlPath gone = id.path();
        if (gone.parent().find(entry.node()).items().size() == 1) {
            gone = row.group().path();
            gone = gone.parent().find(entry.node()).items().size() == 1 ? gone.parent() : gone;
        }
        return editor.remove(id.file(), entry.path().resolve(gone));
    }

    /** The copy follows the original, with its comments, and names the same recipes. */
    public static Editor cloneEntry(Editor editor, String key, String newKey) {
        requireFree(editor, newKey);
        return editor.edit(
                editor.workspace().requireEntry(key).file(), document -> YamlCopy.section(document, key, newKey));
    }

    /**
     * Appends an entry, with the comments and quotes that it was typed with, to the master file that has other entries
     * for its GPU, or else to the largest.
     */
    public static Editor addEntry(Editor editor, String key, String yaml) {
        return addEntry(editor, key, FlowText.parse(yaml));
    }

    /** As the other {@code addEntry}. {@code typed} may also be the value of the key in a text that has no other key. */
    public static Editor addEntry(Editor editor, String key, YamlNode typed) {
        requireFree(editor, key);
        YamlMap fields = mapping(typed, "An entry", "{image: …, model: …, scenarios: …}");
        String gpu = Gpus.key(fields.get(MasterField.RUNNER.key()).text());
        ParsedFile master = editor.workspace().masters().stream()
                .max(Comparator.comparingLong((ParsedFile file) -> editor.workspace().entries().stream()
                                .filter(entry -> entry.file().equals(file.path())
                                        && entry.gpu().equals(gpu))
                                .count())
                        .thenComparingInt(file -> file.root().fields().size()))
                .orElseThrow(() -> new SweepscopeException("The workspace has no master file."));
        return editor.set(master.path(), YamlPath.ROOT.key(key), fields.plain())
                .edit(master.path(), document -> YamlPaste.section(document, key, fields));
    }

    public static Editor removeEntry(Editor editor, String key) {
        Entry entry = editor.workspace().requireEntry(key);
        return editor.remove(entry.file(), entry.path());
    }

    private static void requireFree(Editor editor, String key) {
        if (!key.matches("\\w[\\w.+-]*")) {
            throw new SweepscopeException("'" + key + "' cannot be a key. Use letters, digits, '.', '_' and '-'.");
        }
        editor.workspace().entry(key).ifPresent(taken -> {
            throw new SweepscopeException(taken.file() + " already has an entry " + key + ".");
        });
    }

    private static YamlMap mapping(YamlNode typed, String what, String example) {
        if (typed instanceof YamlMap map && !map.fields().isEmpty()) {
            return map;
        }
        throw new SweepscopeException(what + " is a mapping of fields, such as " + example + ".");
    }
}
