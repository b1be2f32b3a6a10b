package org.sweepscope.model.results.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Rows;

class LayoutTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'ep':8,'dcp_size':8                                                        | TEP8 DCP8     | 8
            'pp':2,'pcp_size':2                                                        | TP8 PP2 PCP2  | 32
            'tp':1,'ep':8,'num_gpus':8                                                 | TEP1          | 8
            'framework':'dynamo-vllm'                                                  | TP8           | 8
            'framework':'dynamo-vllm','disagg':null                                    | Disagg 8 GPUs | 8
            'prefill_tp':16,'prefill_num_workers':2,'num_prefill_gpu':32,'decode_tp':0 | TP16          | 32
            'prefill_tp':1,'num_prefill_gpu':8,'decode_tp':1,'decode_num_workers':1,'num_decode_gpu':48 | 1P1D | 56
            'prefill_tp':4,'prefill_num_workers':2,'decode_tp':8,'decode_pp':2,'decode_num_workers':1   | 2P1D | 24
            """)
    void countsAnArtifactsGpus(String keys, String family, int gpus) {
        Deployment deployment = Rows.read(Rows.fixed(keys)).deployment();
        assertThat(deployment.topology().family()).isEqualTo(family);
        assertThat(deployment.gpus()).isEqualTo(gpus);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'prefill_ep':8,'num_prefill_gpu':64,'num_decode_gpu':64            | ""                    | TEP8           | 8
            'prefill_tp':1,'prefill_ep':8                                      | ""                    | TEP1           | 8
            'is_multinode':true,'prefill_num_workers':1,'decode_num_workers':1 | ""                    | TP8            | 8
            'prefill_ep':1                                                     | 'pp':2,'dcp_size':4   | TP8 PP2 DCP4   | 16
            'prefill_ep':1                                                     | 'total_tput_tps':3602 | TP8            | 4
            'disagg':true,'num_prefill_gpu':36,'num_decode_gpu':36             | ""                    | Disagg 36 GPUs | 36
            'disagg':true,'prefill_num_workers':1,'decode_num_workers':1       | ""                    | 1P1D           | 16
            """)
    void countsAnApiRowsGpus(String keys, String metrics, String family, int gpus) {
        Deployment deployment = Rows.read(Rows.api(metrics, keys)).deployment();
        assertThat(deployment.topology().family()).isEqualTo(family);
        assertThat(deployment.gpus()).isEqualTo(gpus);
    }
}
