package org.sweepscope.model.edit.grid;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.review.RowPairs;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;

/**
 * Rows of the master as columns, and every setting that any of them resolves to as a line.
 *
 * @param withoutRecipe why a row has only the settings of the master
 */
public record SettingsGrid(List<Row> columns, List<Line> lines, Map<RowId, String> withoutRecipe) {
    public static final SettingsGrid EMPTY = new SettingsGrid(List.of(), List.of(), Map.of());

    /**
     * One setting of one row.
     *
     * @param values none where it is not set; several where the row's jobs differ
     * @param saved the values without the draft
     * @param possible false where the row lacks the worker, role or recipe that the setting belongs to
     */
    public record Cell(List<String> values, List<String> saved, boolean possible) {
        public boolean edited() {
            return !values.equals(saved);
        }
    }

    /** One setting, with a cell for each column. */
    public record Line(SettingName name, List<Cell> cells) {
        /** Among the rows that can have it. */
        public boolean differs() {
            return cells.stream().anyMatch(cell -> cell.values().size() > 1)
                    || cells.stream()
                                    .filter(Cell::possible)
                                    .map(Cell::values)
                                    .distinct()
                                    .count()
                            > 1;
        }

        public boolean edited() {
            return cells.stream().anyMatch(Cell::edited);
        }
    }

    /** A setting that the draft removes keeps its line. A new row counts as edited where it parts from its original. */
    public static SettingsGrid of(Editor editor, List<Row> rows) {
        List<RowSettings> now = rows.stream()
                .map(row -> RowSettings.of(editor.workspace(), row))
                .toList();
        List<RowSettings> saved = now.stream()
                .map(own -> editor.draft().isEmpty()
                        ? own
                        : earlier(editor.original(), own.row())
                                .map(old -> RowSettings.of(editor.original(), old))
                                .orElse(own))
                .toList();
        List<Line> lines = Stream.concat(now.stream(), saved.stream())
                .flatMap(own -> own.values().keySet().stream())
                .distinct()
                .sorted(Comparator.comparing(SettingName::place)
                        .thenComparing(SettingsGrid::order)
                        .thenComparing(SettingName::role, Comparator.nullsFirst(Comparator.naturalOrder())))
                .map(name -> new Line(
                        name,
                        IntStream.range(0, rows.size())
                                .mapToObj(i -> new Cell(
                                        now.get(i).get(name),
                                        saved.get(i).get(name),
                                        now.get(i).takes(name)))
                                .toList()))
                .toList();
        Map<RowId, String> withoutRecipe = now.stream()
                .filter(own -> own.recipes().isEmpty())
                .map(RowSettings::row)
                .collect(Collectors.toMap(
                        Row::id, row -> editor.workspace().recipe(row).describe()));
        return new SettingsGrid(List.copyOf(rows), lines, withoutRecipe);
    }

    /** The master keeps the order of its file. One argument of all roles stands together. */
    private static String order(SettingName name) {
        return name.place().inRecipe() ? name.path().toString() : "";
    }

    /** A row's path holds only while no row before it has gone. */
    private static Optional<Row> earlier(Workspace saved, Row row) {
        Entry entry = row.entry();
        List<Row> old = saved.entry(entry.key())
                .or(() -> saved.entry(entry.keyWithoutVariant()))
                .map(Entry::rows)
                .orElse(List.of());
        Stream<Predicate<Row>> likenesses = Stream.of(
                other -> old.size() <= entry.rows().size()
                        && other.id().path().equals(row.id().path()),
                other -> other.node().sameValue(row.node()),
                other -> RowPairs.deployment(other).equals(RowPairs.deployment(row)));
        return likenesses
                .flatMap(like -> old.stream().filter(like))
                .filter(other -> other.group().workload().equals(row.group().workload()))
                .findFirst();
    }
}
