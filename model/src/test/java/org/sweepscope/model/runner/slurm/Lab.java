package org.sweepscope.model.runner.slurm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.fetch.Download;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.Proposal;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.SubmissionStore;
import org.sweepscope.model.runner.Task;

/** A workspace, a profile and a double for {@code srtctl}, all in one scratch folder. */
final class Lab {
    final Path folder;
    final Path bin;
    final Home home;
    /** The submission as it was each time that it was journalled. */
    final List<Submission> journal = new ArrayList<>();

    Fixture fixture = Fixture.current("sglang")
            .recipe("benchmark={type: custom, command: bash /infmax-workspace/run.sh}")
            .file("run.sh", "true\n");

    Lab(Path folder) throws IOException {
        this.folder = folder;
        bin = Files.createDirectories(folder.resolve("bin"));
        home = new Home(folder.resolve("state of it's"));
        install("srtctl", "srtctl");
    }

    void install(String resource, String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Lab.class.getResourceAsStream(resource))) {
            script(name, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    void script(String name, String text) throws IOException {
        assertThat(Files.writeString(bin.resolve(name), text + "\n").toFile().setExecutable(true))
                .isTrue();
    }

    void profile(String... lines) throws IOException {
        Files.writeString(
                new SlurmProfiles(home).create("test"),
                "format: 1\noutput: " + folder.resolve("outputs") + "\n" + String.join("\n", lines) + "\n");
    }

    /** A new one each time, as after a restart. */
    SlurmRunner runner() {
        return new SlurmRunner(home, Map.of("PATH", bin + File.pathSeparator + System.getenv("PATH")), null);
    }

    Proposal propose() {
        return runner().propose(order(), Progress.NONE);
    }

    Order order() {
        return Order.of(Editor.open(fixture.write(checkout()), null), List.of(Fixture.KEY), List.of());
    }

    Path checkout() {
        return folder.resolve("checkout");
    }

    /** Gives the checkout a setup script, runtime settings, and a client that needs one of them and prints what it sees. */
    void addClient() {
        fixture.recipe("setup_script=prepare.sh")
                .file(Fixture.RECIPES + "configs/prepare.sh", "echo \"Prepared version $TOOL_VERSION\"\n")
                .file("benchmarks/runtime_settings.sh", "export AIPERF_GRACE='30'\nexport TOOL_VERSION=1.4\n")
                .file("run.sh", "echo \"Client at ${CONC:?} with grace ${AIPERF_GRACE:?}\"\n");
    }

    /** What comes back has been through the store. */
    Submission send(Proposal proposal) {
        SubmissionStore store = new SubmissionStore(home);
        proposal.sending()
                .send(
                        submission -> {
                            journal.add(submission);
                            store.save(submission);
                        },
                        Progress.NONE);
        return store.get(proposal.submission().id());
    }

    Submission refresh(Submission submission) {
        return runner().refresh(submission, Progress.NONE);
    }

    Submission refreshUntil(Submission submission, JobState... wanted) throws InterruptedException {
        Submission now = refresh(submission);
        for (int tries = 0; tries < 150 && !states(now).equals(List.of(wanted)); tries++) {
            Thread.sleep(200);
            now = refresh(now);
        }
        assertThat(states(now)).as(now.tasks().toString()).containsExactly(wanted);
        return now;
    }

    /** The points that the submission's results give. */
    List<Point> ingest(Submission submission) {
        ResultStore store = new ResultStore(home.database());
        for (Download download : runner().collect(submission, home.downloads(), Progress.NONE)) {
            assertThat(download.warnings()).isEmpty();
            store.ingest(List.of(download.folder()), download.labels(), Progress.NONE);
        }
        return store.benchmarks().keySet().stream()
                .flatMap(benchmark -> store.points(benchmark).stream())
                .toList();
    }

    /** The tasks for which {@code srtctl} was called, counted from 1. */
    List<String> calls() throws IOException {
        return Files.exists(bin.resolve("calls")) ? Files.readAllLines(bin.resolve("calls")) : List.of();
    }

    static List<JobState> states(Submission submission) {
        return submission.tasks().stream().map(Task::state).toList();
    }
}
