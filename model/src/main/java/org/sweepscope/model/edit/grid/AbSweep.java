package org.sweepscope.model.edit.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;

/**
 * An experiment: each entry is cloned once for each value. Upstream's schema allows no field for a label, so the key of
 * a clone ends in the {@linkplain Entry#variant variant} that its results get.
 *
 * @param settings all of which get an arm's value; the first names the arms
 * @param rows the only ones that the clones keep
 * @param values as they were typed; {@link #UNSET} removes the settings
 */
public record AbSweep(List<SettingName> settings, List<RowId> rows, List<String> values) {
    public static final String UNSET = "unset";

    private static final int MOST_ARMS = 16;
    private static final int LONGEST_PART = 32;

    public AbSweep {
        if (values.size() < 2 || values.size() > MOST_ARMS) {
            throw new SweepscopeException("An A/B sweep takes 2 to " + MOST_ARMS + " values, one on each line.");
        }
        if (Set.copyOf(values).size() < values.size()) {
            throw new SweepscopeException("A value is listed twice, so two arms would run the same.");
        }
    }

    /** The label of each value, such as {@code router-mode-random}. Labels that would be equal are numbered. */
    public List<String> variants() {
        String setting = slug(settings.get(0).path().last().toString());
        List<String> plain =
                values.stream().map(value -> setting + "-" + slug(value)).toList();
        boolean distinct = Set.copyOf(plain).size() == plain.size();
        return IntStream.range(0, plain.size())
                .mapToObj(i -> distinct ? plain.get(i) : plain.get(i) + "-" + (i + 1))
                .toList();
    }

    /** The end is kept, since that is where images and paths differ. */
    private static String slug(String text) {
        String words = text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9.]+", "-");
        String end = words.substring(Math.max(0, words.length() - LONGEST_PART)).replaceAll("^[-.]+|[-.]+$", "");
        return end.isEmpty() ? "x" : end;
    }

    /** The keys of the clones. */
    public List<String> keys() {
        return originals().stream()
                .flatMap(key -> variants().stream().map(variant -> keyOfArm(key, variant)))
                .toList();
    }

    private static String keyOfArm(String key, String variant) {
        return key + Entry.VARIANT_MARK + variant;
    }

    private List<String> originals() {
        return rows.stream().map(RowId::key).distinct().toList();
    }

    /** The originals go on running what they ran. Rows that cannot have the settings are left out: their arms would be alike. */
    public Editor applyTo(Editor editor, Consumer<String> notes) {
        List<RowSettings> all = rows.stream()
                .map(id -> RowSettings.of(editor.workspace(), editor.row(id)))
                .toList();
        List<RowId> reached = settings.stream()
                .flatMap(name -> RowSettings.reached(name, all).stream())
                .map(own -> own.row().id())
                .distinct()
                .toList();
        if (reached.isEmpty()) {
            throw GridEdit.noPlaceFor(settings);
        }
        if (reached.size() < rows.size()) {
            notes.accept("Left out " + Words.count(rows.size() - reached.size(), "row") + " with no place for "
                    + Words.list(settings) + ".");
        }
        return new AbSweep(settings, reached, values).makeArms(editor, notes);
    }

    private Editor makeArms(Editor editor, Consumer<String> notes) {
        Editor edited = editor;
        // Each clone goes straight after its original, so the last is made first.
        for (int arm = values.size() - 1; arm >= 0; arm--) {
            List<RowId> cloned = new ArrayList<>();
            for (String key : originals()) {
                String clone = keyOfArm(key, variants().get(arm));
                edited = cloneChosenRows(edited, key, clone);
                edited.workspace().requireEntry(clone).rows().forEach(row -> cloned.add(row.id()));
            }
            Map<SettingName, List<RowId>> cells = new LinkedHashMap<>();
            settings.forEach(name -> cells.put(name, cloned));
            String value = values.get(arm);
            if (!value.equals(UNSET) || isSet(editor)) {
                edited = new GridEdit(cells, value.equals(UNSET) ? null : value).applyTo(edited, notes);
            }
        }
        return edited;
    }

    private boolean isSet(Editor editor) {
        return rows.stream()
                .anyMatch(id -> !Collections.disjoint(
                        settings,
                        RowSettings.of(editor.workspace(), editor.row(id))
                                .values()
                                .keySet()));
    }

    private Editor cloneChosenRows(Editor editor, String key, String clone) {
        Editor edited = Entries.cloneEntry(editor, key, clone);
        List<Row> all = editor.workspace().requireEntry(key).rows();
        for (int i = all.size() - 1; i >= 0; i--) {
            RowId id = all.get(i).id();
            if (!rows.contains(id)) {
                edited = Entries.removeRow(edited, new RowId(id.file(), clone, id.path()));
            }
        }
        return edited;
    }
}
