package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.KEY;
import static org.sweepscope.model.Fixture.RECIPE;
import static org.sweepscope.model.Fixture.RECIPES;
import static org.sweepscope.model.check.RuleCase.fires;
import static org.sweepscope.model.check.RuleCase.quiet;
import static org.sweepscope.model.scripts.ScriptedFixture.FOLDER;
import static org.sweepscope.model.scripts.ScriptedFixture.LAUNCHER;
import static org.sweepscope.model.scripts.ScriptedFixture.PLAIN;
import static org.sweepscope.model.scripts.ScriptedFixture.SUFFIXED;
import static org.sweepscope.model.scripts.ScriptedFixture.launchedBy;

import java.util.List;
import org.sweepscope.model.Fixture;

final class LauncherCases {
    private static final String MISSING = "script-missing";
    private static final String CHANGED = "launcher-changed";
    private static final String SCRIPT = FOLDER + "demo_fp8_b200.sh";
    private static final String BRANCHES = """
            tune() {
                srun tune
            }
            if [[ $MODEL_PREFIX == "other" || $MODEL_PREFIX == third ]]; then
                tune
                srun other
            elif [[ $MODEL_PREFIX == "demo" && ( $PRECISION == fp8 || -d /scratch ) ]]; then
                SIZE=1
                STAGED=(First
                    Second)
                [[ " ${STAGED[*]} " == *" ${MODEL##*/} "* ]] && export LOCAL=1
                LIMIT=5
                [[ -d /big ]] && LIMIT=9
                srun demo --size "$SIZE"
            else
                echo "Supported: other, demo"
                exit 1
            fi
            """;

    private LauncherCases() {}

    private static Fixture branches() {
        return ChangelogCases.with(ChangelogCases.OLD).file(LAUNCHER, BRANCHES);
    }

    private static RuleCase unaffected(String old, String replacement) {
        return quiet(CHANGED, replacement, branches().replace(LAUNCHER, old, replacement))
                .against(branches());
    }

    private static RuleCase affected(String old, String replacement) {
        return fires(CHANGED, "no new changelog entry names: " + KEY, branches().replace(LAUNCHER, old, replacement))
                .against(branches());
    }

    private static Fixture sourcing(String text) {
        return branches()
                .file("runners/tools.sh", text)
                .file(LAUNCHER, "source \"$(dirname \"$0\")/tools.sh\"\n" + BRANCHES);
    }

    private static Fixture rewriting(String model, String key) {
        return Fixture.legacy("vllm")
                .recipe("benchmark.concurrencies=4x8")
                .fixedLength()
                .file(LAUNCHER, """
                if [[ $MODEL_PREFIX == %s ]]; then
                    sed -i -E "s/^( *)%s:.*/\\1%2$s: $VALUE/" "$CONFIG_FILE"
                fi
                """.formatted(model, key));
    }

    private static Fixture cloning() {
        return Fixture.legacy("vllm")
                .replace(Fixture.MASTER, "CONFIG_FILE=recipes/", "CONFIG_FILE=examples/")
                .file(LAUNCHER, "git clone https://example.org/srt-slurm.git\n");
    }

    private static Fixture copying(String model) {
        return Fixture.current("vllm")
                .move(RECIPE, RECIPES + "demo-b200/r.yaml")
                .file(LAUNCHER, """
                if [[ $MODEL_PREFIX == "%s" ]]; then
                    cp -rT "$GITHUB_WORKSPACE/benchmarks/multi_node/srt-slurm-recipes/demo-b200" \\
                        recipes/demo
                fi
                """.formatted(model))
                .file(RECIPES + "demo/other.yaml", "name: other\n");
    }

    static List<RuleCase> all() {
        return List.of(
                fires(
                        MISSING,
                        "The checkout has " + FOLDER + "demo_fp8_b200_vllm.sh",
                        launchedBy(PLAIN).file(FOLDER + "demo_fp8_b200_vllm.sh", "vllm serve\n")),
                fires(
                        MISSING,
                        "does not speculate",
                        launchedBy(PLAIN).row("spec-decoding=mtp").file(SCRIPT, "vllm serve # no MTP\n")),
                quiet(
                        MISSING,
                        "one script serves both",
                        launchedBy(PLAIN).row("spec-decoding=mtp").file(SCRIPT, "vllm serve --speculative-config x\n")),
                quiet(MISSING, "the fallback exists", launchedBy(SUFFIXED).file(SCRIPT, "vllm serve\n")),
                quiet(MISSING, "a checkout without scripts", launchedBy(PLAIN)),
                fires("recipe-missing", "demo/r.yaml does not exist", copying("other")),
                quiet("recipe-missing", "the launcher copies the folder", copying("demo")),
                quiet("conc-mismatch", "the launcher rewrites them", rewriting("demo", "concurrencies")),
                fires("conc-mismatch", "the recipe runs [4, 8]", rewriting("other", "concurrencies")),
                fires("conc-mismatch", "will not be measured", rewriting("demo", "name")),
                quiet("recipe-missing", "all recipes are the clone's", cloning().move(RECIPE, "elsewhere.yaml")),
                fires("recipe-missing", "does not exist", cloning()),
                affected("SIZE=1", "SIZE=2"),
                unaffected("SIZE=1", "SIZE=${SIZE:-1}"),
                affected("SIZE=1", "SIZE=${SIZE:-2}"),
                affected("SIZE=1", "SIZE=${CONC:-1}"),
                quiet(CHANGED, "it sources only functions", sourcing("tidy() {\n  rm log\n}\n"))
                        .against(branches()),
                fires(CHANGED, KEY, sourcing("export A=1\n")).against(branches()),
                affected("SIZE=1", "SIZE=1\n[[ -d /fast ]] && export CACHE=/fast"),
                affected("LIMIT=5", "LIMIT=6"),
                affected("Second", "Second Demo"),
                unaffected("Second", "Second Third"),
                affected("== third", "== dem*"),
                unaffected("srun other", "srun another"),
                unaffected("srun tune", "srun retune"),
                unaffected("== third", "== fourth"),
                unaffected("SIZE=1", "SIZE=1\n[[ $FRAMEWORK == trt ]] && export CACHE=/fast"),
                unaffected("SIZE=1", "SIZE=1\necho started"));
    }
}
