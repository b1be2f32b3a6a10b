package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.export.Table;
import org.sweepscope.model.export.columns.PointColumns;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.labels.LabelledLayout;
import org.sweepscope.model.results.labels.LikeFiles;
import org.sweepscope.model.results.labels.PathHints;
import org.sweepscope.model.results.shapes.ServerCommand;

/** What names and a server's files say of invented results, and where each GPU count is said to come from. */
class NamesAndServersTest {
    @TempDir
    Path temp;

    private static String layout(Labels labels) {
        return LabelledLayout.of(labels)
                .map(layout -> layout.gpus() + " as " + layout.topology().layout())
                .orElse("ask");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x_TP4_DP2_C64.json                       | 8 as 2xTP4
            Tp4Dp2.json                              | 8 as 2xTP4
            tp=4,dp=2.json                           | 8 as 2xTP4
            4tp-2dp.json                             | 8 as 2xTP4
            tp_4 x dp_2.json                         | 8 as 2xTP4
            tensor_parallel_size=2/pp2.json          | 4 as TP2 PP2
            2xTP4.json                               | 8 as 2xTP4
            tp4_dp2/tp8.json                         | 8 as TP8
            tp4_vs_tp8/tp4/a.json                    | 4 as TP4
            tp8ep8.json                              | 8 as TEP8
            tep4.json                                | 4 as TEP4
            DEP16_mtp3.json                          | 16 as DEP16
            vllm_tp1_dp8_ep8.json                    | 8 as DEP8
            vllm_tp2_dp2.json                        | 4 as 2xTP2
            dpa_tp8.json                             | 8 as TP8 DPA
            tp8_dp8_dp-attention.json                | 8 as TP8 DPA
            tp8-ep1-dpafalse_disagg-false_h200_04.json | 8 as TP8
            8xH100/a.json                            | 8 as TP8
            h100x8_tp4_dp2.json                      | 8 as 2xTP4
            tp_8_gpus_16.json                        | 16 as 2xTP8
            4gpu_1024x1024.json                      | 4 as TP4
            2P-2D_4gpus.json                         | 4 as P 2xTP1 / D 2xTP1
            1p3d_tp8_gpus_32.json                    | 32 as P 1xTP8 / D 3xTP8
            disagg-2p1d-dep8-dep16.json              | 32 as P 2xDEP8 / D 1xDEP16
            1p-tp4-2d-tep8.json                      | 20 as P 1xTP4 / D 2xTEP8
            1p2d_ptp4_dtp8.json                      | 20 as P 1xTP4 / D 2xTP8
            1p3d_tp8.json                            | ask
            disagg_tp8.json                          | ask
            sglang_tp8_dp8.json                      | ask
            tp4_ep8.json                             | ask
            tp8_2nodes.json                          | ask
            tp8_x2.json                              | ask
            replicas=4/tp2.json                      | ask
            tp4_cp2.json                             | ask
            tp4_tp8.json                             | ask
            8xH100/tp4.json                          | ask
            2x8xH100.json                            | ask
            dp8.json                                 | ask
            tp2_pp512.json                           | ask
            """)
    void aNameGivesItsWholeLayoutOrNone(String name, String expected) {
        assertThat(layout(PathHints.of("/d/" + name))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Qwen3-8B/a.json              | model=qwen3-8b
            qwen3_32b.json               | model=qwen3-32b
            Qwen3-Coder-30B-A3B-FP8.json | model=qwen3-coder-30b-a3b, precision=fp8
            Qwen3.5-397B-A17B.json       | model=qwen3.5
            GLM-4.5-Air.json             | model=glm-4.5-air
            Llama-3.1-8B-Instruct.json   | model=llama-3.1-8b-instruct
            gpt-oss-20b.json             | model=gpt-oss-20b
            gpt-oss-120b.json            | model=gptoss120b
            a_EAGLE3.json                | spec=eagle3
            a_mtp2.json                  | spec=mtp
            a_no-mtp.json                | ''
            a_mtp0.json                  | ''
            2xMI300X.json                | gpu=mi300x, gpus=2
            """)
    void aNameKeepsWhatTellsModelsAndMethodsApart(String name, String expected) {
        assertThat(PathHints.of("/d/" + name).text()).isEqualTo(expected);
    }

