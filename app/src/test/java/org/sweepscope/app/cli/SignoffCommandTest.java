package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.review.Repo;

class SignoffCommandTest {
    @TempDir
    Path home;

    @TempDir
    Path folder;

    private static Fixture onOfficialImage() {
        return Fixture.current("vllm").entry("image=vllm/vllm-openai:1").recipe("model.container=vllm/vllm-openai:1");
    }

    @Test
    void printsTheChecksAndFailsWithOne() throws Exception {
        try (Repo repo = new Repo(folder)) {
            repo.commit(onOfficialImage());
        }
        onOfficialImage().row("conc-list=[8]").write(folder);
        Invocation run = Invocation.run(home, "signoff", folder, "--base", "main", "--format", "json");
        JsonNode removed = run.json()
                .path("checks")
                .valueStream()
                .filter(check -> check.path("check").asText().equals("18g"))
                .findFirst()
                .orElseThrow();

        assertThat(run.exit()).isZero();
        assertThat(removed.path("status").asText()).isEqualTo("not-checked");
        assertThat(removed.at("/evidence/0").asText()).contains("Drops concurrency 16");

        onOfficialImage().row("prefill.tp=4").write(folder);
        run = Invocation.run(home, "signoff", folder, "--base", "main");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).containsSubsequence("**Check 18b: fail.**", "tp-mismatch");
    }

    @Test
    void needsABase() {
        Invocation run = Invocation.run(home, "signoff", folder);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("--base main");
    }
}
