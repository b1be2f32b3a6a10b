package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.MASTER;
import static org.sweepscope.model.Fixture.current;
import static org.sweepscope.model.Fixture.legacy;
import static org.sweepscope.model.check.RuleCase.fires;
import static org.sweepscope.model.check.RuleCase.quiet;

import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.Fixture;

final class SchemaCases {
    private static final String SCHEMA = "master-schema";
    private static final String UNKNOWN = "unknown-field";
    private static final String NODES = "node-count";
    private static final String GPUS = "gpus-per-worker";
    private static final String SHARE = "scenarios.agentic-coding[0].dram-utilization=0.8";

    private SchemaCases() {}

    private static Fixture offloading() {
        return legacy("vllm").row("kv-offloading=dram", "kv-offload-backend={name: mooncake}");
    }

    private static Fixture unrecorded(String changelog) {
        return offloading()
                .entry(SHARE)
                .file("configs/runners.yaml", "labels: {cluster:b200-lab: [a]}")
                .file("perf-changelog.yaml", changelog);
    }

    private static Fixture early() {
        return legacy("vllm")
                .file("configs/runners.yaml", "b200: [b200_0]\n")
                .entry("runner=b200", "-router", "-kv-p2p-transfer", "scenarios.agentic-coding[0].duration=1800")
                .row("offloading=cpu");
    }

    private static Fixture onePool(int nodes) {
        return current("vllm")
                .entry("disagg=false")
                .row(
                        "worker={tp: 16, ep: 1, dp-attn: false, additional-settings: [CONFIG_FILE=recipes/demo/r.yaml]}",
                        "-prefill",
                        "-decode",
                        "num-nodes=" + nodes)
                .recipe("roles={agg: {nodes: 2, workers: 1}}");
    }

    private static Fixture newest() {
        return current("vllm")
                .entry("srt-recipe-dir=demo")
                .row(
                        "srt-recipe=r.yaml",
                        "-prefill.additional-settings",
                        "prefill.gpus-per-worker=8",
                        "decode.gpus-per-worker=8")
                .recipe("-roles.prefill.workers", "-roles.decode.workers");
    }

    static List<RuleCase> all() {
        return Stream.of(schema(), laterSchema(), others())
                .flatMap(List::stream)
                .toList();
    }

    private static List<RuleCase> schema() {
        return List.of(
                fires(
                        SCHEMA,
                        "decode.tp is missing. decode.ep is missing. decode.dp-attn is missing.",
                        legacy("vllm").row("decode={num-worker: 0}")),
                fires(SCHEMA, "put it in quotes", legacy("vllm").replace(MASTER, "\"1.2.0\"", "1.10")),
                fires(SCHEMA, "Write model-prefix.", legacy("vllm").replace(MASTER, "model-prefix", "model_prefix")),
                fires(SCHEMA, "does not divide tp 8", legacy("vllm").row("decode.dcp-size=3")),
                fires(
                        SCHEMA,
                        "pp must be an unquoted whole number",
                        legacy("vllm").row("decode.pp='2'")),
                fires(SCHEMA, "Keep one form", legacy("vllm").row("conc-start=1", "conc-end=4")),
                fires(SCHEMA, "above conc-end", legacy("vllm").row("-conc-list", "conc-start=8", "conc-end=4")),
                fires(SCHEMA, "needs a non-empty conc-list", legacy("vllm").row("conc-list=[]")),
                fires(SCHEMA, "both the entry and a row", legacy("vllm").row("kv-p2p-transfer=nixl")),
                fires(SCHEMA, "begins with cluster:", legacy("vllm").entry("runner=b200")),
                fires(SCHEMA, "on both workers or on neither", legacy("vllm").row("decode.hardware=b200")),
                fires(
                        SCHEMA,
                        "needs a kv-offload-backend",
                        offloading().entry(SHARE).row("-kv-offload-backend")),
                fires(SCHEMA, "dram-utilization is missing", offloading()),
                fires(
                        SCHEMA,
                        "a worker of 6 GPUs neither divides",
                        offloading().entry(SHARE).row("prefill.tp=6")),
                fires(SCHEMA, "for cluster:other in runners.yaml", offloading().entry(SHARE, "runner=cluster:other")),
                fires(
                        SCHEMA,
                        "A master file must be a mapping",
                        legacy("vllm").file("configs/amd-master.yaml", "- a\n")),
                fires(SCHEMA, "An entry must be a mapping", legacy("vllm").file("configs/amd-master.yaml", "a: 1\n")),
                fires(SCHEMA, "A row must be a mapping", legacy("vllm").entry(Fixture.ROW + "=4")),
                fires(
                        SCHEMA,
                        "also used at configs/amd-master.yaml:1:1",
                        legacy("vllm").file("configs/amd-master.yaml", Fixture.KEY + """
                        : {image: i, model: m, model-prefix: m, precision: fp8, framework: vllm, runner: r, multinode: false,
                          scenarios: {fixed-seq-len: [{isl: 1, osl: 1, search-space: [{tp: 1, conc-list: [1]}]}]}}
                        """)),
                quiet(
                        SCHEMA,
                        "lax types, and a list beside one bound",
                        legacy("vllm").row("decode.tp='8'", "decode.dp-attn=0", "conc-start=1")),
                quiet(SCHEMA, "a DRAM budget", offloading().entry(SHARE)),
                quiet(
                        SCHEMA,
                        "a backend in plain text before July",
                        offloading().entry(SHARE, "-router", "-kv-p2p-transfer").row("kv-offload-backend=mooncake")),
                quiet(SCHEMA, "multinode offload before it had a budget", unrecorded("[]")),
                fires(SCHEMA, "for cluster:b200-lab in runners.yaml", unrecorded("- append-only: true")),
                fires(SCHEMA, "must be none, mtp or draft_model", legacy("vllm").row("spec-decoding=eagle")),
                quiet(SCHEMA, "no cluster labels yet", early().row("spec-decoding=offline")));
    }

