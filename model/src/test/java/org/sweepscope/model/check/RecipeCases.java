package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.current;
import static org.sweepscope.model.check.RuleCase.fires;
import static org.sweepscope.model.check.RuleCase.quiet;

import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.Fixture;

/** Cases on what a recipe tells beyond its sizes, and on the recipes of llm-d. */
final class RecipeCases {
    private static final String LLMD = "benchmarks/multi_node/llm-d-recipes/r.yaml";

    private RecipeCases() {}

    static List<RuleCase> all() {
        return Stream.of(servedName(), capacity(), spread(), drift(), llmd(), scripts())
                .flatMap(List::stream)
                .toList();
    }

    private static List<RuleCase> servedName() {
        String rule = "served-model-name";
        return List.of(
                fires(rule, "as Demo, but the client asks for demo/Demo, the master's model", serving("Demo")),
                fires(
                        rule,
                        "asks for Other, the recipe's SERVED_MODEL_NAME",
                        serving("demo/Demo").recipe("benchmark={env: {SERVED_MODEL_NAME: Other}}")),
                quiet(rule, "the master's model", serving("demo/Demo")),
                quiet(rule, "one of several names", serving("[Demo, demo/Demo]")),
                quiet(rule, "the client is told", serving("Demo").recipe("benchmark={env: {SERVED_MODEL_NAME: Demo}}")),
                quiet(
                        rule,
                        "the launcher tells the client",
                        serving("Demo").file("runners/launch_b200-lab.sh", "export SERVED_MODEL_NAME=Demo\n")),
                quiet(rule, "srt-slurm's client", serving("Demo").recipe("benchmark={type: sa-bench}")),
                quiet(rule, "SGLang's router takes any name", serving("Demo").recipe("frontend={type: sglang}")));
    }

    private static Fixture serving(String name) {
        return current("sglang").decodeArgs("served-model-name=" + name);
    }

    private static List<RuleCase> capacity() {
        String rule = "conc-above-capacity";
        return List.of(
                fires(
                        rule,
                        "At concurrency 16, only 8 requests generate at once: the recipe runs 2 decode workers",
                        limited("sglang", "max-running-requests=4", "dp-size=8", "enable-dp-attention=true")),
                fires(
                        rule,
                        "max-num-seqs 2 and data-parallel-size 2",
                        limited("vllm", "max-num-seqs=2", "data-parallel-size=2")),
                fires(rule, "At concurrency 8 and 16, only 2", limited("trtllm", "max_batch_size=1")),
                quiet(rule, "the rest is in prefill", limited("sglang", "max-running-requests=7")),
                quiet(
                        rule,
                        "each SGLang replica has the limit",
                        limited("sglang", "max-running-requests=4", "dp-size=2")),
                quiet(rule, "each vLLM rank has the limit", limited("vllm", "max-num-seqs=1", "data-parallel-size=8")),
                quiet(
                        rule,
                        "each attention rank has a batch",
                        limited("trtllm", "max_batch_size=1", "enable_attention_dp=true")),
                quiet(rule, "sessions are not requests", current("vllm").decodeArgs("max-num-seqs=1")));
    }

    private static Fixture limited(String engine, String... arguments) {
        return current(engine).decodeArgs(arguments).fixedLength();
    }

    private static List<RuleCase> spread() {
        String rule = "recipe-gpu-arithmetic";
        return List.of(
                fires(
                        rule,
                        "they need 4 nodes, but the recipe has 3",
                        halfNodes().recipe("resources.spread_workers=true")),
                quiet(rule, "two workers on a node", halfNodes()),
                quiet(
                        rule,
                        "a spare node of the other role",
                        halfNodes()
                                .recipe(
                                        "resources.spread_workers=true",
                                        "roles.decode.nodes=3",
                                        "roles.decode.gpus=8")));
    }

    private static Fixture halfNodes() {
        return current("vllm").recipe("roles.prefill.workers=2", "roles.prefill.args.tensor-parallel-size=4");
    }

    private static List<RuleCase> drift() {
        String rule = "backend-version-drift";
        String image = "nvcr.io/demo/engine:1";
        return List.of(
                fires(rule, "1.2.0 here, and 1.3.0 in other", withSibling(image, "# pip install nothing")),
                quiet(rule, "another image", withSibling("nvcr.io/demo/engine:2", "")),
                quiet(rule, "the script installs its own", withSibling(image, "pip install ai-dynamo==1.3.0")),
                quiet(
                        rule,
                        "the recipe installs its own",
                        withSibling(image, "").recipe("-dynamo.install")),
                quiet(rule, "a setup script may", withSibling(image, "").recipe("setup_script=more.sh")));
    }

