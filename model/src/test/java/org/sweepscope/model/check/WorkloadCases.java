package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.KEY;
import static org.sweepscope.model.Fixture.MASTER;
import static org.sweepscope.model.Fixture.current;
import static org.sweepscope.model.Fixture.legacy;
import static org.sweepscope.model.check.RuleCase.fires;
import static org.sweepscope.model.check.RuleCase.quiet;

import java.util.List;
import org.sweepscope.model.Fixture;

final class WorkloadCases {
    private static final String STORE =
            "'{\"kv_connector\":\"MultiConnector\",\"kv_connector_extra_config\":{\"connectors\":"
                    + "[{\"kv_connector\":\"NixlConnector\"},{\"kv_connector\":\"MooncakeStoreConnector\"}]}}'";
    private static final String WITH_ID =
            "kv-transfer-config='{\"kv_connector\":\"NixlConnector\",\"engine_id\":\"one\"}'";

    private WorkloadCases() {}

    private static Fixture named(Fixture fixture, String name) {
        return fixture.move(Fixture.RECIPE, Fixture.RECIPES + "demo/" + name).replace(MASTER, "r.yaml", name);
    }

    /** The budget is 1048 GB. */
    private static Fixture offloading(String engine, String backend) {
        return current(engine)
                .row("kv-offloading=dram", "kv-offload-backend=" + backend)
                .set(MASTER, KEY + ".", "scenarios.agentic-coding[0].dram-utilization=0.5");
    }

    static Fixture hicache(int gigabytes) {
        return offloading("sglang", "{name: hicache}")
                .recipe(
                        "roles.prefill.args.enable-hierarchical-cache=true",
                        "roles.prefill.args.hicache-size=" + gigabytes);
    }

    private static Fixture drafting(int tokens) {
        return current("vllm")
                .row("spec-decoding=mtp")
                .decodeArgs("speculative-config={method: mtp, num_speculative_tokens: " + tokens + "}");
    }

