package org.sweepscope.model.edit.recipe;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

/** Edits that are worked out but not yet made, in words and as an action. */
record Plan(List<String> steps, UnaryOperator<Editor> action) {
    static final Plan NOTHING = new Plan(List.of(), editor -> editor);

    /** Sets fields of the row itself. */
    static Plan inRow(Row row, List<Setting> settings) {
        return settings.isEmpty()
                ? NOTHING
                : new Plan(List.of("In the row: " + describe(settings, row.node())), editor -> {
                    Editor next = editor;
                    for (Setting setting : settings) {
                        next = next.set(row.entry().file(), row.path().resolve(setting.path()), setting.value());
                    }
                    return next;
                });
    }

    static String describe(List<Setting> settings, YamlNode root) {
        return settings.stream().map(setting -> setting.describe(root)).collect(Collectors.joining(", "));
    }

    Plan then(Plan next) {
        return new Plan(
                Stream.concat(steps.stream(), next.steps.stream()).toList(),
                editor -> next.action.apply(action.apply(editor)));
    }
}