    /** Its own finding is accepted, so that the case has one. */
    private static Fixture withSibling(String image, String script) {
        return current("vllm")
                .recipe("dynamo.install=false")
                .file("configs/amd-master.yaml", """
                        other:
                          image: %s
                          model-prefix: demo
                          precision: fp8
                          runner: b200
                          framework: vllm
                          router: {name: dynamo-router, version: 1.3.0}
                          scenarios: {agentic-coding: [{search-space: [{}]}]}
                        """.formatted(image))
                .file("benchmarks/single_node/agentic/demo_fp8_b200.sh", script + "\n")
                .file(
                        Waivers.FILE,
                        "format: 1\naccept: [{rule: backend-version-drift, key: other, reason: the twin}]\n");
    }

    private static List<RuleCase> scripts() {
        String name = "served-model-name";
        String capacity = "conc-above-capacity";
        return List.of(
                fires(
                        name,
                        "The script serves the model as demo, but the client asks for demo/Demo",
                        script("--served-model-name demo")),
                quiet(name, "the script serves the master's model", script("--served-model-name \"$MODEL\"")),
                quiet(name, "the script serves two names", script("--served-model-name demo $MODEL")),
                quiet(name, "the script computes the name", script("--served-model-name $(basename $MODEL)")),
                fires(
                        capacity,
                        "At concurrency 64, only 32 requests generate at once: the script",
                        script("--max-num-seqs 32")),
                quiet(capacity, "the limit follows the concurrency", script("--max-num-seqs $CONC")),
                quiet(
                        capacity,
                        "the script computes its ranks",
                        script("--max-num-seqs 32 --data-parallel-size $((TP))")));
    }

    private static Fixture script(String flags) {
        return new Fixture().file(Fixture.MASTER, """
                        demo-fp8-b200-vllm:
                          image: vllm/vllm-openai:1
                          model: demo/Demo
                          model-prefix: demo
                          precision: fp8
                          runner: b200
                          framework: vllm
                          multinode: false
                          scenarios:
                            fixed-seq-len: [{isl: 1024, osl: 1024, search-space: [{tp: 8, conc-list: [32, 64]}]}]
                        """).file("benchmarks/single_node/demo_fp8_b200.sh", """
                        vllm serve /models/demo --port 8888 %s > server.log 2>&1 &
                        run_benchmark_serving --model "$MODEL" --max-concurrency "$CONC"
                        """.formatted(
                        flags));
    }

    private static List<RuleCase> llmd() {
        return List.of(
                fires(
                        "tp-mismatch",
                        "decode tp is 8, but the recipe runs tensor-parallel-size 4",
                        llmd("tp: 8", "tp: 4")),
                fires("ep-mismatch", "prefill ep is 8", llmd("tp: 1", "enable-expert-parallel: false")),
                fires(
                        "context-too-short",
                        "limits it to 9000",
                        llmd("9216", "9000").fixedLength()),
                fires(
                        "worker-count",
                        "the recipe runs 1 worker",
                        llmd("", "").replace(Fixture.MASTER, "DECODE_WORKERS=2", "DECODE_WORKERS=1")),
                fires("yaml-syntax", "", llmd("tp: 8", "tp: [8")),
                quiet("ep-mismatch", "llm-d spreads the experts over a worker's GPUs", llmd("", "")),
                quiet("recipe-gpu-arithmetic", "llm-d's nodes are in the row", llmd("", "")),
                quiet("recipe-missing", "llm-d with its hyphen", llmd("", "").entry("framework=llm-d-vllm")),
                quiet("kv-p2p-mismatch", "llm-d uses NIXL", llmd("", "")));
    }

    /** A row and an llm-d recipe that agree, with one change to the recipe. */
    private static Fixture llmd(String old, String replacement) {
        return current("vllm")
                .entry("framework=llmd-vllm")
                .row(
                        "prefill.tp=1",
                        "prefill.ep=8",
                        "prefill.dp-attn=true",
                        "prefill.additional-settings=[CONFIG_FILE=r.yaml, PREFILL_NODES=1]",
                        "decode.additional-settings=[DECODE_NODES=2, DECODE_WORKERS=2]")
                .file(LLMD, """
                        prefill:
                          tp: 1
                        decode:
                          tp: 8
                          enable-expert-parallel: false
                          extra-args: >-
                            --enforce-eager
                            --max-model-len 9216
                        """)
                .replace(LLMD, old, replacement);
    }
}
