package org.sweepscope.model.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.change.ScriptEdit;
import org.sweepscope.model.review.ChangeVerdict.Status;

class ChangeVerdictTest {
    private static final String AMD = "configs/amd-master.yaml";
    private static final String FOLDER = "benchmarks/single_node/agentic/";
    private static final String SCRIPT = FOLDER + "one_fp8_mi355x.sh";
    private static final String LIBRARY = "benchmarks/lib.sh";
    private static final String MODELS = "benchmarks/multi_node/amd_utils/models.yaml";
    private static final String CHANGELOG = "perf-changelog.yaml";

    @TempDir
    Path folder;

    private Report report;

    private Change change(UnaryOperator<Fixture> edit) {
        return change(scripts(), edit.apply(scripts()));
    }

    private Change change(Fixture before, Fixture after) {
        Base base = new Base("main", "0".repeat(40), List.of(), Checker.check(before.open(folder.resolve("base"))));
        report = Checker.check(after.open(folder.resolve("head")), new Baseline(base.workspace(), null));
        return new Change(base, report);
    }

    /** Two entries share one model's script, a third has its own, and a fourth takes its arguments from models.yaml. */
    private static Fixture scripts() {
        String common = "source \"$(dirname \"$0\")/../../lib.sh\"\n";
        return Fixture.legacy("vllm")
                .file(AMD, single("one-a", "one") + single("one-b", "one") + single("two", "two") + """
                        split:
                          {image: i, model: org/Three, model-prefix: three, runner: mi355x, precision: fp8, framework: sglang-disagg,
                           multinode: true, disagg: true, scenarios: {fixed-seq-len: [{isl: 8192, osl: 1024, search-space: [{conc-list: [4],
                           prefill: {num-worker: 1, tp: 8, ep: 1, dp-attn: false}, decode: {num-worker: 1, tp: 8, ep: 1, dp-attn: false}}]}]}}
                        """)
                .file(CHANGELOG, changelog("two"))
                .file("runners/launch_mi355x-a.sh", """
                        if [[ "$IS_MULTINODE" == "true" ]]; then
                          bash "benchmarks/multi_node/${EXP_NAME%%_*}_${PRECISION}_mi355x_${FRAMEWORK}.sh"
                        else
                          bash "benchmarks/single_node/agentic/${EXP_NAME%%_*}_${PRECISION}_mi355x.sh"
                        fi
                        """)
                .file(SCRIPT, common + "source ./tuning.sh\nvllm serve --max-num-seqs 8 # the batch\n")
                .file(FOLDER + "tuning.sh", "export DEPTH=1\n")
                .file(FOLDER + "two_fp8_mi355x.sh", common + "# Unlike tuning.sh and amd_utils\nvllm serve\n")
                .file(LIBRARY, "wait_for() {\n  sleep 1\n}\nreport() {\n  cat log\n}\n")
                .file("benchmarks/multi_node/three_fp8_mi355x_sglang-disagg.sh", "cd amd_utils\nbash ./submit.sh\n")
                .file("benchmarks/multi_node/amd_utils/submit.sh", "cat models.yaml\n")
                .file(MODELS, "Three:\n  flags: bare\nThree-DI:\n  flags: fixed\nThree-AgentX:\n  flags: agentic\n");
    }

    private static String single(String key, String model) {
        return """
                %s:
                  {image: i, model: org/Three, model-prefix: %2$s, runner: mi355x, precision: fp8, framework: vllm, multinode: false,
                   scenarios: {agentic-coding: [{search-space: [{tp: 8, kv-offloading: none, conc-list: [1, 2]}]}]}}
                """.formatted(key, model);
    }

    private static String changelog(String key) {
        return "- config-keys: [" + key + "]\n  description: [Tune]\n  pr-link: XXX\n";
    }

    private Map<String, Severity> unswept() {
        return report.findings().stream()
                .filter(finding -> finding.rule().id().equals("changelog-missing-entry"))
                .collect(Collectors.toMap(Finding::configKey, Finding::severity));
    }

