package org.sweepscope.model.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.sweepscope.model.bind.VariantChoice;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Variants;
import org.sweepscope.model.workspace.Workspace;

/** Which rows run which recipe variants. Whatever is malformed counts as not there. */
public final class VariantUse {
    private VariantUse() {}

    /** Where it cannot be told which variants a single-node row picks, all that it selects. */
    public static List<Recipe> running(Workspace workspace, Row row) {
        try {
            return VariantChoice.running(workspace, row);
        } catch (UnreadableValue e) {
            return workspace.recipe(row).variants();
        }
    }

    /** The rows that run each variant of a file, by the variant's name. */
    public static Map<String, List<Row>> rows(Workspace workspace, String file) {
        Map<String, List<Row>> rows = new HashMap<>();
        for (Row row : workspace.rows()) {
            if (workspace.recipe(row) instanceof RecipeLink.Resolved link
                    && link.file().path().equals(file)) {
                running(workspace, row)
                        .forEach(recipe -> rows.computeIfAbsent(recipe.variant(), name -> new ArrayList<>())
                                .add(row));
            }
        }
        return rows;
    }

    public static Optional<Recipe> find(ParsedFile file, String variant) {
        return select(file, variant).stream()
                .filter(recipe -> recipe.variant().equals(variant))
                .findFirst();
    }

    public static List<Recipe> select(ParsedFile file, String selector) {
        try {
            return new Variants(file).select(selector, file.source().start());
        } catch (SweepscopeException none) {
            return List.of();
        }
    }

    /** The top-level key that makes a variant: its name without the index. */
    public static String block(String variant) {
        return variant.replaceFirst("\\[\\d+]$", "");
    }

    /** The index of a zip variant. */
    public static OptionalInt index(String variant) {
        return variant.endsWith("]")
                ? OptionalInt.of(
                        Integer.parseInt(variant.substring(variant.lastIndexOf('[') + 1, variant.length() - 1)))
                : OptionalInt.empty();
    }
}
