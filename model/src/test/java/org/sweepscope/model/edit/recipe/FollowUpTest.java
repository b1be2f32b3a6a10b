package org.sweepscope.model.edit.recipe;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.edit.Draft;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.edit.VariantUse;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.YamlPath;

class FollowUpTest {
    @TempDir
    Path folder;

    private static Editor open(String checkout) {
        return Editor.open(checkout.equals("sample") ? Corpus.project() : Corpus.path("checkouts/" + checkout), null);
    }

    private static Editor set(Editor editor, Row row, String... assignments) {
        Editor next = editor;
        for (String assignment : assignments) {
            String[] parts = assignment.split("=", 2);
            next = Entries.set(next, row.entry().key(), row.id().path().resolve(YamlPath.parse(parts[0])), parts[1]);
        }
        return next;
    }

    private static List<String> problems(Editor editor) {
        return Checker.check(editor.workspace()).findings().stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .map(finding -> finding.rule().id() + " " + finding.row())
                .toList();
    }

    /** What each other row runs. */
    private static Map<RowId, List<Object>> others(Editor editor, Row row) {
        return editor.workspace().rows().stream()
                .filter(other -> !other.id().equals(row.id()))
                .collect(Collectors.toMap(
                        Row::id,
                        other -> VariantUse.running(editor.workspace(), other).stream()
                                .<Object>map(recipe -> recipe.root().plain())
                                .toList()));
    }

    /** {@code -Dsweepscope.stride=1} takes every row of the large checkout. */
    @ParameterizedTest
    @CsvSource({"sample, 1", "r1-september, 1", "r2-e2e, 1", "r3-e2e-newest, 1", "august, 200"})
    void aRealRowThatIsResizedAgreesWithItsRecipeAgain(String checkout, int stride) {
        Editor editor = open(checkout);
        List<String> known = problems(editor);
        List<Row> rows = editor.workspace().rows().stream()
                .filter(row -> row.entry().multinode()
                        ? editor.workspace().recipe(row).variants().size() == 1
                        : !editor.workspace().recipe(row).variants().isEmpty())
                .toList();
        SoftAssertions softly = new SoftAssertions();
        for (int i = 0; i < rows.size(); i += stride > 1 ? Integer.getInteger("sweepscope.stride", stride) : 1) {
            Row row = rows.get(i);
            Worker worker = row.workers().get(row.disaggregated() ? i % 2 : 0);
            String block = worker.block().isEmpty() ? "" : worker.block() + ".";
            // Some masters leave a worker's data-parallel ranks out of tp.
            int tp = Math.max(worker.size(Dimension.TP), worker.size(Dimension.EP));
            int newTp = row.entry().multinode() ? tp * 2 : tp / 2;
            Editor edited = set(editor, row, "conc-list=[3, 777]", block + "tp=" + newTp);
            edited = worker.size(Dimension.EP) == tp && tp > 1 ? set(edited, row, block + "ep=" + newTp) : edited;
            edited =
                    worker.size(Dimension.DCP) == tp && tp > 1 ? set(edited, row, block + "dcp-size=" + newTp) : edited;
            edited = row.entry().multinode() ? set(edited, row, block + "num-worker=" + (worker.count() + 1)) : edited;
            softly.assertThat(FollowUp.offered(edited))
                    .extracting(FollowUp::row)
                    .containsExactly(row.id());

            Editor followed = FollowUp.apply(edited, row.id());

            // How much host memory the engine takes is tuning, which is left to the user.
            softly.assertThat(problems(followed))
                    .filteredOn(problem -> !known.contains(problem) && !problem.startsWith("dram-budget"))
                    .as("%s\n%s", row, followed.draft().diff())
                    .isEmpty();
            softly.assertThat(FollowUp.offered(followed)).as("%s", row).isEmpty();
            softly.assertThat(others(followed, row).equals(others(editor, row)))
                    .as("%s leaves the others alone", row)
                    .isTrue();
        }
        softly.assertAll();
    }

    @ParameterizedTest
    @ValueSource(strings = {"vllm", "sglang", "trtllm"})
    void everySizeReachesTheEngine(String engine) {
        Editor editor = Editor.open(Fixture.legacy(engine).write(folder), null);
        Row row = editor.workspace().rows().get(0);

        Editor edited = set(editor, row, "decode.tp=16", "decode.ep=16", "decode.dp-attn=true", "prefill.pp=2");
        assertThat(problems(edited)).isNotEmpty();
        Editor followed = FollowUp.apply(edited, row.id());
        assertThat(problems(followed)).isEmpty();

        Editor back = set(followed, row, "decode.tp=8", "decode.ep=1", "decode.dp-attn=false", "prefill.pp=1");
        assertThat(problems(FollowUp.apply(back, row.id(), List.of(followed.draft()))))
                .isEmpty();
    }

