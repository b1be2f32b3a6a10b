package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.current;
import static org.sweepscope.model.Fixture.legacy;
import static org.sweepscope.model.check.RuleCase.fires;
import static org.sweepscope.model.check.RuleCase.quiet;

import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.Fixture;

final class PolicyCases {
    static final String PROMPT = ".github/codeowner-signoff-verify-prompt.md";
    static final String SETUP = Fixture.RECIPES + "configs/prepare.sh";
    static final String SCRIPT = "benchmarks/single_node/agentic/demo_fp8_b200.sh";
    static final String EDIT = "sed -i 's/a/b/' /sgl-workspace/sglang/python/sglang/srt/x.py\n";

    private PolicyCases() {}

    static List<RuleCase> all() {
        return Stream.of(images(), deprecations(), settings(), patches(), harmless(), waivers())
                .flatMap(List::stream)
                .toList();
    }

    private static List<RuleCase> images() {
        String rule = "third-party-image";
        return List.of(
                fires(rule, "rocm/sgl-dev:1 is not from lmsysorg/", plain("rocm/sgl-dev:1")),
                fires(rule, "vllm/vllm-openai:1 is not from lmsysorg/", plain("vllm/vllm-openai:1")),
                fires(rule, "ghcr.io/a/vllm:1", current("vllm").entry("image=ghcr.io/a/vllm:1")),
                quiet(rule, "the engine's own", plain("registry-1.docker.io#lmsysorg/sglang:1")),
                quiet(rule, "new hardware", plain("rocm/sgl-dev:1").entry("runner=mi455x")),
                quiet(
                        rule,
                        "hardware that the checkout does not call established",
                        plain("rocm/sgl-dev:1").file(PROMPT, "Established (NOT \"new hardware\") SKUs: H100,\nH200.")),
                quiet(rule, "Dynamo's own", current("vllm").entry("image=nvcr.io#nvidia/ai-dynamo/vllm-runtime:1")));
    }

    static Fixture plain(String image) {
        return current("sglang").entry("framework=sglang", "image=" + image);
    }

    private static List<RuleCase> deprecations() {
        String rule = "deprecated-model";
        return List.of(
                fires(rule, "retires the model demo as of 2020-01-02", listed("None (retired 2020-01-02)", "")),
                fires(
                        rule,
                        "deprecates Agentic coding for demo as of 2020-01-02",
                        listed("Single-turn 8k1k", "Single-turn 1k1k, Agentic coding (removed 2020-01-02, [#1](u))")),
                fires(rule, "deprecates fp8 for demo", listed("Agentic coding", "all fp8 recipes")),
                fires(rule, "after 2020-01-02", listed("Agentic coding (until 2020-01-02)", "")),
                fires(
                        rule,
                        "deprecates Single-turn 8k1k as of",
                        listed("Agentic coding", "").fixedLength()),
                fires(rule, "Upstream's MODELS.md retires", current("vllm").entry("model-prefix=gptoss")),
                quiet(
                        rule,
                        "a model keeps a scenario",
                        listed("Single-turn 8k1k", "").fixedLength()),
                quiet(rule, "a day to come", listed("None (retired 2999-01-01)", "")),
                quiet(rule, "a last day to come", listed("Agentic coding (until 2999-01-01)", "")),
                quiet(rule, "only one arm", listed("Single-turn 8k1k", "Agentic coding non-MTP arm")),
                quiet(rule, "an older checkout", legacy("vllm").entry("model-prefix=gptoss")));
    }

    static Fixture listed(String active, String deprecated) {
        return current("vllm").file("MODELS.md", """
                | Scenario | ISL/OSL | Status |
                |---|---|---|
                | Single-turn 8k1k | 8192 / 1024 | **Deprecated for all models** since 2020-03-04 |

                | Model | Prefix | Active scenarios | Deprecated scenarios |
                |---|---|---|---|
                | Demo | `other`, `demo` | %s | %s |
                """.formatted(active, deprecated));
    }

    private static List<RuleCase> settings() {
        String interval = "stream-interval";
        String precision = "reduced-precision";
        String integer = "environment={VLLM_ROCM_QUICK_REDUCE_QUANTIZATION: INT4}";
        String banned = "roles.decode.env={SGLANG_NVFP4_CKPT_FP8_NEXTN_MOE: '%s'}";
        return List.of(
                fires(
                        interval,
                        "decode role has stream-interval 61",
                        current("sglang").decodeArgs("stream-interval=61")),
                fires(interval, "at most 60", current("trtllm").decodeArgs("stream_interval=100")),
                fires(
                        interval,
                        "at most 20",
                        current("vllm")
                                .decodeArgs("stream-interval=30")
                                .file(PROMPT, "The stream interval is at most 20")),
                fires(interval, "has stream-interval 80", scripted("N=80\nsglang serve --stream-interval \"$N\"\n")),
                quiet(interval, "the limit", current("sglang").decodeArgs("stream-interval=60")),
                quiet(interval, "fixed lengths", current("sglang").fixedLength().decodeArgs("stream-interval=100")),
                fires(precision, "QUANTIZATION is INT4", current("vllm").recipe(integer)),
                fires(
                        precision,
                        "is INT6",
                        scripted("export AITER_QUICK_REDUCE_QUANTIZATION=INT6\nsglang serve --tp 8\n")),
                fires(precision, "is not NONE", current("sglang").entry("runner=mi355x")),
                fires(precision, "bans", drafting().recipe(banned.formatted(1))),
                fires(precision, "may quantize", drafting().decodeArgs("speculative-draft-model-quantization=mxfp4")),
                quiet(precision, "switched off", drafting().recipe(banned.formatted(0))),
                quiet(
                        precision,
                        "an older model",
                        current("vllm").recipe(integer).entry("model-prefix=dsr1")),
                quiet(
                        precision,
                        "a model that the checkout exempts",
                        current("vllm")
                                .recipe(integer)
                                .file("MODELS.md", "## Integer all-reduce policy\nKept: `demo`.")),
                quiet(
                        precision,
                        "NONE, and a size threshold",
                        current("sglang")
                                .entry("runner=mi355x")
                                .recipe("environment={ROCM_QUICK_REDUCE_QUANTIZATION: NONE, "
                                        + "ROCM_QUICK_REDUCE_QUANTIZATION_MIN_SIZE_KB: 256}")));
    }

