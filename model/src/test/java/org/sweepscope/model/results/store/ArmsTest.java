package org.sweepscope.model.results.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;

/** Which paths make arms of an experiment, and what the arms are called. */
class ArmsTest {
    private static final Labels LABELS =
            new Labels(Map.of("gpu", "b200", "gpus", "8", "framework", "vllm", "precision", "fp4", "workload", "1k1k"));

    @TempDir
    Path temp;

    private ResultStore store;
    private int files;

    @BeforeEach
    void open() {
        store = new ResultStore(temp.resolve("results.duckdb"));
    }

    /** Each file is another measurement, and a slower one than the last. */
    private void client(String file, String model, String load) throws IOException {
        files++;
        Rows.write(temp.resolve("in").resolve(file), """
                {"model_id":"%s",%s,"completed":100,"duration":%d,"total_input_tokens":102400,
                "total_output_tokens":102400,"mean_e2el_ms":%d}""".formatted(model, load, 100 + files, 5000 * files));
    }

    private void capped(String file, int conc) throws IOException {
        client(file, "org/DeepSeek-R1", "\"max_concurrency\":" + conc);
    }

    private void atRate(String file, double rate) throws IOException {
        client(file, "org/DeepSeek-R1", "\"max_concurrency\":null,\"request_rate\":" + rate);
    }

    private Stream<String> variants(Labels labels) {
        store.ingest(List.of(temp.resolve("in")), labels, Progress.NONE);
        return Rows.allPoints(store).stream().map(point -> point.deployment().variant());
    }

    @Test
    void aLegacyRowOfAKnownRunIsNoArm() throws IOException {
        capped("mine/a.json", 8);
        Rows.write(temp.resolve("in/theirs/18000000001-agg.json"), """
                {"hw":"b200","tp":8,"conc":8,"model":"org/DeepSeek-R1","framework":"vllm","precision":"fp4",
                "tput_per_gpu":900.5,"median_tpot":0.02}""");

        assertThat(variants(LABELS)).containsExactly("", "");
    }

    @Test
    void armsOfARateSweepMeetAtEqualRates() throws IOException {
        atRate("base-0.5qps.json", 0.5);
        atRate("base-2.0qps.json", 2);
        atRate("router-0.5qps.json", 0.5);

        assertThat(variants(LABELS)).containsExactly("base/request-rate", "base/request-rate", "router/request-rate");
    }

    @Test
    void oneRateSweepIsOneCurveAndTakesALabel() throws IOException {
        atRate("slow/a.json", 0.5);
        atRate("fast/a.json", 2);

        assertThat(variants(LABELS)).containsExactly("request-rate", "request-rate");
        assertThat(variants(new Labels(Map.of("variant", "patched")).over(LABELS)))
                .containsExactly("patched/request-rate", "patched/request-rate");
    }

    @Test
    void aSweptSettingKeepsItsNameWhateverTheNumberOfPrompts() throws IOException {
        capped("SERVE--max_num_seqs=4-BENCH--max_concurrency=2-num_prompts=20/run=0.json", 2);
        capped("SERVE--max_num_seqs=4-BENCH--max_concurrency=4-num_prompts=40/run=0.json", 4);
        capped("SERVE--max_num_seqs=8-BENCH--max_concurrency=2-num_prompts=20/run=0.json", 2);

        assertThat(variants(LABELS)).containsExactly("max_num_seqs=4", "max_num_seqs=4", "max_num_seqs=8");
    }

    @Test
    void theWorkloadsOwnLengthsAreNoPartOfAName() throws IOException {
        capped("a_in1024_out1024.json", 2);
        capped("b.json", 2);
        capped("b_in1000.json", 2);

        assertThat(variants(LABELS)).containsExactlyInAnyOrder("a", "b", "b-in1000");
    }

    @Test
    void theRowsOfOneFileAreToldApartByTheirRemarks() throws IOException {
        String row = """
                {"max_concurrency":%d,"tag":"%s","site":"lab","output_throughput":%d,"total_token_throughput":900%<d,
                "mean_e2el_ms":5}""";
        Rows.write(
                temp.resolve("in/all.json"),
                row.formatted(2, "plain_c2", 1),
                row.formatted(4, "plain_c4", 2),
                row.formatted(2, "cached_c2", 3));
        Rows.write(temp.resolve("in/run1.json"), row.formatted(8, "monday", 4));
        Rows.write(temp.resolve("in/run2.json"), row.formatted(8, "tuesday", 5));

        assertThat(variants(LABELS)).containsExactly("plain", "plain", "cached", "", "");
    }

    @Test
    void aFrameworkThatARowStatesIsItsLabelAndNoArm() throws IOException {
        client("a.json", "org/DeepSeek-R1", "\"max_concurrency\":2,\"framework\":\"trtllm\"");
        capped("b.json", 2);

        assertThat(variants(LABELS)).containsExactly("", "");
        assertThat(Rows.allPoints(store))
                .extracting(point -> point.deployment().framework())
                .containsExactly("trt", "vllm");
    }

    @Test
    void anotherModelBelowAnArmIsNotOfIt() throws IOException {
        capped("home/a.json", 2);
        capped("scratch/a.json", 2);
        client("home/b.json", "org/Other-7B", "\"max_concurrency\":2");

        assertThat(variants(LABELS)).containsExactlyInAnyOrder("home", "scratch", "");
    }

    @Test
    void aJoinedPointIsTheRowsAlsoWhereItsSummaryCameFirst() throws IOException {
        for (String job : List.of("first", "second")) {
            Rows.write(temp.resolve("in/" + job + "/a.json"), OneRunOnePointTest.summary(8, 100 + job.length()));
            Rows.write(
                    temp.resolve("in/" + job + "/row.json"),
                    Rows.flat("'num_requests_successful':40,'tput_per_gpu':" + (800 + job.length())));
        }

        assertThat(variants(new Labels(Map.of("run", "123")))).containsExactly("", "");
        assertThat(Rows.allPoints(store))
                .allSatisfy(point -> assertThat(point.sources().get(0)).endsWith("row.json"));
    }
}
