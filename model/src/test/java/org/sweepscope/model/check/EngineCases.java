package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.MASTER;
import static org.sweepscope.model.Fixture.VIDEO_RECIPE;
import static org.sweepscope.model.Fixture.current;
import static org.sweepscope.model.check.RuleCase.fires;
import static org.sweepscope.model.check.RuleCase.quiet;

import java.util.List;
import org.sweepscope.model.Fixture;

/** The newer engines and connectors, the engines' other spellings, images of single roles, and video rows. */
final class EngineCases {
    private static final String OFFLOAD = "kv-offload-mismatch";
    private static final String WINDOW = "draft-window";
    private static final String SHARE = "scenarios.agentic-coding[0].dram-utilization=0.5";

    private EngineCases() {}

    private static Fixture atom() {
        return current("atom").recipe("roles.prefill.args={}", "roles.decode.args={}");
    }

    private static Fixture lmcache(int gigabytes) {
        return atom().entry(SHARE)
                .row("kv-offloading=dram", "kv-offload-backend={name: lmcache}")
                .recipe(
                        "roles.prefill.args.extra-kv-connectors=[{kv_connector: lmcache_offload}]",
                        "roles.prefill.env.LMCACHE_MAX_LOCAL_CPU_SIZE='" + gigabytes + "'");
    }

    private static Fixture tokenSpeed() {
        String args = "{attn-tp-size: 8, disable-kvstore: true}";
        return current("tokenspeed").recipe("roles.prefill.args=" + args, "roles.decode.args=" + args);
    }

    private static Fixture drafting(Fixture fixture, int window) {
        return fixture.row("spec-decoding=mtp")
                .decodeArgs(
                        "speculative-algorithm=MTP",
                        "speculative-num-steps=3",
                        "speculative-num-draft-tokens=" + window,
                        "speculative-eagle-topk=1");
    }

    private static Fixture connector(String name) {
        return current("vllm").decodeArgs("kv-transfer-config={kv_connector: " + name + "}");
    }

    private static Fixture helix() {
        return current("trtllm")
                .decodeArgs("tensor_parallel_size=2", "context_parallel_size=4", "cp_config={cp_type: HELIX}");
    }

    private static Fixture roleImages(String prefill) {
        return current("vllm")
                .row("decode.additional-settings=[PREFILL_IMAGE=demo/prefill:2]")
                .recipe("roles.prefill.container=" + prefill, "roles.decode.container=nvcr.io/demo/engine:1");
    }

    private static Fixture stating(int workers, int gpus) {
        return current("vllm")
                .row(
                        "decode.num-worker=" + workers,
                        "decode.tp=" + gpus,
                        "decode.gpus-per-worker=" + gpus,
                        "prefill.gpus-per-worker=8")
                .recipe("-roles.decode.workers");
    }