    private static ServerCommand command(String text) throws IOException {
        return ServerCommand.allIn(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_16)))
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            vllm serve a/b --port 1                                                       | 1 as TP1
            + vllm serve a/b -tp 2 -dp=4 > log 2>&1 &                                     | 8 as 4xTP2
            vllm serve $MODEL --data-parallel-size 8 --enable-expert-parallel             | 8 as DEP8
            python3 -m sglang.launch_server --model-path a --tp 8 --dp 8 --enable-dp-attention | 8 as TP8 DPA
            trtllm-serve a/b --tp_size 4 --pp_size 2                                      | 8 as TP4 PP2
            INFO non-default args: {'model': 'a, b/c', 'x': C(tp=9), 'tensor_parallel_size': 4} | 4 as TP4
            [t] server_args=ServerArgs(model_path='a', tp_size=2, dp_size=2, ep_size=None) | 4 as 2xTP2
            [t] server_args=ServerArgs(model_path='a', tp_size=2, dp_si                   | ask
            vllm serve a/b -tp $TP                                                        | ask
            vllm serve a/b -tp 2 $MORE                                                    | ask
            vllm serve a/b --config more.yaml                                             | ask
            """)
    void aCommandOrALogGivesTheLayout(String text, String expected) throws IOException {
        assertThat(layout(command(text).labels())).isEqualTo(expected);
    }

    @Test
    void aCommandKeepsItsSettingsButNoKey() throws IOException {
        ServerCommand command =
                command("vllm serve org/Toy-3B-FP8 \\\r\n --max_num_seqs=16 --api-key hush --enforce-eager \\\n"
                        + " --speculative-config '{\"method\": \"eagle3\"}'");

        assertThat(command.settings())
                .isEqualTo(Map.of(
                        "model",
                        "org/Toy-3B-FP8",
                        "max-num-seqs",
                        "16",
                        "enforce-eager",
                        "true",
                        "speculative-config",
                        "{\"method\": \"eagle3\"}"));
        assertThat(command.labels().text()).isEqualTo("framework=vllm, model=toy-3b, precision=fp8, spec=eagle3, tp=1");
    }

    private void write(String name, String text) throws IOException {
        Path file = temp.resolve("in").resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private void result(String name, int conc) throws IOException {
        write(
                name,
                ("{'completed':40,'duration':" + name.length() + ",'output_throughput':" + 40960.0 / name.length()
                                + ",'total_input_tokens':40960,'total_output_tokens':40960,"
                                + "'max_concurrency':" + conc + ",'mean_ttft_ms':20,'mean_tpot_ms':" + name.length()
                                + "}")
                        .replace('\'', '"'));
    }

    private ResultStore store() {
        return new ResultStore(temp.resolve("results.duckdb"));
    }

    private String ingest(Map<String, String> labels) {
        ImportReport report = store().ingest(List.of(temp.resolve("in")), new Labels(labels), Progress.NONE);
        return Stream.concat(report.skipped().stream(), report.warnings().stream())
                .map(ImportReport.Note::reason)
                .toList()
                .toString();
    }

    private List<String> counts() {
        return Rows.allPoints(store()).stream()
                .map(point ->
                        point.deployment().gpus() + " " + point.gpusSource().id())
                .sorted()
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1p2d.json | 'tp_size':4                                                   | true
            1p2d.json | 'prefill':[{'tp_size':2}],'decode':[{'tp_size':2}]            | true
            1p1d.json | 'prefill':[{'tp_size':2}],'decode':[{'tp_size':2}]            | false
            tp8.json  | 'tp_size':4                                                   | true
            tp4.json  | 'tp_size':4                                                   | false
            """)
    void theServerInAFileWinsOverItsName(String name, String server, boolean warned) throws IOException {
        result(name, 8);
        Path file = temp.resolve("in").resolve(name);
        Files.writeString(
                file, Files.readString(file).replace("}", (",'server_info':{" + server + "}}").replace('\'', '"')));

        assertThat(ingest(Map.of()).contains("on 4 GPUs, which counts")).isEqualTo(warned);
        assertThat(counts()).containsExactly("4 file");
    }

    @Test
    void aShortNameOfAnEngineIsRead() {
        assertThat(PathHints.of("sgl_tp8.json").get("framework")).isEqualTo("sglang");
        assertThat(PathHints.of("dynamo-sgl/a.json").get("framework")).isEqualTo("dynamo-sglang");
        assertThat(PathHints.of("sglx.json").has("framework")).isFalse();
    }

    @Test
    void aCountFromANameIsMarkedUntilTheUserGivesIt() throws IOException {
        result("tp4_dp2.json", 8);

        assertThat(ingest(Map.of())).contains("GPU count comes only from a name");
        assertThat(counts()).containsExactly("8 name");
        assertThat(ingest(Map.of("gpus", "8"))).doesNotContain("only from a name");
        assertThat(counts()).containsExactly("8 label");
    }

    @Test
    void theMarkOfANameIsTheLastColumnOfAnExport() throws IOException {
        result("tp4_dp2.json", 8);
        ingest(Map.of());
        Point point = Rows.allPoints(store()).get(0);
        Table table =
                new PointColumns<Point>(Links.NONE, own -> own).otherLabels().table(List.of(point));

        assertThat(table.rows().get(0)).endsWith("name");
    }

    @Test
    void aFolderThatComparesASwitchDoesNotSetIt() throws IOException {
        result("dpa-mtp-study/tp8.json", 8);
        result("dpa-mtp-study/tp8_dpa.json", 8);
        result("dpa-mtp-study/tp8_eagle3.json", 8);
        result("mtp/tp4.json", 4);
        ingest(Map.of());

        assertThat(Rows.allPoints(store()))
                .map(point -> point.deployment().topology().layout() + " "
                        + point.deployment().spec())
                .containsExactlyInAnyOrder("TP8 none", "TP8 DPA none", "TP8 eagle3", "TP4 mtp");
    }

    @Test
    void aServersLogRanksAboveAName() throws IOException {
        result("tp4_dp2/aiperf_artifacts/a.json", 8);
        write(
                "tp4_dp2/server.log",
                "Try: vllm serve other -tp 4\nnon-default args: {'model': 'org/Toy-3B', 'tensor_parallel_size': 2}\n");

        assertThat(ingest(Map.of())).contains("taken from server.log", "suggests 8 GPUs, but server.log states 2");
        assertThat(counts()).containsExactly("2 server");
        assertThat(Rows.allPoints(store()).get(0).deployment().model()).isEqualTo("toy-3b");
    }

    @Test
    void aPartOfADeploymentGivesNoCountAndSaysWhy() throws IOException {
        result("a/tp8.json", 8);
        write(
                "a/sglang_command.txt",
                "python -m sglang.launch_server --model-path m --tp 8 --disaggregation-mode decode");
        result("b/r.json", 8);
        write("b/server_0.log", "vllm serve m -tp 2 --port 1");
        write("b/server_1.log", "vllm serve m -tp 2 --port 2");
        result("c/tp8_2nodes.json", 8);

        assertThat(ingest(Map.of())).contains("only one role", "several servers", "its path has '2nodes'");
        assertThat(counts()).isEmpty();
    }

    @Test
    void anOlderRollupTakesTheRestFromItsLockFile() throws IOException {
        write(
                "x/benchmark-rollup.csv",
                "Config,Total GPU Count,Concurrency,Total Token Throughput,Output Token Throughput,Median TPOT\nx,8,4,900,100,20\n");
        write("x/recipe.lock.yaml", """
                model: {path: org/Toy-3B, precision: fp8}
                resources: {gpu_type: h100, gpus_per_node: 8, agg_nodes: 1, agg_workers: 1, gpus_per_agg: 2}
                backend: {type: vllm, vllm_config: {aggregated: {tensor-parallel-size: 2}}}
                benchmark: {isl: 8192, osl: 1024}
                lock: {slurm: {job_id: "77"}}
                """);
        ingest(Map.of());

        assertThat(counts()).containsExactly("2 server");
        assertThat(Rows.allPoints(store()).get(0).run().id()).isEqualTo("77");
    }

    @Test
    void eachGroupOfLikeFilesGetsItsOwnAnswer() throws IOException {
        result("h100_vllm_fp8_qwen3-8b/big_conc4.json", 4);
        result("h100_vllm_fp8_qwen3-8b/big_conc8.json", 8);
        result("h100_vllm_fp8_qwen3-8b/smaller_conc4.json", 4);
        result("vllm_fp8_qwen3-8b/tp1.json", 4);
        List<Path> paths = List.of(temp.resolve("in"));
        List<LikeFiles> groups =
                LikeFiles.among(((ImportAttempt.NeedsLabels) store().ingestUnlessUnsure(paths, Progress.NONE)).files());

        assertThat(groups)
                .map(group -> group.files().size() + " " + group.lacks())
                .containsExactly("2 [gpus]", "1 [gpus]", "1 [gpu]");
        store().ingestAnswered(
                        paths,
                        Map.of(
                                groups.get(0).files().get(0).source(), new Labels(Map.of("gpus", "8")),
                                groups.get(1).files().get(0).source(), new Labels(Map.of("gpus", "2"))),
                        Progress.NONE);
        assertThat(counts()).containsExactly("1 name", "2 label", "8 label");
        // A correction reads the stored row again.
        Point answered = Rows.allPoints(store()).stream()
                .filter(point -> point.deployment().gpus() == 2)
                .findFirst()
                .orElseThrow();
        store().correct(List.of(answered), new Labels(Map.of("gpu", "h200")));
        assertThat(counts()).containsExactly("1 name", "2 label", "8 label");
    }
}
