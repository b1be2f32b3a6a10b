package org.sweepscope.model.edit.recipe;

import java.util.List;
import java.util.Objects;
import org.sweepscope.model.edit.Draft;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.UnreadableValue;

/**
 * The changes that make a row and its recipe agree again. The side that the draft edited last is kept.
 *
 * @param steps one sentence for each place that would change
 */
public record FollowUp(RowId row, List<String> steps) {
    /** For each row that the draft has changed or added, and whose recipe no longer fits it. */
    public static List<FollowUp> offered(Editor editor) {
        return offered(editor, List.of());
    }

    /** {@code earlier} are the drafts that led to the editor's, the latest first. They tell which side was edited last. */
    public static List<FollowUp> offered(Editor editor, List<Draft> earlier) {
        return editor.workspace().rows().stream()
                .filter(row -> edited(editor, row))
                .map(row -> new FollowUp(row.id(), plan(editor, row, earlier).steps()))
                .filter(offer -> !offer.steps().isEmpty())
                .toList();
    }

    /** Makes the changes that are offered for the row, if any. Other rows go on running what they ran. */
    public static Editor apply(Editor editor, RowId id) {
        return apply(editor, id, List.of());
    }

    public static Editor apply(Editor editor, RowId id, List<Draft> earlier) {
        return plan(editor, editor.row(id), earlier).action().apply(editor);
    }

    /** A row that is back as it was saved may have left its recipe changed. */
    private static boolean edited(Editor editor, Row row) {
        if (editor.workspace().recipe(row) instanceof RecipeLink.Resolved link
                && editor.draft().change(link.file().path()).isPresent()
                && row.entry().multinode()) {
            return true;
        }
        return editor.draft().change(row.entry().file()).isPresent()
                && editor.original().entry(row.entry().key()).stream()
                        .flatMap(entry -> entry.rows().stream())
                        .noneMatch(old -> Objects.equals(
                                        old.node().plain(), row.node().plain())
                                && old.group().workload().equals(row.group().workload()));
    }

    private static Plan plan(Editor editor, Row row, List<Draft> earlier) {
        try {
            return row.scenario() == Scenario.VIDEO
                    ? Plan.NOTHING
                    : row.entry().multinode() ? MultinodePlan.of(editor, row, earlier) : SingleNodePlan.of(editor, row);
        } catch (UnreadableValue malformed) {
            return Plan.NOTHING; // The row's findings say what is wrong with it.
        }
    }
}
