package org.sweepscope.model.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.rules.Rules;

class RulesTest {
    private static final List<RuleCase> CASES = Stream.of(
                    SchemaCases.all(),
                    FileCases.all(),
                    PolicyCases.all(),
                    ProvenanceCases.all(),
                    TopologyCases.all(),
                    WorkloadCases.all(),
                    AcceptanceCases.all(),
                    SpeculationScriptCases.all(),
                    FragmentCases.all(),
                    ChangelogCases.all(),
                    ChangelogFileCases.all(),
                    ChangeCases.all(),
                    LauncherCases.all(),
                    RecipeCases.all(),
                    StaleTextCases.all(),
                    EngineCases.all())
            .flatMap(List::stream)
            .toList();

    static Stream<RuleCase> cases() {
        return CASES.stream();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void judges(RuleCase test, @TempDir Path folder) {
        List<String> messages = test.messages(folder);
        if (test.message() == null) {
            assertThat(messages).isEmpty();
        } else {
            assertThat(messages).singleElement().asString().contains(test.message());
        }
    }

    @Test
    void everyRuleHasACaseThatFiresAndOneThatMustNot() {
        Set<String> ids = Rules.all().stream().map(rule -> rule.info().id()).collect(Collectors.toSet());
        Map<Boolean, Set<String>> covered = cases().collect(Collectors.partitioningBy(
                test -> test.message() == null, Collectors.mapping(RuleCase::rule, Collectors.toSet())));
        assertThat(covered.get(true)).isEqualTo(ids);
        assertThat(covered.get(false)).isEqualTo(ids);
    }

    @ParameterizedTest
    @ValueSource(strings = {"vllm", "sglang", "trtllm"})
    void aConsistentWorkspaceIsCleanInBothSchemas(String engine, @TempDir Path folder) {
        for (Fixture fixture : List.of(Fixture.current(engine), Fixture.legacy(engine))) {
            assertThat(Checker.check(fixture.open(folder)).findings())
                    .filteredOn(finding -> finding.severity() != Severity.INFO)
                    .isEmpty();
        }
    }

    @Test
    void whatCannotBeJudgedIsCoverageAndNoPass(@TempDir Path folder) {
        Report report = Checker.check(Fixture.legacy("vllm")
                .replace(Fixture.MASTER, "recipes/demo/", "recipes/elsewhere/")
                .open(folder));
        assertThat(report.coverage()).anySatisfy((rule, coverage) -> {
            assertThat(rule.id()).isEqualTo("tp-mismatch");
            assertThat(coverage).isEqualTo(new Coverage(0, 0, Map.of("its recipe lives only in srt-slurm", 1)));
        });
    }

    @Test
    void aBrokenFileHidesNothingElse(@TempDir Path folder) {
        Report report = Checker.check(Fixture.current("vllm")
                .row("decode.tp=4")
                .file("configs/amd-master.yaml", "a: 1\n b: 2\n")
                .open(folder));
        assertThat(report.findings())
                .extracting(finding -> finding.rule().id() + " " + finding.place())
                .contains("yaml-syntax configs/amd-master.yaml:2:3", "tp-mismatch configs/nvidia-master.yaml:23:38");
    }

    @Test
    void anUnknownConnectorOrEngineIsNamedWithTheRulesThatItKeepsFromJudging(@TempDir Path folder) {
        Report connector = Checker.check(Fixture.current("vllm")
                .decodeArgs("kv-transfer-config={kv_connector: NovelConnector}")
                .open(folder));
        Report engine = Checker.check(Fixture.current("novel").open(folder));

        assertThat(connector.notChecked())
                .extracting(NotChecked::describeWithRows)
                .containsExactly(
                        "Not checked: kv-offload-mismatch and kv-p2p-mismatch, because Sweepscope does not know the connector NovelConnector. That concerns 1 row of "
                                + Fixture.KEY + ".");
        assertThat(engine.notChecked(engine.workspace().rows().get(0)))
                .singleElement()
                .satisfies(unknown -> {
                    assertThat(unknown.feature()).isEqualTo("the engine novel");
                    assertThat(unknown.rules()).contains("tp-mismatch", "spec-decoding-mismatch");
                });
        assertThat(Checker.check(Fixture.current("vllm").open(folder)).notChecked())
                .isEmpty();
    }

    @Test
    void aMissingVideoRecipeIsAnErrorUnlessTheModelsWholeFolderIsLeftOut(@TempDir Path folder) {
        Fixture partial = Fixture.current("vllm").withVideo().without(Fixture.VIDEO_RECIPE);
        Fixture misnamed = Fixture.current("vllm").withVideo().replace(Fixture.MASTER, "v.yaml", "w.yaml");

        assertThat(Stream.of(partial, misnamed)
                        .flatMap(fixture -> Checker.check(fixture.open(folder)).findings().stream()))
                .filteredOn(finding -> finding.rule().id().equals("recipe-missing"))
                .extracting(Finding::severity)
                .containsExactly(Severity.INFO, Severity.ERROR);
    }
}
