package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.results.files.JsonRows;
import org.sweepscope.model.results.files.UnusableRowException;
import org.sweepscope.model.results.shapes.Observation;
import org.sweepscope.model.results.shapes.RawBenchmarkReader;
import org.sweepscope.model.results.shapes.RowReader;

class MetricsTest {
    private static final String AGENTIC = "'benchmark_type':'agentic_traces','isl':null,'osl':null";

    private static Map<String, Double> metrics(String row) {
        return Rows.read(row).metrics();
    }

    @Test
    void fixedLengthItlIsNeverDerived() {
        assertThat(metrics(Rows.api("'p90_intvty':50,'median_tpot':0.01,'std_intvty':514")))
                .containsEntry("median_intvty", 100.0)
                .doesNotContainKeys("p90_itl", "median_itl", "std_intvty");
    }

    @Test
    void agenticApiInteractivityGivesItl() {
        assertThat(metrics(Rows.api("'p90_intvty':50,'std_intvty':4", AGENTIC)))
                .containsEntry("p90_itl", 0.02)
                .doesNotContainKey("std_itl");
    }

    @Test
    void flatInteractivityIsRecomputedBecauseItIsTheFastTail() {
        assertThat(metrics(Rows.flat("'p90_intvty':99,'p95_intvty':120")))
                .containsEntry("p90_intvty", 50.0)
                .doesNotContainKeys("p95_itl", "p95_intvty");
    }

    @Test
    void readsTheEarliestAgenticNames() {
        Observation row = Rows.read(Rows.flat("'conc':null,'users':12,'p99.9_ttlt':7"));
        assertThat(row.conc()).isEqualTo(12);
        assertThat(row.metrics()).containsEntry("p99.9_e2el", 7.0).doesNotContainKeys("users", "p90_tpot");
    }

    @Test
    void fullResponseItlReplacesEveryStatistic() {
        assertThat(metrics(Rows.nested("'itl':{'p50':0.004,'p90':0.005},'tpot':{'p50':0.004},'intvty':{'p90':200},"
                        + "'full_response_itl':{'p90':0.008},'e2e_norm_intvty':{'p90':30},'ttft':{}")))
                .containsEntry("p90_itl", 0.008)
                .containsEntry("p90_intvty", 125.0)
                .containsEntry("median_tpot", 0.004)
                .containsEntry("p90_e2e_norm_intvty", 30.0)
                .doesNotContainKey("median_itl");
    }

    @Test
    void nestedInteractivityKeepsItsPrecision() {
        assertThat(metrics(Rows.nested("'itl':{'p90':0.00057},'intvty':{'p90':1766.1}")))
                .containsEntry("p90_intvty", 1766.1);
    }

    @Test
    void keepsUnknownNumbersAndDropsWhatIsNone() {
        assertThat(
                        metrics(
                                Rows.fixed(
                                        "'new_metric':3,'p90_ttft':NaN,'p99_ttft':-Infinity,'p90_itl':0,'p90_e2el':'2.5','version':'1.2'")))
                .containsOnlyKeys("tput_per_gpu", "median_tpot", "median_intvty", "new_metric", "p90_e2el");
    }

    @Test
    void bothBasesOfOnePointGiveTheSameThroughputs() {
        String overAll = "'tput_per_gpu':1000,'input_tput_per_gpu':850,'output_tput_per_gpu':150";
        String perRole = "'tput_per_gpu':1000,'input_tput_per_gpu':3400,'output_tput_per_gpu':200";
        for (String figures : List.of(overAll, perRole)) {
            assertThat(List.of(
                            Rows.fixed(Rows.ONE_P_THREE_D, figures),
                            Rows.flat(Rows.ONE_P_THREE_D, figures),
                            Rows.api(figures, Rows.ONE_P_THREE_D, AGENTIC),
                            Rows.api(figures, Rows.ONE_P_THREE_D)))
                    .allSatisfy(row -> assertThat(metrics(row))
                            .containsEntry("input_tput_per_gpu", 850.0)
                            .containsEntry("output_tput_per_gpu", 150.0)
                            .containsEntry("input_tput_per_prefill_gpu", 3400.0)
                            .containsEntry("output_tput_per_decode_gpu", 200.0));
        }
    }

    @Test
    void anUnrecordedSplitFollowsFromTheThroughputsOrStaysUnknown() {
        String copiedTotal = "'disagg':true,'num_prefill_gpu':16,'num_decode_gpu':16";
        assertThat(metrics(Rows.api(
                        "'tput_per_gpu':1000,'input_tput_per_gpu':3400,'output_tput_per_gpu':200", copiedTotal)))
                .containsEntry("output_tput_per_gpu", 150.0);
        assertThat(metrics(Rows.api(
                        "'tput_per_gpu':1077,'input_tput_per_gpu':3400,'output_tput_per_gpu':200", copiedTotal)))
                .containsEntry("output_tput_per_decode_gpu", 200.0)
                .doesNotContainKey("output_tput_per_gpu");
        assertThat(metrics(Rows.api("'output_tput_per_gpu':200", copiedTotal)))
                .containsEntry("output_tput_per_gpu", 200.0)
                .doesNotContainKey("output_tput_per_decode_gpu");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'num_requests_successful':0             | failed benchmark: no request succeeded
            'benchmark_outcome':{'status':'failed'} | failed benchmark: its outcome is 'failed'
            'tput_per_gpu':0                        | failed benchmark: its throughput is 0.0
            'tput_per_gpu':NaN,'median_tpot':null   | it has no throughput and no latency under a name that Sweepscope knows
            'output_tput_per_gpu':0                 | failed benchmark: it generated no output token
            'conc':null                             | conc is missing or 0
            'tp':2.5                                | tp is 2.5, not a count
            'dp_attention':'maybe'                  | dp_attention is 'maybe', not true or false
            """)
    void refusesARowWithTheReason(String keys, String reason) {
        assertThatThrownBy(() -> Rows.read(Rows.fixed(keys)))
                .isInstanceOf(UnusableRowException.class)
                .hasMessage(reason);
    }

    @Test
    void aRawResultWithQuotedNumbersKeepsEveryMetric() {
        String plain =
                "{'date':'20260101','client_version':'1.2','max_concurrency':4,'completed':40,'duration':10.5,'request_throughput':3.8,'total_input_tokens':36000,'total_output_tokens':36000,'output_throughput':3428.5,'mean_tpot_ms':17.3}"
                        .replace('\'', '"');
        Labels labels = new Labels(Map.of("gpus", "8", "workload", "1k1k"));
        RowReader reader = new RawBenchmarkReader();

        Observation quoted = reader.read(JsonRows.parse(plain.replaceAll(":([\\d.]+)", ":\"$1\"")), labels);

        assertThat(quoted).isEqualTo(reader.read(JsonRows.parse(plain), labels));
        assertThat(quoted.metrics()).containsEntry("request_throughput", 3.8);
    }
}
