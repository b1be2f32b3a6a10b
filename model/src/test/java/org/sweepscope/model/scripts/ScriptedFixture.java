package org.sweepscope.model.scripts;

import org.sweepscope.model.Fixture;

/** A single-node row without a recipe, and launchers in upstream's styles. */
public final class ScriptedFixture {
    public static final String LAUNCHER = "runners/launch_b200-lab.sh";
    public static final String FOLDER = "benchmarks/single_node/agentic/";
    public static final String PLAIN =
            "srun bash benchmarks/single_node/${SCENARIO_SUBDIR}\"${EXP_NAME%%_*}_${PRECISION}_b200.sh\"\n";
    public static final String SUFFIXED = """
            SPEC=$([[ "$SPEC_DECODING" == "mtp" ]] && printf '_mtp' || printf '')
            BASE="benchmarks/single_node/${SCENARIO_SUBDIR:-}${EXP_NAME%%_*}_${PRECISION}_b200"
            SCRIPT="${BASE}_${FRAMEWORK}${SPEC}.sh"
            if [[ ! -f "$SCRIPT" ]]; then
                SCRIPT="${BASE}${SPEC}.sh"
            fi
            srun --jobid="$JOB_ID" \\
                bash "$SCRIPT"
            """;

    private ScriptedFixture() {}

    public static Fixture launchedBy(String launcher) {
        return Fixture.current("vllm")
                .without(Fixture.RECIPE)
                .entry("framework=vllm", "multinode=false", "disagg=false", "-router", "-kv-p2p-transfer")
                .row("tp=8", "-prefill", "-decode")
                .file(LAUNCHER, launcher);
    }
}
