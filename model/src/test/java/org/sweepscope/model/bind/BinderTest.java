package org.sweepscope.model.bind;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.matrix.Matrix;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlNode;

class BinderTest {
    private static final String CURVE = "golden_al_distribution/demo_mtp.yaml";
    private static final String SHARED = "configs/srt-recipes/";

    @TempDir
    Path folder;

    private Site site = Site.UNKNOWN;

    private Binding binding(Fixture fixture) {
        Workspace workspace = fixture.open(folder);
        return new Binder(workspace, site)
                .bind(Matrix.jobs(workspace, workspace.rows().get(0)).get(0), "job");
    }

    private Binding.Bound bound(Fixture fixture) {
        Binding binding = binding(fixture);
        assertThat(binding).isInstanceOf(Binding.Bound.class);
        return (Binding.Bound) binding;
    }

    private static Fixture speculating(Fixture fixture) {
        return fixture.row("spec-decoding=mtp")
                .file(CURVE, "demo: {thinking_on: {2: 2.5, 3: 3.25}}\n")
                .file(CURVE.replace("mtp", "dflash"), "demo: {thinking_on: {3: 3.25}}\n");
    }

    private static Fixture fragment(String recipe) {
        return Fixture.current("sglang")
                .replace(Fixture.MASTER, "\"CONFIG_FILE=recipes/demo/r.yaml\"", "EXTRA=1")
                .entry("srt-recipe-dir=demo")
                .row("srt-recipe=r.yaml", "prefill.gpus-per-worker=8", "decode.gpus-per-worker=8")
                .file(SHARED + "agentic.yaml", "benchmark: {type: custom, command: run, env: {A: shared, B: shared}}\n")
                .file("configs/runners.yaml", """
                        labels: {"cluster:b200-lab": [b200-lab_00]}
                        clusters:
                          b200-lab:
                            gpus-per-node: 8
                            slurm: {srt-slurm: {fabric: {rdma-devices: [mlx5_0, mlx5_1]}, power-exporter-port: 9401}}
                        """)
                .file(Fixture.RECIPE, "schema: 2\n" + recipe + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            sglang     | {speculative-algorithm: EAGLE, speculative-num-steps: 3}              | SGLANG_SIMULATE_ACC_LEN: "3.25"
            trtllm     | {speculative_config: {decoding_type: MTP, max_draft_len: 3}}          | TLLM_SPEC_DECODE_FORCE_NUM_ACCEPTED_TOKENS: "2.25"
            vllm       | {speculative_config: {method: mtp, num_speculative_tokens: 3}}        | rejection_sample_method: synthetic, synthetic_acceptance_length: 3.25
            vllm       | {speculative-config: '{"method":"mtp","num_speculative_tokens":3}'}   | :3,"rejection_sample_method":"synthetic","synthetic_acceptance_length":3.25}
            vllm       | {spec-method: mtp, spec-tokens: 3}                                    | {"rejection_sample_method":"synthetic","synthetic_acceptance_length":3.25}
            vllm       | {speculative-config.method: mtp, speculative-config.num_speculative_tokens: 3} | speculative-config.synthetic_acceptance_length: 3.25
            sglang     | {speculative-algorithm: DFLASH, speculative-dflash-block-size: 4}     | SGLANG_SIMULATE_ACC_LEN: "3.25"
            atom       | {method: mtp, num-speculative-tokens: 3}                              | spec-decode-acceptance-length: 3.25
            tokenspeed | {speculative-algorithm: mtp, speculative-num-steps: 3}                | synthetic-acceptance-length: 3.25, sampling-backend: greedy
            tilert     | {with-mtp: true, num-mtp: 3}                                          | TILERT_SIMULATE_ACC_LEN: "3.25"
            """)
    void eachEngineGetsTheGoldenLengthWhereItSpeculates(String engine, String args, String setting) {
        YamlNode roles = bound(speculating(Fixture.current(engine)).recipe("roles.decode.args=" + args))
                .recipe()
                .get("roles");
        assertThat(FlowText.of(roles.get("decode").plain())).contains(setting);
        assertThat(FlowText.of(roles.get("prefill").plain())).doesNotContain(".25");
    }

    @Test
    void aSchema1RecipeGetsTheGoldenLengthOverItsOwn() {
        Binding.Bound bound = bound(speculating(Fixture.legacy("sglang"))
                .recipe(
                        "backend.sglang_config.decode={speculative-algorithm: EAGLE, speculative-num-steps: 2}",
                        "backend.decode_environment={SGLANG_SIMULATE_ACC_LEN: '3.25'}"));
        assertThat(bound.recipe()
                        .at("backend", "decode_environment", "SGLANG_SIMULATE_ACC_LEN")
                        .plain())
                .isEqualTo("2.5");
        assertThat(bound.gaps()).anyMatch(gap -> gap.text().contains("not the 3.25"));
    }

    @Test
    void aDraftLengthThatTheCurveLacksCannotRun() {
        Binding.Bound bound = bound(speculating(Fixture.current("sglang"))
                .decodeArgs("speculative-algorithm=EAGLE", "speculative-num-steps=7"));
        assertThat(bound.runnable()).isFalse();
        assertThat(bound.gaps()).anyMatch(gap -> gap.text().contains("no thinking_on value for 7 draft tokens"));
    }

    @Test
    void fixedLengthAndAdaptiveJobsForceNothing() {
        assertThat(bound(speculating(Fixture.current("sglang"))
                                .decodeArgs("speculative-algorithm=EAGLE", "speculative-num-steps=3")
                                .recipe("roles.decode.env={SGLANG_SIMULATE_ACC_LEN: '3'}")
                                .fixedLength())
                        .yaml())
                .doesNotContain("SIMULATE")
                .contains("CONC_LIST: \"8 16\"");
        assertThat(bound(
                                speculating(Fixture.current("vllm"))
                                        .decodeArgs(
                                                "speculative-config={method: mtp, num_speculative_tokens: 3, enable_adaptive_verification: true}"))
                        .yaml())
                .doesNotContain("synthetic");
    }

    @Test
    void aFragmentGetsWhatTheMasterAndTheSharedBlocksSupply() {
        YamlNode recipe = bound(fragment("""
                        base:
                          identity: {container: {}}
                          slurm: {time_limit: "6:00:00"}
                          roles: {prefill: {nodes: 1, env: {NICS: "@fabric.rdma-devices"}}, decode: {args: {rate: 1.0e-5}}}
                          benchmark: {env: {A: own}}
                        override_x:
                          benchmark: {env: {B: null}}
                        """)
                        .entry("image=nvcr.io#demo/engine:1")
                        .row("power=true")
                        .file(
                                SHARED + "telemetry-dcgm.yaml",
                                "telemetry: {enabled: true, dcgm_exporter: {command: x}}\n"))
                .recipe();
        assertThat(recipe.get("model").plain())
                .isEqualTo(Map.of("path", "hf:demo/Demo", "container", "nvcr.io#demo/engine:1", "precision", "fp8"));
        assertThat(recipe.get("identity").plain())
                .isEqualTo(Map.of("container", Map.of("image", "nvcr.io/demo/engine:1")));
        assertThat(recipe.at("roles", "decode").plain())
                .isEqualTo(Map.of("args", Map.of("rate", 1.0e-5), "nodes", 2L, "workers", 2L, "gpus", 8L));
        assertThat(recipe.at("roles", "prefill", "env", "NICS").text()).isEqualTo("mlx5_0,mlx5_1");
        assertThat(recipe.at("slurm", "time_limit").plain()).isEqualTo("6:00:00");
        assertThat(FlowText.of(recipe.get("telemetry").plain())).contains("required: true", "port: 9401");
        assertThat(FlowText.of(recipe.get("benchmark").plain()))
                .contains(
                        "command: run",
                        "concurrencies: [8]",
                        "A: own",
                        "CONC: \"8\"",
                        "DECODE_NUM_WORKERS: \"2\"",
                        "EXTRA: \"1\"")
                .doesNotContain("shared");
    }

    @Test
    void theSiteSuppliesPathsAndWhatRunnersYamlLacks() {
        Fixture fixture = fragment("roles: {prefill: {env: {TC: '@fabric.rdma-tc'}}, decode: {}}");
        assertThat(bound(fixture).runnable()).isFalse();

        site = new Site(
                "/c",
                "",
                Map.of("/hf", "/hf_hub_cache"),
                Map.of("DURATION", "60"),
                Map.of("demo/Demo", "/weights"),
                Map.of("nvcr.io/demo/engine:1", "/engine.sqsh"),
                Map.of("rdma-tc", "104"),
                true);
        Binding.Bound bound = bound(fixture);
        assertThat(bound.runnable()).isTrue();
        assertThat(bound.yaml())
                .contains(
                        "/c: /infmax-workspace",
                        "/hf: /hf_hub_cache",
                        "DURATION: \"60\"",
                        "path: /weights",
                        "container: /engine.sqsh",
                        "TC: \"104\"");
    }

    @Test
    void aContainerAliasStandsForTheMastersImage() {
        assertThat(bound(Fixture.legacy("sglang").recipe("model.container=dynamo-sglang"))
                        .yaml())
                .contains("container: nvcr.io#demo/engine:1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            model.container="demo/$(date)"        | model.container holds "$"
            setup_script='a"b'                    | setup_script holds
            environment={"A B": 1}                | not a name for a variable
            sbatch_directives={mem: "0\\ndate"}    | sbatch_directives.mem holds "\\n"
            """)
    void textThatTheBatchScriptWouldRunIsRefused(String assignment, String message) {
        assertThat(binding(Fixture.current("sglang").recipe(assignment)))
                .isInstanceOfSatisfying(
                        Binding.Failed.class,
                        failed -> assertThat(failed.reason()).contains(Fixture.RECIPE, message));
    }

