package org.sweepscope.views.grid;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.core.Glob;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.grid.AbSweep;
import org.sweepscope.model.edit.grid.GridEdit;
import org.sweepscope.model.edit.grid.SettingName;
import org.sweepscope.model.edit.grid.SettingsGrid;
import org.sweepscope.model.edit.grid.SettingsGrid.Line;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.views.configs.EntryPoints;
import org.sweepscope.views.link.LinkedResults;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** Chooses the columns and lines of the grid, and turns what is typed for its selected cells into edits of the draft. */
public final class GridViewModel {
    static final int MOST_COLUMNS = 40;

    /** A cell, named so that it outlives an edit. */
    record Address(SettingName name, RowId row) {}

    final WorkspaceViewModel workspace;
    /** Words or patterns of keys; blank for the selected entry. */
    final StringProperty entries = new SimpleStringProperty("");

    final StringProperty search = new SimpleStringProperty("");
    final BooleanProperty onlyDiffering = new SimpleBooleanProperty(true);
    /** Nothing is worked out while the grid is out of sight. */
    final BooleanProperty showing = new SimpleBooleanProperty();

    final ObjectProperty<SettingsGrid> grid = new SimpleObjectProperty<>(SettingsGrid.EMPTY);
    final ObjectProperty<List<Line>> lines = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<List<Address>> selected = new SimpleObjectProperty<>(List.of());
    /** Why the last edit was refused. */
    final StringProperty problem = new SimpleStringProperty("");
    /** Why there are no columns. */
    final StringProperty whyEmpty = new SimpleStringProperty("");

    final ObservableValue<@Nullable EntryPoints> points;

    private final Tasks.Lane lane;
    private String beforeExperiment = "";

    public GridViewModel(LinkedResults linked) {
        workspace = linked.workspace();
        lane = workspace.context().tasks().lane("Resolving the settings");
        points = linked.derive(
                "Finding the rows' points", grid.map(GridViewModel::ids).when(showing), EntryPoints::ofRows);
        Stream.of(workspace.state(), workspace.entry(), entries, showing)
                .forEach(input -> input.subscribe((old, now) -> resolve()));
        Stream.of(grid, search, onlyDiffering).forEach(input -> input.subscribe((old, now) -> filter()));
        workspace.entry().map(Entry::key).subscribe((old, key) -> follow(old, key));
        entries.subscribe((old, now) -> lead());
        selected.subscribe((old, now) -> problem.set(""));
    }

    static List<RowId> ids(SettingsGrid grid) {
        return grid.columns().stream().map(Row::id).toList();
    }

    /** Picking an entry that the typed words leave out shows that entry. Undoing an A/B sweep goes back to its rows. */
    private void follow(@Nullable String old, @Nullable String key) {
        WorkspaceViewModel.State state = workspace.state().getValue();
        if (key != null && state != null && !anyKey(state.workspace()).test(key)) {
            entries.set(old == null || exists(old) ? "" : beforeExperiment);
        }
    }

    private boolean exists(String key) {
        WorkspaceViewModel.State state = workspace.state().getValue();
        return state != null && state.workspace().entry(key).isPresent();
    }

