package org.sweepscope.model.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Span;

class EditorTest {
    @TempDir
    Path folder;

    private static Editor concurrencies(Editor editor, Integer... values) {
        return editor.setConcurrencies(editor.workspace().rows().get(0), List.of(values));
    }

    @Test
    void savingOneValueOfTheRealMasterChangesOnlyItsBytes() throws IOException {
        Path master = Corpus.copy("checkouts/august", folder).resolve("configs/nvidia-master.yaml");
        byte[] before = Files.readAllBytes(master);
        Editor editor = Editor.open(folder, null);
        Row row = editor.workspace()
                .requireEntry("kimik3-fp4-b200-dynamo-vllm-agentic-dspark")
                .rows()
                .get(0);
        editor.set(row.entry().file(), row.workers().get(0).path().key("tp"), 4).save();

        Span tp = row.workers().get(0).place("tp");
        assertThat(tp.source().text().lines()).hasSize(9943);
        byte[] expected = before.clone();
        expected[tp.source().text().substring(0, tp.start()).getBytes(UTF_8).length] = '4';
        assertThat(Files.readAllBytes(master)).isEqualTo(expected).isNotEqualTo(before);
    }

    @Test
    void aRangeStaysARangeUntilTheValuesLeaveIt() {
        Editor editor = Editor.open(
                Fixture.current("vllm")
                        .replace(Fixture.MASTER, "conc-list: [8, 16]", "conc-start: 4\n        conc-end: 8")
                        .write(folder),
                null);
        assertThat(concurrencies(editor, 4, 8, 12).draft().diff())
                .contains("-        conc-end: 8\n+        conc-end: 12\n");
        assertThat(concurrencies(editor, 4, 6, 8).draft().diff())
                .contains("-      - conc-start: 4\n-        conc-end: 8\n+      - conc-list: [4, 6, 8]\n");
    }

    @Test
    void puttingAValueBackEmptiesTheDraft() {
        Editor editor = Editor.open(Fixture.current("vllm").write(folder), null);
        assertThat(concurrencies(concurrencies(editor, 1), 8, 16).draft().isEmpty())
                .isTrue();
    }

    @Test
    void aFileThatChangedOnDiskIsNotOverwritten() throws IOException {
        Editor edited = concurrencies(Editor.open(Fixture.current("vllm").write(folder), null), 1);
        Fixture.current("vllm").row("decode.tp=4").write(folder);
        assertThatThrownBy(edited::save).hasMessageContaining("nvidia-master.yaml changed on disk");
        assertThat(Files.readString(folder.resolve(Fixture.MASTER)))
                .contains("tp: 4")
                .contains("[8, 16]");
    }

    @Test
    void anAnchorThatOthersShareIsNotEditedUnasked() {
        Editor editor = Editor.open(
                Fixture.current("vllm")
                        .replace(Fixture.MASTER, "[8, 16]", "&c [8, 16]\n        other: *c")
                        .write(folder),
                null);
        assertThatThrownBy(() -> concurrencies(editor, 1, 16)).hasMessageContaining("search-space[0].other[0]");
    }

    @Test
    void anExportKeepsCommentsAndStandsAlone() {
        Workspace workspace = new Fixture()
                .file(Fixture.MASTER, "a:\n  # why\n  x: &x [1] # one\n\nb:\n  y: *x\n")
                .open(folder);
        assertThat(EntryExport.yaml(workspace.requireEntry("a"))).isEqualTo("a:\n  # why\n  x: &x [1] # one\n");
        assertThat(EntryExport.yaml(workspace.requireEntry("b"))).isEqualTo("b:\n  y: [1]\n");
    }
}
