package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.current;
import static org.sweepscope.model.Fixture.legacy;
import static org.sweepscope.model.check.RuleCase.fires;
import static org.sweepscope.model.check.RuleCase.quiet;

import java.util.List;
import org.sweepscope.model.Fixture;

final class TopologyCases {
    private TopologyCases() {}

    private static Fixture dataParallelVllm() {
        return current("vllm").decodeArgs("tensor-parallel-size=2", "data_parallel_size=4");
    }

    private static Fixture aggregated() {
        return current("vllm").recipe("roles={agg: {nodes: 1, workers: 1, args: {tensor-parallel-size: 8}}}");
    }

    static List<RuleCase> all() {
        return List.of(
                fires(
                        "worker-count",
                        "decode num-worker is 3, but the recipe runs 2 workers",
                        legacy("vllm").row("decode.num-worker=3")),
                fires("worker-count", "runs no decode workers", aggregated()),
                quiet("worker-count", "an aggregated row", aggregated().row("decode.num-worker=0")),
                quiet(
                        "worker-count",
                        "data-parallel ranks as workers",
                        dataParallelVllm().row("decode.tp=2", "decode.num-worker=8")),
                quiet(
                        "worker-count",
                        "the master supplies it",
                        current("vllm").recipe("-roles.decode.workers").row("decode.num-worker=5")),
                fires("tp-mismatch", "Set tp: 8", dataParallelVllm().row("decode.tp=4")),
                fires(
                        "tp-mismatch",
                        "runs tp-size 4",
                        current("sglang").decodeArgs("-tensor-parallel-size", "tp-size=4")),
                fires(
                        "tp-mismatch",
                        "runs tensor_parallel_size 8",
                        legacy("trtllm").row("prefill.tp=4")),
                fires(
                        "tp-mismatch",
                        "runs tensor-parallel-size 4",
                        current("vllm").recipe("roles.decode.extra_args=[--tensor-parallel-size, 4]")),
                quiet("tp-mismatch", "vLLM as T times D", dataParallelVllm()),
                quiet("tp-mismatch", "vLLM as T", dataParallelVllm().row("decode.tp=2")),
                quiet(
                        "tp-mismatch",
                        "SGLang context parallelism",
                        current("sglang").decodeArgs("attn-cp-size=8").row("decode.tp=1")),
                quiet("tp-mismatch", "filler under decode", aggregated().row("decode.num-worker=0", "decode.tp=1")),
                fires(
                        "ep-mismatch",
                        "without enable-expert-parallel",
                        current("vllm").row("decode.ep=8")),
                fires("ep-mismatch", "Set ep: 8", dataParallelVllm().decodeArgs("enable-expert-parallel=true")),
                fires(
                        "ep-mismatch",
                        "Set ep: 1, or give the recipe enable-expert-parallel: true.",
                        current("vllm").row("decode.ep=8")),
                quiet("ep-mismatch", "0 for 1", current("trtllm").row("decode.ep=0")),
                quiet(
                        "ep-mismatch",
                        "an all-to-all backend",
                        current("sglang").decodeArgs("moe-a2a-backend=deepep").row("decode.ep=8")),
                fires(
                        "dp-attn-mismatch",
                        "runs attn-dp-size 2",
                        current("sglang").decodeArgs("attn-dp-size=2")),
                fires("dp-attn-mismatch", "Set dp-attn: true", dataParallelVllm()),
                fires(
                        "dp-attn-mismatch",
                        "without enable_attention_dp",
                        legacy("trtllm").row("decode.dp-attn=true")),
                quiet(
                        "dp-attn-mismatch",
                        "the flag with one rank",
                        current("sglang").decodeArgs("enable-dp-attention=true").row("decode.dp-attn=true")),
                quiet(
                        "dp-attn-mismatch",
                        "one GPU",
                        current("trtllm")
                                .decodeArgs("tensor_parallel_size=1", "enable_attention_dp=true")
                                .row("decode.tp=1")),
                fires(
                        "dcp-mismatch",
                        "is not set, which means 1",
                        current("vllm").decodeArgs("decode-context-parallel-size=8")),
                fires("tp-mismatch", "runs 4 GPUs per worker", current("atom").recipe("roles.decode.gpus=4")),
                fires(
                        "disagg-mode",
                        "disagg is true, but the recipe is aggregated",
                        aggregated().row("decode.num-worker=0")),
                quiet(
                        "disagg-mode",
                        "an aggregated row among others",
                        aggregated()
                                .row("decode.num-worker=0")
                                .entry("scenarios.agentic-coding[1]={search-space: [{decode: {num-worker: 1}}]}")),
                fires("pp-mismatch", "Set pp: 2", current("sglang").decodeArgs("pp-size=2")),
                quiet(
                        "pp-mismatch",
                        "an engine whose argument is not known",
                        current("tilert").row("decode.pp=2")),
                fires("pcp-mismatch", "Set pcp-size: 8", current("sglang").decodeArgs("attn-cp-size=8")),
                quiet(
                        "pcp-mismatch",
                        "declared",
                        current("sglang").decodeArgs("attn-cp-size=8").row("decode.tp=1", "decode.pcp-size=8")),
                fires(
                        "agentic-gpu-count",
                        "counts 12 GPUs, but the recipe runs 24",
                        dataParallelVllm().row("decode.tp=2")),
                quiet(
                        "agentic-gpu-count",
                        "a fixed-length row",
                        dataParallelVllm().row("decode.tp=2").fixedLength()),
                fires(
                        "recipe-gpu-arithmetic",
                        "needs 8 GPUs, but is given 4",
                        legacy("vllm").recipe("resources.gpus_per_decode=4")),
                fires(
                        "recipe-count",
                        "worker count is not a whole number but 'abc'",
                        legacy("vllm").recipe("resources.decode_workers=abc")),
                fires(
                        "recipe-count",
                        "node count is not a whole number but '1.5'",
                        legacy("vllm").recipe("resources.prefill_nodes=1.5")),
                fires(
                        "recipe-count",
                        "gpus_per_node is not a whole number. ",
                        legacy("vllm").recipe("resources.gpus_per_node=[4]")),
                fires(
                        "recipe-count",
                        "tensor-parallel-size is not a whole number",
                        current("vllm").recipe("roles.decode.args.tensor-parallel-size=eight")),
                quiet("recipe-count", "a number in quotes", legacy("vllm").recipe("resources.gpus_per_decode='8'")),
                quiet("recipe-count", "a placeholder", legacy("vllm").recipe("resources.decode_workers='{workers}'")),
                fires("recipe-gpu-arithmetic", "need 24 GPUs", legacy("vllm").recipe("resources.decode_nodes=0")),
                quiet(
                        "recipe-gpu-arithmetic",
                        "shared nodes",
                        legacy("vllm")
                                .recipe(
                                        "resources.decode_nodes=0",
                                        "resources.prefill_nodes=3",
                                        "resources.gpus_per_prefill=8")),
                fires(
                        "gpus-per-node",
                        "asks for 16 GPUs per node",
                        current("vllm").recipe("resources.gpus_per_node=16")),
                quiet("gpus-per-node", "fewer", current("vllm").recipe("resources.gpus_per_node=2")),
                quiet(
                        "dcp-mismatch",
                        "a revision without the field",
                        legacy("vllm")
                                .entry("-router", "-kv-p2p-transfer")
                                .recipe("backend.vllm_config.decode.decode-context-parallel-size=8")));
    }
}
