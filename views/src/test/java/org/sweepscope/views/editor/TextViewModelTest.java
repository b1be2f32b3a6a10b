package org.sweepscope.views.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.edit.text.PlainText.Splice;
import org.sweepscope.model.yaml.YamlPath;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.ScriptedDialogs;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.workspace.FixAction;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** Background work waits until a test lets it run, as it does behind a slow check. */
class TextViewModelTest implements TextViewModel.Page {
    @TempDir
    Path temp;

    private final Fixture files = Fixture.current("vllm");
    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final StringBuilder page = new StringBuilder();
    private WorkspaceViewModel workspace;
    private TextViewModel model;

    @Override
    public void load(String text) {
        page.replace(0, page.length(), text);
    }

    @Override
    public void change(Splice splice) {
        page.replace(splice.start(), splice.end(), splice.text());
    }

    @Override
    public void reveal(int offset) {
        model.caretAt(offset);
    }

    @BeforeEach
    void open() {
        files.file(Fixture.MASTER, "\uFEFF" + files.text(Fixture.MASTER).strip().replace("\n", "\r\n"));
        Context base = dialogs.immediate(temp.resolve("home"));
        workspace = new WorkspaceViewModel(new Context(
                new Tasks(background::add, Runnable::run, dialogs), dialogs, base.settings(), base.theme()));
        workspace.open(files.write(temp.resolve("checkout")), () -> {});
        work();
        model = new TextViewModel(workspace, this);
        model.start();
        work();
    }

    private void work() {
        while (!background.isEmpty()) {
            background.remove().run();
        }
    }

    private void type(String old, String typed) {
        Splice splice = new Splice(page.indexOf(old), page.indexOf(old) + old.length(), typed);
        change(splice);
        model.typed(splice);
    }

    private void enter(String old, String typed) {
        type(old, typed);
        model.send();
        work();
    }

    private String drafted(String file) {
        return model.state().editor().source(file).text();
    }

    @Test
    void savingWritesOnlyWhatWasTyped() throws Exception {
        assertThat(model.files.get()).containsExactly(Fixture.MASTER, Fixture.RECIPE);
        enter("[8, 16]", "[8]  # 'one'\n      # more");
        workspace.save();
        work();
        assertThat(Files.readString(temp.resolve("checkout/" + Fixture.MASTER)))
                .isEqualTo(files.text(Fixture.MASTER).replace("[8, 16]", "[8]  # 'one'\r\n      # more"));
    }

    @Test
    void aSlowCheckAndAFormLoseNothingThatIsTypedMeanwhile() {
        workspace.edit(
                editor -> Entries.set(editor, Fixture.KEY, YamlPath.parse("precision"), "fp4"), dialogs.errors::add);
        type("[8, 16]", "[8, 16, 3]");
        model.send();
        type("16, 3]", "16, 32]");
        work();
        assertThat(page).contains("[8, 16, 32]");
        model.send();
        work();
        assertThat(page).contains("[8, 16, 32]", "precision: fp4");
        assertThat(workspace.row().getValue().concurrencies()).containsExactly(8, 16, 32);
        for (int step = 0; step < 3; step++) {
            workspace.undo();
        }
        work();
        assertThat(page).contains("[8, 16]", "precision: fp8");
        assertThat(model.state().editor().draft().isEmpty()).isTrue();
    }

    @Test
    void brokenTextStaysWithItsError() {
        enter("[8, 16]", "[8, 16");
        assertThat(drafted(Fixture.MASTER)).contains("[8, 16\r\n");
        assertThat(model.file.get()).isEqualTo(Fixture.MASTER);
        assertThat(model.findings.get()).anyMatch(finding -> finding.rule().id().contains("yaml"));
        assertThat(model.marks.get()).isNotEmpty();
    }

