package org.sweepscope.model.check.change;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.scripts.StatedSettings;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.yaml.Source;

/** The settings that the edits of a row's scripts are sure to change for one of its jobs. */
@Internal
public final class ChangedSettings {
    private static final String CLONE = "git clone ";

    private ChangedSettings() {}

    /** Their names. None when the edits change only what cannot be read from the text. */
    public static Set<String> of(ScriptChanges scripts, Row before, Row row) {
        List<ScriptEdit> edits = scripts.of(before, row);
        List<ScriptEdit> libraries = scripts.common().stream()
                .filter(library -> library.users().contains(row.entry().key()))
                .map(ScriptChanges.Common::edit)
                .toList();
        Set<String> names = new TreeSet<>();
        List<Integer> concurrencies = row.readableConcurrencies();
        try {
            for (int conc :
                    row.entry().multinode() ? concurrencies.stream().limit(1).toList() : concurrencies) {
                StatedSettings old = read(edits, ScriptEdit::before, row, conc);
                StatedSettings now = read(edits, ScriptEdit::now, row, conc);
                now.differences(old).stream()
                        .filter(name -> (old.has(name) && now.has(name))
                                || !moved(name, edits, now.has(name) ? ScriptEdit::before : ScriptEdit::now))
                        .forEach(names::add);
            }
        } catch (UnreadableValue malformed) {
            // The schema's rules report the row, and what it runs is not known.
        }
        // A library is not read for the job, so its change may make up for the script's.
        names.removeIf(
                name -> libraries.stream().anyMatch(library -> library.diff().contains(name)));
        return names;
    }

    /** Between files, a setting may go to or come from a place that is not read, such as a repository that one side clones. */
    private static boolean moved(String name, List<ScriptEdit> edits, Function<ScriptEdit, String> side) {
        return edits.size() > 1
                && edits.stream()
                        .anyMatch(edit -> side.apply(edit).contains(name)
                                || (side.apply(edit).contains(CLONE)
                                        && edit.before().contains(CLONE)
                                                != edit.now().contains(CLONE)));
    }

    private static StatedSettings read(List<ScriptEdit> edits, Function<ScriptEdit, String> side, Row row, int conc) {
        StatedSettings settings = new StatedSettings();
        for (ScriptEdit edit : edits) {
            if (ScriptEdit.isShell(edit.file())) {
                settings.addScript(new Source(edit.file(), side.apply(edit)), row, conc);
            } else if (edit.file().endsWith(".yaml") || edit.file().endsWith(".env")) {
                settings.addBlock(side.apply(edit), row);
            }
        }
        return settings;
    }
}
