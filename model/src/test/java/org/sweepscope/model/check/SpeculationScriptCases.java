package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.legacy;
import static org.sweepscope.model.check.RuleCase.fires;
import static org.sweepscope.model.check.RuleCase.quiet;

import java.util.List;
import org.sweepscope.model.Fixture;

/** The rules on speculation, over rows that scripts launch, and those on the client's prompts. */
final class SpeculationScriptCases {
    private static final String CURVE = "demo:\n  thinking_on: {2: 2.20, 3: 2.50}\n  thinking_off: {3: 2.90}\n";
    private static final String SGLANG =
            "python3 -m sglang.launch_server --speculative-algorithm EAGLE --speculative-num-steps 3\n";
    private static final String GOLDEN = "export SGLANG_SIMULATE_ACC_LEN=2.5\n";
    private static final String VLLM = """
            if [ "$CONC" -le 8 ]; then K=3; else K=2; fi
            if [[ "${EVAL_ONLY:-false}" == "true" ]]; then
                SPEC="{\\"method\\": \\"mtp\\", \\"num_speculative_tokens\\": $K}"
            else
                SPEC=$(printf '{"method":"mtp","num_speculative_tokens":%d,"rejection_sample_method":"synthetic","synthetic_acceptance_length":%s}' \\
                    "$K" "${LENGTH:-2.5}")
            fi
            CMD=(vllm serve "$MODEL" # --hf-overrides '{"num_hidden_layers": 1}'
                --speculative-config "$SPEC")
            "${CMD[@]}" &
            """;

    private SpeculationScriptCases() {}

    private static Fixture agentic(String script) {
        return launched("demo", "agentic-coding", "duration: 60", script);
    }

    private static Fixture fixed(String script) {
        return launched("demo", "fixed-seq-len", "isl: 1024, osl: 1024", script);
    }

    private static Fixture launched(String model, String scenario, String workload, String script) {
        String folder = scenario.startsWith("agentic") ? "agentic/" : "fixed_seq_len/";
        return legacy("vllm")
                .file(Fixture.MASTER, """
                        %1$s-fp8-b200-vllm: {image: vllm/vllm-openai:1, model: a/B, model-prefix: %1$s, runner: b200, precision: fp8,
                          framework: vllm, multinode: false,
                          scenarios: {%2$s: [{%3$s, search-space: [{tp: 8, spec-decoding: mtp, conc-list: [4, 16]}]}]}}
                        """.formatted(model, scenario, workload))
                .file("golden_al_distribution/" + model + "_mtp.yaml", CURVE)
                .file("golden_al_distribution/minimaxm3_eagle3.yaml", CURVE)
                .file("golden_al_distribution/other_mtp.yaml", "other: {thinking_on: {1: 1.70}}\n")
                .file("benchmarks/single_node/" + folder + model + "_fp8_b200_mtp.sh", script);
    }

    private static Fixture amd(String length) {
        String folder = "benchmarks/multi_node/amd_utils/";
        return legacy("sglang")
                .entry("runner=mi355x", "framework=sglang-disagg", "model=a/B")
                .row(
                        "spec-decoding=mtp",
                        "prefill.additional-settings=[]",
                        "decode.additional-settings=[DECODE_MTP_SIZE=3]")
                .file("golden_al_distribution/demo_mtp.yaml", CURVE)
                .file("benchmarks/multi_node/agentic/demo_fp8_mi355x_sglang-disagg.sh", "bash amd_utils/submit.sh\n")
                .file(folder + "models.yaml", "B: {mtp_flags: --speculative-algorithm NEXTN}\n")
                .file(folder + "server_sglang.sh", """
                        if [ "${NODE_RANK:-0}" -eq 0 ]; then
                            python3 -m sglang.launch_server --disaggregation-mode prefill
                        else
                            case "$MODEL_NAME:$DECODE_MTP_SIZE" in
                                B:2) LENGTH=2.2 ;;
                                B:3) LENGTH=%s ;;
                            esac
                            CMD="SGLANG_SIMULATE_ACC_LEN=$LENGTH python3 -m sglang.launch_server --port 1 $CONFIG"
                            eval "$CMD"
                        fi
                        """.formatted(length));
    }

    /** The length is set where the job is submitted, and the container gets the variables of {@code passed}. */
    private static Fixture setOutside(String passed) {
        return amd("2.5")
                .replace("benchmarks/multi_node/amd_utils/server_sglang.sh", "SGLANG_SIMULATE_ACC_LEN=$LENGTH ", "")
                .file("benchmarks/multi_node/amd_utils/job.slurm", "docker run " + passed + " image\n")
                .file(
                        "benchmarks/multi_node/agentic/demo_fp8_mi355x_sglang-disagg.sh",
                        "export SGLANG_SIMULATE_ACC_LEN=2.5\nbash amd_utils/submit.sh\n");
    }

    private static Fixture minimax(String script) {
        return launched("minimaxm3", "agentic-coding", "duration: 60", script);
    }

