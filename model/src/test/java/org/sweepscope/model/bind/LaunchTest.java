package org.sweepscope.model.bind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.yaml.FlowText;

/** What a recipe and its {@code srtslurm.yaml} get so that the job starts. */
class LaunchTest {
    private static final String CONFIGS = Fixture.RECIPES + "configs/";

    @TempDir
    Path folder;

    private BoundLaunch launch(Fixture fixture) {
        return BoundLaunch.of(fixture, folder, BoundLaunch.SITE);
    }

    /** It has no dram-utilization, and workers of 4 GPUs on nodes of 8. */
    private static Fixture offloading() {
        return Fixture.current("vllm")
                .row(
                        "kv-offloading=dram",
                        "kv-offload-backend={name: mooncake}",
                        "prefill.gpus-per-worker=4",
                        "decode.gpus-per-worker=8");
    }

    @Test
    void runtimeSettingsAreDefaultsForWhoeverReadsThem() {
        BoundLaunch launch = launch(Fixture.current("vllm")
                .recipe(
                        "environment={AIPERF_SHARED: recipe}",
                        "benchmark={env: {AIPERF_OWN: recipe}}",
                        "roles.decode.env={VLLM_WAIT: '9'}")
                .file("benchmarks/runtime_settings.sh", """
                        # Don't run this.
                        export AIPERF_GRACE='a b; #c' AIPERF_OWN=file AIPERF_SHARED="file" # a comment
                        export VLLM_WAIT='3600' CONC=1 AIPERF_LATER=first
                        export AIPERF_TODAY="$(date)"
                        """.replace("\n", "\r\n"))
                .file("benchmarks/multi_node/runtime_settings.sh", """
                        export AIPERF_LATER=second
                        case "$FRAMEWORK" in
                          tilert) export ARM=wrong ;;
                          other|dynamo-*)
                            export ARM=right
                            if [[ -f /x ]]; then export DOUBTFUL=1; fi
                            ;;
                          *) export ARM=late ;;
                        esac
                        """));
        assertThat(List.of(
                        "AIPERF_GRACE",
                        "AIPERF_OWN",
                        "AIPERF_SHARED",
                        "AIPERF_LATER",
                        "ARM",
                        "CONC",
                        "VLLM_WAIT",
                        "AIPERF_TODAY",
                        "DOUBTFUL",
                        "AIPERF_EXPERIMENTAL_FAST",
                        "GPU_MONITOR_INTERVAL"))
                .map(launch::variable)
                .containsExactly("a b; #c", "recipe", "", "second", "right", "8", "", "", "", "0", "1");
        assertThat(launch.at("roles", "prefill", "env", "VLLM_WAIT").plain()).isEqualTo("3600");
        assertThat(launch.at("roles", "decode", "env", "VLLM_WAIT").plain()).isEqualTo("9");
        assertThat(launch.at("roles", "decode", "env", "AIPERF_GRACE").exists()).isFalse();
        assertThat(launch.bound().gaps().toString()).contains("computes AIPERF_TODAY", "computes DOUBTFUL");
    }

    @Test
    void aSchema1RecipesWorkersGetTheirSettingsToo() {
        assertThat(launch(Fixture.legacy("vllm").file("benchmarks/runtime_settings.sh", "export VLLM_WAIT=5"))
                        .at("backend", "decode_environment", "VLLM_WAIT")
                        .plain())
                .isEqualTo("5");
    }