    @Test
    void aScriptsJobsAreChangedAndNotCompared() {
        Change change = change(files -> files.replace(SCRIPT, "seqs 8", "seqs 16"));

        assertThat(change.entries()).extracting(EntryChange::key).containsExactly("one-a", "one-b");
        assertThat(change.scriptEdits()).singleElement().satisfies(edit -> {
            assertThat(edit.diff()).contains("+vllm serve --max-num-seqs 16");
            assertThat(edit.place().line()).isEqualTo(3);
        });
        assertThat(change.verdict().headline())
                .endsWith("4 jobs are added or changed; none was compared with what runs.");
        assertThat(change.verdict().details())
                .singleElement()
                .asString()
                .contains("4 jobs of one-a and one-b", "read as text");
        assertThat(unswept()).isEqualTo(Map.of("one-a", Severity.WARNING, "one-b", Severity.WARNING));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            if [ "${RUN_EVAL}" = "true" ]; then run_eval; fi; set +x                   | INFO
            export EVAL_FRAMEWORK=lm-eval                                              | INFO
            if [[ "${EVAL_ONLY:-false}" != "true" ]]; then export A=1; fi              | WARNING
            if [ "$RUN_EVAL" = true ]; then run_eval; else export A=1; fi              | WARNING
            if [ "$RUN_EVAL" = true ] && warm_up; then run_eval; fi                    | INFO
            start_monitor --interval 1; export SERVER_LOG_LEVEL=debug                  | INFO
            export SEED=$(date +%s)                                                    | INFO
            if [ "$CONC" -gt 64 ]; then export A=1; fi                                 | INFO
            if [ "$CONC" -gt 1 ]; then export A=1; fi                                  | WARNING
            export IS_AGENTIC=$IS_AGENTIC                                              | INFO
            export IS_MULTINODE="${IS_MULTINODE:-false}"                               | INFO
            vllm serve --enable-metrics                                                | INFO
            vllm serve --served-model-name short --port 80                             | INFO
            pip install kernels==2.1                                                   | WARNING
            run_benchmark_serving --num-prompts 5                                      | WARNING
            """)
    void aScriptsChangeIsAWarningOnlyIfAJobGetsAnotherSetting(String added, Severity severity) {
        change(files -> files.replace(SCRIPT, "vllm serve", added + "\nvllm serve"));

        assertThat(unswept()).isEqualTo(Map.of("one-a", severity, "one-b", severity));
    }

    @Test
    void aValueThatMovesIntoAVariableIsANoticeUnlessItChanges() {
        change(files -> files.replace(SCRIPT, "vllm serve --max-num-seqs 8", "N=8\nvllm serve --max-num-seqs $N"));
        assertThat(unswept()).containsEntry("one-a", Severity.INFO);
        assertThat(report.findings()).anyMatch(finding -> finding.message().contains("only if results can change"));

        change(files -> files.replace(SCRIPT, "vllm serve --max-num-seqs 8", "N=9\nvllm serve --max-num-seqs $N"));
        assertThat(unswept()).containsEntry("one-a", Severity.WARNING);
        assertThat(report.findings()).anyMatch(finding -> finding.message().endsWith("differ in --max-num-seqs."));
    }

    @Test
    void aSettingThatMovesToAnotherFileIsANotice() {
        change(files -> files.file(FOLDER + "tuning.sh", "true\n").replace(SCRIPT, "vllm serve", "DEPTH=1 vllm serve"));

        assertThat(unswept()).containsEntry("one-a", Severity.INFO);
    }

    @Test
    void aSettingThatMayComeFromACloneIsANotice() {
        change(
                scripts().replace(SCRIPT, "vllm serve", "git clone https://example.org/tuning.git\nvllm serve"),
                scripts().file(FOLDER + "tuning.sh", "export DEPTH=1 WIDTH=2\n"));

        assertThat(unswept()).containsEntry("one-a", Severity.INFO);
    }

    @Test
    void aModelsBlockThatSetsAnotherValueIsAWarning() {
        change(files -> files.replace(MODELS, "flags: fixed", "flags: --page-size 2"));

        assertThat(unswept()).isEqualTo(Map.of("split", Severity.WARNING));

        change(files -> files.replace(MODELS, "flags: fixed", "flags: fixed\n  mtp_flags: --drafts 2"));
        assertThat(unswept()).isEqualTo(Map.of("split", Severity.INFO));
    }

    @Test
    void anEntryThatOnlySharesTheBlockOfANewOneGetsANotice() {
        String master = scripts().text(AMD);
        String twin = master.substring(master.indexOf("split:")).replace("split:", "twin:");
        change(files -> files.replace(MODELS, "fixed", "--page-size 2").file(AMD, master + twin));

        assertThat(unswept()).isEqualTo(Map.of("split", Severity.INFO, "twin", Severity.WARNING));
    }

    @Test
    void aSettingThatALibraryTakesOverIsANotice() {
        change(scripts().replace(LIBRARY, "sleep 1", "sleep $DEPTH"), scripts().file(FOLDER + "tuning.sh", "true\n"));

        assertThat(unswept()).containsEntry("one-a", Severity.INFO);
    }

    @ParameterizedTest
    @CsvSource({"one_fp8_mi355x.sh, 8, INFO", "misnamed.sh, 8, INFO", "one_fp8_mi355x.sh, 4, WARNING"})
    void aMovedScriptIsComparedWithWhatItWas(String name, int batch, Severity severity) {
        change(scripts().replace(SCRIPT, "seqs 8", "seqs " + batch).move(SCRIPT, "benchmarks/" + name), scripts());

        assertThat(unswept()).isEqualTo(Map.of("one-a", severity, "one-b", severity));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            $NEW_PIN          | {OLD_PIN: 1} | {NEW_PIN: 1}           | INFO
            $NEW_PIN          | {OLD_PIN: 1} | {NEW_PIN: 1, DEPTH: 2} | WARNING
            $NEW_PIN          | {DEPTH: 2}   | {NEW_PIN: 1, DEPTH: 2} | WARNING
            $OLD_PIN $NEW_PIN | {OLD_PIN: 1} | {NEW_PIN: 1}           | WARNING
            """)
    void aRecipeThatOnlyFollowsALibraryIsANotice(String read, String before, String after, Severity severity) {
        change(
                scripts().replace(LIBRARY, "sleep 1", "replay $OLD_PIN").recipe("benchmark.env=" + before),
                scripts().replace(LIBRARY, "sleep 1", "replay " + read).recipe("benchmark.env=" + after));

        assertThat(unswept()).isEqualTo(Map.of(Fixture.KEY, severity));
    }

