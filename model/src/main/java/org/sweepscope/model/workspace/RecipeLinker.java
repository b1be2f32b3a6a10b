package org.sweepscope.model.workspace;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.yaml.YamlException;

/** Follows references to recipes. */
final class RecipeLinker {
    private final Layout layout;
    private final Documents documents;
    private final RecipeCopies copies;
    private final boolean allRecipesLocal;
    private final Function<Row, Optional<SrtSlurmClone>> clones;

    RecipeLinker(
            Layout layout,
            Documents documents,
            Runners runners,
            boolean allRecipesLocal,
            Function<Row, Optional<SrtSlurmClone>> clones) {
        this.clones = clones;
        this.layout = layout;
        this.documents = documents;
        copies = new RecipeCopies(documents.tree(), layout, runners);
        this.allRecipesLocal = allRecipesLocal;
    }

    Optional<RecipeReference> reference(Row row, boolean eval) {
        return RecipeReference.of(row, eval, layout, documents.tree())
                .map(reference -> reference.mayBeExternal() && !reference.path().isEmpty()
                        ? copies.origin(row.entry(), reference.written())
                                .map(reference::at)
                                .orElse(reference)
                        : reference);
    }

    RecipeLink link(Row row, boolean eval) {
        RecipeReference reference = reference(row, eval).orElse(null);
        if (reference == null) {
            return new RecipeLink.None();
        }

        if (reference.path().isEmpty()) {
            return new RecipeLink.Missing(
                    reference.span(),
                    "'" + reference.written()
                            + "' does not give a plain relative path: with its folder, it may have no empty, '.' or '..' part.");
        }
        if (row.entry().llmd()) {
            return documents
                    .get(reference.path())
                    .map(file -> LlmdRecipe.link(row, file))
                    .orElseGet(() -> missing(reference));
        }
        Optional<ParsedFile> local = documents.get(reference.path());
        if (local.isPresent()) {
            return select(reference, local.get(), false, "");
        }
        if (allRecipesLocal || !reference.mayBeExternal()) {
            return missing(reference);
        }
        Optional<SrtSlurmClone> clone = clones.apply(row);
        String doubt = clone.map(SrtSlurmClone::doubt).orElse("");
        // A folder that the checkout has is copied over the clone's, so its files are expected here.
        return clone.flatMap(from -> documents.borrow(from, reference.written()))
                .map(file -> select(reference, file, true, doubt))
                .orElseGet(() -> documents.tree().isFolder(reference.folder())
                        ? missing(reference)
                        : clone.map(from -> notLent(reference, from))
                                .orElseGet(() -> new RecipeLink.External(reference.written())));
    }

    /** No error, since a branch may have moved and a launcher may copy the file in from anywhere. */
    private static RecipeLink notLent(RecipeReference reference, SrtSlurmClone clone) {
        return new RecipeLink.External(
                reference.written(),
                clone.doubt().isEmpty()
                        ? "its recipe is not in " + clone.prefix() + ", which its launcher pins"
                        : "its recipe is not in the clone of srt-slurm, and " + clone.doubt());
    }

    private RecipeLink missing(RecipeReference reference) {
        String hint = Words.nearest(reference.path(), Layout.yamlIn(documents.tree(), reference.folder()), 4)
                .map(near -> " Did you mean " + SlashPaths.name(near) + "?")
                .orElse("");
        return new RecipeLink.Missing(reference.span(), "The recipe " + reference.path() + " does not exist." + hint);
    }

    private static RecipeLink select(RecipeReference reference, ParsedFile file, boolean borrowed, String doubt) {
        if (file.problem().isPresent()) {
            return new RecipeLink.Broken(file);
        }
        try {
            List<Recipe> variants = new Variants(file).select(reference.selector(), reference.span());
            return new RecipeLink.Resolved(reference.span(), file, reference.selector(), variants, borrowed, doubt);
        } catch (YamlException e) {
            return new RecipeLink.BadSelector(reference.span(), file, e);
        } catch (SweepscopeException badPattern) {
            return new RecipeLink.BadSelector(
                    reference.span(),
                    file,
                    new YamlException(reference.span(), String.valueOf(badPattern.getMessage())));
        }
    }
}
