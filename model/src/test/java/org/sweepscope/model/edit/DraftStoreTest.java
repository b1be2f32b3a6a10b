package org.sweepscope.model.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.edit.files.RecipeFiles;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlPath;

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
    void aKeptRenameTakesInWhatChangedUnderTheOldName() throws IOException {
        String renamed = Fixture.RECIPES + "demo/renamed.yaml";
        Editor moved = RecipeFiles.move(edited, Fixture.RECIPE, renamed);
        store().keep(moved.set(renamed, YamlPath.parse("name"), "mine").draft());
        files().recipe("roles.decode.nodes=4").write(folder);

        restored().save();

        assertThat(folder.resolve(Fixture.RECIPE)).doesNotExist();
        assertThat(folder.resolve(renamed)).content().contains("name: mine", "nodes: 4");
    }

    @Test
    void aFileThatChangedSinceItsDeletionWaitsForTheUser() throws IOException {
        store().keep(RecipeFiles.delete(edited, Fixture.RECIPE).draft());
        files().recipe("name=theirs").write(folder);
        assertThat(restored().changedOnDisk()).containsExactly(Fixture.RECIPE);
        assertThat(restored().merged(true).draft().diff()).contains("+++ /dev/null", "-name: theirs");

        Files.delete(folder.resolve(Fixture.RECIPE));
        assertThat(restored().draft().files()).doesNotContain(Fixture.RECIPE);
    }

    @Test
    void twoWindowsEachKeepTheirOwnDraft() {
        store().keep(Draft.EMPTY);
        DraftStore first = store();
        DraftStore second = store();
        first.load();
        second.load();
        Draft other =
                RecipeFiles.delete(Editor.open(folder, null), Fixture.RECIPE).draft();

        first.keep(edited.draft());
        second.keep(Draft.EMPTY);
        second.keep(other);

        DraftStore later = store();
        Draft one = later.load();
        assertThat(later.others()).isOne();
        later.keep(Draft.EMPTY);
        assertThat(List.of(one.diff(), store().load().diff()))
                .containsExactlyInAnyOrder(edited.draft().diff(), other.diff());
    }

    /** Another window: it takes the kept draft, says so, and waits. */
    static final class Window {
        public static void main(String[] args) throws IOException {
            System.out.println(new DraftStore(new Home(Path.of(args[0])), Path.of(args[1]))
                    .load()
                    .files()
                    .size());
            System.in.read();
        }
    }

    @Test
    void theDraftOfAnOpenWindowIsLeftToItUntilItCloses() throws Exception {
        new DraftStore(new Home(home), home).load(); // This window turns to another workspace.
        Process window = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Window.class.getName(),
                        home.toString(),
                        folder.toString())
                .start();
        try (BufferedReader said = window.inputReader()) {
            assertThat(said.readLine()).isEqualTo("3");
            DraftStore second = store();
            assertThat(second.load().isEmpty()).isTrue();
            second.keep(Draft.EMPTY);
        } finally {
            window.destroyForcibly().waitFor();
        }
        assertThat(store().load().sameAs(edited.draft())).isTrue();
    }

    @Test
    void aNewerOrDamagedFileIsNeverLost() throws IOException {
        DraftStore store = store();
        Files.writeString(store.file(), "{\"format\": 99}");
        assertThatThrownBy(store::load).hasMessageContaining("newer Sweepscope");
        assertThatThrownBy(() -> store.keep(edited.draft())).hasMessageContaining("newer Sweepscope");
        store.keep(Draft.EMPTY);
        assertThat(store.file()).hasContent("{\"format\": 99}");

        Files.writeString(store.file(), "{\"format\": 1, \"fi");
        assertThatThrownBy(store()::load).hasMessageContaining(".damaged");
        assertThat(store.file().getParent()).isDirectoryContaining("glob:**.damaged");
    }
}
