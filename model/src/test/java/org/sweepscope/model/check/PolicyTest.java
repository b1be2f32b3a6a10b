package org.sweepscope.model.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.check.PolicyCases.EDIT;
import static org.sweepscope.model.check.PolicyCases.PROMPT;
import static org.sweepscope.model.check.PolicyCases.prepared;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.review.Base;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.workspace.Workspace;

class PolicyTest {
    private static final String RERUN = "- {config-keys: ['demo-*'], description: [Again], pr-link: XXX%s}\n";

    @TempDir
    Path folder;

    private int opened;

    private Workspace open(Fixture fixture) {
        return fixture.open(folder.resolve("w" + opened++));
    }

    /** The severity of the one patch finding, and whether it is new. */
    private String standing(Fixture before, Fixture after) {
        Workspace base = open(before);
        Report report = Checker.check(open(after), new Baseline(base, 7));
        Change change = new Change(new Base("main", "0123456", List.of(), Checker.check(base)), report);
        Finding finding = patches(report).get(0);
        assertThat(change.fixed()).noneMatch(fixed -> fixed.rule().policy());
        return finding.severity().noun() + (change.isNew(finding) ? ", new" : ", old");
    }

    private static List<Finding> patches(Report report) {
        return report.findings().stream()
                .filter(finding -> finding.rule().id().equals("engine-patch"))
                .toList();
    }

    @Test
    void aPolicyBindsWhatAChangeAltersOrReruns() {
        assertThat(List.of(
                        prepared(EDIT).row("conc-list=[8]"),
                        prepared(EDIT).decodeArgs("max-num-seqs=9"),
                        prepared(EDIT + "export A=1\n"),
                        prepared(EDIT).file("perf-changelog.yaml", RERUN.formatted(""))))
                .allSatisfy(after -> assertThat(standing(prepared(EDIT), after)).isEqualTo("error, new"));
    }

    @Test
    void elsewhereItIsANotice() {
        assertThat(List.of(
                        prepared(EDIT),
                        prepared(EDIT + "# Only a comment\n"),
                        prepared(EDIT)
                                .file("perf-changelog.yaml", RERUN.formatted(", scenario-type: [fixed-seq-len]"))))
                .allSatisfy(after -> assertThat(standing(prepared(EDIT), after)).isEqualTo("notice, old"));
        assertThat(patches(Checker.check(open(prepared(EDIT)))))
                .extracting(Finding::severity)
                .containsExactly(Severity.INFO);
    }

    @Test
    void aCheckoutWhoseSignoffLacksThePolicyGetsANotice() {
        Fixture base = Fixture.current("vllm");
        assertThat(standing(base, prepared(EDIT).file(PROMPT, "Check 1"))).isEqualTo("notice, new");
        assertThat(standing(base, prepared(EDIT).file(PROMPT, "See docs/waiver")))
                .isEqualTo("error, new");
    }

    @ParameterizedTest
    @CsvSource({"2020-01-02T12:00:00Z, INFO", "2020-01-03T11:59:59Z, INFO", "2020-01-03T12:00:00Z, WARNING", ", WARNING"
    })
    void aDeprecationAfterTheCommitIsANotice(Instant committed, Severity severity) {
        String active = "Agentic coding (until 2020-01-02)";
        Baseline baseline = new Baseline(open(PolicyCases.listed(active, "")), null, committed);

        assertThat(Checker.check(open(PolicyCases.listed(active, "").row("conc-list=[8]")), baseline)
                        .findings())
                .filteredOn(finding -> finding.rule().id().equals("deprecated-model"))
                .extracting(Finding::severity)
                .containsExactly(severity);
    }

    @Test
    void aRecheckWithAnotherNumberJudgesTheWaiverAgain() {
        Workspace base = open(Fixture.current("vllm"));
        Workspace head = open(prepared(EDIT).file("docs/waiver/7.md", "Why."));
        Report waived = Checker.check(head, new Baseline(base, 7));

        assertThat(patches(waived)).isEmpty();
        assertThat(waived.remarks("engine-patch"))
                .singleElement()
                .satisfies(remark -> assertThat(remark.text()).contains("under docs/waiver/7.md"));
        assertThat(patches(Checker.recheck(waived, head, new Baseline(base, 8))))
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).endsWith("add docs/waiver/8.md."));
    }

    @Test
    void aSetupScriptThatIsNotThereIsNoPass() {
        assertThat(Checker.check(open(prepared("").without(PolicyCases.SETUP))).remarks("engine-patch"))
                .extracting(Remark::text)
                .containsExactly("its setup script is not in the checkout");
    }
}
