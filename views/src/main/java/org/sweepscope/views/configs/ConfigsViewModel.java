package org.sweepscope.views.configs;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Comparison;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.TextDiff;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.Matrix;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.BlockText;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlException;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.link.LinkedResults;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** What the Configs screen shows for the selected row. */
public final class ConfigsViewModel {
    /** A variant that some row runs, offered for comparison. */
    record Choice(Recipe recipe) {
        @Override
        public String toString() {
            return recipe.title();
        }
    }

    private static final String NOT_COMPARED = "Not compared. ";

    final WorkspaceViewModel workspace;
    final ObservableList<Choice> variants = FXCollections.observableArrayList();
    final ObjectProperty<@Nullable Choice> variant = new SimpleObjectProperty<>();
    final ObservableList<Span> scripts = FXCollections.observableArrayList();
    final ObjectProperty<@Nullable Span> script = new SimpleObjectProperty<>();
    final BooleanProperty showFile = new SimpleBooleanProperty();
    final BooleanProperty showJobs = new SimpleBooleanProperty();
    final BooleanProperty showHistory = new SimpleBooleanProperty();
    final ObservableList<Job> jobs = FXCollections.observableArrayList();
    final ObjectProperty<List<Finding>> findings = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<List<Comparison>> comparison = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<Listing> master = new SimpleObjectProperty<>(Listing.EMPTY);
    final ObjectProperty<Listing> recipe = new SimpleObjectProperty<>(Listing.EMPTY);
    final StringProperty linkText = new SimpleStringProperty("");

    private final LinkedResults linked;
    private final Tasks.Lane scriptReading;
    private @Nullable ObservableValue<@Nullable EntryPoints> points;

    public ConfigsViewModel(LinkedResults linked) {
        this.linked = linked;
        workspace = linked.workspace();
        scriptReading = workspace.context().tasks().lane("Reading the row's script");
        script.subscribe(this::showScript);
        workspace.row().subscribe(row -> showRow());
        workspace.entry().subscribe(entry -> {
            if (entry != null && entry.rows().isEmpty()) {
                showRow();
            }
        });
        variant.subscribe(this::showRecipe);
        showFile.subscribe(this::showRecipe);
        showJobs.subscribe(this::listJobs);
        showJobs.subscribe(shown -> showHistory.set(showHistory.get() && !shown));
        showHistory.subscribe(shown -> showJobs.set(showJobs.get() && !shown));
        workspace.entry().subscribe(entry -> listJobs());
    }

    /** Of the selected entry; null while there are no results. Nothing is read before the first call. */
    ObservableValue<@Nullable EntryPoints> points() {
        if (points == null) {
            points = linked.derive("Finding the row's points", workspace.entry().map(Entry::key), EntryPoints::of);
            linked.lookBack(
                    workspace.entry().map(Entry::key),
                    (joined, key) -> joined.measurements().strays(key));
        }
        return points;
    }

    /** Of the selected entry, while {@link #showHistory} holds; null until it has been read. */
    ObservableValue<@Nullable EntryHistory> history() {
        ObservableValue<@Nullable String> key =
                showHistory.flatMap(shown -> workspace.entry().map(entry -> shown ? entry.key() : null));
        Progress progress = workspace.context().tasks().telling();
        return linked.derive(
                        "Reading the entry's history",
                        key,
                        (joined, wanted) -> EntryHistory.of(joined, wanted, progress))
                .flatMap(read -> key.map(wanted -> wanted.equals(read.key()) ? read : null));
    }