    static List<RuleCase> all() {
        return List.of(
                fires(
                        "conc-mismatch",
                        "16 will not be measured",
                        legacy("vllm").recipe("benchmark.concurrencies=4x8").fixedLength()),
                fires("conc-mismatch", "runs [8]", legacy("vllm").recipe("benchmark.env.CONC='8'")),
                fires(
                        "conc-mismatch",
                        "its client passes over",
                        withClient("for c in ${CONC_LIST:-$CONC}; do run $c; done")),
                fires("conc-mismatch", "or the recipe's benchmark.env.CONC", withClient("run $CONC")),
                quiet(
                        "conc-mismatch",
                        "text in another order",
                        legacy("vllm").recipe("benchmark.concurrencies=16x8").fixedLength()),
                fires(
                        "seq-len-mismatch",
                        "isl is 8192, but the recipe runs 1024",
                        legacy("vllm")
                                .recipe("benchmark={isl: 1024, osl: 1024}")
                                .fixedLength()),
                quiet(
                        "seq-len-mismatch",
                        "equal lengths",
                        legacy("vllm")
                                .recipe("benchmark={isl: 8192, osl: 1024}")
                                .fixedLength()),
                fires(
                        "context-too-short",
                        "decode must hold 9216 tokens",
                        current("sglang").decodeArgs("context-length=9000").fixedLength()),
                quiet(
                        "context-too-short",
                        "prefill needs only the input",
                        current("trtllm")
                                .recipe("roles.prefill.args.max_seq_len=8192")
                                .fixedLength()),
                quiet(
                        "context-too-short",
                        "an automatic limit",
                        current("vllm").decodeArgs("max-model-len=-1").fixedLength()),
                fires(
                        "spec-decoding-mismatch",
                        "speculates with eagle",
                        current("sglang").decodeArgs("speculative-algo=EAGLE")),
                fires(
                        "spec-decoding-mismatch",
                        "does not speculate",
                        legacy("trtllm").row("spec-decoding=mtp")),
                fires(
                        "spec-decoding-mismatch",
                        "speculates with mtp",
                        current("tilert").decodeArgs("with-mtp=true")),
                quiet("spec-decoding-mismatch", "only decode speculates", drafting(3)),
                fires("kv-p2p-missing", "The recipe uses nixl", current("vllm").entry("-kv-p2p-transfer")),
                quiet(
                        "kv-p2p-missing",
                        "a revision without the field",
                        legacy("vllm").entry("-kv-p2p-transfer", "-router")),
                fires(
                        "kv-p2p-mismatch",
                        "SGLang's default, mooncake",
                        current("sglang").decodeArgs("-disaggregation-transfer-backend")),
                quiet(
                        "kv-p2p-mismatch",
                        "a store is offload",
                        current("vllm").decodeArgs("kv-transfer-config=" + STORE)),
                quiet(
                        "kv-p2p-mismatch",
                        "TRT-LLM's default",
                        current("trtllm").decodeArgs("cache_transceiver_config.backend=DEFAULT")),
                fires(
                        "shared-engine-id",
                        "2 workers share the engine_id one",
                        current("vllm").decodeArgs(WITH_ID)),
                quiet("shared-engine-id", "one worker", current("vllm").recipe("roles.prefill.args." + WITH_ID)),
                fires(
                        "kv-offload-mismatch",
                        "runs MooncakeStoreConnector",
                        current("vllm").decodeArgs("kv-transfer-config=" + STORE)),
                fires("kv-offload-mismatch", "does not offload", offloading("sglang", "{name: hicache}")),
                quiet("kv-offload-mismatch", "prefill only", hicache(100)),
                quiet(
                        "kv-offload-mismatch",
                        "an empty host cache",
                        current("trtllm").decodeArgs("kv_cache_config.host_cache_size=0")),
                quiet(
                        "kv-offload-mismatch",
                        "an engine whose offload is not known",
                        offloading("tokenspeed", "{name: kvstore}")),
                fires(
                        "kv-offload-env",
                        "sets KV_OFFLOADING to none",
                        hicache(100).recipe("benchmark.env.KV_OFFLOADING=none")),
                quiet("kv-offload-env", "the same value", current("vllm").recipe("benchmark.env.KV_OFFLOADING=none")),
                fires(
                        "kv-offload-version",
                        "the image is TRT-LLM 1.3.0rc2",
                        offloading("trtllm", "{name: native, version: 1.3.0rc1}")
                                .entry("image=nvcr.io/nvidia/tensorrt-llm/release:1.3.0rc2")),
                fires(
                        "kv-offload-version",
                        "installs 0.3.9",
                        offloading("vllm", "{name: mooncake, version: 0.3.8}")
                                .recipe("setup_script=m.sh")
                                .file(
                                        Fixture.RECIPES + "configs/m.sh",
                                        "pip install mooncake-transfer-engine-cuda13==0.3.9\n")),
                quiet("kv-offload-version", "inside the image", offloading("vllm", "{name: mooncake, version: 0.3.8}")),
                fires("dram-budget", "gives 1048 GB, but the recipe takes 140 GB on each of 8 ranks", hicache(140)),
                fires("dram-budget", "to 131 GB a rank, or set dram-utilization: 0.54.", hicache(140)),
                fires("dram-budget", "no share of the node's memory would hold it", hicache(300)),
                fires("dram-budget", "The rise from 0.4 is not enough: this pool needs 0.54.", hicache(140))
                        .against(hicache(140).replace(Fixture.MASTER, "utilization: 0.5", "utilization: 0.4")),
                fires("dram-budget", "now 1200 GB, which needs dram-utilization: 0.5726.", hicache(1200))
                        .against(hicache(1048)),
                fires("dram-budget", "now 3000 GB, which no dram-utilization would hold", hicache(3000))
                        .against(hicache(1048)),
                quiet("dram-budget", "within one percent", hicache(132)),
                quiet("dram-budget", "the size is the node's", hicache(1048)),
                fires("filename-topology", "says 1 prefill and 3 decode", named(current("vllm"), "disagg-1p3d.yaml")),
                fires("filename-topology", "says 2 prefill", named(current("trtllm"), "ctx2dep4_gen2tp8.yaml")),
                quiet(
                        "filename-topology",
                        "it counts nodes",
                        named(current("vllm").recipe("roles.decode.nodes=4"), "disagg-1p4d.yaml")),
                fires(
                        "filename-draft-length",
                        "says mtp2, but it runs 3 draft tokens",
                        named(drafting(3), "a-mtp2.yaml")),
                quiet("filename-draft-length", "mtp0 without speculation", named(current("vllm"), "a_mtp0.yaml")),
                fires(
                        "filename-conc",
                        "says c4",
                        named(current("vllm"), "a-c4.yaml").file(Waivers.FILE, "format: 1\nenable: [filename-conc]\n")),
                quiet("filename-conc", "off by default", named(current("vllm"), "a-c4.yaml")));
    }

    private static Fixture withClient(String script) {
        return legacy("vllm")
                .recipe("benchmark.env.CONC='8'", "benchmark.command=bash /workspace/benchmarks/client.sh")
                .file("benchmarks/client.sh", script + "\n");
    }
}
