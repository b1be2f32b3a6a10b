package org.sweepscope.model.runner.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.Task;

/** A job that Slurm takes off its nodes, against the doubles. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The doubles are shell scripts.")
class RequeueTest {
    private Lab lab;
    private Submission submission;

    @BeforeEach
    void submit(@TempDir Path folder) throws IOException {
        lab = new Lab(folder);
        for (String command : List.of("sbatch", "squeue", "scontrol", "sacct")) {
            lab.install("slurm", command);
        }
        lab.profile();
        submission = lab.send(lab.propose());
    }

    @Test
    void aPreemptedJobIsFollowedThroughItsRequeue() throws IOException {
        Task preempted = after("101|PREEMPTED|None|", "");
        assertThat(preempted.state()).isEqualTo(JobState.QUEUED);
        assertThat(preempted.detail()).isEqualTo("PREEMPTED, and Slurm may requeue it.");
        assertThat(after("101|EXPEDITING|None|", "").state()).isEqualTo(JobState.QUEUED);
        assertThat(after("101|RUNNING|None|", "").state()).isEqualTo(JobState.RUNNING);
        assertThat(after("", "101|PREEMPTED|0:0|\n101|COMPLETED|0:0|").state()).isEqualTo(JobState.SUCCEEDED);
    }

    @Test
    void aPreemptedJobThatTheControllerHasForgottenHasFailed() throws IOException {
        after("101|PREEMPTED|None|", "");
        assertThat(after("", "101|PREEMPTED|0:0|"))
                .extracting(Task::state, Task::detail)
                .containsExactly(JobState.FAILED, "PREEMPTED");
    }

    @Test
    void aPreemptedJobThatMayNotBeRequeuedHasFailed() throws IOException {
        lab.script("scontrol", "#!/bin/sh\necho JobId=101 Requeue=0 Restarts=0");
        assertThat(after("101|PREEMPTED|None|", "").state()).isEqualTo(JobState.FAILED);
    }

    @Test
    void cancellingAPreemptedJobSaysWhatToWaitFor() throws IOException {
        after("101|PREEMPTED|None|", "");
        lab.script("scancel", "#!/bin/sh\necho 'Job/step already completing or completed' >&2; exit 1");
        assertThatThrownBy(() -> lab.runner().cancel(submission, Progress.NONE))
                .hasMessageContainingAll("preempted job (101)", "Cancel again");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            PREEMPTION,  '',                           FAILED
            PREEMPTION,  Sweep completed successfully, SUCCEEDED
            JOB REQUEUE, Sweep failed (exit code: 2),  FAILED
            JOB REQUEUE, '',                           LOST
            """)
    void ofALogOnlyWhatFollowsTheInterruptionCounts(String cause, String later, JobState state) throws IOException {
        Files.writeString(
                Path.of(submission.tasks().get(0).location(), "logs", "sweep_101.log"),
                "slurmstepd: error: *** JOB 101 ON node1 CANCELLED AT 2026-11-02T10:00:00 DUE TO " + cause + " ***\n"
                        + later + "\n");
        assertThat(after("", "").state()).isEqualTo(state);
    }

    /** The first task, once the controller and the accounts say this. */
    private Task after(String queue, String accounts) throws IOException {
        Files.writeString(lab.bin.resolve("queue"), queue + "\n");
        Files.writeString(lab.bin.resolve("accounts"), accounts + "\n");
        submission = lab.refresh(submission);
        return submission.tasks().get(0);
    }
}
