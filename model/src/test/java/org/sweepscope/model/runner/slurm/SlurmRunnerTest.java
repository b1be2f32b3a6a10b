package org.sweepscope.model.runner.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sweepscope.model.runner.JobState.CANCELLED;
import static org.sweepscope.model.runner.JobState.FAILED;
import static org.sweepscope.model.runner.JobState.LOST;
import static org.sweepscope.model.runner.JobState.QUEUED;
import static org.sweepscope.model.runner.JobState.REFUSED;
import static org.sweepscope.model.runner.JobState.SUCCEEDED;
import static org.sweepscope.model.runner.JobState.UNSENT;
import static org.sweepscope.model.runner.JobState.UNSURE;
import static org.sweepscope.model.runner.slurm.Lab.states;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.grid.AbSweep;
import org.sweepscope.model.edit.grid.SettingName;
import org.sweepscope.model.results.fetch.Download;
import org.sweepscope.model.results.fetch.FetchScope;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.Proposal;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.Task;
import org.sweepscope.model.workspace.Row;

/** The runner against doubles for {@code srtctl}, Slurm and {@code ssh}. The sweep has two jobs. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The doubles are shell scripts.")
class SlurmRunnerTest {
    private Lab lab;

    @BeforeEach
    void installDoubles(@TempDir Path folder) throws IOException {
        lab = new Lab(folder);
        for (String command : List.of("sbatch", "squeue", "scontrol", "sacct", "scancel")) {
            lab.install("slurm", command);
        }
        lab.profile();
    }

    @Test
    void proposingSendsNothingAndSendingJournalsFirst() throws IOException {
        Proposal proposal = lab.propose();
        assertThat(proposal.jobs()).hasSize(2);
        assertThat(proposal.requests())
                .filteredOn(line -> line.contains("srtctl apply -f "))
                .hasSize(2);
        assertThat(proposal.notes()).contains("In the container, the recipe runs: bash /infmax-workspace/run.sh");
        assertThat(lab.calls()).isEmpty();

        Submission sent = lab.send(proposal);
        assertThat(lab.journal.stream().map(Lab::states))
                .containsExactly(List.of(UNSURE, UNSENT), List.of(QUEUED, UNSURE), List.of(QUEUED, QUEUED));
        assertThat(sent.tasks()).extracting(Task::remoteId).containsExactly("101", "102");
        assertThat(Path.of(sent.tasks().get(1).location(), "config.yaml"))
                .content()
                .contains("CONC: \"16\"", "checkout: /infmax-workspace");
    }

    @Test
    void sendingAProposalAgainSubmitsNothingMore() throws IOException {
        Proposal proposal = lab.propose();
        assertThat(lab.send(proposal).tasks()).isEqualTo(lab.send(proposal).tasks());
        assertThat(lab.calls()).containsExactly("1", "2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            echo '{"status": "error", "error": "Invalid config in r.yaml"}'; exit 1        | Invalid config in r.yaml
            echo '{"status": "error", "error": "Preflight failed"}'; exit 1                | Preflight failed
            echo "{'schema': ['Unknown field.']}" >&2; exit 1                              | too old for a schema 2 recipe
            options=(--refuse)                                                             | invalid partition specified
            echo 'Config not found: r.yaml' >&2; exit 1                                    | Config not found
            echo 'Run make setup first' >&2; exit 1                                        | make setup
            echo 'unrecognized arguments: --json' >&2; exit 2                              | unrecognized arguments
            echo '{"status": "no-submissions"}'; exit 0                                    | named no job
            """)
    void aRefusalGivesItsReasonAndSparesTheOtherJobs(String behaviour, String reason) throws IOException {
        lab.script("before-1", behaviour);
        Submission sent = lab.send(lab.propose());
        assertThat(states(sent)).containsExactly(REFUSED, QUEUED);
        assertThat(sent.tasks().get(0).detail()).contains(reason);
    }

    @Test
    void aSrtctlThatHasGoneSinceThePlanRefusesAll() throws IOException {
        lab.profile("srtctl: " + lab.bin.resolve("srtctl"));
        Proposal proposal = lab.propose();
        Files.delete(lab.bin.resolve("srtctl"));
        assertThat(lab.send(proposal).tasks())
                .hasSize(2)
                .allMatch(task -> task.state() == REFUSED && task.detail().contains("srtctl was not found"));
    }

    @Test
    void ignoredClusterSettingsStopTheRest() throws IOException {
        lab.script("before-1", "echo '[WARNING] Failed to load or validate srtslurm.yaml: bad key' >&2");
        Submission sent = lab.send(lab.propose());
        assertThat(states(sent)).containsExactly(QUEUED, UNSENT);
        assertThat(sent.tasks()).allMatch(task -> task.detail().contains("srtslurm.yaml: bad key"));
    }

    @Test
    void aJobIsFoundByNameWhenSrtctlFailsAfterSbatch() throws IOException {
        lab.script("after-1", "echo '{\"status\": \"error\", \"error\": \"Disk quota exceeded\"}'; exit 1");
        Task task = lab.send(lab.propose()).tasks().get(0);
        assertThat(task.state()).isEqualTo(QUEUED);
        assertThat(task.location()).endsWith("/outputs/101");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            echo 'sbatch: error: Batch job submission failed: Socket timed out on send/recv operation' >&2; exit 1
            echo '{"status": "submitted", "slurm_job_id": "7; date"}'; exit 0
            exit 137
            """)
    void anUnclearEndStaysUnsureForAnHour(String behaviour) throws IOException {
        lab.script("before-1", behaviour);
        Submission sent = lab.refresh(lab.send(lab.propose()));
        assertThat(states(sent)).containsExactly(UNSURE, QUEUED);

        Path receipt = lab.home
                .folder()
                .resolve("staging/" + sent.id() + "/" + sent.tasks().get(0).name() + ".receipt");
        Files.setLastModifiedTime(receipt, FileTime.from(Instant.now().minus(Duration.ofHours(2))));
        assertThat(states(lab.refresh(sent))).containsExactly(LOST, QUEUED);
        assertThat(lab.calls()).containsExactly("1", "2");
    }

    @Test
    void aTimeOutIsLookedUpAndNeverSentAgain() throws Exception {
        lab.profile("timeout: 3");
        lab.script("before-1", "for i in $(seq 600); do [ -f \"$here/go\" ] && break; sleep 0.1; done");
        Submission sent = lab.send(lab.propose());
        assertThat(states(sent)).containsExactly(UNSURE, UNSENT);
        assertThat(states(lab.refresh(sent))).containsExactly(UNSURE, UNSENT);

        lab.script("go", "");
        assertThat(lab.refreshUntil(sent, QUEUED, UNSENT).tasks().get(0).remoteId())
                .isEqualTo("101");
        assertThat(lab.calls()).containsExactly("1");
    }

    @Test
    void afterACrashATaskThatNeverLeftCanNoLongerStart() throws IOException {
        Proposal proposal = lab.propose();
        assertThatThrownBy(() -> proposal.sending()
                        .send(
                                submission -> {
                                    lab.journal.add(submission);
                                    throw new IllegalStateException("crash");
                                },
                                Progress.NONE))
                .hasMessage("crash");
        assertThat(states(lab.refresh(lab.journal.get(0)))).containsExactly(UNSENT, UNSENT);

        assertThat(states(lab.send(proposal))).containsExactly(UNSENT, QUEUED);
        assertThat(lab.calls()).containsExactly("2");
    }

    @Test
    void aConnectionThatDropsLeavesTheJobToBeFound() throws IOException {
        lab.script("ssh", """
                #!/bin/sh
                echo "Welcome to the cluster"
                answer=$(bash -s)
                if rm "%s/drop" 2>/dev/null; then echo "Connection closed by remote host" >&2; exit 255; fi
                echo "$answer"
                """.formatted(lab.bin));
        lab.script("after-1", "touch \"$here/drop\"");
        lab.profile(
                "host: login",
                "ssh: [" + lab.bin.resolve("ssh") + "]",
                "workspace: " + lab.checkout(),
                "staging: " + lab.folder.resolve("staging"));
        Submission sent = lab.send(lab.propose());
        assertThat(states(sent)).containsExactly(UNSURE, UNSENT);
        assertThat(sent.tasks().get(0).detail()).contains("Connection closed");

        Files.delete(new SlurmProfiles(lab.home).create("test"));
        assertThat(states(lab.refresh(sent))).containsExactly(QUEUED, UNSENT);
        assertThat(lab.calls()).containsExactly("1");
    }

    @Test
    void statesComeFromTheQueueThenTheAccountsThenTheLog() throws IOException {
        lab.script("job-2", "exit");
        Submission sent = lab.send(lab.propose());
        lab.script("queue", "101|PENDING|PartitionNodeLimit|x\n102|FAILED|NonZeroExitCode|x");
        assertThat(lab.refresh(sent).tasks())
                .extracting(Task::detail)
                .containsExactly(
                        "PENDING (PartitionNodeLimit). It will not start unless the job or the cluster changes.",
                        "FAILED with exit code 3");

        lab.script("queue", "");
        assertThat(states(lab.refresh(sent))).containsExactly(SUCCEEDED, LOST);
        lab.script("accounts", "101|CANCELLED by 1000|0:0|x\n102|TIMEOUT|0:0|x\n102.batch|COMPLETED|0:0|batch");
        assertThat(states(lab.refresh(sent))).containsExactly(CANCELLED, FAILED);
    }

    @Test
    void aSilentControllerIsAnErrorAndNoState() throws IOException {
        Submission sent = lab.send(lab.propose());
        lab.script("down", "");
        assertThatThrownBy(() -> lab.refresh(sent)).hasMessageContaining("Unable to contact slurm controller");
    }

    @Test
    void cancelSparesAnotherJobThatGotTheSameId() throws IOException {
        Submission sent = lab.send(lab.propose());
        Submission old = new Submission(
                sent.id(),
                sent.runner(),
                Instant.EPOCH,
                sent.workspace(),
                sent.keys(),
                sent.facts(),
                sent.route(),
                sent.tasks(),
                null);
        lab.script("queue", "101|RUNNING|None|training\n102|RUNNING|None|sweepscope-" + sent.id() + "-2");
        assertThat(states(lab.runner().cancel(old, Progress.NONE))).containsExactly(SUCCEEDED, CANCELLED);
        assertThat(lab.bin.resolve("queue")).content().contains("101|RUNNING");
    }

    @Test
    void resultsComeBackWithTheirRowsLabels() throws IOException {
        lab.script("job-1", "echo '{}' >server_metrics_export.json; echo noise >worker.out");
        Submission sent = lab.send(lab.propose());
        lab.script("queue", "101|COMPLETED|None|x\n102|PENDING|Priority|x");
        Submission now = lab.refresh(sent);
        assertThat(lab.runner().log(now, now.tasks().get(0), 1, Progress.NONE))
                .isEqualTo("Sweep completed successfully\n");
        assertThat(lab.ingest(now)).singleElement().asString().contains("b200", "dynamo-sglang", "fp8", sent.id());
        assertThat(lab.home
                        .downloads()
                        .resolve("slurm-" + sent.id() + "/101/logs")
                        .toFile()
                        .list())
                .containsExactly("result.json");

        Download full = lab.runner()
                .collect(now, lab.home.downloads(), FetchScope.EVERYTHING, Progress.NONE)
                .get(0);
        assertThat(full.folder().resolve("logs").toFile().list())
                .containsExactlyInAnyOrder("result.json", "server_metrics_export.json", "sweep_101.log", "worker.out");
    }

    @Test
    void theArmsOfAnExperimentComeBackAsPointsOfTheirOwn() throws IOException {
        Editor editor = lab.order().editor();
        Row row = editor.workspace().rows().get(0);
        AbSweep sweep = new AbSweep(SettingName.parse("decode.args.mode"), List.of(row.id()), List.of("a", "b"));
        Editor made = sweep.applyTo(editor, note -> {});
        lab.script("job-2", "sed 's/throughput\": *[0-9]/&1/g' result.json >other; mv other result.json");
        Submission sent = lab.send(lab.runner().propose(Order.of(made, sweep.keys(), List.of(8)), Progress.NONE));
        lab.script("queue", "101|COMPLETED|None|x\n102|COMPLETED|None|x");

        assertThat(lab.ingest(lab.refresh(sent)))
                .extracting(point -> point.deployment().variant())
                .containsExactlyInAnyOrder("mode-a", "mode-b");
    }

    @Test
    void upstreamsSummaryIsTakenInPlaceOfTheExportThatItWasMadeFrom() throws IOException {
        String summary = Fixture.KEY + "-row1-c8_conc8.json";
        lab.script("job-1", "cp result.json profile_export_aiperf.json; mv result.json " + summary);
        lab.script("job-2", "rm result.json");
        Submission sent = lab.send(lab.propose());
        lab.script("queue", "");
        assertThat(lab.runner().collect(lab.refresh(sent), lab.home.downloads(), Progress.NONE))
                .singleElement()
                .satisfies(download -> assertThat(
                                download.folder().resolve("logs").toFile().list())
                        .containsExactly(summary));
    }

    @Test
    void shellTextInAConfigStaysText() throws IOException {
        String note = "it's $(touch " + lab.folder.resolve("ran") + ")";
        lab.fixture.recipe("environment={NOTE: \"" + note + "\"}");
        Submission sent = lab.send(lab.propose());
        assertThat(Path.of(sent.tasks().get(0).location(), "config.yaml"))
                .content()
                .contains(note);
        assertThat(lab.folder.resolve("ran")).doesNotExist();
    }

    @Test
    void aLoginNodeNeedsTheCheckoutsPath() throws IOException {
        lab.profile("host: login");
        assertThatThrownBy(lab::propose).hasMessageContainingAll("No job can be submitted", "Set 'workspace'");
    }
}