    @Test
    void aFragmentMustHaveItsRowsRolesAndOneVariant() {
        assertThat(binding(fragment("roles: {agg: {nodes: 1}}")).toString())
                .contains("needs the roles prefill and decode");
        assertThat(binding(fragment("base: {}\noverride_a: {}\noverride_b: {}")).toString())
                .contains("must select one variant");
    }

    @Test
    void tokenSpeedsSamplingChoosesTheCurveAndThenGivesWayToIt() {
        String select = ": {select: {model_prefixes: [demo], method: dspark, draft_sample: ";
        Binding.Bound bound = bound(Fixture.current("tokenspeed")
                .row("spec-decoding=mtp")
                .decodeArgs(
                        "speculative-algorithm=DSPARK",
                        "speculative-num-steps=3",
                        "enable-speculative-sampling=true",
                        "speculative-rejection-sample-method=block")
                .file(
                        "golden_al_distribution/identities.yaml",
                        "plain" + select + "greedy}}\nblock" + select + "probabilistic, verify: block}}\n")
                .file("golden_al_distribution/plain.yaml", "demo: {thinking_on: {3: 2.5}}\n")
                .file("golden_al_distribution/block.yaml", "demo: {thinking_on: {3: 2.75}}\n"));

        assertThat(bound.yaml())
                .contains("synthetic-acceptance-length: 2.75")
                .doesNotContain("enable-speculative-sampling", "rejection-sample-method");
    }

    @Test
    void tileRtsPrefillIsNotForced() {
        YamlNode roles = bound(speculating(Fixture.current("tilert"))
                        .recipe(
                                "roles.prefill.args.speculative-config={method: mtp, num_speculative_tokens: 1}",
                                "roles.decode.args={with-mtp: true, num-mtp: 3}"))
                .recipe()
                .get("roles");
        assertThat(FlowText.of(roles.get("decode").plain())).contains("3.25");
        assertThat(FlowText.of(roles.get("prefill").plain())).doesNotContain("synthetic");
    }
}
