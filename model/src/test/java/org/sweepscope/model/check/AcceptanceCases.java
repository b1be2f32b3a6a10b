package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.current;
import static org.sweepscope.model.Fixture.legacy;
import static org.sweepscope.model.check.RuleCase.fires;
import static org.sweepscope.model.check.RuleCase.quiet;

import java.util.List;
import org.sweepscope.model.Fixture;

final class AcceptanceCases {
    private static final String CURVES = "golden_al_distribution/";
    private static final String CURVE = "demo:\n  thinking_on: {2: 2.20, 3: 2.50}\n  thinking_off: {3: 2.90}\n";
    private static final String FORCE = "backend.decode_environment.TLLM_SPEC_DECODE_FORCE_NUM_ACCEPTED_TOKENS=";

    private AcceptanceCases() {}

    private static Fixture trt() {
        return legacy("trtllm")
                .file(CURVES + "demo_mtp.yaml", CURVE)
                .row("spec-decoding=mtp")
                .recipe("backend.trtllm_config.decode.speculative_config={decoding_type: MTP, max_draft_len: 3}");
    }

    static Fixture requested(String length) {
        return legacy("sglang")
                .file(CURVES + "demo_mtp.yaml", CURVE)
                .row(
                        "spec-decoding=mtp",
                        "decode.additional-settings=[SYNTHETIC_ACCEPTANCE=true, SYNTHETIC_ACCEPTANCE_LENGTH=" + length
                                + "]")
                .recipe(
                        "backend.sglang_config.decode.speculative-algorithm=NEXTN",
                        "backend.sglang_config.decode.speculative-num-steps=2",
                        "backend.decode_environment={A: b}");
    }

    private static Fixture onInjectingLauncher() {
        return requested("2.2").replace("configs/runners.yaml", "b200-lab_00", "b200-nscale-slurm_0");
    }

    private static Fixture identified(String config) {
        return current("vllm")
                .row("spec-decoding=mtp")
                .decodeArgs("speculative-config=" + config)
                .file("infx/" + CURVES + "a.yaml", "source_run: 1\n" + CURVE)
                .file("infx/" + CURVES + "b.yaml", "demo: {thinking_on: {7: 4.0}}\n")
                .file("infx/" + CURVES + "identities.yaml", """
                        a: {select: {model_prefixes: [demo], method: dspark, verify: standard}}
                        b: {select: {model_prefixes: [demo], method: dspark, verify: standard, draft_sample: greedy}}
                        """);
    }

    private static Fixture evalRecipe(Fixture fixture) {
        return fixture.row("decode.additional-settings=[EVAL_CONFIG_FILE=recipes/demo/r.yaml]");
    }

    static List<RuleCase> all() {
        return List.of(
                fires("golden-al-mismatch", "2.5 is the value of thinking_on at draft length 3", requested("2.5")),
                fires("golden-al-mismatch", "2.9 is the value of thinking_off", trt().recipe(FORCE + "'1.9'")),
                fires(
                        "golden-al-mismatch",
                        "has 2.50 under thinking_on",
                        trt().recipe(FORCE + "'1.9'", "backend.decode_environment.DYN_DEFAULT_THINKING_MODE=disabled")),
                quiet("golden-al-mismatch", "TRT-LLM counts one less", trt().recipe(FORCE + "'1.5'")),
                quiet("golden-al-mismatch", "no curve", requested("9").without(CURVES + "demo_mtp.yaml")),
                fires("golden-al-missing", "Force 2.50, from demo_mtp.yaml", trt()),
                quiet("golden-al-missing", "a revision without curves", trt().without(CURVES + "demo_mtp.yaml")),
                quiet(
                        "golden-al-missing",
                        "the launcher injects it",
                        identified("{method: dspark, num_speculative_tokens: 3}")),
                fires(
                        "golden-curve-missing",
                        "b.yaml has no thinking_on value for that. That curve was chosen because identities.yaml selects it"
                                + " for model-prefix demo and method dspark, with draft_sample greedy",
                        identified("{method: dspark, num_speculative_tokens: 3, draft_sample_method: greedy}")),
                fires(
                        "golden-curve-missing",
                        "a needs verify standard, and the recipe has block",
                        identified("{method: dspark, rejection_sample_method: block}")),
                quiet(
                        "golden-curve-missing",
                        "the general curve",
                        identified("{method: dspark, num_speculative_tokens: 3}")),
                quiet(
                        "golden-curve-missing",
                        "adaptive verification",
                        identified("{method: x, enable_adaptive_verification: true}")),
                fires(
                        "golden-al-hardcoded",
                        "with 2.5",
                        current("sglang").recipe("roles.decode.env.SGLANG_SIMULATE_ACC_LEN='2.5'")),
                quiet("golden-al-hardcoded", "schema 1", requested("2.2")),
                fires("synthetic-not-injected", "ignored by the launcher of b200-lab", requested("2.2")),
                fires(
                        "synthetic-not-injected",
                        "no role environment",
                        onInjectingLauncher().recipe("-backend.decode_environment")),
                quiet("synthetic-not-injected", "a launcher that injects", onInjectingLauncher()),
                fires("eval-recipe-synthetic", "forces acceptance", evalRecipe(trt().recipe(FORCE + "'1.5'"))),
                quiet("eval-recipe-synthetic", "real acceptance", evalRecipe(trt())),
                fires(
                        "synthetic-on-fixed-seq",
                        "forces the acceptance length 2.2",
                        requested("2.2").fixedLength()),
                quiet("synthetic-on-fixed-seq", "real acceptance", trt().fixedLength()));
    }
}
