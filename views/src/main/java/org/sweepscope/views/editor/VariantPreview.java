package org.sweepscope.views.editor;

import java.util.List;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.edit.text.FileVariants;
import org.sweepscope.model.edit.text.RecipeNames;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlException;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** The resolved variant that stands beside the text. */
final class VariantPreview {
    private static final String TITLE = "Resolved";

    /** The variants on offer, and why there are none if that is so. */
    private record Found(List<Recipe> variants, String problem) {}

    final ObjectProperty<List<String>> variants = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<@Nullable String> chosen = new SimpleObjectProperty<>();
    final ObjectProperty<Listing> listing = new SimpleObjectProperty<>(Listing.EMPTY);

    private final WorkspaceViewModel workspace;
    private final Tasks.Lane lane;
    private List<Recipe> recipes = List.of();
    private List<Object> asked = List.of();
    private String engine = "";
    private int line;

    VariantPreview(WorkspaceViewModel workspace) {
        this.workspace = workspace;
        lane = workspace.context().tasks().lane("Resolving the variant");
        chosen.subscribe(this::list);
    }

    /** Of the variant that was last shown. */
    String engine() {
        return engine;
    }

    /** Shows the override at the offset in a recipe file; or else the selected row's variant, if that is in the file or there is no file. */
    void show(@Nullable ParsedFile file, int offset) {
        Row row = workspace.row().getValue();
        RecipeLink link = row == null ? null : state().workspace().recipeAsWritten(row);
        String override =
                file == null ? "" : FileVariants.overrideAt(file, offset).orElse("");
        List<Object> request = List.of(Objects.requireNonNullElse(file, ""), override, row == null ? "" : row);
        line = file == null ? 0 : file.source().line(offset);
        if (request.equals(asked)) {
            listing.set(atCaret(listing.get()));
        } else {
            asked = request;
            lane.run(() -> find(file, override, link), found -> offer(found, file));
        }
    }

    private static Found find(@Nullable ParsedFile file, String override, @Nullable RecipeLink link) {
        if (file == null) {
            return link == null
                    ? new Found(List.of(), "No row is selected.")
                    : new Found(link.variants(), link.describe());
        }
        if (override.isEmpty()
                && link instanceof RecipeLink.Resolved own
                && own.file().equals(file)) {
            return new Found(own.variants(), "");
        }
        try {
            return file.problem()
                    .map(broken -> new Found(List.of(), broken.problem()))
                    .orElseGet(() -> new Found(FileVariants.of(file, override), ""));
        } catch (YamlException e) {
            return new Found(List.of(), e.problem());
        }
    }

    private void offer(Found found, @Nullable ParsedFile file) {
        if (found.variants().isEmpty()
                && file != null
                && recipes.stream().anyMatch(recipe -> recipe.file().equals(file.path()))) {
            // Text is broken for a moment with every key that is typed, and the pane should not flash.
            Listing last = listing.get();
            listing.set(new Listing("Out of date: the text does not resolve", last.lines(), last.focus()));
            return;
        }
        String before = chosen.get();
        recipes = List.of();
        List<String> names = found.variants().stream().map(Recipe::variant).toList();
        variants.set(names);
        chosen.set(names.isEmpty() ? null : before != null && names.contains(before) ? before : names.get(0));
        recipes = found.variants();
        if (recipes.isEmpty()) {
            engine = "";
            listing.set(Listing.note(TITLE, found.problem()));
        }
        list();
    }

    private void list() {
        recipes.stream()
                .filter(recipe -> recipe.variant().equals(chosen.get()))
                .findFirst()
                .ifPresent(recipe -> {
                    engine = RecipeNames.engine(recipe);
                    ParsedFile file = state().workspace().file(recipe.file()).orElse(null);
                    Listing resolved = Listing.resolved(
                            recipe, (file == null ? recipe.root() : file.root().get("base")).span(), List.of());
                    listing.set(atCaret(new Listing(TITLE + ": " + resolved.title(), resolved.lines(), 0)));
                });
    }

    /** With the value in view that the caret's line sets, if it sets one. */
    private Listing atCaret(Listing shown) {
        int focus = shown.lines().stream().map(Listing.Line::gutter).toList().indexOf(String.valueOf(line));
        return focus < 0 || focus == shown.focus() ? shown : new Listing(shown.title(), shown.lines(), focus);
    }

    private WorkspaceViewModel.State state() {
        return Objects.requireNonNull(workspace.state().getValue());
    }
}