    static List<RuleCase> all() {
        return List.of(
                quiet(
                        "tp-mismatch",
                        "ATOM's stages share the GPUs",
                        atom().decodeArgs("pipeline-parallel-size=4").row("decode.tp=2", "decode.pp=4")),
                fires("pp-mismatch", "Set pp: 4", atom().decodeArgs("pipeline-parallel-size=4")),
                quiet(OFFLOAD, "ATOM with LMCache", lmcache(100)),
                fires(
                        OFFLOAD,
                        "the backend mooncake",
                        atom().decodeArgs("extra-kv-connectors=[{kv_connector: mooncake_store}]")),
                quiet("dram-budget", "ATOM's pool fits", lmcache(100)),
                fires("dram-budget", "takes 200 GB on each of 8 ranks", lmcache(200)),
                quiet(OFFLOAD, "TokenSpeed's store is off", tokenSpeed().decodeArgs("kvstore-size=64")),
                fires(OFFLOAD, "the backend kvstore", tokenSpeed().decodeArgs("-disable-kvstore", "kvstore-ratio=2")),
                fires("dcp-mismatch", "Set dcp-size: 8", tokenSpeed().decodeArgs("decode-context-parallel-size=8")),
                fires(WINDOW, "Set speculative-num-draft-tokens: 4", drafting(tokenSpeed(), 6)),
                fires(
                        WINDOW,
                        "Set speculative-eagle-topk: 1",
                        drafting(tokenSpeed(), 4).decodeArgs("-speculative-eagle-topk")),
                fires(
                        WINDOW,
                        "speculative-num-draft-tokens 5",
                        drafting(current("sglang").entry("model-prefix=qwen3.5"), 5)),
                quiet(WINDOW, "steps and one", drafting(tokenSpeed(), 4)),
                quiet(WINDOW, "another model on SGLang", drafting(current("sglang"), 5)),
                quiet("kv-p2p-mismatch", "pushing is NIXL", connector("NixlPushConnector")),
                quiet(
                        "kv-p2p-mismatch",
                        "moriio is mori",
                        connector("MoRIIOConnector")
                                .recipe("engine={type: vllm, connector: moriio}")
                                .entry("kv-p2p-transfer=moriio")),
                fires(
                        "kv-p2p-mismatch",
                        "NixlPushConnector",
                        connector("NixlPushConnector").entry("kv-p2p-transfer=mooncake")),
                fires(
                        "kv-p2p-mismatch",
                        "Set it to nvlink",
                        connector("DemoTileRTConnector, kv_connector_extra_config: {tilert_transport: nvlink}")),
                fires(OFFLOAD, "the backend umbp", connector("UMBPStoreConnector")),
                fires(
                        OFFLOAD,
                        "the backend lmcache",
                        current("vllm")
                                .decodeArgs(
                                        "kv-transfer-config={kv_connector: MultiConnector, kv_connector_extra_config: {connectors: [{kv_connector: Novel}, {kv_connector: LMCacheConnectorV1}]}}")),
                fires(
                        "dp-attn-mismatch",
                        "attention-data-parallel-size 2",
                        current("sglang").decodeArgs("attention-data-parallel-size=2")),
                fires(
                        "spec-decoding-mismatch",
                        "speculates with eagle3",
                        current("vllm").decodeArgs("spec-method=eagle3")),
                fires(
                        "spec-decoding-mismatch",
                        "speculates with dflash",
                        current("vllm").recipe("roles.decode.args={speculative-config.method: dflash}")),
                fires("ep-mismatch", "Set ep: 4", current("trtllm").decodeArgs("moe_tensor_parallel_size=2")),
                fires("dcp-mismatch", "Set dcp-size: 4", helix()),
                quiet("tp-mismatch", "Helix's ranks count", helix()),
                quiet("pcp-mismatch", "Helix is for decode", helix()),
                quiet("image-mismatch", "each role has its image", roleImages("demo/prefill:2")),
                fires("image-mismatch", "PREFILL_IMAGE is demo/prefill:2", roleImages("demo/prefill:1")),
                fires(
                        "image-mismatch",
                        "the frontend runs demo/old:1",
                        roleImages("demo/prefill:2").recipe("frontend.container_image=demo/old:1")),
                fires("gpus-per-worker", "must fill whole nodes", stating(1, 12)),
                fires("node-count", "take 3 nodes", stating(5, 3)),
                fires(
                        "recipe-missing",
                        "film/v.yaml does not exist",
                        current("vllm").withVideo().without(VIDEO_RECIPE)),
                fires(
                        "recipe-selector",
                        "no variant override_a",
                        current("vllm").withVideo().replace(MASTER, "v.yaml", "v.yaml:override_a")),
                fires(
                        "gpus-per-node",
                        "16 GPUs per node",
                        current("vllm").withVideo().set(VIDEO_RECIPE, "", "resources.gpus_per_node=16")),
                fires(
                        "master-schema",
                        "gpus is missing",
                        current("vllm").withVideo().replace(MASTER, "gpus: 4, ", "")),
                fires(
                                "changelog-missing-entry",
                                "with scenario-type: [video-generation]",
                                current("vllm").changelogFolder().withVideo().replace(VIDEO_RECIPE, "50", "20"))
                        .against(current("vllm").withVideo()));
    }
}
