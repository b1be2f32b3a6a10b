package org.sweepscope.model.runner.slurm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.RowConcurrency;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.Proposal;
import org.sweepscope.model.runner.Submission;

/** Which jobs are sent, and with which settings. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The doubles are shell scripts.")
class SlurmLaunchTest {
    private Lab lab;
    private Path own;

    @BeforeEach
    void installDoubles(@TempDir Path folder) throws IOException {
        lab = new Lab(folder);
        for (String command : List.of("sbatch", "squeue", "scontrol")) {
            lab.install("slurm", command);
        }
        own = Files.createDirectories(folder.resolve("srt-slurm")).resolve("srtslurm.yaml");
        lab.profile("directory: " + own.getParent());
        lab.fixture.file("configs/runners.yaml", """
                labels: {"cluster:b200-lab": [b200-lab_00]}
                clusters:
                  b200-lab: {gpus-per-node: 8, slurm: {account: theirs, srt-slurm: {default-time-limit: "4:00:00"}}}
                """);
    }

    private String settingsOfFirstJob() throws IOException {
        return Files.readString(Path.of(lab.send(lab.propose()).tasks().get(0).location(), "settings"));
    }

    @Test
    void aJobRunsItsSetupScriptAndItsClient() {
        lab.addClient();
        Submission sent = lab.send(lab.propose());
        assertThat(lab.runner().log(sent, sent.tasks().get(1), 9, Progress.NONE))
                .contains("Prepared version 1.4\n", "Client at 16 with grace 30\n");
    }

    @Test
    void theUsersOwnSettingsWinAndStayAsTheyAre() throws IOException {
        String text = "default_time_limit: '2:00:00'\ncontainers: {'nvcr.io/demo/engine:1': /engine.sqsh}\n";
        Files.writeString(own, text);
        lab.profile("directory: " + own.getParent(), "cluster: b200-lab");
        assertThat(settingsOfFirstJob())
                .contains("2:00:00", "max_attempts: 720", "nvcr.io#demo/engine:1: /engine.sqsh", "nginx-sqsh")
                .doesNotContain("4:00:00", "theirs");
        assertThat(own).hasContent(text);
    }

    @Test
    void theAccountOfRunnersYamlIsUsedOnlyOnThatCluster() throws IOException {
        assertThat(settingsOfFirstJob()).contains("4:00:00").doesNotContain("theirs");
        lab.profile("directory: " + own.getParent(), "cluster: b200-lab");
        assertThat(settingsOfFirstJob()).contains("default_account: theirs");
    }

    @Test
    void brokenOrAbsentSettingsOfTheUsersSendNothing() throws IOException {
        Files.writeString(own, "default_account: [\n");
        assertThat(lab.send(lab.propose()).tasks())
                .allMatch(task ->
                        task.state() == JobState.REFUSED && task.detail().contains(own + ":"));
        lab.profile("setup: export SRTSLURM_CONFIG=" + lab.folder.resolve("gone.yaml"));
        assertThat(lab.send(lab.propose()).tasks())
                .allMatch(task ->
                        task.state() == JobState.REFUSED && task.detail().contains("gone.yaml"));
        assertThat(lab.calls()).isEmpty();
    }

    @Test
    void skippedJobsAreNotSent() {
        Order order = lab.order();
        Order fewer = order.without(
                Set.of(new RowConcurrency(order.jobs().get(0).row().id(), 8)));
        Proposal proposal = lab.runner().propose(fewer, Progress.NONE);
        assertThat(proposal.jobs()).flatMap(Job::concurrencies).containsExactly(16);
        assertThat(lab.send(proposal).tasks()).hasSize(1);
    }

    @Test
    void aJobThatLacksAVariableIsBlockedAndTheOthersGo() {
        lab.fixture
                .file("run.sh", "check_env_vars TRACE_SET 2>/dev/null || true\n")
                .replace(Fixture.MASTER, "      - conc-list: [8, 16]", """
                              - conc-list: [4]
                                prefill: {num-worker: 1, tp: 8, ep: 1, dp-attn: false, additional-settings: [CONFIG_FILE=recipes/demo/r.yaml, TRACE_SET=a]}
                                decode: {num-worker: 2, tp: 8, ep: 1, dp-attn: false}
                              - conc-list: [8, 16]\
                        """);
        Proposal proposal = lab.propose();
        assertThat(proposal.jobs()).flatMap(Job::concurrencies).containsExactly(4);
        assertThat(proposal.notes()).contains("Left out: 2 of 3 jobs.");
        assertThat(proposal.obstacles()).isEmpty();
        assertThat(lab.send(proposal).tasks()).hasSize(1);
    }

    @Test
    void aHostWithoutSrtctlBlocksEveryJob() throws IOException {
        lab.profile("srtctl: " + lab.bin.resolve("absent"));
        Proposal proposal = lab.propose();
        assertThat(proposal.jobs()).isEmpty();
        assertThat(proposal.requests()).isEmpty();
        assertThat(proposal.obstacles()).singleElement().asString().contains("No job can start");
        assertThat(proposal.preflight().items())
                .anyMatch(item -> item.status() == Preflight.Status.MISSING
                        && item.subject().equals("srtctl"));
    }

    @Test
    void aVariableThatTheSetupExportsReachesTheClient() throws IOException {
        lab.fixture.file("run.sh", "echo \"Traces of ${TRACE_SET:?}\"\n");
        lab.profile("setup: export TRACE_SET=june");
        Submission sent = lab.send(lab.propose());
        assertThat(lab.runner().log(sent, sent.tasks().get(0), 9, Progress.NONE))
                .contains("Traces of june");
        for (String setup :
                List.of("TRACE_SET=june", "export TRACE_SET=", "export TRACE_SET=june SBATCH_EXPORT=NONE")) {
            lab.profile("setup: " + setup);
            assertThat(lab.propose().jobs()).as(setup).isEmpty();
        }
    }
}
