package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Waivers;

class CheckCommandTest {
    @TempDir
    Path home;

    @TempDir
    Path folder;

    @Test
    void anErrorGivesExitOneAndBothPlaces() throws IOException {
        Fixture.current("trtllm").decodeArgs("enable_attention_dp=true").write(folder);
        Invocation run = Invocation.run(home, "check", folder, "--format", "json");
        assertThat(run.exit()).isEqualTo(1);
        JsonNode finding = run.json().at("/findings/0");
        assertThat(finding.path("rule").asText()).isEqualTo("dp-attn-mismatch");
        assertThat(finding.path("configKey").asText()).isEqualTo(Fixture.KEY);
        assertThat(finding.findValuesAsText("file")).containsExactly(Fixture.MASTER, Fixture.RECIPE);
        assertThat(run.json().at("/coverage/dp-attn-mismatch"))
                .hasToString("{\"agree\":0,\"disagree\":1,\"unknown\":0}");
    }

    @Test
    void aWarningIsPrintedAndGivesExitZero() {
        Invocation run = Invocation.run(
                home,
                "check",
                Fixture.current("vllm").entry("router.version=1.1.0").write(folder));
        assertThat(run.exit()).isZero();
        assertThat(run.out())
                .contains("configs/nvidia-master.yaml:8:43: warning: router version is 1.1.0")
                .contains("1 entry, 1 row: 1 warning");
    }

    @Test
    void wrongCallsGiveExitTwoWithoutAStackTrace() {
        for (Invocation run : List.of(
                Invocation.run(home, "check", folder.resolve("nowhere")),
                Invocation.run(home, "check", folder, "--format", "xml"),
                Invocation.run(home, "chek"))) {
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).startsWith("sweepscope: ").doesNotContain("\tat ");
        }
    }

    @Test
    void fixMendsTheFileAndReportsWhatIsLeft() throws IOException {
        Fixture.current("trtllm")
                .decodeArgs("enable_attention_dp=true")
                .recipe("resources.gpu_type=h200")
                .write(folder);
        Invocation run = Invocation.run(home, "check", folder, "--fix", "--format", "json");
        assertThat(run.exit()).isZero();
        assertThat(run.err()).contains("Fixed 1 finding in 1 file.");
        assertThat(run.json().path("findings").findValuesAsText("rule")).containsExactly("gpu-type-mismatch");
        assertThat(Files.readString(folder.resolve(Fixture.MASTER))).contains("ep: 1, dp-attn: true }");
    }

    @Test
    void acceptedFindingsPassAndStayVisible() throws IOException {
        Fixture.current("trtllm")
                .decodeArgs("enable_attention_dp=true")
                .file(
                        Waivers.FILE,
                        "format: 1\naccept: [{rule: dp-attn-mismatch, key: " + Fixture.KEY + ", reason: agreed}]\n")
                .write(folder);
        Invocation run = Invocation.run(home, "check", folder);
        assertThat(run.exit()).isZero();
        assertThat(run.out()).contains("Accepted: 1 finding of dp-attn-mismatch (agreed).");
        assertThat(Invocation.run(home, "check", folder, "--format", "json")
                        .json()
                        .at("/accepted/0/reason")
                        .asText())
                .isEqualTo("agreed");
    }

    @Test
    void everyFormatForPeopleAndScriptsNamesWhatWasNotChecked(@TempDir Path checkout) throws IOException {
        Fixture.current("vllm")
                .decodeArgs("kv-transfer-config={kv_connector: NovelConnector}")
                .write(checkout);

        for (String format : List.of("text", "markdown")) {
            assertThat(Invocation.run(home, "check", checkout, "--format", format)
                            .out())
                    .containsSubsequence("Not checked: ", "the connector NovelConnector");
        }
        JsonNode unknown = Invocation.run(home, "check", checkout, "--format", "json")
                .json()
                .at("/notChecked/0");
        assertThat(unknown.path("feature").asText()).isEqualTo("the connector NovelConnector");
        assertThat(unknown.at("/rows/0/configKey").asText()).isEqualTo(Fixture.KEY);
    }
}
