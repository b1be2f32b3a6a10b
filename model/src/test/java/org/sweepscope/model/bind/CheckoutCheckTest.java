package org.sweepscope.model.bind;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Fixture;

/** The clients here are made up, in the forms that upstream's have. */
class CheckoutCheckTest {
    private static final String SCRIPT = "benchmarks/srt_agentic.sh";

    @TempDir
    Path folder;

    private List<String> findings(Fixture fixture) {
        return BoundLaunch.of(fixture, folder, BoundLaunch.SITE).findings();
    }

    private static Fixture agentic() {
        return Fixture.current("sglang")
                .recipe("benchmark={type: custom, command: bash /infmax-workspace/" + SCRIPT + "}");
    }

    private static Fixture python() {
        return agentic()
                .file(SCRIPT, "exec python3 -m infx.bench agentic \"$@\"\n")
                .file("infx/bench/agentic/replay.py", """
                        REQUIRED = (
                            "CONC",  # not "COMMENTED" (ever)
                            "AIPERF_GRACE",
                        )
                        """)
                .file("infx/bench/agentic/run.py", """
                        METERS = ["AIPERF_METER"]

                        class Point:
                            @classmethod
                            def from_env(
                                cls, env: dict[str, str]
                            ) -> Point:
                                given = inputs.require("RESULT_DIR", 'SRT_FRONTEND_HOST', *IMPORTED, env=env)
                                quiet = inputs.flag("AIPERF_QUIET", env)
                                meters = inputs.require(*METERS, env=env) if quiet else {}
                                if meters:
                                    inputs.require("AIPERF_UNIT")

                        def check(env):
                            return env.get("KV_OFFLOAD_BACKEND"), env.get("TOTAL_CPU_DRAM_GB")
                        """);
    }

    @Test
    void aPythonClientsSureNeedsBlockAndItsOthersAreNotChecked() {
        assertThat(findings(python()))
                .satisfiesExactly(
                        first -> assertThat(first)
                                .startsWith("MISSING")
                                .contains("exits without AIPERF_GRACE and AIPERF_QUIET,", "which this checkout lacks"),
                        second -> assertThat(second)
                                .startsWith("NOT_CHECKED")
                                .contains("requires AIPERF_METER and AIPERF_UNIT only"));
        assertThat(findings(python().file(
                                "benchmarks/runtime_settings.sh",
                                "export AIPERF_GRACE=1 AIPERF_QUIET=false AIPERF_METER=a AIPERF_UNIT=b")))
                .singleElement()
                .asString()
                .startsWith("FOUND")
                .contains("requires 5 variables");
    }

