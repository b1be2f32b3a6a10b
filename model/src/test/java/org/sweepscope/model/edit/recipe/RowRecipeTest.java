package org.sweepscope.model.edit.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.RowId;

class RowRecipeTest {
    @Test
    void aCloneGetsACopyAndTheOriginalANewName(@TempDir Path folder) {
        Editor editor = Editor.open(Fixture.current("vllm").write(folder), null);
        RowId id = editor.workspace().rows().get(0).id();

        Editor edited = RowRecipe.rename(RowRecipe.cloneWithRecipe(editor, id, " k7.5 "), id, "k4.yaml");

        assertThat(edited.workspace().rows())
                .map(row -> RowRecipe.name(edited.workspace(), row))
                .containsExactly("k4.yaml", "k7.5.yaml");
        assertThat(edited.workspace().tree().isFile(Fixture.RECIPE)).isFalse();
        assertThatThrownBy(() -> RowRecipe.duplicate(edited, id, "k7.5")).hasMessageContaining("k7.5.yaml");
        assertThatThrownBy(() -> RowRecipe.rename(edited, id, "../x")).hasMessageContaining("without a folder");
    }
}