    @Test
    void anotherRouterLabelIsANotice() {
        change(files -> files.replace(AMD, "disagg: true,", "disagg: true, router: {name: r, version: '2'},"));

        assertThat(unswept()).isEqualTo(Map.of("split", Severity.INFO));
    }

    @ParameterizedTest
    @CsvSource({"true, INFO", "echo $DECODE_EP, WARNING"})
    void aWorkersSizeIsALabelUnlessItsScriptReadsIt(String command, Severity severity) {
        String script = "benchmarks/multi_node/three_fp8_mi355x_sglang-disagg.sh";
        change(
                scripts().file(script, command + "\n"),
                scripts().file(script, command + "\n").replace(AMD, "tp: 8, ep: 1", "tp: 8, ep: 8"));

        assertThat(unswept()).isEqualTo(Map.of("split", severity));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "row | decode.ep=4 | INFO",
                "row | kv-offloading=dram | INFO",
                "entry | precision=fp4 | INFO",
                "entry | model=org/Other | WARNING",
                "recipe | telemetry={enabled: true} | INFO",
                "arguments | tool-call-parser=demo | INFO",
                "arguments | host_cache_size=8 | WARNING",
                "arguments | max-num-seqs=4 | WARNING"
            })
    void labelsAndBookkeepingBesideARecipeAreANotice(String part, String assignment, Severity severity) {
        Fixture after = Fixture.current("vllm").file(CHANGELOG, changelog("two"));
        change(
                Fixture.current("vllm").file(CHANGELOG, changelog("two")),
                switch (part) {
                    case "row" -> after.row(assignment);
                    case "entry" -> after.entry(assignment);
                    case "recipe" -> after.recipe(assignment);
                    default -> after.decodeArgs(assignment);
                });

        assertThat(unswept()).isEqualTo(Map.of(Fixture.KEY, severity));
    }

    @ParameterizedTest
    @CsvSource({"i, mi355x-new, INFO", "i, mi325x, WARNING", "j, mi355x-new, WARNING"})
    void anotherLabelForTheSameGpuIsANotice(String image, String runner, Severity severity) {
        String entry = single("two", "two");
        change(files ->
                files.replace(AMD, entry, entry.replace("mi355x", runner).replace("image: i", "image: " + image)));

        assertThat(unswept()).isEqualTo(Map.of("two", severity));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"image: i, router: {name: r, version: v2} | INFO", "image: j | WARNING"})
    void anotherLabelBindsNoPolicy(String fields, Severity severity) {
        String server = "vllm serve --hf-overrides '{\"layers\": 2}'\n";
        change(scripts().file(SCRIPT, server), scripts().file(SCRIPT, server).replace(AMD, "image: i", fields));

        assertThat(report.findings())
                .filteredOn(finding -> finding.rule().id().equals("model-overrides"))
                .extracting(Finding::severity)
                .containsOnly(severity);
    }

    @ParameterizedTest
    @CsvSource({"export EVAL_SUITE=short, INFO", "export A=1, WARNING"})
    void anEditForEvalsBindsNoPolicy(String added, Severity severity) {
        String server = "vllm serve --hf-overrides '{\"layers\": 2}'\n";
        change(scripts().file(SCRIPT, server), scripts().file(SCRIPT, added + "\n" + server));

        assertThat(report.findings())
                .filteredOn(finding -> finding.rule().id().equals("model-overrides"))
                .extracting(Finding::severity)
                .containsOnly(severity);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"[2] | INFO", "[1, 2], ep: 1 | INFO", "[1, 4] | WARNING", "[1, 2], ep: 8 | WARNING"})
    void aRowWithoutANewJobIsANotice(String rest, Severity severity) {
        String entry = single("two", "two");
        change(files -> files.replace(AMD, entry, entry.replace("[1, 2]", rest)));

        assertThat(unswept()).isEqualTo(Map.of("two", severity));
    }

    @Test
    void aRenameIsANoticeAndACopyIsNot() {
        change(files -> files.replace(AMD, "one-b:", "one-c:"));
        assertThat(unswept()).isEqualTo(Map.of("one-c", Severity.INFO));

        change(files -> files.file(AMD, files.text(AMD) + single("one-c", "one")));
        assertThat(unswept()).isEqualTo(Map.of("one-c", Severity.WARNING));
    }

    @Test
    void anEntryThatOnlySharesTheScriptOfANewOneGetsANotice() {
        change(files -> files.replace(SCRIPT, "seqs 8", "seqs 16").file(AMD, files.text(AMD) + single("one-c", "one")));

        assertThat(unswept())
                .isEqualTo(Map.of("one-a", Severity.INFO, "one-b", Severity.INFO, "one-c", Severity.WARNING));
    }

    @Test
    void anEntryThatOnlySharesTheScriptOfANamedOneGetsANotice() {
        change(files -> files.replace(SCRIPT, "seqs 8", "seqs 16")
                .file(CHANGELOG, changelog("two") + "\n" + changelog("one-a")));

        assertThat(unswept()).isEqualTo(Map.of("one-b", Severity.INFO));
    }

    @Test
    void commentsAndLayoutAreNoChange() {
        Change change = change(
                files -> files.replace(SCRIPT, "--max-num-seqs 8 # the batch", "\\\n  --max-num-seqs 8\n\n# Done")
                        .replace(MODELS, "flags: fixed", "flags: 'fixed' # as tuned"));

        assertThat(change.entries()).isEmpty();
        assertThat(change.verdict().status()).isEqualTo(Status.CLEAN);
    }

    @Test
    void aSourcedFileChangesOnlyThoseThatSourceIt() {
        assertThat(change(files -> files.replace(FOLDER + "tuning.sh", "=1", "=2"))
                        .reaches())
                .containsExactly(new Change.Reach(FOLDER + "tuning.sh", List.of("one-a", "one-b")));
    }

    @Test
    void aLibraryChangesNoEntryButKeepsTheTickAway() {
        Change change = change(files -> files.replace(LIBRARY, "sleep 1", "sleep 2"));

        assertThat(change.entries()).isEmpty();
        assertThat(unswept()).isEmpty();
        assertThat(change.verdict().status()).isEqualTo(Status.INCOMPLETE);
        assertThat(change.verdict().details())
                .singleElement()
                .asString()
                .contains("lib.sh changed, in wait_for.", "3 entries");
    }

    @Test
    void onlyTheBlockThatARowTakesIsItsOwn() {
        assertThat(change(files -> files.replace(MODELS, "fixed", "faster")).scriptEdits())
                .extracting(ScriptEdit::title)
                .containsExactly(MODELS + ":Three-DI");
        assertThat(change(files -> files.replace(MODELS, "agentic", "faster")).entries())
                .isEmpty();
    }

    @Test
    void aSetupScriptChangesAJobThatIsStillCompared() {
        String setup = Fixture.RECIPES + "configs/setup.sh";
        Fixture before = Fixture.current("vllm").recipe("setup_script=setup.sh").file(setup, "export A=1\n");
        Fixture after = Fixture.current("vllm").recipe("setup_script=setup.sh").file(setup, "export A=2\n");

        Change change = change(before, after);

        assertThat(change.scriptEdits()).extracting(ScriptEdit::title).containsExactly(setup);
        assertThat(change.verdict().compared())
                .isPositive()
                .isEqualTo(change.verdict().jobs());
    }

    @Test
    void aMasterThatDoesNotParseIsNoCleanChange() {
        assertThat(change(files -> files.file(AMD, "a: [")).verdict().details())
                .anyMatch(sentence -> sentence.startsWith(AMD + " does not parse"));
    }

    @Test
    void coverageCountsScriptRowsAsNotJudged() {
        change(files -> files);

        assertThat(report.coverage().entrySet())
                .filteredOn(rule -> rule.getKey().id().matches("tp-mismatch|single-node-variant"))
                .extracting(rule -> rule.getValue().reasons().get("a shell script launches it"))
                .containsExactlyInAnyOrder(1, 3);
    }
}