    @Test
    void aModuleThatAJobOptsIntoBlocksNothing() {
        Fixture fixture = python().file(
                        "benchmarks/runtime_settings.sh",
                        "export AIPERF_GRACE=1 AIPERF_QUIET=false AIPERF_METER=a AIPERF_UNIT=b")
                .file("infx/bench/agentic/sharing.py", """
                        REQUIRED = ("SHARED_ENGINES",)

                        def from_env(env):
                            inputs.require(*REQUIRED, "SHARED_WAIT", env=env)
                        """);
        assertThat(findings(fixture))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("FOUND"),
                        second -> assertThat(second)
                                .startsWith("NOT_CHECKED")
                                .contains("SHARED_ENGINES and SHARED_WAIT only"));
    }

    @Test
    void aDefaultOfTheShellClientOrOfTheSettingsIsAValue() {
        Fixture fixture = agentic()
                .file(SCRIPT, """
                        : "${QUIET:=false}" "${PORT=8000}"
                        source "$(dirname "$0")/library.sh"
                        check_env_vars QUIET PORT CACHE GRACE CONC
                        """)
                .file("benchmarks/library.sh", """
                        if [ "$1" = --checks ]; then return 0; fi
                        export CACHE=/tmp/cache
                        """)
                .file("benchmarks/runtime_settings.sh", "export GRACE=\"${GRACE:-30}\"");
        assertThat(findings(fixture))
                .singleElement()
                .asString()
                .startsWith("FOUND")
                .contains("requires 2 variables");
        assertThat(BoundLaunch.of(fixture, folder, BoundLaunch.SITE).variable("GRACE"))
                .isEqualTo("30");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {KV_OFFLOADING: none, KV_OFFLOAD_BACKEND: a}                       | none, but KV_OFFLOAD_BACKEND is a
            {KV_OFFLOADING: dram}                                              | names no backend
            {KV_OFFLOADING: dram, KV_OFFLOAD_BACKEND: a, TOTAL_CPU_DRAM_GB: 0} | TOTAL_CPU_DRAM_GB is '0'
            {KV_OFFLOADING: disk}                                              | must be none or dram
            """)
    void anOffloadThatTheClientRefusesBlocks(String variables, String message) {
        assertThat(findings(python().recipe("benchmark.env=" + variables)))
                .anyMatch(finding -> finding.startsWith("MISSING KV offload") && finding.contains(message));
    }

    @Test
    void aShellClientIsFollowedIntoTheFunctionsThatItCalls() {
        Fixture fixture = agentic().file(SCRIPT, """
                        source "$(dirname "$0")/library.sh"
                        check_env_vars CONC PORT FIRST \\
                            SECOND
                        export FIRST=late OWN=1
                        python3 - <<'END'
                        check_env_vars IN_TEXT isn't
                        END
                        if [ -n "$X" ]; then check_env_vars PERHAPS; evaluate; fi
                        [ -d /x ] || { check_env_vars RARE; }
                        for n in 1 2; do
                            replay "$n"
                        done
                        """).file("benchmarks/library.sh", """
                        export PORT="${PORT:-8888}"
                        evaluate() { check_env_vars UNUSED; }
                        replay() {
                            : "${THIRD:?is needed}" "${OWN:?}"
                            [ -z "$DRY" ] && return 0
                            check_env_vars AFTER
                        }
                        """);
        assertThat(findings(fixture))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("MISSING").contains("without FIRST, SECOND and THIRD,"),
                        second -> assertThat(second)
                                .startsWith("NOT_CHECKED")
                                .contains("requires PERHAPS, RARE and AFTER only"));
    }

    @Test
    void aFunctionThatIsASubshellCountsOnlyWhenItIsCalled() {
        Fixture fixture = agentic().file(SCRIPT, """
                        measure() (
                            options=(
                                --quiet
                            )
                            check_env_vars METER
                        )
                        evaluate() (
                            check_env_vars UNUSED
                        )
                        measure
                        check_env_vars LAST
                        """);
        assertThat(findings(fixture)).singleElement().asString().contains("without METER and LAST,");
    }

    @Test
    void aClientThatMarksPowerWindowsNeedsTelemetry() {
        Fixture fixture =
                BoundLaunch.singleNode("h200-lab", "{gpus-per-node: 8}").file("infx/bench/fixed_seq.py", """
                def srt_single(args):
                    env.require("ISL", "CONC")
                    env.require("SRT_MEASUREMENT_WINDOW_DIR")

                def srt_sweep(args):
                    env.require("CONC_LIST")
                """);
        assertThat(findings(fixture)).singleElement().asString().startsWith("FOUND");
        assertThat(BoundLaunch.of(fixture, folder, BoundLaunch.site(Map.of(), false, Allocation.UNSET))
                        .findings())
                .singleElement()
                .asString()
                .startsWith("MISSING Telemetry");
    }

    @Test
    void aClientThatCannotBeReadIsNotCheckedAndBlocksNothing() {
        Fixture fixture = agentic();
        assertThat(findings(fixture))
                .singleElement()
                .asString()
                .startsWith("NOT_CHECKED")
                .contains("neither the client");
        assertThat(findings(fixture.file("benchmarks/runtime_settings.sh", "")))
                .singleElement()
                .asString()
                .startsWith("NOT_CHECKED")
                .contains("does not have the client");
        assertThat(findings(fixture.file(SCRIPT, "./client")))
                .singleElement()
                .asString()
                .startsWith("NOT_CHECKED")
                .contains("No list of required variables");
    }

    @Test
    void aSetupScriptIsMissingOnlyWhereSrtctlsOwnAreKnown() {
        Fixture fixture = Fixture.current("sglang").recipe("setup_script=prepare.sh");
        assertThat(findings(fixture)).singleElement().asString().startsWith("NOT_CHECKED Setup script");
        assertThat(findings(fixture.file("utils/srt-slurm/configs/other.sh", "")))
                .singleElement()
                .asString()
                .startsWith("MISSING Setup script");
        assertThat(findings(fixture.file("utils/srt-slurm/configs/patches/prepare.sh", "")))
                .singleElement()
                .asString()
                .startsWith("FOUND Setup script");
    }

    @Test
    void patchesOfSrtctlAreNamed() {
        assertThat(findings(Fixture.current("sglang").file("runners/srt-slurm/patches/ports.patch", "")))
                .singleElement()
                .asString()
                .startsWith("NOT_CHECKED srtctl patches")
                .contains("ports.patch");
    }
}
