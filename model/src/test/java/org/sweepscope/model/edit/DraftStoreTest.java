package org.sweepscope.model.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.yaml.Source;

class DraftStoreTest {
    private static final String CHANGELOG = "perf-changelog.yaml";
    private static final String OLD = "- config-keys: [a]\n  description: [Old]\n  pr-link: XXX\n";

    @TempDir
    Path folder;

    @TempDir
    Path home;

    private Editor edited;

    private static Fixture files() {
        return Fixture.current("vllm").file(CHANGELOG, OLD);
    }

    private DraftStore store() {
        return new DraftStore(new Home(home), folder);
    }

    private Editor restored() {
        return Editor.open(folder, null).with(store().load()).merged(false);
    }

    @BeforeEach
    void keepADraft() {
        Editor editor = Editor.open(files().write(folder), null);
        edited = ChangelogEntry.append(
                        editor.setConcurrencies(editor.workspace().rows().get(0), List.of(1)),
                        List.of(Fixture.KEY),
                        "Mine 中文",
                        null)
                .create(new Source(Fixture.RECIPES + "demo/new.yaml", "name: new\r\n"));
        store().keep(edited.draft());
    }

    @Test
    void theDraftComesBackAndGoesOnceItIsSaved() {
        assertThat(restored().draft().sameAs(edited.draft())).isTrue();

        restored().save();
        assertThat(restored().draft().isEmpty())
                .as("after a crash just after the save")
                .isTrue();
        store().keep(Draft.EMPTY);
        assertThat(store().file()).doesNotExist();
    }

    @Test
    void changesMadeMeanwhileAreKeptBesideTheDrafts() throws IOException {
        files().entry("precision=fp4")
                .file(CHANGELOG, OLD + "\n" + OLD.replace("Old", "Theirs"))
                .write(folder);

        restored().save();

        assertThat(Files.readString(folder.resolve(Fixture.MASTER))).contains("precision: fp4", "conc-list: [1]");
        assertThat(Files.readString(folder.resolve(CHANGELOG)))
                .containsSubsequence("Old", "Theirs", "XXX\n\n- config-keys:\n", "Mine 中文");
    }

    @Test
    void aConflictWaitsForTheUser() throws IOException {
        files().entry("precision=fp4").row("conc-list=[2]").write(folder);

        Editor editor = restored();
        assertThat(editor.changedOnDisk()).containsExactly(Fixture.MASTER);
        assertThatThrownBy(editor::save).hasMessageContaining("changed on disk");
        assertThat(folder.resolve(CHANGELOG)).hasContent(OLD);

        assertThat(editor.merged(true).draft().diff())
                .contains("-      - conc-list: [2]\n+      - conc-list: [1]\n")
                .doesNotContain("-  precision");
    }

    @Test
    void aNewerOrDamagedFileIsNeverLost() throws IOException {
        DraftStore store = store();
        Files.writeString(store.file(), "{\"format\": 2}");
        assertThatThrownBy(store::load).hasMessageContaining("newer Sweepscope");
        assertThatThrownBy(() -> store.keep(edited.draft())).hasMessageContaining("newer Sweepscope");
        store.keep(Draft.EMPTY);
        assertThat(store.file()).hasContent("{\"format\": 2}");

        Files.writeString(store.file(), "{\"format\": 1, \"fi");
        assertThatThrownBy(store()::load).hasMessageContaining(".damaged");
        assertThat(store.file().getParent()).isDirectoryContaining("glob:**.damaged");
    }
}