    private static Fixture drafting() {
        return current("sglang").row("spec-decoding=mtp");
    }

    static Fixture scripted(String script) {
        return legacy("sglang").file(SCRIPT, script).file(Fixture.MASTER, """
                %s:
                  {image: 'lmsysorg/sglang:1', model: demo/Demo, model-prefix: demo, runner: 'cluster:b200-lab', precision: fp8,
                   framework: sglang, multinode: false, scenarios: {agentic-coding: [{search-space: [{tp: 8, conc-list: [8]}]}]}}
                """.formatted(Fixture.KEY));
    }

    static Fixture prepared(String script) {
        return current("vllm").recipe("setup_script=prepare.sh").file(SETUP, script);
    }

    private static RuleCase patch(String message, String script) {
        return fires("engine-patch", message, prepared(script));
    }

    private static List<RuleCase> patches() {
        return List.of(
                patch("prepare.sh edits installed sources with sed -i", EDIT),
                patch(
                        "sed -i",
                        "F=$(python3 -c 'import vllm; print(vllm.__file__)')\nG=\"$F\"\nsed -i 's/a|b/c/' \"$G\"\n"),
                patch("sed -i", "fix() { sed -i s/a/b/ \"$1\"; }\nfix /usr/lib/dist-packages/vllm/x.py\n"),
                patch("git apply", "cd /opt/src && git apply /configs/a.patch\n"),
                patch("with patch", "curl -L https://example.test/1.diff | patch -p1\n"),
                patch("another commit", "cd /sgl-workspace/aiter\ngit checkout abc\n"),
                patch("overwrites", "cp /configs/x.py /usr/lib/site-packages/sglang/x.py\n"),
                patch("writes code", "cat > /tmp/hook/sitecustomize.py <<'EOF'\nimport x\nEOF\n"),
                patch("inline Python", "python3 - <<'PY'\nimport vllm\nopen(vllm.__file__, 'w').write('')\nPY\n"),
                patch("another build", "pip install git+https://example.test/fork/vllm.git@fix\n"),
                patch("another build", "cd /tmp/aiter\npip install -e . --no-deps\n"),
                fires(
                        "engine-patch",
                        "with mend.py",
                        prepared("python3 \"$(dirname \"$0\")/mend.py\"\n")
                                .file(
                                        SETUP.replace("prepare.sh", "mend.py"),
                                        "Path(find_spec('vllm').origin).write_text(t)\n")),
                fires(
                        "engine-patch",
                        "mend.sh edits",
                        scripted("bash \"$(dirname \"$0\")/mend.sh\"\n")
                                .file("benchmarks/single_node/agentic/mend.sh", EDIT)));
    }

    private static List<RuleCase> harmless() {
        return Stream.concat(
                        Stream.of(
                                        "# git apply a.patch\necho 'git apply a.patch'\n",
                                        "unused() {\n" + EDIT + "}\n",
                                        "sed -i s/a/b/ /tmp/x.py\n",
                                        "sed -i s/a/b/ /usr/lib/site-packages/aiter/tuned.csv\n",
                                        "sed -i s/a/b/ /usr/lib/site-packages/vllm/benchmarks/serve.py\n",
                                        "cp /usr/lib/site-packages/vllm/x.py /tmp/\n",
                                        "git -C /tmp/aiperf apply a.patch\n",
                                        "pip install vllm-router==1 git+https://example.test/vllm-project/router datasets\n",
                                        "python3 - <<'PY'\nopen('/models/config.json', 'w').write('vllm')\nPY\n")
                                .map(script -> quiet("engine-patch", script, prepared(script))),
                        Stream.of(quiet(
                                "engine-patch",
                                "a branch of another job",
                                scripted("if [ \"$TP\" -eq 4 ]; then\n" + EDIT + "fi\n"))))
                .toList();
    }

    private static List<RuleCase> waivers() {
        String rule = "engine-patch";
        return List.of(
                quiet(rule, "a waiver names the script", waived(EDIT, "prepare.sh")),
                quiet(rule, "the change brings its waiver", waived(EDIT, "Why."))
                        .against(current("vllm")),
                quiet(rule, "the base has both", waived(EDIT, Fixture.KEY)).against(waived(EDIT, Fixture.KEY)),
                fires(rule, "no waiver covers", waived(EDIT, Fixture.KEY + "-mtp")),
                fires(rule, "add docs/waiver/<pull request>.md", waived(EDIT, "prepare.sh"))
                        .against(waived("git apply old.patch\n", "prepare.sh")));
    }

    private static Fixture waived(String script, String waiver) {
        return prepared(script).file("docs/waiver/7.md", waiver);
    }
}
