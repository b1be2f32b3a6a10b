package org.sweepscope.model.results.labels;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.core.Pool;
import org.sweepscope.model.core.Topology;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Rows;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.results.shapes.Observation;

class RowLabelsTest {
    @Test
    void normalisesAnArtifactsLabels() {
        Observation row = Rows.read(
                Rows.fixed(
                        "'hw':'cluster:GB200-nv_3','infmax_model_prefix':'GPTOSS-fp4-x','framework':'TRTLLM','precision':'MXFP4'",
                        "'spec_decoding':'','image':'nvcr.io#nvidia/trt:1','recipe_fingerprint':'','dp_attention':'True','ep':8.0"));

        Topology dep8 = new Topology.Aggregated(new Pool(1, new Parallelism(8, 8, true, 1, 1, 1)));
        assertThat(row.deployment())
                .isEqualTo(new Deployment("gptoss120b", "gb200", "trt", "fp4", "none", dep8, 8, "none"));
        assertThat(row.image()).isEqualTo("nvcr.io/nvidia/trt:1");
        assertThat(row.fingerprint()).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "amd/DeepSeek-R1-0528-MXFP4-Preview, dsr1",
        "/mnt/models/deepseek-r1-0528-fp4-v2/, dsr1",
        "/hub/models--moonshotai--Kimi-K3/snapshots/0a1b, kimik3",
        "amd/Kimi-K2.7-Code-MXFP4, kimik2.7-code",
        "Qwen/Qwen3.5-397B-A17B-FP8, qwen3.5",
        "org/DeepSeek-R1-Distill-Llama-8B, deepseek-r1-distill-llama-8b",
        "'', unknown"
    })
    void namesTheModelByItsWeightsWhenTheKeyIsEmpty(String path, String key) {
        assertThat(Rows.read(Rows.fixed("'infmax_model_prefix':'','model':'" + path + "'"))
                        .deployment()
                        .model())
                .isEqualTo(key);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'offload_mode':'off','offloading':'cpu'                         | none
            'offload_mode':'on'                                             | on
            'offloading':'hicache'                                          | hicache
            'kv_offloading':'none','kv_offload_backend':''                  | none
            'kv_offloading':'dram','kv_offload_backend':null                | on
            'kv_offloading':'dram','kv_offload_backend':'LMCache'           | lmcache
            'kv_offloading':'dram','kv_offload_backend':{'name':'mooncake'} | mooncake
            """)
    void readsEachFormOfOffload(String keys, String offload) {
        assertThat(Rows.read(Rows.flat(keys)).deployment().offload()).isEqualTo(offload);
    }

    @Test
    void keepsMixedHardwareApart() {
        assertThat(Rows.read(Rows.fixed(Rows.ONE_P_THREE_D, "'prefill_hw':'b200','decode_hw':'H200-x'"))
                        .deployment()
                        .gpu())
                .isEqualTo("b200+h200");
    }

    @ParameterizedTest
    @CsvSource({
        "/d/run_20218553330/agg_bmk.json, 20218553330,",
        "/d/11111111111/sweep_29003473063/x.json, 29003473063,",
        "/d/run-9876543210_2026-09-01.zip!/x.json, 9876543210, 2026-09-01",
        "/d/2026-06-14/20218553330/x.json, 20218553330,",
        "/d/1766000000/202606141230/a12345678901f.json,,"
    })
    void findsTheRunInAPath(String path, String id, LocalDate date) {
        assertThat(RunLabels.ofLabels(RunLabels.inPath(path))).isEqualTo(new Run(id, date, null));
    }

    @Test
    void fullWidthSpellingsAreTheSameLabels() {
        Observation wide = Rows.read(
                Rows.fixed(
                        "'hw':'Ｂ２００－ｎｖ','infmax_model_prefix':'ｄｓｒ１','framework':'ｖＬＬＭ','precision':'ＦＰ４','spec_decoding':'ＭＴＰ','tp':'８','median_tpot':'０．０２'"));

        assertThat(wide).isEqualTo(Rows.read(Rows.fixed("'spec_decoding':'mtp'")));
        assertThat(new Labels(Map.of("ｇｐｕｓ", "８")).count("gpus")).isEqualTo(8);
    }
}
