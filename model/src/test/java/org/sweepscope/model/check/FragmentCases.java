package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.KEY;
import static org.sweepscope.model.Fixture.MASTER;
import static org.sweepscope.model.Fixture.current;
import static org.sweepscope.model.check.RuleCase.fires;
import static org.sweepscope.model.check.RuleCase.quiet;

import java.util.List;
import org.sweepscope.model.Fixture;

final class FragmentCases {
    private static final String SINGLE = "benchmarks/single_node/srt-slurm-recipes/demo/r.yaml";

    private FragmentCases() {}

    private static Fixture fragment() {
        return current("vllm")
                .entry("srt-recipe-dir=demo")
                .row("-prefill.additional-settings", "srt-recipe=r.yaml")
                .recipe("-model")
                .file("configs/runners.yaml", """
                        labels:
                          cluster:b200-lab: [b200-lab_00]
                        clusters:
                          b200-lab: {gpus-per-node: 8, slurm: {srt-slurm: {fabric: {rdma-devices: [mlx5_0]}}}}
                        """);
    }

    private static Fixture singleNode(String engine, String args) {
        return fragment()
                .without(Fixture.RECIPE)
                .set(
                        MASTER,
                        KEY + ".",
                        "framework=" + engine,
                        "multinode=false",
                        "-disagg",
                        "-router",
                        "-kv-p2p-transfer")
                .row("-prefill", "-decode", "tp=8", "kv-offloading=none")
                .file(SINGLE, """
                        base:
                          schema: 2
                          engine: %s
                          resources: {gpus_per_node: 8}
                          roles: {agg: {nodes: 1, args: %s}}
                        zip_override_curve:
                          benchmark: {env: {CONC: ['8', '16']}}
                        """.formatted(engine, args));
    }

    private static Fixture sglang() {
        return singleNode("sglang", "{tensor-parallel-size: 8}");
    }

    static List<RuleCase> all() {
        return List.of(
                quiet(
                        "single-node-variant",
                        "a point that keeps its label without drafting",
                        sglang().row("spec-decoding=mtp").set(SINGLE, "", "base.benchmark.env.SPEC_DECODING=mtp")),
                fires(
                        "fragment-sets-bound-value",
                        "sets model.precision",
                        fragment().recipe("model.precision=fp8")),
                fires(
                        "fragment-sets-bound-value",
                        "sets roles.decode.env.ROUTER_VERSION",
                        fragment().recipe("roles.decode.env.ROUTER_VERSION=1.2.0")),
                fires(
                        "fragment-sets-bound-value",
                        "sets benchmark.env.CONC",
                        sglang().set(SINGLE, "", "base.benchmark.env.CONC='8'")),
                quiet("fragment-sets-bound-value", "CONC in a single-node override", sglang()),
                quiet("fragment-sets-bound-value", "a complete recipe", current("vllm")),
                fires(
                        "fabric-reference",
                        "not set on the cluster b200-lab, which has rdma-devices",
                        fragment().recipe("environment.TC='@fabric.rdma-tc'")),
                fires(
                        "fabric-reference",
                        "part of a longer string",
                        fragment().recipe("environment.D='x,@fabric.rdma-devices'")),
                quiet(
                        "fabric-reference",
                        "a name that is set",
                        fragment().recipe("environment.D='@fabric.rdma-devices'")),
                fires(
                        "single-node-variant",
                        "No variant fits concurrency 32. The nearest is r.yaml:zip_override_curve[0], but its CONC is 8",
                        sglang().row("conc-list=[8, 32]")),
                fires("single-node-variant", "Several variants fit", sglang().set(SINGLE, "", "override_any={}")),
                fires("single-node-variant", "without tensor-parallel-size", singleNode("sglang", "{tp-size: 8}")),
                fires(
                        "single-node-variant",
                        "needs tp 8, but it runs attn-tp-size 2",
                        singleNode("tokenspeed", "{attn-tp-size: 2}")),
                fires(
                        "single-node-variant",
                        "the job speculates",
                        singleNode("atom", "{}").row("spec-decoding=mtp")),
                quiet("single-node-variant", "one variant each", sglang()),
                quiet(
                        "single-node-variant",
                        "vLLM compares only the expert flag",
                        singleNode("vllm", "{tensor-parallel-size: 8, enable-expert-parallel: true}")
                                .row("ep=2")),
                fires(
                        "setup-script-version",
                        "Declare router with that name",
                        fragment().recipe("setup_script=vllm-router.sh")),
                fires(
                        "setup-script-version",
                        "installs vllm-router==0.1.0",
                        fragment()
                                .entry("router.name=vllm-router")
                                .recipe("environment.SETUP_PIP_PACKAGES=vllm-router==0.1.0")),
                fires(
                        "setup-script-version",
                        "neither among the recipes",
                        fragment().recipe("setup_script=x.sh").file("utils/srt-slurm/configs/y.sh", "")),
                quiet(
                        "setup-script-version",
                        "it may be in the submodule",
                        fragment().recipe("setup_script=x.sh")),
                fires("model-overrides", "hf-overrides", current("vllm").decodeArgs("hf_overrides='{}'")),
                quiet("model-overrides", "none", current("vllm")),
                fires("setup-script", "x.sh", current("vllm").recipe("setup_script=x.sh")),
                quiet("setup-script", "none", current("vllm")));
    }
}
