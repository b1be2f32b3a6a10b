package org.sweepscope.model.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlPath;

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
    void anAnchorThatCarriesAnEditToOtherRowsIsNamed() {
        Editor editor = Editor.open(new Fixture().file(Fixture.MASTER, """
                a:
                  image: &i one
                  scenarios: {agentic-coding: [{search-space: [{conc-list: &c [1]}, {conc-list: *c}, {conc-list: [1]}]}]}
                b:
                  image: *i
                  scenarios: {agentic-coding: [{search-space: [{conc-list: [1]}]}]}
                """).write(folder), null);

        assertThat(new Reach(concurrencies(editor, 2)).throughAnchors())
                .containsExactly("Through an anchor in nvidia-master.yaml, this also changes row 2 of a.");
        Reach image = new Reach(Entries.set(editor, "a", YamlPath.parse("image"), "two"));
        assertThat(image.throughAnchors()).singleElement().asString().endsWith("row 1 of b.");
        assertThat(image.changedKeys()).containsExactly("a", "b");
    }

    @Test
    void rowsAndEntriesAreAddedAndRemovedWithoutATrace() {
        Editor editor = Editor.open(Fixture.current("vllm").write(folder), null);
        RowId first = editor.workspace().rows().get(0).id();

        Editor more = Entries.addRow(
                Entries.cloneRow(editor, first),
                Fixture.KEY,
                new Workload.FixedLength(8192, 1024),
                "{conc-list: [4], prefill: {tp: 8}}");
        assertThat(more.draft().diff())
                .contains(
                        "+    fixed-seq-len:\n+    - isl: 8192\n+      osl: 1024\n+      search-space:\n+      - conc-list: [4]\n+        prefill: { tp: 8 }\n");
        List<Row> rows = more.workspace().rows();
        assertThat(rows.get(2).node().plain()).isEqualTo(rows.get(1).node().plain());
        assertThat(Entries.removeRow(
                                Entries.removeRow(more, rows.get(2).id()),
                                rows.get(0).id())
                        .draft()
                        .isEmpty())
                .isTrue();
        assertThat(Entries.removeEntry(Entries.cloneEntry(editor, Fixture.KEY, "copy"), "copy")
                        .draft()
                        .isEmpty())
                .isTrue();
        assertThatThrownBy(() -> Entries.removeRow(editor, first)).hasMessageContaining("only row");
        assertThatThrownBy(() -> Entries.cloneEntry(editor, Fixture.KEY, Fixture.KEY))
                .hasMessageContaining("already has");
        assertThatThrownBy(() -> Entries.cloneEntry(editor, Fixture.KEY, "a*")).hasMessageContaining("cannot be a key");
    }

    @Test
    void typedTextKeepsWhatYamlWouldDrop() {
        assertThat(TypedValue.of("1.10", true)).isEqualTo("1.10");
        assertThat(TypedValue.of(" 8 ", false)).isEqualTo(8L);
        assertThat(TypedValue.of("@fabric.rdma-tc", false)).isEqualTo("@fabric.rdma-tc");
        assertThat(TypedValue.of("a #b", false)).isEqualTo("a #b");
        assertThat(TypedValue.of("a: b", true)).isEqualTo("a: b");
        assertThatThrownBy(() -> TypedValue.of("[1,", false)).hasMessageContaining("Cannot read the value");
    }

    @Test
    void savingKeepsEncodingPermissionsAndLinks() throws IOException {
        Path master = Fixture.current("vllm").write(folder).resolve(Fixture.MASTER);
        assumeTrue(Files.getFileStore(master).supportsFileAttributeView("posix"));
        String text = "\uFEFF# 中文\r\n" + Files.readString(master).replace("\n", "\r\n");
        Path real = Files.writeString(folder.resolve("real.txt"), text, StandardCharsets.UTF_16LE);
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rwxr-----"));
        Files.delete(master);
        Files.createSymbolicLink(master, real);

        concurrencies(Editor.open(folder, null), 1).save();

        assertThat(master).isSymbolicLink();
        assertThat(real).hasBinaryContent(text.replace("[8, 16]", "[1]").getBytes(StandardCharsets.UTF_16LE));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rwxr-----");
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
