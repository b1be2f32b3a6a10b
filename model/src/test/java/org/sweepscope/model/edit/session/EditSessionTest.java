package org.sweepscope.model.edit.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.review.Repo;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlPath;

class EditSessionTest {
    @TempDir
    Path temp;

    private final Fixture files = Fixture.current("sglang");

    private Path folder() {
        return temp.resolve("checkout");
    }

    private EditSession start() {
        files.write(folder());
        return reopen();
    }

    private EditSession reopen() {
        return EditSession.open(new Home(temp.resolve("home")), folder(), null);
    }

    private static EditSession set(EditSession session, String field, String value) {
        return session.edited(
                Entries.set(session.editor(), Fixture.KEY, YamlPath.parse(Fixture.ROW + "." + field), value));
    }

    private static Source master(EditSession session) {
        return session.editor().workspace().file(Fixture.MASTER).orElseThrow().source();
    }

    private static List<String> errors(EditSession session) {
        return session.checked().report().findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .map(Finding::message)
                .toList();
    }

    @Test
    void undoAndRedoBringBackTheTextAndItsFindings() {
        EditSession broken = set(set(start(), "conc-list", "[4]"), "decode.num-worker", "3");
        assertThat(errors(broken)).isNotEmpty();

        EditSession undone = broken.undo();
        assertThat(master(undone).text()).contains("conc-list: [4]", "num-worker: 2");
        assertThat(errors(undone)).isEmpty();
        assertThat(errors(undone.redo())).isEqualTo(errors(broken));

        EditSession first = undone.undo();
        assertThat(master(first).text()).isEqualTo(files.text(Fixture.MASTER));
        assertThat(first.undo()).isSameAs(first);
    }

    @Test
    void onlyAnEditThatChangesSomethingIsAStepAndEndsWhatCouldBeRedone() {
        EditSession undone = set(start(), "conc-list", "[4]").undo();
        EditSession same = undone.edited(undone.editor());
        assertThat(same.past()).isNull();
        assertThat(master(same.redo()).text()).contains("conc-list: [4]");
        assertThat(set(same, "conc-list", "[2]").future()).isNull();
    }

    @Test
    void wholeTextsShareTheHistoryEvenIfTheyDoNotParse() {
        EditSession edited = set(start(), "conc-list", "[4]");
        EditSession typed = edited.edited(edited.editor().rewrite(master(edited).withText("a: [\n")));
        assertThat(errors(typed)).isNotEmpty();
        assertThat(master(typed.undo()).text()).isEqualTo(master(edited).text());
        assertThat(master(typed.undo().redo()).text()).isEqualTo("a: [\n");
    }

    @Test
    void aMasterThatDoesNotParseKeepsItsEntriesAndBlocksOnlySaving() {
        EditSession edited = set(start(), "conc-list", "[4]");
        String broken = master(edited).text().replace("tp: 8\n", "tp: 8: 9\n");
        EditSession typed = edited.edited(edited.editor().rewrite(master(edited).withText(broken)));
        assertThat(errors(typed)).hasSize(1);
        assertThat(typed.editor().workspace().rows().get(0).concurrencies()).containsExactly(4);
        assertThatThrownBy(() -> set(typed, "conc-list", "[2]")).hasMessageContaining(Fixture.MASTER + ":18");

        EditSession other = typed.edited(typed.editor().set(Fixture.RECIPE, YamlPath.parse("name"), "other"));
        assertThatThrownBy(other::save).hasMessageContainingAll(Fixture.MASTER + ":18", "cannot be saved");
        assertThatThrownBy(() -> Order.of(other.editor(), List.of(Fixture.KEY), List.of()))
                .hasMessageContaining("cannot be submitted");

        EditSession back = reopen();
        assertThat(master(back).text()).isEqualTo(broken);
        assertThat(back.editor().workspace().entry(Fixture.KEY)).isPresent();
        assertThat(errors(back.edited(back.editor().rewrite(master(edited))).save()))
                .isEmpty();
    }

    @Test
    void aChangelogThatDoesNotParseCanBeTypedIn() {
        EditSession edited = set(start(), "conc-list", "[4]");
        edited = edited.edited(ChangelogEntry.append(edited.editor(), List.of(Fixture.KEY), "Mine", null));
        Source log = edited.editor().source("perf-changelog.yaml");

        EditSession typed = edited.edited(edited.editor().rewrite(log.withText(log.text() + "- [")));

        assertThat(set(typed, "conc-list", "[2]").editor().source(log.file()).text())
                .isEqualTo(log.text() + "- [");
    }

    @Test
    void theDraftComesBackMergedWithTheDiskButWithoutItsHistory() {
        set(set(start(), "conc-list", "[4]"), "conc-list", "[2]").undo();
        files.entry("precision=fp4").write(folder());

        EditSession back = reopen();
        assertThat(master(back).text()).contains("conc-list: [4]", "precision: fp4");
        assertThat(back.notice()).startsWith("Your unsaved draft of 1 file is back");
        assertThat(back.checked().changedOnDisk()).isEmpty();
        assertThat(back.past()).isNull();
    }

    @Test
    void savingWritesTheFilesAndEndsTheHistoryAndTheKeptDraft() {
        EditSession saved = set(start(), "conc-list", "[4]").save();
        assertThat(folder().resolve(Fixture.MASTER)).content().contains("conc-list: [4]");
        assertThat(saved.notice()).isEqualTo("Saved " + Fixture.MASTER + ".");
        assertThat(saved.past()).isNull();
        assertThat(saved.store().file()).doesNotExist();
        assertThat(saved.followDisk()).isSameAs(saved);
    }

    @Test
    void aChangeOnDiskIsNoticedAndStopsTheSaveWithNothingLost() {
        EditSession edited = set(start(), "conc-list", "[4]");
        files.row("conc-list=[1]").write(folder());

        EditSession noticed = edited.followDisk();
        assertThat(noticed.checked().changedOnDisk()).containsExactly(Fixture.MASTER);
        assertThatThrownBy(noticed::save).isInstanceOf(SweepscopeException.class);
        assertThat(master(reopen()).text()).contains("conc-list: [4]");
        assertThat(master(noticed.undo()).text()).contains("conc-list: [1]");
    }

    @Test
    void aDraftThatCannotBeKeptIsStillEdited() throws IOException {
        Files.writeString(Files.createDirectories(temp.resolve("home")).resolve("drafts"), "not a folder");
        EditSession edited = set(start(), "conc-list", "[4]");
        assertThat(master(edited).text()).contains("conc-list: [4]");
        assertThat(edited.kept()).isFalse();
        assertThat(edited.notice()).contains("drafts");
    }

    @Test
    void againstABaseOnlyNewFindingsAreFixed() throws Exception {
        try (Repo repo = new Repo(folder())) {
            repo.commit(files.entry("router.version=1.1.0"));
        }
        files.decodeArgs("attn-dp-size=2");

        EditSession fixed = start().comparedWith("HEAD").fixAll();
        assertThat(fixed.notice()).startsWith("Fixes for 1 finding");
        assertThat(master(fixed).text())
                .isEqualTo(files.row("decode.dp-attn=true").text(Fixture.MASTER));
        assertThat(fixed.undo().editor().draft().isEmpty()).isTrue();
    }
}
