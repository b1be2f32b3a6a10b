package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.Fixture;

class MatrixCommandTest {
    private static final String SINGLE = """
            %s:
              {image: i, model: m, model-prefix: demo, precision: fp8, framework: vllm, runner: h200, multinode: false,
               scenarios: {fixed-seq-len: [
                 {isl: 1024, osl: 1024, search-space: [{tp: 4, conc-list: [64]}]},
                 {isl: 8192, osl: 1024, search-space: [{tp: 8, conc-start: 4, conc-end: 96}]}]}}
            """;

    @TempDir
    Path home;

    @TempDir
    Path folder;

    private Invocation matrix(Path workspace, String arguments) {
        return Invocation.run(
                home,
                Stream.concat(Stream.of("matrix", workspace), Stream.of(arguments.split(" ", -1)))
                        .toArray());
    }

    private Path small() {
        return Fixture.legacy("vllm")
                .replace("configs/runners.yaml", "labels:", "labels:\n  h200: [h200-a_0, h200-a_1, h200-b_0]")
                .file("configs/amd-master.yaml", SINGLE.formatted("single"))
                .write(folder);
    }

    private List<String> column(String arguments, String field) throws IOException {
        return matrix(small(), arguments).json().findValues(field).stream()
                .map(JsonNode::toString)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "nvidia, --config-files configs/nvidia-master.yaml --no-evals",
        "amd, --config-files configs/amd-master.yaml --config-keys * --no-evals",
        "evals-only, --config-files configs/amd-master.yaml configs/nvidia-master.yaml --evals-only"
    })
    void augustIsUpstreamsOutputByteForByte(String name, String arguments) throws IOException {
        Invocation run = matrix(Corpus.path("checkouts/august"), arguments);

        assertThat(run.err()).isEmpty();
        assertThat(run.out().strip().split("(?=\\{\"image\")", -1))
                .isEqualTo(Files.readString(Corpus.path("expected/matrix-" + name + ".json"))
                        .strip()
                        .split("(?=\\{\"image\")", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            r1-september | *-dcp8-disagg | 1 | kimik3_p1x8_d3x8_conc32_kvdram-mooncake | 4 | 2399
            r2-e2e | *-dflash-disagg | 3 | kimik3.1_p3x8ep2_d1x16ep16_conc300_kvdram-hicache | 11 9 7 | 771
            r2-e2e | *-agg-mk | 2 | kimik3.1_p1x16_d0x16_conc2 | 5 5 | 0
            r2-e2e | *-b300-sglang-* | 11 | kimik3.1_tp8_conc1_kvdram-hicache_spec-draft_model | '' | 2249
            r2-e2e | dsr1-fp8-h200-sglang | 5 | dsr1_8k1k | '' | ''
            r2-e2e | *-video | 0 | '' | '' | ''
            r3-e2e-newest | dsr1-fp4-b200-dynamo-sglang | 5 | dsr1_8k1k | 2 6 7 2 9 | ''
            r3-e2e-newest | *-dflash-disagg | 3 | kimik3.1_p1x8ep2_d3x8ep2_conc58_kvdram-hicache | 9 11 11 | ''
            r3-e2e-newest | *-dep16-disagg | 1 | kimik3.1_p1x16ep16dpa_d1x16ep16dpa_conc352_kvdram-mooncake | 8 | ''
            r3-e2e-newest | musespark* | 7 | musespark_p1x8ep8_d0x8ep8_conc1 | 2 1 1 1 1 1 1 | ''
            r3-e2e-newest | dsr1-fp8-b200-sglang | 9 | dsr1_8k1k | '' | ''
            r3-e2e-newest | dsr1-fp8-h200-trt | 5 | dsr1_8k1k | '' | ''
            r3-e2e-newest | dsr1-fp8-h200-trt-mtp | 7 | dsr1_8k1k | '' | ''
            r3-e2e-newest | dsr1-fp4-mi355x-atom | 8 | dsr1_8k1k | '' | ''
            r3-e2e-newest | dsr1-fp8-mi355x-atom-mtp | 7 | dsr1_8k1k | '' | ''
            """)
    void laterLayouts(String checkout, String key, int jobs, String name, String nodes, String dram)
            throws IOException {
        Invocation run = matrix(Corpus.path("checkouts/" + checkout), "--no-evals --config-keys " + key);

        assertThat(run.exit()).isZero();
        assertThat(run.json()).hasSize(jobs);
        assertThat(run.json().at("/0/exp-name").asText()).isEqualTo(name);
        assertThat(String.join(" ", run.json().findValuesAsText("node-count"))).isEqualTo(nodes);
        assertThat(run.json().at("/0/total-cpu-dram-gb").asText()).isEqualTo(dram);
    }

    @ParameterizedTest
    @ValueSource(strings = {"configs/amd-master.yaml", "inferencex-e2e/configs/amd-master.yaml"})
    void pathsStartAtTheProjectRoot(String file) throws IOException {
        Invocation run = matrix(Corpus.path("checkouts/r3-e2e-newest"), "--config-files " + file);

        assertThat(run.json().at("/0/srt-recipe").asText())
                .isEqualTo(
                        "benchmarks/single_node/srt-slurm-recipes/dsr1/atom/mi355x-fp4/8k1k.yaml:zip_override_tp4_ep1*");
        assertThat(run.err()).contains("eval selection");
    }

    @Test
    void filters() throws IOException {
        assertThat(column("--config-keys single demo* sing?e --conc 16 96", "conc"))
                .containsExactly("16", "96", "[16]");
        assertThat(column("--seq-lens 1k1k", "conc")).containsExactly("64", "[8]", "[16]");
        assertThat(column("--scenario-type agentic-coding", "conc")).containsExactly("[8]", "[16]");
        assertThat(column("--trim-conc", "conc")).containsExactly("64", "4", "[8]");
        assertThat(column("--exp-names demo_p1x8_d2x8_conc16", "conc")).containsExactly("[16]");
        assertThat(column("--runner-node-filter h200-a --conc 4", "runner"))
                .containsExactly("\"h200-a_0\"", "\"h200-a_1\"");
    }

    @Test
    void evals() throws IOException {
        assertThat(column("--evals-only", "conc")).containsExactly("64", "96", "[16]");
        assertThat(column("--all-evals", "conc")).containsExactly("4", "8", "16", "32", "64", "96", "[8,16]");
        assertThat(column("--conc 16", "run-eval")).containsExactly("true", "false");
    }

    @Test
    void aVendorSuiteRunsOnEveryJobAndTheUsualPickIsAppended() throws IOException {
        JsonNode jobs = matrix(
                        Fixture.current("vllm").entry("model-prefix=kimik3").write(folder), "--config-keys *")
                .json();

        assertThat(jobs.findValuesAsText("eval-framework")).containsExactly("kimi-vendor", "kimi-vendor", "lm-eval");
        assertThat(jobs.at("/2/eval-only").asBoolean()).isTrue();
        assertThat(jobs.at("/2/eval-conc").asInt()).isEqualTo(16);
    }

    @Test
    void namedFilesMayLieElsewhere() throws IOException {
        Path runners = Files.writeString(home.resolve("r.yaml"), "labels: {h200: [mine_0]}\n");
        Path master = Files.writeString(home.resolve("m.yaml"), SINGLE.formatted("trial"));

        assertThat(column(
                        "--conc 4 --runner-node-filter mine --runner-config " + runners + " --config-files " + master,
                        "runner"))
                .containsExactly("\"mine_0\"");
    }

    @Test
    void anInvalidRowIsNamedAndHidesNoOther() throws IOException {
        Fixture.legacy("vllm")
                .row("-decode.tp")
                .file("configs/amd-master.yaml", SINGLE.formatted("single"))
                .write(folder);

        Invocation all = matrix(folder, "--no-evals");
        assertThat(all.exit()).isEqualTo(1);
        assertThat(all.json()).hasSize(7);
        assertThat(all.err()).contains("error: configs/nvidia-master.yaml:23:9: decode.tp is missing.");

        Invocation other = matrix(folder, "--config-keys single");
        assertThat(other.exit()).isZero();
        assertThat(other.err()).contains("Upstream may refuse");
    }

    @ParameterizedTest
    @CsvSource({
        "--config-keys singel, Did you mean single?",
        "--config-keys x*, No entry matches x*",
        "--config-files nowhere.yaml, There is no file nowhere.yaml",
        "--config-files configs/amd-master.yaml configs/amd-master.yaml, loaded twice",
        "--no-evals --evals-only, cannot be combined",
        "--seq-lens 2k1k, 1k1k and 8k1k",
        "--exp-names demo_8k1k, matches 6"
    })
    void wrongCalls(String arguments, String message) {
        Invocation run = matrix(small(), arguments);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message);
    }

    @Test
    void tooManyJobsAreRefused() {
        Fixture.legacy("vllm")
                .replace(Fixture.MASTER, "[8, 16]", "[" + "1, ".repeat(100_000) + "1]")
                .write(folder);

        Invocation run = matrix(folder, "--no-evals");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("limit of 100,000 jobs");
    }
}
