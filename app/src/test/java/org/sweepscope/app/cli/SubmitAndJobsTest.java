package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.results.Rows;
import org.sweepscope.model.results.fetch.LoopbackServer;
import org.sweepscope.model.runner.Clone;
import org.sweepscope.model.runner.LoopbackGitHub;

class SubmitAndJobsTest {
    @TempDir
    private Path temp;

    @AutoClose
    private LoopbackGitHub github;

    private Path home;
    private Clone clone;

    @BeforeEach
    void start() throws IOException {
        clone = Clone.of(Fixture.current("vllm").write(temp.resolve("clone")));
        github = new LoopbackGitHub(clone);
        home = temp.resolve("home");
        github.configure(new Home(home));
    }

    private Invocation submit(Object... more) {
        return Invocation.run(
                home,
                Stream.concat(Stream.of("submit", clone.folder(), Fixture.KEY, "--runner", "github"), Stream.of(more))
                        .toArray());
    }

    @Test
    void withoutYesOnlyThePlanIsPrinted() {
        Invocation run = submit();

        assertThat(run.exit()).isZero();
        assertThat(run.out())
                .contains("2 jobs, 6 nodes and 48 GPUs in all; about 48 GPU-hours.", "e2e-tests.yml/dispatches");
        assertThat(run.err()).contains("Nothing was sent. Add --yes");
        assertThat(github.server.requests).isEmpty();
    }

    @Test
    void aSweepIsSentFollowedAndImported() throws IOException {
        String id =
                submit("--yes", "--format", "json").json().at("/submission/id").asText();
        assertThat(Invocation.run(home, "jobs").out()).contains(id, "running", Fixture.KEY);
        assertThat(Invocation.run(home, "jobs", "ingest", id).exit()).isOne();
        assertThat(Invocation.run(home, "jobs", "fronts", id).exit()).isOne();

        github.finish("failure", Rows.fixed());

        assertThat(Invocation.run(home, "jobs", "log", id.substring(9)).out())
                .isEqualToNormalizingNewlines("loading\nout of memory\n");
        assertThat(Invocation.run(home, "jobs", "ingest", id, "--format", "json")
                        .json()
                        .get("added")
                        .asInt())
                .isOne();
        assertThat(Invocation.run(home, "jobs", "fronts", id).out()).contains("No earlier result", "| After |");
        JsonNode listed =
                Invocation.run(home, "jobs", "--format", "json").json().at("/submissions/0");
        assertThat(listed.get("state").asText()).isEqualTo("failed");
        assertThat(listed.get("imported").isTextual()).isTrue();
        assertThat(Invocation.run(home, "jobs", "forget", id).exit()).isZero();
        assertThat(Invocation.run(home, "jobs", "cancel", id).exit()).isEqualTo(2);
    }

    @Test
    void aPullRequestHasItsTextAndIsCancelledAfterAPush() throws IOException {
        Path body = Files.writeString(temp.resolve("body.md"), "\uFEFF## Why\n");
        assertThat(submit("--describe", "Retune").out()).contains("Preflight:", "not checked", "Sweep label");
        assertThat(submit("--body", "x", "--body-file", body).err()).contains("not both");
        JsonNode sent = submit(
                        "--describe", "Retune", "--title", "Faster", "--body-file", body, "--yes", "--format", "json")
                .json();
        assertThat(sent.get("pullRequest").toString()).isEqualTo("{\"title\":\"Faster\",\"body\":\"## Why\\n\"}");
        assertThat(sent.get("preflight").findValuesAsText("subject")).contains("Matrix size");

        github.push();

        assertThat(Invocation.run(
                                home,
                                "jobs",
                                "cancel",
                                sent.at("/submission/id").asText())
                        .out())
                .contains(": cancelled", "Run 43 was asked to stop.");
        assertThat(github.states()).containsExactly("42 cancelled", "43 cancelled");
    }

    @Test
    void errorsAndRefusalsExitWithOne() {
        Fixture.current("vllm").row("decode.tp=4").write(clone.folder());
        Invocation blocked = submit("--yes");
        assertThat(blocked.exit()).isOne();
        assertThat(blocked.out()).contains("--allow-errors", "[tp-mismatch]");
        assertThat(github.server.requests).isEmpty();

        github.answers.put("dispatches", LoopbackServer.json(422, "{'message':'Unexpected inputs'}"));
        Invocation refused = submit("--yes", "--allow-errors");
        assertThat(refused.exit()).isOne();
        assertThat(refused.out()).contains("refused", "Unexpected inputs", "is pushed");
    }
}
