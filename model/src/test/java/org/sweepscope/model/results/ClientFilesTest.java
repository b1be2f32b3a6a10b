package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.results.files.FileFormat;
import org.sweepscope.model.results.files.FileFormats;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.JsonRows;
import org.sweepscope.model.results.labels.Filling;
import org.sweepscope.model.results.labels.Hints;
import org.sweepscope.model.results.shapes.AiperfRecords;
import org.sweepscope.model.results.shapes.EvalReader;
import org.sweepscope.model.results.shapes.Observation;
import org.sweepscope.model.results.shapes.RowReader;
import org.sweepscope.model.results.shapes.RowReaders;

/** What the files of benchmark clients state themselves, on invented files. */
class ClientFilesTest {
    /** 40 requests of 600 and 200 tokens in 20 s: 1,600 tokens/s. */
    private static final String COUNTS = "'completed':40,'duration':20,'total_input_tokens':24000,"
            + "'total_output_tokens':8000,'output_throughput':400";

    private static final String RAW = COUNTS + ",'max_concurrency':8,'mean_ttft_ms':20,'mean_tpot_ms':20";
    private static final String SUMMARY = "'request_count':{'avg':40},'request_throughput':{'avg':2},"
            + "'request_latency':{'unit':'ms','avg':3000},'output_token_throughput':{'avg':400},"
            + "'input_sequence_length':{'avg':610.5},'output_sequence_length':{'avg':203.5}";

    private record Read(Observation point, List<String> doubts) {
        double metric(String name) {
            return point.metrics().getOrDefault(name, Double.NaN);
        }
    }

    private static JsonRow row(String members) {
        return JsonRows.parse(("{" + members + "}").replace('\'', '"'));
    }

    private static Labels labels(String... pairs) {
        Map<String, String> values = new HashMap<>();
        for (String pair : pairs) {
            values.put(pair.substring(0, pair.indexOf('=')), pair.substring(pair.indexOf('=') + 1));
        }
        return new Labels(values);
    }

    private static Read read(JsonRow row, String... pairs) {
        RowReader reader = RowReaders.of(row).orElseThrow();
        Observation point = reader.read(row, labels(pairs));
        assertThat(reader.read(JsonRows.parse(reader.stored(row, row.json().toString())), labels(pairs)))
                .as("the point of the stored row")
                .isEqualTo(point);
        return new Read(point, reader.doubts(row, labels(pairs), point));
    }

