package org.sweepscope.views.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.sweepscope.model.edit.recipe.Bump;
import org.sweepscope.model.edit.recipe.EngineArgument;
import org.sweepscope.model.edit.recipe.RowRecipe;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** The part of {@link SweepViewModel} whose edits reach into recipes. */
final class RowRecipeEdits {
    private final WorkspaceViewModel workspace;

    RowRecipeEdits(WorkspaceViewModel workspace) {
        this.workspace = workspace;
    }

    Map<String, Set<String>> arguments(List<RowId> ids) {
        return workspace
                .state()
                .map(WorkspaceViewModel.State::workspace)
                .map(open -> EngineArgument.inUse(
                        open, ids.stream().flatMap(id -> open.row(id).stream()).toList()))
                .orElse(Map.of())
                .getValue();
    }

    void setImage(String key, String image, Consumer<String> refused) {
        workspace.editWithNotes((editor, notes) -> Bump.image(editor, key, image, notes), () -> {}, refused);
    }

    void setRouterVersion(String key, String version, Consumer<String> refused) {
        workspace.editWithNotes((editor, notes) -> Bump.router(editor, key, version, notes), () -> {}, refused);
    }

    void setArgument(List<RowId> rows, String assignment, Runnable done, Consumer<String> refused) {
        workspace.editWithNotes(
                (editor, notes) -> {
                    String[] parts = SweepViewModel.split(assignment, "=", "ROLE.NAME=VALUE");
                    return EngineArgument.parse(parts[0]).change(editor, rows, parts[1], true, notes);
                },
                done,
                refused);
    }

    void unsetArgument(List<RowId> rows, String assignment, Runnable done, Consumer<String> refused) {
        workspace.editWithNotes(
                (editor, notes) ->
                        EngineArgument.parse(assignment.split("=", -1)[0]).change(editor, rows, null, true, notes),
                done,
                refused);
    }

    /** Tells the name of the row's recipe file, as it is after any edit that is still being checked. */
    void withName(RowId id, Consumer<String> action, Consumer<String> refused) {
        List<String> name = new ArrayList<>();
        workspace.edit(
                editor -> {
                    name.add(RowRecipe.name(editor.workspace(), editor.row(id)));
                    return editor;
                },
                () -> name.forEach(action),
                refused);
    }

    void rename(RowId id, String name, Runnable done, Consumer<String> refused) {
        workspace.edit(editor -> RowRecipe.rename(editor, id, name), done, refused);
    }

    void duplicateForEntry(RowId id, String name, Runnable done, Consumer<String> refused) {
        workspace.edit(editor -> RowRecipe.duplicateForEntry(editor, id, name), done, refused);
    }

    void duplicate(RowId id, String name, Runnable done, Consumer<String> refused) {
        workspace.edit(editor -> RowRecipe.duplicate(editor, id, name), done, refused);
    }
}