    @Test
    void aCloneGetsABlockOfItsOwnAndOldMistakesAreNotWrittenIntoTheRecipe() {
        Editor editor = open("r2-e2e");
        String key = "kimik3.1-fp4-gb300-dynamo-sglang-agentic-dflash-disagg";
        editor = Entries.cloneRow(
                editor, editor.workspace().requireEntry(key).rows().get(0).id());
        Row copy = editor.workspace().requireEntry(key).rows().get(3);

        String diff = FollowUp.apply(set(editor, copy, "prefill.num-worker=4", "conc-list=[400]"), copy.id())
                .draft()
                .diff();

        assertThat(diff)
                .contains(
                        "+override_4p1d_c400:\n",
                        "-4p1d-c400\n",
                        "+      nodes: 8\n+      workers: 4\n",
                        ".yaml:override_4p1d_c400\n")
                .doesNotContain("attn-dp-size", "\n-  ");
    }

    @Test
    void aNewSingleNodeConcurrencyGetsAZipItemOrABlockWithScaledLimits() {
        Editor editor = open("r2-e2e");
        Row zipped =
                editor.workspace().requireEntry("dsr1-fp8-h200-sglang").rows().get(0);
        Row blocks = editor.workspace()
                .requireEntry("kimik3.1-fp4-b300-sglang-agentic-dflash")
                .rows()
                .get(0);

        assertThat(FollowUp.apply(set(editor, zipped, "conc-end=128"), zipped.id())
                        .draft()
                        .diff())
                .contains("+      CONC: ['4', '8', '16', '32', '64', '128']\n");
        assertThat(FollowUp.apply(set(editor, blocks, "conc-list=[1, 12]"), blocks.id())
                        .draft()
                        .diff())
                .contains("+override_c12:\n", "+        max-running-requests: 24\n", "+      CONC: '12'\n");
    }

    @Test
    void aSingleNodeRowOfANewShapeGetsAZipBlockOfItsOwn() {
        String key = "dsr1-fp8-h200-trt";
        Editor editor = Entries.addRow(
                open("r3-e2e-newest"),
                key,
                new Workload.FixedLength(8192, 1024),
                "{gpus-per-worker: 4, tp: 4, ep: 4, conc-list: [4, 6], srt-recipe: 8k1k.yaml}");

        Editor followed = FollowUp.apply(
                editor, editor.workspace().requireEntry(key).rows().get(2).id());

        assertThat(followed.draft().diff())
                .contains("+zip_override_tp4_ep4:\n", "tensor_parallel_size: 4", "CONC: [\"4\", \"6\"]")
                .doesNotContain("\n-  ");
        assertThat(problems(followed)).isEqualTo(problems(open("r3-e2e-newest")));
    }

    @Test
    void aFileGetsANewNameWithANewShapeOnly() {
        String file = Fixture.RECIPES + "demo/ctx1_gen4.yaml";
        Editor editor = Editor.open(
                Fixture.legacy("trtllm")
                        .recipe("benchmark.concurrencies=8x16")
                        .fixedLength()
                        .move(Fixture.RECIPE, file)
                        .replace(Fixture.MASTER, "r.yaml", "ctx1_gen4.yaml")
                        .write(folder),
                null);
        Row row = editor.workspace().rows().get(0);

        Draft retuned =
                FollowUp.apply(set(editor, row, "conc-list=[8, 32]"), row.id()).draft();
        assertThat(retuned.files()).containsExactly(file, Fixture.MASTER);
        assertThat(retuned.diff()).contains("+  concurrencies: 8x32\n");
        assertThat(FollowUp.apply(set(editor, row, "decode.num-worker=3"), row.id())
                        .draft()
                        .files())
                .containsExactly(Fixture.RECIPES + "demo/ctx1_gen3.yaml", file, Fixture.MASTER);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        trtllm     | {tensor_parallel_size: 8, moe_tensor_parallel_size: 8} | decode.dcp-size=4 decode.ep=2
        atom       | {}                                                     | decode.tp=2 decode.pp=4
        tokenspeed | {attn-tp-size: 8}                                      | decode.dcp-size=8 decode.tp=16
        """)
    void theNewerSizesReachTheEngineAndGoAgain(String engine, String args, String sizes) {
        Editor editor = Editor.open(
                Fixture.current(engine).recipe("roles.decode.args=" + args).write(folder), null);
        Row row = editor.workspace().rows().get(0);

        Editor followed = FollowUp.apply(set(editor, row, sizes.split(" ")), row.id());
        assertThat(problems(followed)).isEmpty();

        Editor back = set(followed, row, "decode.tp=8", "decode.ep=1", "decode.pp=1", "decode.dcp-size=1");
        assertThat(problems(FollowUp.apply(back, row.id()))).isEmpty();
    }
}