    private static List<RuleCase> laterSchema() {
        return List.of(
                fires(SCHEMA, "num-nodes is missing", onePool(2).row("-num-nodes")),
                fires(
                        SCHEMA,
                        "worker is not allowed with disagg: true",
                        onePool(2).entry("disagg=true")),
                fires(SCHEMA, "srt-recipe is missing", newest().row("-srt-recipe")),
                fires(
                        SCHEMA,
                        "CONFIG_FILE is not allowed",
                        newest().row("prefill.additional-settings=[CONFIG_FILE=a]")),
                fires(SCHEMA, "needs power: true", newest().row("cpu-power=true")),
                fires(SCHEMA, "prefill.dwdp-size above 1 needs", newest().row("prefill.dwdp-size=2")),
                fires(SCHEMA, "decode.gpus-per-worker is missing", newest().row("-decode.gpus-per-worker")),
                quiet(
                        SCHEMA,
                        "one pool as a pair, before any worker block",
                        current("vllm").entry("disagg=false").row("decode.num-worker=0")),
                quiet(SCHEMA, "a worker block", onePool(2)),
                quiet(
                        SCHEMA,
                        "offload without a budget",
                        newest().row("kv-offloading=dram", "kv-offload-backend={name: native}")));
    }

    private static List<RuleCase> others() {
        return List.of(
                fires(UNKNOWN, "Did you mean spec-decoding?", legacy("vllm").row("spec-decodng=mtp")),
                fires(
                        UNKNOWN,
                        "decode.dcp is not a known field here. Did you mean dcp-size?",
                        legacy("vllm").row("decode.dcp=2")),
                fires(UNKNOWN, "offloading is not a known field", legacy("vllm").row("offloading=cpu")),
                quiet(UNKNOWN, "stated GPUs beside a DRAM budget", newest().entry(SHARE)),
                quiet(
                        SCHEMA,
                        "neither stated GPUs nor a DRAM budget",
                        newest().row(
                                        "-prefill.gpus-per-worker",
                                        "-decode.gpus-per-worker",
                                        "kv-offloading=dram",
                                        "kv-offload-backend={name: mooncake}")),
                quiet(UNKNOWN, "fields of their time", early()),
                fires(NODES, "cannot fit on fewer than 2 nodes", onePool(1)),
                fires(
                        NODES,
                        "takes 3, 1 of them for services and dedicated parts. Set num-nodes: 3, or correct",
                        onePool(2).recipe("frontend={placement: {node: dedicated}}")),
                fires(NODES, "The decode workers take 24 GPUs", newest().row("decode.num-worker=3")),
                quiet(NODES, "the counts agree", onePool(2)),
                quiet(NODES, "spare nodes", newest().recipe("roles.decode.nodes=7")),
                fires(GPUS, "decode gpus-per-worker is 4, but", newest().row("decode.gpus-per-worker=4")),
                fires(GPUS, "the recipe states gpus: 4", newest().recipe("roles.decode.gpus=4")),
                quiet(
                        GPUS,
                        "pipeline stages add GPUs, and DCP does not",
                        newest().row("decode.tp=4", "decode.pp=2", "decode.dcp-size=2")));
    }
}