    @Test
    void aFindingIsMarkedWhereItStandsAndItsFixShowsInTheText() {
        model.open(Fixture.RECIPE);
        enter("wheel: 1.2.0", "wheel: 1.3.0");
        assertThat(model.preview.listing.get().lines())
                .anyMatch(line -> line.text().contains("1.3.0"));
        model.open(Fixture.MASTER);
        type("demo/Demo", "demo/Demo # moves the marks");
        assertThat(model.marks.get())
                .extracting(mark -> page.substring(mark.start(), mark.end()))
                .contains("\"1.2.0\"");
        model.send();
        work();
        model.findings.get().stream()
                .filter(finding -> finding.fix() != null)
                .forEach(finding -> FixAction.apply(workspace, finding, () -> {}));
        work();
        assertThat(page).contains("# moves the marks").doesNotContain("1.2.0");
    }

    @Test
    void theFindingAtTheCaretIsListedFirst() {
        enter("precision: fp8", "precision: [fp8]");
        model.caretAt(page.indexOf("[8, 16]"));
        enter("[8, 16]", "[8, x]");
        assertThat(model.findings.get()).hasSizeGreaterThan(1);
        assertThat(model.place(model.findings.get().get(0)).line()).isEqualTo(model.line());
    }

    @Test
    void theRecipeFollowsARowThatWasEditedLastEvenFromTheRecipesText() {
        String saved = drafted(Fixture.RECIPE);
        enter("tp: 8", "tp: 4");
        model.open(Fixture.RECIPE);
        model.fix(model.findings.get().stream()
                .filter(finding -> finding.rule().id().equals("tp-mismatch"))
                .findFirst()
                .orElseThrow());
        work();
        assertThat(drafted(Fixture.MASTER)).contains("tp: 4");
        assertThat(page.toString()).isEqualTo(drafted(Fixture.RECIPE)).isNotEqualTo(saved);
    }

    @Test
    void aFindingThatRowsShareIsListedOnce() {
        workspace.edit(
                editor -> Entries.cloneRow(editor, workspace.row().getValue().id()), dialogs.errors::add);
        work();
        enter("1.2.0", "1.3.0");
        assertThat(model.state().report().findings())
                .filteredOn(finding -> finding.rule().id().equals("router-version"))
                .hasSize(2);
        assertThat(model.findings.get())
                .filteredOn(finding -> finding.rule().id().equals("router-version"))
                .hasSize(1);
    }

    @Test
    void theOverrideAtTheCaretIsResolved() {
        FileActions actions = new FileActions(model, () -> {});
        actions.create("new.yaml", () -> {}, dialogs.errors::add);
        work();
        assertThat(model.file.get()).isEqualTo(Fixture.RECIPES + "demo/new.yaml");
        enter("", "base: {a: 1, b: 1}\noverride_x: {b: 2}\noverride_y: {b: 3}\n");
        model.caretAt(page.indexOf("b: 3"));
        model.selectAtCaret();
        work();
        assertThat(model.preview.listing.get().lines())
                .extracting(Listing.Line::text)
                .contains("a: 1", "b: 3");
    }

    @Test
    void theEditorFollowsARenameAndLeavesADeletedFile() {
        FileActions actions = new FileActions(model, () -> {});
        model.open(Fixture.RECIPE);
        type("name: demo", "name: typed");
        model.caretAt(page.length());
        int line = model.line();
        actions.rename("s.yaml", () -> {}, dialogs.errors::add);
        work();
        assertThat(model.line()).isEqualTo(line).isGreaterThan(1);
        assertThat(model.files.get()).containsExactly(Fixture.MASTER, Fixture.RECIPES + "demo/s.yaml");
        assertThat(page).contains("name: typed");
        actions.duplicate("t.yaml", () -> {}, dialogs.errors::add);
        work();
        actions.delete();
        work();
        assertThat(model.file.get()).isEqualTo(Fixture.MASTER);
        assertThat(page).contains("recipes/demo/s.yaml");
        assertThat(dialogs.errors).isEmpty();
    }
}