    /** The rest of the screen is about the selected entry, so that becomes one of the grid's. */
    private void lead() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        Entry now = workspace.entry().getValue();
        List<Entry> shown = state == null ? List.of() : chosen(state.workspace());
        if (!shown.isEmpty() && (now == null || shown.stream().map(Entry::key).noneMatch(now.key()::equals))) {
            workspace.select(shown.get(0));
        }
    }

    private void resolve() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        if (state == null || !showing.get()) {
            return;
        }
        List<Row> rows = chosen(state.workspace()).stream()
                .flatMap(entry -> entry.rows().stream())
                .toList();
        boolean tooMany = rows.size() > MOST_COLUMNS;
        whyEmpty.set(
                tooMany
                        ? "These entries have " + rows.size() + " rows, and the grid takes " + MOST_COLUMNS
                                + ". Add a word."
                        : rows.isEmpty() ? "No entry has such a key." : "");
        lane.run(() -> tooMany ? SettingsGrid.EMPTY : SettingsGrid.of(state.editor(), rows), grid::set);
    }

    private List<Entry> chosen(Workspace open) {
        if (entries.get().isBlank()) {
            return Stream.ofNullable(workspace.entry().getValue())
                    .flatMap(entry -> open.entry(entry.key()).stream())
                    .toList();
        }
        Predicate<String> wanted = anyKey(open);
        return open.entries().stream().filter(entry -> wanted.test(entry.key())).toList();
    }

    private Predicate<String> anyKey(Workspace open) {
        return anyOf(
                entries.get(),
                term -> Glob.isPattern(term)
                        ? Glob.shell(term)::matches
                        : open.entry(term).isPresent() ? term::equals : Ui.matcher(term));
    }

    private static Predicate<String> anyOf(String terms, Function<String, Predicate<String>> matcher) {
        return Stream.of(terms.split(",", -1))
                .map(String::strip)
                .filter(term -> !term.isEmpty())
                .map(matcher)
                .reduce(Predicate::or)
                .orElse(text -> true);
    }

    /** A search looks at all lines. One column has nothing to differ from. */
    private void filter() {
        Predicate<String> wanted = anyOf(search.get().replace('_', '-'), Ui::matcher);
        boolean all = !onlyDiffering.get()
                || !search.get().isBlank()
                || grid.get().columns().size() < 2;
        lines.set(grid.get().lines().stream()
                .filter(line -> all || line.differs() || line.edited())
                .filter(line -> wanted.test(searchedText(line)))
                .toList());
    }

    /** With the saved values, so that a line which was found by its value stays while it is edited. */
    private static String searchedText(Line line) {
        return line.cells().stream()
                .flatMap(cell -> Stream.concat(cell.values().stream(), cell.saved().stream()))
                .distinct()
                .collect(Collectors.joining(" ", line.name() + " ", ""))
                .replace('_', '-');
    }

    List<Finding> errors(RowId id) {
        WorkspaceViewModel.State state = workspace.state().getValue();
        return state == null
                ? List.of()
                : state.workspace().row(id).stream()
                        .flatMap(row -> state.report().about(row).stream())
                        .filter(finding -> finding.severity() == Severity.ERROR)
                        .toList();
    }

    /** Why a row has only the lines of the master. */
    Optional<String> withoutRecipe(RowId id) {
        return Optional.ofNullable(grid.get().withoutRecipe().get(id));
    }

    /** Each different value of the selected cells. */
    List<String> selectedValues() {
        Set<Address> chosen = Set.copyOf(selected.get());
        List<RowId> rows = ids(grid.get());
        return lines.get().stream()
                .flatMap(line -> IntStream.range(0, rows.size())
                        .filter(i -> chosen.contains(new Address(line.name(), rows.get(i))))
                        .mapToObj(line.cells()::get))
                .flatMap(cell -> cell.values().stream())
                .filter(value -> !value.isEmpty())
                .distinct()
                .toList();
    }

    List<SettingName> selectedNames() {
        return selected.get().stream().map(Address::name).distinct().toList();
    }

    List<RowId> selectedRows() {
        return selected.get().stream().map(Address::row).distinct().toList();
    }

    /** A null {@code text} removes the selected settings. */
    void set(@Nullable String text, Runnable refused) {
        Map<SettingName, List<RowId>> cells = selected.get().stream()
                .collect(Collectors.groupingBy(
                        Address::name, LinkedHashMap::new, Collectors.mapping(Address::row, Collectors.toList())));
        if (!cells.isEmpty()) {
            edit(new GridEdit(cells, text)::applyTo, () -> {}, why -> {
                problem.set(why);
                refused.run();
            });
        }
    }

    /** Takes lines of {@code NAME = VALUE}, as one step of undo. */
    void add(String assignments, List<RowId> rows, Runnable done, Consumer<String> refused) {
        edit(
                (editor, notes) -> {
                    Editor edited = editor;
                    for (String line : typedLines(assignments)) {
                        String[] parts = line.split("=|:\\s", 2);
                        if (parts.length < 2) {
                            throw new SweepscopeException("Write '" + line + "' as NAME = VALUE.");
                        }
                        Map<SettingName, List<RowId>> cells = new LinkedHashMap<>();
                        SettingName.parse(parts[0]).forEach(name -> cells.put(name, rows));
                        edited = new GridEdit(cells, parts[1].strip()).applyTo(edited, notes);
                    }
                    return edited;
                },
                () -> {
                    search.set("");
                    done.run();
                },
                refused);
    }

    /** Takes a value on each line, and then shows the clones. */
    void abSweep(String values, Runnable done, Consumer<String> refused) {
        try {
            AbSweep sweep = new AbSweep(selectedNames(), selectedRows(), typedLines(values));
            String shown = entries.get().isBlank() ? sweep.rows().get(0).key() : entries.get();
            edit(
                    sweep::applyTo,
                    () -> {
                        beforeExperiment = shown;
                        entries.set(sweep.keys().stream().filter(this::exists).collect(Collectors.joining(", ")));
                        search.set(sweep.settings().stream()
                                .map(SettingName::toString)
                                .collect(Collectors.joining(", ")));
                        done.run();
                    },
                    refused);
        } catch (SweepscopeException e) {
            refused.accept(String.valueOf(e.getMessage()));
        }
    }

    private static List<String> typedLines(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }

    private void edit(BiFunction<Editor, Consumer<String>, Editor> change, Runnable done, Consumer<String> refused) {
        problem.set("");
        workspace.editWithNotes(change, done, refused);
    }
}