    static List<RuleCase> all() {
        return List.of(
                fires("golden-al-mismatch", "forced to 2.5, but the script runs 2 draft tokens", agentic(VLLM)),
                fires("golden-al-missing", "job.slurm does not pass that into", setOutside("-e MODEL_NAME")),
                quiet("golden-al-missing", "the container gets it", setOutside("-e SGLANG_SIMULATE_ACC_LEN")),
                quiet("golden-al-mismatch", "each concurrency fits", agentic(VLLM.replace("K=2;", "K=2; LENGTH=2.2;"))),
                quiet("golden-al-mismatch", "a computed length", agentic("LENGTH=$(cat file)\n" + VLLM)),
                quiet(
                        "golden-al-mismatch",
                        "a length under a test for a file",
                        agentic(GOLDEN + "[ -f a ] && export SGLANG_SIMULATE_ACC_LEN=9\n" + SGLANG)),
                fires("golden-al-mismatch", "forced to 3.5 (written as 2.5)", agentic("""
                        cat > options.yaml << EOF
                        speculative_config:
                            decoding_type: MTP
                            max_draft_len: ${K:-3}
                        EOF
                        TLLM_SPEC_DECODE_FORCE_NUM_ACCEPTED_TOKENS=2.5 trtllm-serve m --config options.yaml
                        """)),
                fires(
                        "golden-al-mismatch",
                        "the method mtp. Use the curve's value",
                        agentic("python -m atom.entrypoints.openai_server --method mtp --num-speculative-tokens 3"
                                + " --spec-decode-acceptance-length 1.7\n")),
                fires("golden-al-mismatch", "forced to 2.2, but the script runs 3 draft tokens", amd("2.2")),
                quiet("golden-al-mismatch", "the arm of the row's draft length", amd("2.5")),
                fires("golden-al-missing", "Force 2.50", agentic("# " + GOLDEN + "echo " + GOLDEN + SGLANG)),
                fires("golden-al-missing", "Collect a curve first", agentic(SGLANG.replace("EAGLE", "NGRAM"))),
                quiet("golden-al-missing", "set in a function", agentic("pin() {\n" + GOLDEN + "}\npin\n" + SGLANG)),
                quiet(
                        "golden-al-missing",
                        "set in a way that is not followed",
                        agentic("X=$(echo SGLANG_SIMULATE_ACC_LEN=2)\nenv $X " + SGLANG)),
                fires(
                        "golden-curve-missing",
                        "2.5 has no golden source",
                        agentic(GOLDEN + SGLANG.replace("EAGLE", "NGRAM"))),
                quiet(
                        "golden-curve-missing",
                        "the model's curve for that method has a longer name",
                        agentic(GOLDEN + SGLANG.replace("EAGLE", "NGRAM"))
                                .file("golden_al_distribution/demo_0813_ngram_greedy.yaml", CURVE)),
                fires("synthetic-on-fixed-seq", "forces the acceptance length 2.5", fixed(GOLDEN + SGLANG)),
                fires(
                        "model-overrides",
                        "hf-overrides {\"index_topk_freq\": 4}",
                        fixed("vllm serve m --hf-overrides '{\"index_topk_freq\": 4}' --port 1\n")),
                quiet("model-overrides", "a comment", agentic(VLLM)),
                fires("chat-template", "Pass --use-chat-template", fixed(SGLANG + "run_benchmark_serving --port 1\n")),
                quiet("chat-template", "the flag", fixed(SGLANG + "run_benchmark_serving \\\n --use-chat-template\n")),
                quiet(
                        "chat-template",
                        "a server that does not speculate",
                        fixed("vllm serve m --port 1\nrun_benchmark_serving --port 1\n")),
                fires(
                        "golden-al-missing",
                        "The script speculates",
                        agentic("source \"$(dirname \"$0\")/../common.sh\"\n")
                                .file("benchmarks/single_node/common.sh", SGLANG)),
                quiet("chat-template", "a replay", agentic(SGLANG)),
                fires(
                        "chat-template",
                        "sends raw prompts",
                        legacy("vllm")
                                .row("spec-decoding=mtp")
                                .fixedLength()
                                .recipe(
                                        "benchmark.use_chat_template=false",
                                        "backend.vllm_config.decode.speculative-config={method: mtp}")),
                fires("thinking-mode", "nothing in the script turns thinking on", minimax(GOLDEN + SGLANG)),
                quiet(
                        "thinking-mode",
                        "the client turns it on",
                        minimax(GOLDEN + SGLANG + "export AIPERF_EXTRA_INPUTS=thinking:true\nreplay\n")),
                fires(
                        "thinking-mode",
                        "SGLANG_DEFAULT_THINKING turns thinking off",
                        agentic(GOLDEN + "export SGLANG_DEFAULT_THINKING=0\n" + SGLANG)),
                quiet("thinking-mode", "the model's default is not known", agentic(GOLDEN + SGLANG)));
    }
}
