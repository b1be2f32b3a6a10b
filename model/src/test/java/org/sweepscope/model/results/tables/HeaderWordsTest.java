package org.sweepscope.model.results.tables;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeaderWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mean_tpot_ms | mean_tpot ms
            P90 ITL (ms) | p90_itl ms
            ttftP50Ms | median_ttft ms
            ttft_s.p99.9 | p99.9_ttft s
            Avg Time to First Token [µs] | mean_ttft us
            95th percentile E2E latency (sec) | p95_e2el s
            Mean TPOT (ms/token) | mean_tpot ms
            p90_ttft | p90_ttft ?
            TTFT (ms) | ?_ttft ms
            P99 Latency (ms) | ?_e2el ms
            Max ITL (ms) | ignore
            TTFT SLA (ms) | ignore
            Mean TTFT change (%) | ignore
            Output token throughput (tok/s) | output_throughput tok/s
            Total output tokens/s/GPU | output_throughput tok/s/gpu
            tput_per_gpu | total_throughput tok/s/gpu
            output_throughput | output_throughput ?
            Throughput (tok/s) | ?_throughput tok/s
            Output tok/s per node | ignore
            Total input tokens | ignore
            Median tok/s/user | median_intvty tok/s/user
            Request throughput (req/s) | mean_qps req/s
            Num GPUs | gpus
            GPU | gpu
            prefill_tp | prefill-tp
            """)
    void aHeaderMeansOnlyWhatItStates(String header, String meaning) {
        assertThat(HeaderWords.meaning(header)).isEqualTo(ColumnMeaning.parse(meaning));
    }
}