    @Test
    void withoutABudgetAWorkerGetsItsShareOfTheNode() {
        BoundLaunch launch = launch(offloading());
        // 2,000,000 MiB are 2,097 GB.
        assertThat(launch.variable("TOTAL_CPU_DRAM_GB")).isEqualTo("1048");
        assertThat(launch.variable("DECODE_CPU_DRAM_GB")).isEqualTo("2097");

        Fixture unmeasured = offloading().replace("configs/runners.yaml", ", available-cpu-dram-mib: 2_000_000", "");
        assertThat(launch(unmeasured).bound().runnable()).isFalse();
        assertThat(BoundLaunch.of(
                                unmeasured,
                                folder,
                                BoundLaunch.site(Map.of("TOTAL_CPU_DRAM_GB", "9"), true, Allocation.UNSET))
                        .bound()
                        .runnable())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"'benchmark={env: {KV_OFFLOADING: none}}'", "'environment={KV_OFFLOADING: none}'"})
    void aRecipeThatTurnsOffloadOffGetsNoBackend(String assignment) {
        assertThat(launch(offloading().recipe(assignment)).bound().yaml())
                .contains("KV_OFFLOADING: none")
                .doesNotContain("KV_OFFLOAD_BACKEND", "KV_OFFLOADING: dram");
    }

    @Test
    void dramReferencesBecomeNumbersOrTextAsTheirPlaceNeeds() {
        BoundLaunch launch = launch(offloading()
                .recipe(
                        "roles.prefill.args={size: '@dram.per-gpu-gb', json: '{\"bytes\": \"@dram.total-bytes\"}'}",
                        "roles.prefill.env={SIZE: '@dram.total-gb'}",
                        "roles.prefill.extra_args=[--size, '@dram.per-gpu-bytes']"));
        assertThat(launch.at("roles", "prefill", "args").plain())
                .isEqualTo(Map.of("size", 262L, "json", "{\"bytes\": 1048000000000}"));
        assertThat(launch.at("roles", "prefill", "env", "SIZE").plain()).isEqualTo("1048");
        assertThat(launch.at("roles", "prefill", "extra_args").plain()).isEqualTo(List.of("--size", "262000000000"));
        assertThat(launch.bound().runnable()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "dram, @dram.half, no DRAM reference",
        "dram, @dram.total-gb GB, a whole value",
        "none, @dram.total-gb, no DRAM budget"
    })
    void aDramReferenceWithoutAValueCannotRun(String mode, String reference, String message) {
        Fixture fixture = mode.equals("dram") ? offloading() : Fixture.current("vllm");
        assertThat(launch(fixture.decodeArgs("size='" + reference + "'"))
                        .bound()
                        .gaps())
                .anyMatch(gap -> gap.fatal() && gap.text().contains(message));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            org/engine:v1@sha256:ab           | registry-1.docker.io#org/engine:sha256:ab
            nginx@sha256:ab                   | registry-1.docker.io#library/nginx:sha256:ab
            nvcr.io/org/engine:v1@sha256:ab   | nvcr.io#org/engine:sha256:ab
            nvcr.io#org/engine:v1@sha256:ab   | nvcr.io#org/engine:sha256:ab
            host:5000/engine@sha256:ab        | host:5000#engine:sha256:ab
            docker.io/org/engine:v1           | registry-1.docker.io#org/engine:v1
            nvcr.io#org/engine:sha256:ab      | nvcr.io#org/engine:sha256:ab
            org/engine:v1.2                   | org/engine:v1.2
            /images/a.b/engine@sha256:ab.sqsh | /images/a.b/engine@sha256:ab.sqsh
            """)
    void everyImageIsSpeltForEnrootButItsIdentityIsNot(String image, String reference) {
        String quoted = FlowText.doubleQuoted(image);
        BoundLaunch launch = launch(Fixture.current("vllm")
                .recipe(
                        "model.container=" + quoted,
                        "roles.decode.container=" + quoted,
                        "frontend={container_image: " + quoted + "}",
                        "identity={container: {image: " + quoted + "}}"));
        assertThat(List.of(
                        launch.at("model", "container").text(),
                        launch.at("roles", "decode", "container").text(),
                        launch.at("frontend", "container_image").text()))
                .containsOnly(reference);
        assertThat(launch.at("identity", "container", "image").text()).isEqualTo(image);
    }

    @Test
    void theSetupScriptIsMountedWithWhatItReads() {
        Fixture fixture = Fixture.current("vllm")
                .recipe("setup_script=prepare.sh")
                .decodeArgs("config=/configs/tuning.json")
                .file(CONFIGS + "prepare.sh", "python3 \"$(dirname \"$0\")/patches/fix.py\"\n")
                .file(CONFIGS + "patches/fix.py", "")
                .file(CONFIGS + "patches/other.py", "")
                .file(CONFIGS + "tuning.json", "{}")
                .file(CONFIGS + "pare.sh", "");
        assertThat(launch(fixture).at("container_mounts").plain())
                .isEqualTo(Map.of(
                        "/c",
                        "/infmax-workspace",
                        "/c/" + CONFIGS + "prepare.sh",
                        "/configs/prepare.sh",
                        "/c/" + CONFIGS + "patches/fix.py",
                        "/configs/patches/fix.py",
                        "/c/" + CONFIGS + "tuning.json",
                        "/configs/tuning.json"));
        assertThat(BoundLaunch.of(fixture, folder, Site.UNKNOWN).bound().runnable())
                .isFalse();
    }

    @Test
    void aMultinodeJobGetsTimeToLoadAndTheProfileWinsOverTheRecipe() {
        Fixture fixture =
                Fixture.current("vllm").recipe("health_check={max_attempts: 360}", "slurm={time_limit: '2:00:00'}");
        BoundLaunch launch = launch(fixture);
        assertThat(launch.at("health_check", "max_attempts").plain()).isEqualTo(720L);
        assertThat(launch.at("slurm").plain()).isEqualTo(Map.of("time_limit", "2:00:00"));
        assertThat(launch.at("srun_options").plain()).isEqualTo(Map.of("container-workdir", "/infmax-workspace"));
        assertThat(launch.settings().get("default_time_limit").plain()).isEqualTo("8:00:00");
        assertThat(launch.settings().get("default_health_check").plain())
                .isEqualTo(Map.of("max_attempts", 720L, "interval_seconds", 10L));

        assertThat(BoundLaunch.of(fixture, folder, BoundLaunch.site(Map.of(), true, new Allocation("me", "gpu", "90")))
                        .at("slurm")
                        .plain())
                .isEqualTo(Map.of("account", "me", "partition", "gpu", "time_limit", "90"));
    }

    @Test
    void anAmdClustersRecordBecomesItsSettings() {
        BoundLaunch launch = launch(BoundLaunch.singleNode("mi355x-lab", """
                {gpus-per-node: 8, slurm: {partition: amd, gres: "gpu:{gpus}", exclude: [n1, n2], cpus-per-task: 64,
                  srun-args: [--container-writable, --mem=0], volumes: {hub: {path: ~/hub}},
                  srt-slurm: {network-interface: eno0, single-node-time-limit: 180, gpus-per-node-directive: false,
                    env: {ENROOT_X: "1"}, mounts: {/data: /data}, volume-mounts: {hub: /hf_hub_cache},
                    workspace-mounts: {runners/power.json: /etc/power.json},
                    extra: {default_gpu_exporter: {container_image: "rocm/exporter:1@sha256:ab", port: 19500}}}}}"""));
        assertThat(launch.at("srun_options").plain())
                .isEqualTo(Map.of(
                        "container-workdir",
                        "/infmax-workspace",
                        "gpus-per-node",
                        "4",
                        "container-writable",
                        "",
                        "mem",
                        "0"));
        assertThat(launch.at("environment", "ENROOT_X").plain()).isEqualTo("1");
        assertThat(launch.at("health_check", "max_attempts").plain()).isEqualTo(360L);
        assertThat(launch.settings().plain()).isEqualTo(FlowText.parse("""
                default_partition: amd
                gpus_per_node: 8
                network_interface: eno0
                use_gpus_per_node_directive: false
                use_exclusive_sbatch_directive: true
                use_segment_sbatch_directive: false
                default_sbatch_directives: {exclude: "n1,n2", cpus-per-task: "64", gres: "gpu:8"}
                default_mounts: {/data: /data, $HOME/hub: /hf_hub_cache, /c/runners/power.json: /etc/power.json, /dev/kfd: /dev/kfd, /dev/dri: /dev/dri}
                default_time_limit: "180"
                default_health_check: {max_attempts: 720, interval_seconds: 10}
                containers: {nginx-sqsh: "nginx:1.27.4"}
                default_gpu_exporter: {container_image: "registry-1.docker.io#rocm/exporter:sha256:ab", port: 19500}
                visible_devices_env: ROCR_VISIBLE_DEVICES
                """).plain());
        assertThat(launch.bound().gaps().toString()).doesNotContain("GPU exporter");
    }

    @Test
    void aClusterValueThatTheBatchScriptWouldRunIsRefused() {
        assertThatThrownBy(() -> launch(BoundLaunch.singleNode("h200-lab", "{slurm: {partition: \"a\\ndate\"}}")))
                .hasMessageContaining("default_partition holds");
    }

    @Test
    void theClustersDistTimeoutGoesToTheRolesWithAWatchdog() {
        BoundLaunch launch = launch(Fixture.current("sglang")
                .recipe("roles.decode.args.watchdog-timeout=900")
                .file("configs/runners.yaml", """
                        labels: {"cluster:b200-lab": [b200-lab_00]}
                        clusters: {b200-lab: {gpus-per-node: 8, slurm: {srt-slurm: {dist-timeout-s: 1800}}}}
                        """));
        assertThat(launch.at("roles", "decode", "args", "dist-timeout").text()).isEqualTo("1800");
        assertThat(launch.at("roles", "prefill", "args", "dist-timeout").exists())
                .isFalse();
    }
}
