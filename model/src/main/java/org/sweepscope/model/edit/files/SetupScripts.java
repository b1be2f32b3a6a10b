package org.sweepscope.model.edit.files;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

/** Recipes name their setup script by its path in the folder of such scripts. */
final class SetupScripts {
    private static final String KEY = "setup_script";

    private SetupScripts() {}

    private static Optional<String> written(Workspace workspace, String file) {
        String folder = workspace.layout().setupScripts() + "/";
        return file.startsWith(folder) ? Optional.of(file.substring(folder.length())) : Optional.empty();
    }

    static boolean runs(Workspace workspace, Row row, String file) {
        return written(workspace, file).stream()
                .anyMatch(name -> workspace.recipe(row).variants().stream()
                        .anyMatch(recipe -> recipe.at(KEY).text().equals(name)));
    }

    static Editor follow(Editor editor, String from, String to) {
        Workspace workspace = editor.workspace();
        String old = written(workspace, from).orElse(null);
        if (old == null) {
            return editor;
        }
        Editor next = editor;
        for (ParsedFile recipe : workspace.recipeFiles()) {
            if (recipe.source().text().contains(old)) {
                List<RecipeReferences.Replacement> uses = RecipeReferences.values(
                                editor.readable(recipe.path()).root(), KEY)
                        .filter(value -> value.text().equals(old))
                        .flatMap(value -> RecipeReferences.matches(
                                value,
                                Pattern.compile(old, Pattern.LITERAL),
                                written(workspace, to)
                                        .orElseThrow(() -> new SweepscopeException(
                                                recipe.path() + " runs " + old + ", so it must stay under "
                                                        + workspace.layout().setupScripts() + "/."))))
                        .toList();
                next = next.rewrite(RecipeReferences.replaced(recipe.source(), uses));
            }
        }
        return next;
    }
}