    private static JsonRow csv(String text) throws IOException {
        List<JsonRow> rows = new ArrayList<>();
        FileFormats.read(
                "any.csv", new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), new FileFormat.Sink() {
                    @Override
                    public void row(JsonRow row, String json) {
                        rows.add(JsonRows.parse(json));
                    }

                    @Override
                    public void broken(String reason) {
                        throw new AssertionError(reason);
                    }
                });
        assertThat(rows).hasSize(1);
        return rows.get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'models':{'items':[{'name':'x/Toy'}]},'datasets':[{'prompts':{'isl':{'mean':600.0},'osl':200}}],'phases':[{'kind':'warmup','concurrency':1},{'name':'profiling','concurrency':6}]
            'models':['x/Toy'],'datasets':{'main':{'prompts':{'isl':600,'osl':{'value':200}}}},'phases':{'a':{'exclude_from_results':true,'concurrency':1},'b':{'concurrency':6}}
            'endpoint':{'model_names':['x/Toy']},'loadgen':{'concurrency':6},'input':{'prompt':{'input_tokens':{'mean':600},'output_tokens':{'mean':200}}}
            'model_names':['x/Toy'],'perf_analyzer':{'stimulus':{'concurrency':6}},'input':{'synthetic_tokens':{'mean':600},'output_tokens':{'mean':200}}
            'model':['x/Toy'],'concurrency':6,'request_rate':null,'synthetic_input_tokens_mean':600,'output_tokens_mean':200
            """)
    void readsEachGenerationOfAiperfAndGenAiPerf(String config) {
        Read read = read(row(SUMMARY + ",'input_config':{" + config + "}"), "gpus=2");

        assertThat(read.point().deployment().model()).isEqualTo("toy");
        assertThat(read.point().workload().id()).isEqualTo("600_200");
        assertThat(read.point().conc()).isEqualTo(6);
        assertThat(read.metric("tput_per_gpu")).isEqualTo(800);
    }

    @Test
    void readsEarlyGenAiPerfsNamesForTheLengths() {
        JsonRow row =
                row(SUMMARY.replaceAll("(\\w+)_sequence_length", "num_$1_token") + ",'input_config':{'concurrency':6}");

        assertThat(read(row, "gpus=2", "workload=600_200").metric("tput_per_gpu"))
                .isEqualTo(800);
    }

    @Test
    void aRowsNominalLengthsAreItsWorkloadAndASettingIsNoLatency() {
        Read read = read(row(RAW + ",'input_len':'700','random-output-len':250,'slo_ttft':2000"), "gpus=1", "tp=1");

        assertThat(read.point().workload().id()).isEqualTo("700_250");
        assertThat(read.metric("slo_ttft")).isEqualTo(2000);
        assertThat(read.doubts()).isEmpty();
    }

    @Test
    void readsTheFirstAiperfsMetricsUnderTheirKey() {
        JsonRow row = row("'records':{" + SUMMARY + "},'input_config':{'loadgen':{'concurrency':6}}");

        assertThat(read(row, "gpus=2", "workload=600_200").metric("mean_e2el")).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'phases':[{'concurrency':2},{'concurrency':8}],'scenario':'agentx'                                | the concurrency
            'concurrency':6,'input_file':'a.jsonl','synthetic_input_tokens_mean':550,'output_tokens_mean':200 | the workload
            """)
    void asksWhereTheConfigurationDoesNotDescribeTheSummary(String config, String missing) {
        assertThatThrownBy(() -> read(row(SUMMARY + ",'input_config':{" + config + "}"), "gpus=2"))
                .hasMessageStartingWith("it does not state " + missing);
    }

    @Test
    void readsAiperfsCsvUpToItsTelemetry() throws IOException {
        Read read = read(csv("""
                Metric,avg,min,p50,p90
                Inter Token Latency (ms),12.00,9.00,11.00,16.00
                Request Latency (ms),3000.00,,,

                Metric,Value
                Benchmark Duration (sec),20.00
                Error Request Count,10.00
                Minimum Request Timestamp (ns),1772618400000000000.00
                Request Count,40.00
                Total Input Sequence Length (tokens),24000.00
                Total Output Sequence Length (tokens),8000.00

                Endpoint,GPU_Index,Metric,avg
                Request Count,0,GPU Power Usage (W),300
                """), "gpus=4", "conc=6", "workload=agentic");

        assertThat(read.point().metrics()).containsEntry("tput_per_gpu", 400.0).containsEntry("p90_itl", 0.016);
        assertThat(read.point().run().date()).isEqualTo("2026-03-04");
        assertThat(read.doubts()).anyMatch(doubt -> doubt.startsWith("10 of 50 requests failed"));
    }

    @Test
    void readsGenAiPerfsCsvWithItsGroupedThousands() throws IOException {
        Read read = read(csv("""
                Metric,avg,p50
                Request Latency (ns),"4,000,000,000","3,500,000,000"
                Time To First Token (ms),"1,250.50",640.00
                Input Sequence Length (tokens),"3,000.00","3,000.00"
                Output Sequence Length (tokens),150.00,150.00

                Metric,Value
                Output Token Throughput (per sec),300.00
                Request Count (count),40.00
                """), "gpus=1", "conc=8");

        assertThat(read.point().workload().id()).isEqualTo("3000_150");
        assertThat(read.point().metrics())
                .containsEntry("tput_per_gpu", 6300.0)
                .containsEntry("mean_ttft", 1.2505)
                .containsEntry("median_e2el", 3.5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'server_info':{'tp_size':2,'dp_size':4,'enable_dp_attention':false}                      | 8  | 4xTP2
            'server_info':{'tp_size':4,'dp_size':4,'ep_size':4,'enable_dp_attention':true}           | 4  | DEP4
            'server_info':{'tp_size':4,'dp_size':1,'pp_size':2}                                      | 8  | TP4 PP2
            'server_info':{'prefill':[{'tp_size':2},{'tp_size':2}],'decode':[{'tp_size':4}]}         | 8  | P 2xTP2 / D 1xTP4
            'tensor_parallel_size':2,'data_parallel_size':2                                          | 4  | 2xTP2
            '--tensor-parallel-size':'2.0','data-parallel-size':8,'enable_expert_parallel':'True'    | 16 | DEP16
            """)
    void countsTheGpusOfTheServerThatARowDescribes(String server, int gpus, String layout) {
        JsonRow row = row(RAW + ",'run_number':0," + server);
        Read read = read(row);

        assertThat(read.point().deployment().topology().layout()).isEqualTo(layout);
        assertThat(read.metric("tput_per_gpu")).isEqualTo(1600.0 / gpus);
        Filling named = Filling.of(
                RowReaders.of(row).orElseThrow(),
                row,
                Labels.NONE,
                new Hints(Labels.NONE, Labels.NONE, labels("gpus=64")));
        assertThat(named.gpusSource()).isEqualTo(GpuCountSource.FILE);
        assertThat(named.hinted().values()).isEmpty();
    }

    @Test
    void aTpAloneLeavesTheNumberOfWorkersOpenAndSaysSo() {
        JsonRow row = row(RAW + ",'tp':4");
        Filling named = Filling.of(
                RowReaders.of(row).orElseThrow(),
                row,
                Labels.NONE,
                new Hints(Labels.NONE, Labels.NONE, labels("gpus=16")));

        assertThat(named.hinted()).isEqualTo(labels("gpus=16"));
        assertThat(read(row, "gpus=16").point().deployment().topology().layout())
                .isEqualTo("4xTP4");
        assertThat(read(row).doubts())
                .anyMatch(doubt -> doubt.contains("no data parallelism, so it is divided by 4 GPUs"));
    }

    @Test
    void serverInfoNamesWhatRanAndItsKeyIsNotStored() {
        JsonRow row = row(RAW + ",'server_info':{'model_path':'x/Toy','tp_size':2,'quantization':'modelopt_fp4',"
                + "'speculative_algorithm':'EAGLE3','api_key':'hush'}");

        assertThat(read(row, "gpus=8").point().deployment())
                .extracting(
                        Deployment::model,
                        Deployment::framework,
                        Deployment::precision,
                        Deployment::spec,
                        Deployment::gpus)
                .containsExactly("toy", "sglang", "fp4", "eagle3", 2);
        assertThat(RowReaders.of(row).orElseThrow().stored(row, "")).doesNotContain("hush");
    }

    @Test
    void oneRolesServerIsNotTheDeployment() {
        assertThatThrownBy(() -> read(row(RAW + ",'server_info':{'tp_size':4,'disaggregation_mode':'decode'}")))
                .hasMessageStartingWith("it does not state the GPU count");
        assertThatThrownBy(() -> read(row(RAW + ",'server_info':{'decode':[{'tp_size':4}]}")))
                .hasMessageStartingWith("it does not state the GPU count");
    }

    @Test
    void aRateIsNotPassedOffAsAConcurrency() {
        Read raw = read(row(RAW + ",'max_concurrency':null,'request_rate':2.5"), "gpus=1");
        Read aiperf = read(row(SUMMARY + ",'input_config':{'phases':[{'rate':2.5}]}"), "gpus=1", "workload=600_200");

        // Two requests a second, which take 4 s in the one and 3 s in the other.
        assertThat(List.of(raw, aiperf))
                .extracting(
                        read -> read.point().conc(),
                        read -> read.metric("request_rate"),
                        read -> read.point().deployment().variant())
                .containsExactly(tuple(8, 2.5, "request-rate"), tuple(6, 2.5, "request-rate"));
        assertThat(raw.doubts()).anyMatch(doubt -> doubt.contains("mean number of requests in flight"));
    }

    @Test
    void requestsSentAtOnceAreAllInFlight() {
        assertThat(read(row(RAW + ",'max_concurrency':null,'request_rate':'inf'"), "gpus=1")
                        .point()
                        .conc())
                .isEqualTo(40);
        assertThat(read(row(RAW + ",'max_concurrency':null,'request_rate':Infinity"), "gpus=1")
                        .point()
                        .conc())
                .isEqualTo(40);
    }

    @ParameterizedTest
    @CsvSource({"0.02, 0.02, seconds", "15, 15, milliseconds"})
    void theDurationTellsTheUnitOfLatenciesThatHaveNone(double ttft, double tpot, String unit) {
        Read read =
                read(row(COUNTS + ",'max_concurrency':8,'median_ttft':" + ttft + ",'median_tpot':" + tpot), "gpus=1");

        assertThat(read.metric("median_tpot")).isBetween(0.015, 0.02);
        assertThat(read.doubts()).anyMatch(doubt -> doubt.contains("read as " + unit));
    }

    @ParameterizedTest
    @CsvSource({"13320, 3080, 333_77", "40920, 5120, 1024_128", "327650, 40960, 8k1k"})
    void requestsOfOneLengthStateTheWorkload(int input, int output, String workload) {
        JsonRow row = row(RAW + ",'total_input_tokens':" + input + ",'total_output_tokens':" + output);

        assertThat(read(row, "gpus=1").point().workload().id()).isEqualTo(workload);
    }

    @ParameterizedTest
    @CsvSource({"147411, 18433, 4096_512", "12011, 6017, 300_150"})
    void requestsOfManyLengthsOnlySuggestIt(int input, int output, String workload) {
        JsonRow row = row(RAW + ",'total_input_tokens':" + input + ",'total_output_tokens':" + output);

        assertThatThrownBy(() -> read(row, "gpus=1")).hasMessageContaining("--label workload=" + workload);
    }

    @Test
    void anOlderRollupCountsWholeNodesUnlessTheWorkersAreKnown() throws IOException {
        JsonRow row = csv("Total GPU Count,Decode GPU Count,Concurrency,Total Token Throughput\n16,8,64,4800");

        Read alone = read(row, "workload=1k1k", "tp=4");
        assertThat(alone.metric("tput_per_gpu")).isEqualTo(300);
        assertThat(alone.doubts()).anyMatch(doubt -> doubt.startsWith("its 16 GPUs are those of whole nodes"));
        assertThat(read(row, "workload=1k1k", "prefill-gpus=4", "decode-gpus=8").metric("tput_per_gpu"))
                .isEqualTo(400);
    }

    @ParameterizedTest
    @CsvSource({"ms, 0.02, 0.02, false", "ms, 20, 0.02, false", "s, 20, 20, true", "ms, 0.2, 0.2, true"})
    void theInteractivityTellsTheUnitOfADashboardRow(String unit, double written, double seconds, boolean said)
            throws IOException {
        Read read = read(csv("Model,ISL,OSL,Hardware,TP,Concurrency,Median TPOT (" + unit
                + "),Median Interactivity (tok/s/user)\ntoy,1024,1024,h100,8,4," + written + ",50"));

        assertThat(read.metric("median_tpot")).isCloseTo(seconds, within(1e-12));
        assertThat(read.metric("median_intvty")).isEqualTo(50);
        assertThat(read.doubts())
                .filteredOn(doubt -> doubt.contains("contradicts"))
                .hasSize(said ? 1 : 0);
    }

    @Test
    void aRunWithNoOutputFailed() {
        for (String members :
                List.of(RAW + ",'total_output_tokens':0", SUMMARY + ",'input_config':{},'total_osl':{'avg':0}")) {
            assertThatThrownBy(() -> read(row(members))).hasMessage("failed benchmark: it generated no output token");
        }
    }

    @Test
    void failedRequestsAreSaidInEveryShape() {
        AiperfRecords records = new AiperfRecords();
        String request = "'metadata':{'request_start_ns':1,'request_end_ns':1000000001,'benchmark_phase':'%s'},"
                + "'metrics':{'output_sequence_length':{'value':9}},'error':%s";
        for (int i = 0; i < 43; i++) {
            records.add(row(request.formatted("profiling", i < 3 ? "{}" : "null")));
        }
        records.add(row(request.formatted("warmup", "{}")));
        List<JsonRow> rows = List.of(
                records.summary(Optional.empty()),
                row(RAW + ",'num_prompts':43"),
                row(RAW + ",'errors':['','busy','busy',null,'busy']"),
                row(SUMMARY + ",'input_config':{},'error_summary':[{'count':1},{'count':2}]"),
                JsonRows.parse(Rows.fixed("'benchmark_outcome':{'requested':43,'completed':40}")),
                JsonRows.parse(Rows.nested(
                        "",
                        "'num_requests_successful':40",
                        "'request_accounting':{'records_dropped_total':10,'records_warmup_dropped':7}")));

        assertThat(rows)
                .allSatisfy(row -> assertThat(read(row, "gpus=8", "conc=8", "workload=agentic")
                                .doubts())
                        .contains("3 of 43 requests failed, and the metrics cover only the others"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'input_config':{},'timeslices':[]                                         | time slices
            'aiperf_version':'1','benchmark_id':'a','summary':{},'metrics':{}         | server metrics
            'timestamp_ns':1,'telemetry_data':{}                                      | GPU telemetry
            'aiperf_version':'1','metadata':{'aggregation_type':'confidence'}         | several runs
            'data':[{'payloads':[]}]                                                  | prompts
            'experiments':[{'requests':[]}]                                           | Perf Analyzer
            'benchmark_type':'sa-bench','runs':[]                                     | short rollup
            'task':{'name':'a'},'metrics':{}                                          | no performance points
            'hw':'h100','isl':1,'metrics':{'tokens':5}                                | no performance points
            """)
    void companionsAndForeignShapesAreNamedAndNotCalledFailed(String members, String reason) {
        assertThat(EvalReader.accepts(row(members))).isFalse();
        assertThat(RowReaders.of(row(members))).isEmpty();
        assertThat(RowReaders.whyUnread(row(members))).contains(reason);
    }

    @Test
    void aCompanionsTableIsNamedToo() {
        assertThatThrownBy(() -> csv("timestamp, index, power.draw [W]\n2026/03/04 10:00:00, 0, 70 W"))
                .hasMessage("no performance points: the GPU telemetry of a run");
    }
}
