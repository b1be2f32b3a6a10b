package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.labels.PathHints;
import org.sweepscope.model.results.labels.RunLabels;

/** The shapes that state little, on small invented files. */
class ShapesTest {
    private static final String RAW = """
            {"date": "20260304-101112", "model_id": "/models/DeepSeek-R1", "num_prompts": 10, "completed": 10, "max_concurrency": 8,
             "total_input_tokens": 74000, "total_output_tokens": 9300, "output_throughput": 800, "total_token_throughput": 7204,
             "median_tpot_ms": 20, "p90_itl_ms": 60, "itls": [[1, 2]]}""";

    @TempDir
    Path temp;

    private ResultStore store() {
        return new ResultStore(temp.resolve("results.duckdb"));
    }

    private Path write(String name, String text) throws IOException {
        Path file = temp.resolve("in").resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text.replace('\'', '"'));
    }

    private ImportReport ingest(Map<String, String> labels) {
        return store().ingest(List.of(temp.resolve("in")), new Labels(labels), Progress.NONE);
    }

    private Point onlyPoint() {
        List<Point> points = Rows.allPoints(store());
        assertThat(points).hasSize(1);
        return points.get(0);
    }

    private static List<String> reasons(List<ImportReport.Note> notes) {
        return notes.stream().map(ImportReport.Note::reason).toList();
    }

    @Test
    void aRawResultSaysWhichLabelsItNeeds() throws IOException {
        write("result.json", RAW);

        assertThat(reasons(ingest(Map.of()).skipped()))
                .singleElement()
                .asString()
                .endsWith("--label gpus=N --label workload=8k1k --label gpu=… --label framework=… --label precision=…");
    }

    @Test
    void contentsBeatTheNameAndALabelBeatsAHint() throws IOException {
        write("gptoss_h200_vllm_fp8_tp4_conc99_8k1k.json", RAW);
        assertThat(reasons(ingest(Map.of()).warnings()))
                .contains("taken from its path: framework=vllm, gpu=h200, precision=fp8, tp=4, workload=8k1k")
                .anyMatch(reason -> reason.startsWith("its path says gptoss120b"));

        ingest(Map.of("gpu", "b200", "gpus", "8"));

        Point point = onlyPoint();
        assertThat(point.deployment())
                .extracting(Deployment::model, Deployment::gpu, Deployment::gpus)
                .containsExactly("dsr1", "b200", 8);
        assertThat(point.conc()).isEqualTo(8);
        assertThat(point.run().date()).isEqualTo("2026-03-04");
        assertThat(point.metrics())
                .containsEntry("tput_per_gpu", 900.5)
                .containsEntry("p90_itl", 0.06)
                .containsEntry("median_intvty", 50.0);
    }

    @Test
    void aWorkloadThatTheLengthsRuleOutIsNotTakenFromTheName() throws IOException {
        write("tp8_1k1k.json", RAW);

        assertThat(reasons(ingest(Map.of()).skipped()))
                .singleElement()
                .asString()
                .contains("workload=8k1k");
    }

    @Test
    void aRawResultJoinsItsArtifactWhoseTopologyWins() throws IOException {
        write("b200_vllm_fp4_8k1k_gpus_8.json", RAW);
        write("agg.json", Rows.fixed("'ep':8"));

        assertThat(ingest(Map.of()).added()).isEqualTo(1);
        assertThat(onlyPoint().deployment().topology().family()).isEqualTo("TEP8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /d/gb200_b200.json                                             | ''
            /d/h100/x_GB200-nv_1.json                                      | gpu=gb200
            /d/sa-bench_isl_500_osl_200/concurrency_4_gpus_6_ctx_2_gen_4   | conc=4, decode-gpus=4, gpus=6, prefill-gpus=2, workload=500_200
            /d/x_prefill-tp4-ep4-dptrue-nw2_decode-tp8-nw1_conc4x8.json    | decode-tp=8, decode-workers=1, prefill-dp-attn=true, prefill-ep=4, prefill-tp=4, prefill-workers=2
            /d/kimik2.7_kvdram-lmcache_spec-none_dynamo-trtllm_tp0         | framework=dynamo-trt, model=kimik2.7-code, offload=lmcache, spec=none
            """)
    void takesHintsFromAPath(String path, String hints) {
        assertThat(PathHints.of(path).text()).isEqualTo(hints);
    }

    @Test
    void aJobFolderSuppliesEveryLabelAndItsRollupIsNotCountedAgain() throws IOException {
        write("417/config.yaml", """
                model: {path: dsr1, precision: fp4}
                resources: {gpu_type: gb200, gpus_per_node: 4, prefill_workers: 1, decode_workers: 3, prefill_nodes: 1, decode_nodes: 3}
                backend:
                  type: sglang
                  sglang_config:
                    prefill: {tp-size: 4}
                    decode: {tp-size: 4, ep-size: 4}
                """);
        write("417/417.json", """
                {'job_id': '417', 'backend_type': 'sglang', 'frontend_type': 'dynamo', 'benchmark': {'isl': 8192, 'osl': 1024},
                 'resources': {'prefill_workers': 1, 'decode_workers': 3, 'gpus_per_prefill': 4, 'gpus_per_decode': 4}}""");
        write("417/logs/sa-bench_x/results.json", RAW.replace("/models/DeepSeek-R1", "/model/"));
        write("417/logs/benchmark-rollup.csv", "Concurrency,Total Token Throughput,Median TPOT\n8,7204.001,20");

        assertThat(store().ingestUnlessUnsure(List.of(temp.resolve("in")), Progress.NONE))
                .isInstanceOf(ImportAttempt.Done.class);

        Point point = onlyPoint();
        assertThat(point.deployment())
                .extracting(Deployment::model, Deployment::gpu, Deployment::framework, Deployment::gpus)
                .containsExactly("dsr1", "gb200", "dynamo-sglang", 16);
        assertThat(point.deployment().topology().layout()).isEqualTo("P 1xTP4 / D 3xTEP4");
        assertThat(point.run().id()).isEqualTo("417");
        assertThat(point.metrics().get("output_tput_per_decode_gpu")).isCloseTo(800.0 / 12, within(1e-9));
    }

    @Test
    void aRollupDividesByWorkingGpusAndNotByAllocatedOnes() throws IOException {
        write("benchmark-rollup.csv", """
                Total GPU Count,Total Working GPU Count,Decode Working GPU Count,Prefill Working GPU Count,Concurrency,Total Token Throughput,Median TPOT,Median ITL
                32,24,16,8,64,86848.766,15.5,1549
                """);

        ingest(Map.of("isl", "8192", "osl", "1024"));

        assertThat(onlyPoint().metrics().get("tput_per_gpu")).isCloseTo(3618.699, within(1e-3));
        assertThat(onlyPoint().metrics()).containsEntry("median_itl", 1.549).containsEntry("median_tpot", 0.0155);
    }

    @Test
    void readsTheNewDashboardHeadersAsASpreadsheetSavesThem() throws IOException {
        write("export.csv", """
                Export;;;
                # a note
                Model;ISL;OSL;Hardware;Framework;Precision;TP;Concurrency;P90 Interactivity (tok/s/user);Throughput/Chip (tok/s);Mean TTFT (s);Std ITL (s);Run URL
                Kimi-K3;;;b300;vllm;fp4;8;4;200;1234,5;0,25;0;https://example.org/actions/runs/77
                Kimi-K3;;;b300;vllm;fp4;8;8;100;1.234,5 x;0,25;0;
                Kimi-K3;;;b300;vllm;fp4;8;16;50;12
                """);

        assertThat(reasons(ingest(Map.of()).skipped()))
                .containsExactly(
                        "row 2: throughput/gpu is '1.234,5 x', not a number",
                        "row 3: it has 10 cells, and the header has 13");
        assertThat(onlyPoint().workload()).isEqualTo(Workload.AGENTIC);
        assertThat(onlyPoint().run().id()).isEqualTo("77");
        assertThat(onlyPoint().metrics())
                .containsEntry("p90_itl", 0.005)
                .containsEntry("tput_per_gpu", 1234.5)
                .containsEntry("mean_ttft", 0.25)
                .doesNotContainKey("std_itl");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void joinsTheTablesOfADump(boolean zipped) throws IOException {
        String result =
                "{'config_id':%s,'workflow_run_id':'9','isl':1024,'osl':1024,'conc':4,'date':'2026-02-03T00:00:00.000Z','metrics':{'tput_per_gpu':5},'error':%s}";
        Map<String, String> tables = Map.of(
                "configs.json",
                        "[{'id':3,'hardware':'h100','model':'dsr1','framework':'vllm','precision':'fp8','prefill_tp':8}]",
                "workflow_runs.json", "[{'id':9,'github_run_id':'20000000001'}]",
                "server_logs.json", "never read",
                "benchmark_results.json",
                        result.formatted("'3'", null) + result.formatted(3, "'oom'") + result.formatted(4, null));
        try (ZipOutputStream zip = new ZipOutputStream(
                zipped ? Files.newOutputStream(write("dump.zip", "")) : OutputStream.nullOutputStream())) {
            for (Map.Entry<String, String> table : tables.entrySet()) {
                zip.putNextEntry(new ZipEntry("dump/" + table.getKey()));
                zip.write(table.getValue().replace('\'', '"').getBytes(StandardCharsets.UTF_8));
                if (!zipped) {
                    write(table.getKey(), table.getValue());
                }
            }
        }

        assertThat(reasons(ingest(Map.of()).skipped()))
                .hasSize(5)
                .contains("row 2: failed benchmark: oom", "row 3: config_id '4' is not in configs.json");
        assertThat(onlyPoint().run()).isEqualTo(new Run("20000000001", LocalDate.of(2026, 2, 3), null));
    }

    @Test
    void readsGzippedJsonLines() throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(write("rows.jsonl.gz", "")))) {
            out.write((Rows.fixed() + "\n" + Rows.fixed("'conc':1") + "\n").getBytes(StandardCharsets.UTF_8));
        }

        assertThat(ingest(Map.of()).added()).isEqualTo(2);
    }

    @Test
    void recordsThatAreCutShortGiveNoPoint() throws IOException {
        String record =
                "{'metadata':{'request_start_ns':1,'request_end_ns':9},'metrics':{'request_latency':{'value':1,'unit':'ms'}}}\n";
        write("agentic_tp4_conc1/profile_export.jsonl", record + record.substring(0, 30));

        assertThat(ingest(Map.of()).usable()).isFalse();
    }

    @Test
    void evalRowsAreScoresAndNoPoints() throws IOException {
        String eval = Rows.fixed("'task':'gsm8k','score':0.87,'hw':'B200 TRT','dp_attention':'none'");
        write("evals.json", eval + eval + Rows.fixed("'task':'gsm8k','score':null"));

        assertThat(ingest(Map.of()).summary()).isEqualTo("Added 0 points; 2 eval scores; 1 skipped.");
        assertThat(store().benchmarks()).isEmpty();
        assertThat(store().evals("dsr1"))
                .containsExactly(
                        new EvalScore(0.87, "gsm8k", Rows.read(Rows.fixed()).deployment(), 8, RunLabels.UNKNOWN));
    }

    @Test
    void besideADecimalCommaADotGroupsThousands() throws IOException {
        write("rollup.csv", "Concurrency;Total Token Throughput;Median ITL\n1.024;8.000,8;1.549");

        ingest(Map.of("gpus", "8", "workload", "1k1k"));

        assertThat(onlyPoint().metrics()).containsEntry("median_itl", 1.549).containsEntry("tput_per_gpu", 1000.1);
    }

    @Test
    void aRowOfTotalsIsNoPoint() throws IOException {
        write("rollup.csv", "Config,Concurrency,Total Token Throughput\na,4,100\nb,8,150\nTotal,12,250");

        assertThat(ingest(Map.of("gpus", "8", "workload", "1k1k")).summary()).isEqualTo("Added 2 points; 1 skipped.");
    }
}
