package org.sweepscope.model.runner.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.runner.JobState.CANCELLED;
import static org.sweepscope.model.runner.JobState.FAILED;
import static org.sweepscope.model.runner.JobState.QUEUED;
import static org.sweepscope.model.runner.JobState.REFUSED;
import static org.sweepscope.model.runner.JobState.RUNNING;
import static org.sweepscope.model.runner.JobState.SUCCEEDED;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Submission;

/** Real Slurm jobs, submitted by a double for {@code srtctl}. */
@EnabledIfEnvironmentVariable(
        named = "SWEEPSCOPE_SLURM_TEST",
        matches = "1",
        disabledReason = "Skipped: set SWEEPSCOPE_SLURM_TEST=1 to start a one-node Slurm and an sshd, as .ci/run does.")
@SuppressWarnings("NullAway.Init")
class SlurmClusterTest {
    private static OneNodeCluster cluster;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        cluster = new OneNodeCluster(folder);
        cluster.start();
    }

    @AfterAll
    static void stop() throws Exception {
        cluster.stop();
    }

    @Test
    void submitsFollowsCancelsAndCollectsThroughSsh(@TempDir Path folder) throws Exception {
        Lab lab = new Lab(folder);
        lab.profile(
                "host: login",
                "ssh: [ssh, -F, " + cluster.sshConfig() + "]",
                "setup: export SLURM_CONF=" + cluster.slurmConfig(),
                "srtctl: " + lab.bin.resolve("srtctl"),
                "workspace: " + lab.checkout());
        lab.fixture.row("conc-list=[1, 2, 4, 8, 16]");
        lab.script("job-2", "exit 3");
        lab.script("job-3", "rm result.json; sleep 300");
        lab.script("before-4", "options=(--nodes=5)");
        lab.script("before-5", "options=(--partition=absent)");

        Submission now = lab.refreshUntil(lab.send(lab.propose()), SUCCEEDED, FAILED, RUNNING, QUEUED, REFUSED);
        assertThat(now.tasks().get(1).detail()).isEqualTo("FAILED with exit code 3");
        assertThat(now.tasks().get(3).detail()).contains("will not start");
        assertThat(now.tasks().get(4).detail()).contains("invalid partition");
        assertThat(lab.runner().log(now, now.tasks().get(0), 5, Progress.NONE))
                .isEqualTo("Starting at concurrency 1\nSweep completed successfully\n");

        now = lab.refreshUntil(
                lab.runner().cancel(now, Progress.NONE), SUCCEEDED, FAILED, CANCELLED, CANCELLED, REFUSED);
        assertThat(lab.ingest(now)).hasSize(2);
        assertThat(lab.calls()).containsExactly("1", "2", "3", "4", "5");
    }

    @Test
    void aJobSeesItsSetupScriptItsVariablesAndItsTimeLimit(@TempDir Path folder) throws Exception {
        Lab lab = new Lab(folder);
        lab.profile("setup: export SLURM_CONF=" + cluster.slurmConfig());
        lab.addClient();
        lab.fixture.row("conc-list=[8]");
        lab.script("job-1", "squeue -h -j $SLURM_JOB_ID -o 'Limit %l'");

        Submission now = lab.refreshUntil(lab.send(lab.propose()), SUCCEEDED);
        assertThat(lab.runner().log(now, now.tasks().get(0), 9, Progress.NONE))
                .contains("Prepared version 1.4\n", "Client at 8 with grace 30\n", "Limit 8:00:00\n");
    }

    @Test
    void findsAJobThatSrtctlLostAndOneThatTheControllerForgot(@TempDir Path folder) throws Exception {
        Lab lab = new Lab(folder);
        lab.profile("setup: export SLURM_CONF=" + cluster.slurmConfig() + "; . " + lab.bin.resolve("forget"));
        lab.script("forget", "");
        lab.script("after-1", "exit 137");
        lab.script("job-2", "exit 3");

        Submission sent = lab.send(lab.propose());
        assertThat(sent.tasks()).allMatch(task -> Queue.isJobId(task.remoteId()));
        lab.refreshUntil(sent, SUCCEEDED, FAILED);

        // The second job's log does not say how it ended, so only sacct can.
        lab.script("forget", "squeue() { :; }");
        lab.refreshUntil(sent, SUCCEEDED, FAILED);
        assertThat(lab.refreshUntil(lab.journal.get(0), SUCCEEDED, JobState.UNSENT)
                        .tasks()
                        .get(0)
                        .remoteId())
                .isEqualTo(sent.tasks().get(0).remoteId());
    }
}