    private void listJobs() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        Entry entry = workspace.entry().getValue();
        jobs.setAll(
                state == null || entry == null || !showJobs.get()
                        ? List.of()
                        : entry.rows().stream()
                                .flatMap(row -> jobsOf(state.workspace(), row).stream())
                                .toList());
    }

    private static List<Job> jobsOf(Workspace loaded, Row row) {
        try {
            return Matrix.jobs(loaded, row);
        } catch (UnreadableValue malformed) {
            return List.of(); // The totals count the row as left out, and its finding says why.
        }
    }

    private void showRow() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        Entry entry = workspace.entry().getValue();
        Row row = workspace.row().getValue();
        scriptReading.drop();
        if (state == null || entry == null) {
            master.set(Listing.EMPTY);
            return;
        }
        findings.set(
                row != null
                        ? state.report().about(row)
                        : state.report().findings().stream()
                                .filter(finding -> entry.key().equals(finding.configKey()))
                                .toList());
        master.set(Listing.of(
                        entry.span(), row == null ? entry.keySpan() : row.node().written(), findings.get())
                .focusedOnMarks());
        RecipeLink link =
                row == null ? new RecipeLink.None() : state.workspace().recipe(row);
        linkText.set(NOT_COMPARED + link.describe());
        variants.setAll(link.variants().stream().map(Choice::new).toList());
        variant.set(variants.isEmpty() ? null : variants.get(0));
        Span shown = script.get();
        scripts.clear();
        script.set(null);
        if (row != null && link instanceof RecipeLink.None) {
            comparison.set(List.of());
            scriptReading.run(() -> RowScripts.of(state.report().scope().scripts(), row), read -> offer(read, shown));
        } else if (variants.isEmpty()) {
            showRecipe();
        }
    }

    /** After a re-check, the file that was shown stays. */
    private void offer(RowScripts read, @Nullable Span shown) {
        scripts.setAll(read.places());
        linkText.set(
                read.problem().isEmpty()
                        ? "A script launches the row. The rules read what it states literally; its parallelism is not compared."
                        : NOT_COMPARED + read.problem());
        scripts.stream()
                .filter(place -> shown != null && place.file().equals(shown.file()))
                .findFirst()
                .or(() -> scripts.stream().findFirst())
                .ifPresentOrElse(script::set, () -> recipe.set(Listing.note("No recipe", read.problem())));
    }

    private void showScript() {
        Span place = script.get();
        if (place != null) {
            Listing listing = wholeFile(place);
            recipe.set(place.start() == 0 ? listing.focusedOnMarks() : listing);
        }
    }

    private void showRecipe() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        Row row = workspace.row().getValue();
        Choice chosen = variant.get();
        RecipeLink link = state == null || row == null
                ? new RecipeLink.None()
                : state.workspace().recipe(row);
        if (row != null
                && link instanceof RecipeLink.Foreign
                && !link.compared().isEmpty()) {
            Recipe restated = link.compared().get(0);
            comparison.set(Comparison.of(row, restated));
            recipe.set(wholeFile(restated.origin()).focusedOnMarks());
            return;
        }
        if (row != null && link instanceof RecipeLink.None) {
            showScript();
            return;
        }
        if (row == null || chosen == null || !(link instanceof RecipeLink.Resolved resolved)) {
            comparison.set(List.of());
            Optional<Span> broken = link instanceof RecipeLink.Broken file
                    ? file.file().problem().map(YamlException::span)
                    : link instanceof RecipeLink.BadSelector bad
                            ? Optional.of(bad.file().source().start())
                            : Optional.empty();
            recipe.set(broken.map(place -> Listing.around(place, findings.get()))
                    .orElse(Listing.note("No recipe", link.describe())));
            return;
        }
        comparison.set(Comparison.of(row, chosen.recipe()));
        YamlNode base = resolved.file().root().get("base");
        recipe.set(
                showFile.get()
                        ? wholeFile(chosen.recipe().origin()).focusedOnMarks()
                        : Listing.resolved(chosen.recipe(), base.span(), findings.get()));
    }

    private Listing wholeFile(Span place) {
        return Listing.of(place.source().span(0, place.source().text().length()), place, findings.get());
    }

    /** Shows the line of the master or the recipe that set a value. */
    void reveal(Span place) {
        Entry entry = workspace.entry().getValue();
        if (entry != null && place.file().equals(entry.file())) {
            master.set(
                    entry.span().contains(place)
                            ? Listing.of(entry.span(), place, findings.get())
                            : Listing.around(place, findings.get()));
        } else {
            showFile.set(true);
            recipe.set(wholeFile(place));
        }
    }

    /** The other variants that rows run: those of this entry first. */
    List<Choice> comparable() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        Entry entry = workspace.entry().getValue();
        Choice own = variant.get();
        if (state == null || entry == null || own == null) {
            return List.of();
        }
        Set<String> seen =
                new HashSet<>(Set.of(own.recipe().file() + own.recipe().variant()));
        return Stream.concat(entry.rows().stream(), state.workspace().rows().stream())
                .flatMap(row -> state.workspace().recipe(row).variants().stream())
                .filter(other -> seen.add(other.file() + other.variant()))
                .map(Choice::new)
                .toList();
    }

    /** Shows how the other variant, resolved, differs from this row's. */
    void compareWith(Choice other) {
        Choice own = variant.get();
        if (own != null) {
            String diff = TextDiff.unified(
                    own.toString(),
                    BlockText.of(own.recipe().root()),
                    "− this row, + " + other,
                    BlockText.of(other.recipe().root()));
            recipe.set(
                    diff.isEmpty()
                            ? Listing.note(own.toString(), "It resolves to the same values as " + other + ".")
                            : Listing.diff(own.toString(), diff));
        }
    }

    void show(boolean file) {
        showFile.set(file);
        showRecipe();
    }
}
