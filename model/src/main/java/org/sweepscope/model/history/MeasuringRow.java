package org.sweepscope.model.history;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.BlockText;
import org.sweepscope.model.yaml.Source;

/**
 * A point's row and recipe as they were when it was measured.
 *
 * @param script what launched a row that names no recipe, where the commit has it
 * @param findings those that make the row's labels wrong
 */
public record MeasuringRow(
        Row row, RecipeLink recipe, @Nullable Source script, List<Finding> findings) {
    /** Empty where the origin names no entry, or that has no row with the point's labels. */
    public static Optional<MeasuringRow> of(ConfigHistory history, ConfigOrigin origin, Point point) {
        if (origin.certainty() == ConfigOrigin.Certainty.NONE) {
            return Optional.empty();
        }
        return history.at(origin)
                .flatMap(then -> Links.unchecked(then).link(point).rows().stream()
                        .filter(row -> row.entry().key().equals(origin.configKey()))
                        .findFirst()
                        .map(row -> new MeasuringRow(
                                row,
                                then.recipe(row),
                                new LaunchScripts(then).first(row).orElse(null),
                                Checker.misstatements(then, row.entry()).stream()
                                        .filter(finding -> row.id().equals(finding.row()))
                                        .toList())));
    }

    /** Whether a row of another workspace has the same image, text and resolved recipes. Unread recipes may differ. */
    public boolean sameAs(Workspace workspace, Row other) {
        return !recipe.variants().isEmpty()
                && row.entry().key().equals(other.entry().key())
                && row.entry().image().equals(other.entry().image())
                && BlockText.of(row.node()).equals(BlockText.of(other.node()))
                && texts(recipe).equals(texts(workspace.recipe(other)));
    }

    private static List<String> texts(RecipeLink link) {
        return link.variants().stream().map(Recipe::root).map(BlockText::of).toList();
    }
}
