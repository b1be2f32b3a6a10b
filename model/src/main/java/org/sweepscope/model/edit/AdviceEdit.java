package org.sweepscope.model.edit;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.recipe.FollowUp;
import org.sweepscope.model.link.Suggestion;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlPath;

/** Takes advice into a draft, with the recipe changes that it needs. */
public final class AdviceEdit {
    private AdviceEdit() {}

    /** The suggestions may come from an earlier state of the draft, as long as no row was added or removed since. */
    public static Editor take(Editor editor, List<Suggestion> suggestions) {
        Map<Row, List<Suggestion>> byRow = suggestions.stream()
                .collect(Collectors.groupingBy(
                        Suggestion::row,
                        () -> new TreeMap<>(Comparator.comparingInt(Row::index).reversed()),
                        Collectors.toList()));
        byRow.keySet().forEach(row -> requireInPlace(editor.workspace(), row));
        Editor edited = editor;
        for (Suggestion suggestion : suggestions) {
            edited = suggestion.addsRow() ? addRow(edited, suggestion) : edited;
        }
        // From the last row, since removing one renumbers those after it.
        for (Map.Entry<Row, List<Suggestion>> own : byRow.entrySet()) {
            Row row = edited.workspace().row(own.getKey().id()).orElseThrow();
            List<Integer> values = row.concurrencies();
            for (Suggestion suggestion : own.getValue()) {
                values = suggestion.applyTo(values);
            }
            if (!values.equals(row.concurrencies())) {
                edited = values.isEmpty() ? remove(edited, row) : list(edited, row, values);
            }
        }
        return edited;
    }

    private static Editor addRow(Editor editor, Suggestion suggestion) {
        RowId from = suggestion.row().id();
        YamlPath list = from.path().parent();
        YamlPath path =
                list.index(list.find(editor.row(from).entry().node()).items().size());
        Editor edited = Entries.cloneRow(editor, from);
        for (Map.Entry<String, String> field : suggestion.newRowFields().entrySet()) {
            edited = Entries.set(edited, from.key(), path.resolve(YamlPath.parse(field.getKey())), field.getValue());
        }
        return FollowUp.apply(edited, new RowId(from.file(), from.key(), path));
    }

    private static Editor remove(Editor editor, Row row) {
        return row.entry().rows().size() == 1
                ? Entries.removeEntry(editor, row.entry().key())
                : Entries.removeRow(editor, row.id());
    }

    /** The recipe follows, unless that would also carry out an earlier edit whose follow-up the user has left open. */
    private static Editor list(Editor editor, Row row, List<Integer> values) {
        Editor edited = editor.setConcurrencies(row, values);
        return !offers(editor, row) && offers(edited, row) ? FollowUp.apply(edited, row.id()) : edited;
    }

    private static boolean offers(Editor editor, Row row) {
        return FollowUp.offered(editor).stream().anyMatch(offer -> offer.row().equals(row.id()));
    }

    private static void requireInPlace(Workspace workspace, Row advised) {
        if (workspace
                .row(advised.id())
                .filter(row ->
                        row.entry().rows().size() == advised.entry().rows().size()
                                && row.topology().equals(advised.topology()))
                .isEmpty()) {
            throw new SweepscopeException(
                    "The rows of " + advised.entry().key() + " have changed since the advice was worked out.");
        }
    }
}
