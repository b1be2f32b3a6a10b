package org.sweepscope.model.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.check.change.Changelog;

/** Changes that rewrite many files and mean to run the same. */
class ReorganisingChangeTest {
    private static final String MASTER = "configs/amd-master.yaml";
    private static final String CHANGELOG = "perf-changelog.yaml";
    private static final String VALIDATOR = "utils/matrix_logic/validation.py";
    private static final String LAUNCHER = "runners/launch_b200-lab.sh";
    private static final String SCRIPT = "benchmarks/single_node/one_fp8_b200.sh";

    @TempDir
    Path folder;

    private int changes;

    private static Fixture files() {
        return Fixture.legacy("vllm")
                .file(MASTER, """
                        one:
                          {image: i, model: org/One, model-prefix: one, runner: "cluster:b200-lab", precision: fp8, framework: vllm, multinode: false,
                           scenarios: {agentic-coding: [{dram-utilization: 0.5, search-space: [
                             {tp: 8, spec-decoding: mtp, kv-offloading: dram, kv-offload-backend: {name: native}, conc-list: [1, 2]}]}]}}
                        """)
                .file(CHANGELOG, "- config-keys: [one]\n  description: [Add it]\n  pr-link: XXX\n")
                .file(VALIDATOR, "BACKENDS = ['native']\n")
                .file(LAUNCHER, "bash benchmarks/single_node/${MODEL_PREFIX}_fp8_b200.sh\n")
                .file(SCRIPT, "vllm serve\n");
    }

    private List<Severity> fresh(String rule, Fixture after) {
        Path own = folder.resolve("change" + changes++);
        Base base = new Base("main", "0".repeat(40), List.of(), Checker.check(files().open(own.resolve("base"))));
        Report report = Checker.check(after.open(own.resolve("head")), new Baseline(base.workspace(), 9));
        return report.findings().stream()
                .filter(finding -> finding.rule().id().equals(rule))
                .filter(new Change(base, report)::isNew)
                .map(Finding::severity)
                .toList();
    }

    private static Fixture renamedBackend() {
        return files().replace(MASTER, "name: native", "name: vllm-native");
    }

    private static Fixture newSchema() {
        return renamedBackend().replace(VALIDATOR, "'native'", "'vllm-native'");
    }

    @Test
    void anEntryThatOnlyFollowsANewSchemaIsANotice() {
        String rule = "changelog-missing-entry";

        assertThat(fresh(rule, newSchema())).containsExactly(Severity.INFO);
        assertThat(fresh(rule, renamedBackend())).containsExactly(Severity.WARNING);
        assertThat(fresh(rule, newSchema().replace(MASTER, "tp: 8", "tp: 4"))).containsExactly(Severity.WARNING);
        assertThat(fresh(rule, newSchema().replace(MASTER, "image: i", "image: j")))
                .containsExactly(Severity.WARNING);
    }

    /** Beside the fixture's entry, which states its transfer. */
    private static Fixture withoutTransfer(int entries) {
        String old = files().entry("-kv-p2p-transfer", "-router").text(Fixture.MASTER);
        return files().file(
                        Fixture.MASTER,
                        IntStream.range(0, entries)
                                .mapToObj(copy -> old.replace(Fixture.KEY, Fixture.KEY + "-" + copy))
                                .collect(Collectors.joining("", files().text(Fixture.MASTER), "")));
    }

    @Test
    void oneEntryFromANewerBranchDoesNotHoldAllOthersToItsFields() {
        assertThat(fresh("kv-p2p-missing", withoutTransfer(8))).isEmpty();
        assertThat(fresh("kv-p2p-missing", withoutTransfer(2))).hasSize(2);
    }

    private static Fixture linking(int... pulls) {
        String old = files().text(CHANGELOG);
        return files().file(
                        CHANGELOG,
                        IntStream.of(pulls)
                                .mapToObj(pull -> "\n" + old.replace("XXX", Changelog.PULL + pull))
                                .collect(Collectors.joining("", old, "")));
    }

    @Test
    void theEntriesOfManyOtherPullRequestsAreOneFinding() {
        assertThat(fresh("changelog-pr-link", linking(1, 2, 3, 91, 9))).containsExactly(Severity.ERROR);
        assertThat(fresh("changelog-pr-link", linking(1, 2, 3, 3, 9))).hasSize(4);
    }

    private static Fixture launcherLooksElsewhere() {
        return files().replace(LAUNCHER, "single_node/", "single_node/agentic/");
    }

    @Test
    void aScriptsOldFaultStaysOldWhenItMoves() {
        Fixture moved = launcherLooksElsewhere().move(SCRIPT, SCRIPT.replace("single_node/", "single_node/agentic/"));

        assertThat(fresh("script-missing", moved)).isEmpty();
        assertThat(fresh("script-missing", launcherLooksElsewhere())).containsExactly(Severity.ERROR);
    }
}
