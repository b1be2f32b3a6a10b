package org.sweepscope.model.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;

class ChangeTest {
    @TempDir
    Path folder;

    private Report report;

    private Change change(Fixture before, Fixture after) {
        Base base = new Base("main", "0".repeat(40), List.of(), Checker.check(before.open(folder.resolve("base"))));
        report = Checker.check(after.open(folder.resolve("head")), new Baseline(base.workspace(), null));
        return new Change(base, report);
    }

    private static String row(int decodeTp, int prefillEp, String concurrencies) {
        return ("      - {conc-list: %s, decode: {num-worker: 2, tp: %d, ep: 1, dp-attn: false}, prefill: {num-worker: 1, tp: 8, ep: %d,"
                        + " dp-attn: false, additional-settings: [CONFIG_FILE=recipes/demo/r.yaml]}}\n")
                .formatted(concurrencies, decodeTp, prefillEp);
    }

    private static Fixture rows(String... rows) {
        return Fixture.current("vllm")
                .replace(Fixture.MASTER, "search-space:\n", "search-space:\n" + String.join("", rows));
    }

    private static Stream<Finding> wrongTp(List<Finding> findings) {
        return findings.stream().filter(finding -> finding.rule().id().equals("tp-mismatch"));
    }

    @Test
    void aFindingStaysOldWhenItsRowMovesOrGainsAConcurrency() {
        Change change = change(
                rows(row(4, 1, "[1]"), row(2, 1, "[2]")),
                rows(row(4, 2, "[3]"), row(2, 1, "[2]"), row(4, 1, "[1, 5]")));

        assertThat(wrongTp(report.findings()).map(change::isNew)).containsExactly(true, false, false);
        assertThat(change.fixed()).isEmpty();
    }

    @Test
    void aMendedFindingIsFixed() {
        assertThat(wrongTp(
                        change(rows(row(4, 1, "[1]")), rows(row(8, 1, "[1]"))).fixed()))
                .hasSize(1);
    }

    @Test
    void anotherWrongValueIsNewAndFixesNothing() {
        Change change = change(rows(row(4, 1, "[1]")), rows(row(2, 1, "[1]")));

        assertThat(wrongTp(report.findings()).map(change::isNew)).containsExactly(true);
        assertThat(wrongTp(change.fixed())).isEmpty();
    }

    @Test
    void breakingAFileFixesAndRemovesNothing() {
        Change change = change(rows(row(4, 1, "[1]")), rows("<<<<<<< HEAD\n"));

        assertThat(change.fixed()).isEmpty();
        assertThat(change.entries()).isEmpty();
    }

    @Test
    void listsJobsAndDroppedConcurrencies() {
        EntryChange entry = change(rows(), rows().row("conc-list=[8, 32]").entry("router.version=1.3.0"))
                .entries()
                .get(0);

        assertThat(entry.jobs())
                .extracting(EntryChange.Job::kind, EntryChange.Job::concurrencies, EntryChange.Job::differences)
                .containsExactly(
                        tuple(EntryChange.Kind.CHANGED, List.of(8), List.of("router.version: 1.2.0 → 1.3.0")),
                        tuple(EntryChange.Kind.ADDED, List.of(32), List.of()),
                        tuple(EntryChange.Kind.REMOVED, List.of(16), List.of()));
        assertThat(entry.drops())
                .singleElement()
                .extracting(EntryChange.Drop::notice)
                .asString()
                .startsWith("Drops concurrency 16 from the published agentic curve");
    }

    @Test
    void aConcurrencyThatMovesToAnotherRowIsNotDropped() {
        EntryChange entry = change(rows(), rows(row(8, 1, "[16]")).replace(Fixture.MASTER, "[8, 16]", "[8]"))
                .entries()
                .get(0);

        assertThat(entry.drops()).isEmpty();
        assertThat(entry.jobs()).isEmpty();
    }

    @Test
    void aRowThatRunsAnotherDeploymentDropsItsOldPoints() {
        EntryChange entry = change(
                        rows(row(4, 1, "[1, 2]")), rows(row(2, 1, "[1, 2]").replace("r.yaml", "other.yaml")))
                .entries()
                .get(0);

        assertThat(entry.jobs()).extracting(EntryChange.Job::kind).containsOnly(EntryChange.Kind.CHANGED);
        assertThat(entry.drops()).extracting(EntryChange.Drop::concurrencies).containsExactly(List.of(1, 2));
    }

    @Test
    void aCorrectedLabelDropsNothing() {
        assertThat(change(rows(row(4, 1, "[1]")), rows(row(8, 1, "[1]")))
                        .entries()
                        .get(0)
                        .drops())
                .isEmpty();
    }

    private static Fixture shared() {
        return rows().replace(Fixture.MASTER, Fixture.KEY + ":", Fixture.KEY + ": &first")
                .replace(Fixture.MASTER, "dp-attn: false }\n", "dp-attn: false }\ntwin: *first\n");
    }

    @Test
    void aSharedRecipeReachesEveryEntryAndIsComparedAsItResolves() {
        Change change = change(
                shared(),
                shared().decodeArgs("max-num-seqs=4").replace(Fixture.RECIPE, "name: demo", "name: 'demo' # Why"));

        assertThat(change.reaches()).containsExactly(new Change.Reach(Fixture.RECIPE, List.of(Fixture.KEY, "twin")));
        assertThat(change.recipeDiffs()).hasSize(1);
        assertThat(change.recipeDiffs().get(0).diff().lines().skip(2).filter(line -> line.matches("[+-].*")))
                .containsExactly("+roles.decode.args.max-num-seqs: 4");
    }

    @Test
    void aSharedBlockReachesTheEntriesUnderIt() {
        String block = "configs/srt-recipes/agentic.yaml";
        Supplier<Fixture> fragments = () -> rows().entry("srt-recipe-dir=demo").row("srt-recipe=r.yaml");

        Change change = change(
                fragments.get().file(block, "benchmark: {command: a}\n"),
                fragments.get().file(block, "benchmark: {command: b}\n"));

        assertThat(change.reaches()).containsExactly(new Change.Reach(block, List.of(Fixture.KEY)));
        assertThat(change.entries().get(0).summary()).isEqualTo("2 jobs changed");
    }

    private static Fixture singleNode(String concurrencies) {
        return rows().entry(
                        "multinode=false",
                        "disagg=false",
                        "-kv-p2p-transfer",
                        "framework=vllm",
                        "srt-recipe-dir=demo",
                        "scenarios.agentic-coding=[{search-space: [{tp: 8, kv-offloading: none, srt-recipe: r.yaml, conc-list: "
                                + concurrencies + "}]}]")
                .file("benchmarks/single_node/srt-slurm-recipes/demo/r.yaml", """
                        base:
                          schema: 2
                          engine: vllm
                          roles: {agg: {nodes: 1, workers: 1, gpus: 8, args: {tensor-parallel-size: 8}}}
                          benchmark: {type: custom, command: srt_agentic.sh}
                        zip_override_conc: {benchmark: {env: {CONC: %s}}}
                        """.formatted(concurrencies));
    }

    @Test
    void aNewVariantOfABundleChangesNoOtherJob() {
        EntryChange entry = change(singleNode("[4, 16]"), singleNode("[4, 8, 16]"))
                .entries()
                .get(0);

        assertThat(entry.summary()).isEqualTo("1 job added");
    }
}
