package org.sweepscope.model.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.workspace.Workspace;

class FixerTest {
    @TempDir
    Path folder;

    private Fixer.Outcome fix(Fixture fixture) {
        return Fixer.fixAll(Editor.open(fixture.write(folder), null), Baseline.NONE, List.of());
    }

    /** A second row that is right about its own recipe. */
    private static Fixture withSecondRow(Fixture fixture, String decode) {
        return fixture.file(
                        Fixture.RECIPES + "demo/s.yaml",
                        Fixture.current("sglang").text(Fixture.RECIPE))
                .file(Fixture.MASTER, fixture.text(Fixture.MASTER) + """
                      - conc-list: [1]
                        prefill: { num-worker: 1, tp: 8, ep: 1, dp-attn: false, additional-settings: [CONFIG_FILE=recipes/demo/s.yaml] }
                        decode: %s
                """.formatted(decode));
    }

    @ParameterizedTest
    @CsvSource({"august, 35, 6", "r2-e2e, 3, 0"})
    void realCheckoutsLoseTheirCertainFindingsAndGainNone(String checkout, int fixed, int uncertainRouters)
            throws IOException {
        Editor editor = Editor.open(Corpus.copy("checkouts/" + checkout, folder), null);
        List<String> before = describe(Checker.check(editor.workspace()));
        Fixer.Outcome outcome = Fixer.fixAll(editor, Baseline.NONE, List.of());
        outcome.editor().save();

        Editor saved = Editor.open(folder, null);
        List<String> after = describe(Checker.check(saved.workspace()));
        assertThat(outcome.fixed()).hasSize(fixed);
        assertThat(before).containsAll(after);
        assertThat(after)
                .noneMatch(line -> line.startsWith("dcp-") || line.startsWith("dp-attn"))
                .filteredOn(line -> line.startsWith("router-version"))
                .hasSize(uncertainRouters);
        assertThat(Fixer.fixAll(saved, Baseline.NONE, List.of())
                        .editor()
                        .draft()
                        .isEmpty())
                .isTrue();
    }

    private static List<String> describe(Report report) {
        return report.findings().stream()
                .map(finding -> finding.rule().id() + " " + finding.row() + " " + finding.configKey())
                .toList();
    }

    @Test
    void aFixKeepsFlowStyleAndLineEnds() {
        Fixture fixture = Fixture.current("sglang")
                .decodeArgs("attn-dp-size=2", "dcp-size=4")
                .replace(Fixture.MASTER, "\n", " # c\r\n");
        assertThat(fix(fixture).editor().draft().changes())
                .singleElement()
                .satisfies(change -> assertThat(change.after().text())
                        .isEqualTo(change.before()
                                .text()
                                .replace(
                                        "tp: 8, ep: 1, dp-attn: false }",
                                        "tp: 8, dcp-size: 4, ep: 1, dp-attn: true }")));
    }

    @Test
    void aFixInsideASharedAnchorIsLeftToTheUser() {
        Fixer.Outcome outcome = fix(withSecondRow(
                Fixture.current("sglang")
                        .decodeArgs("attn-dp-size=2")
                        .replace(Fixture.MASTER, "decode: {", "decode: &d {"),
                "*d"));
        assertThat(outcome.editor().draft().isEmpty()).isTrue();
        assertThat(outcome.declined().values())
                .singleElement()
                .asString()
                .contains("search-space[1].decode.dp-attn, through an anchor");
    }

    @Test
    void anEntrysValueIsNotChangedForOneOfItsRows() {
        Fixer.Outcome outcome = fix(withSecondRow(
                Fixture.current("sglang").recipe("dynamo.source.wheel=1.3.0"),
                "{ num-worker: 2, tp: 8, ep: 1, dp-attn: false }"));
        assertThat(outcome.editor().draft().isEmpty()).isTrue();
        assertThat(outcome.declined().values())
                .singleElement()
                .asString()
                .contains("agentic-coding[0].search-space[1]");
    }

    @Test
    void aSharedRecipeIsNotChangedForOneOfItsRows() {
        Fixture fixture = Fixture.current("sglang").recipe("model.container=nvcr.io#demo/engine:1");
        String twin = fixture.text(Fixture.MASTER)
                .replace(Fixture.KEY, Fixture.KEY + "-twin")
                .replace("nvcr.io/", "nvcr.io#");
        Fixer.Outcome outcome = fix(fixture.file("configs/amd-master.yaml", twin));
        assertThat(outcome.editor().draft().isEmpty()).isTrue();
        assertThat(outcome.declined().values()).singleElement().asString().contains(Fixture.KEY + "-twin");
    }

    @Test
    void aFixThatWouldBringAFindingIsDeclinedAndTheOthersStay() {
        Fixer.Outcome outcome = fix(Fixture.current("trtllm")
                .entry("router.version=1.1.0")
                .recipe("roles.decode.args.pipeline_parallel_size=2"));
        assertThat(outcome.fixed()).map(finding -> finding.rule().id()).containsExactly("router-version");
        assertThat(outcome.declined().values()).singleElement().asString().contains("new finding");
    }

    @Test
    void aFixIsMadeThoughItChangesTheNumbersOfAFindingThatStays() {
        Fixer.Outcome outcome = fix(Fixture.current("vllm").row("prefill.tp=4").recipe("roles.decode.gpus=4"));
        assertThat(outcome.fixed()).map(finding -> finding.rule().id()).containsExactly("tp-mismatch");
        assertThat(describe(Checker.check(outcome.editor().workspace())))
                .anyMatch(line -> line.startsWith("agentic-gpu-count"));
    }

    @Test
    void aConflictIsMendedThoughThatRevealsAFindingAndOldFindingsAreLeft() {
        String entry = "- config-keys: [%s]\n  description: [%s]\n  pr-link: XXX\n";
        String history = entry.formatted("gone", "old");
        Fixture before = Fixture.current("trtllm").entry("router.version=1.1.0");
        Workspace base = before.file("perf-changelog.yaml", history + "\n" + entry.formatted("gone", "theirs"))
                .open(folder.resolve("base"));
        Path head = before.file(
                        "perf-changelog.yaml",
                        history + "\n<<<<<<< HEAD\n" + entry.formatted("unknown", "mine") + "=======\n"
                                + entry.formatted("gone", "theirs") + ">>>>>>> main\n")
                .write(folder.resolve("head"));
        Fixer.Outcome outcome = Fixer.fixAll(
                Editor.open(head, null),
                new Baseline(base, null),
                Checker.check(base).findings());
        assertThat(outcome.editor().draft().changes())
                .singleElement()
                .satisfies(change -> assertThat(change.after().text())
                        .isEqualTo(base.changelog().orElseThrow().source().text() + "\n"
                                + entry.formatted("unknown", "mine")));
    }
}
