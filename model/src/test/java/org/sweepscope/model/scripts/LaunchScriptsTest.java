package org.sweepscope.model.scripts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.scripts.ScriptedFixture.FOLDER;
import static org.sweepscope.model.scripts.ScriptedFixture.LAUNCHER;
import static org.sweepscope.model.scripts.ScriptedFixture.PLAIN;
import static org.sweepscope.model.scripts.ScriptedFixture.SUFFIXED;
import static org.sweepscope.model.scripts.ScriptedFixture.launchedBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlMap;

class LaunchScriptsTest {
    private static final String GENERAL = FOLDER + "demo_fp8_b200.sh";
    private static final String OWN = FOLDER + "demo_fp8_b200_vllm.sh";

    @TempDir
    Path folder;

    private ScriptLink link(Fixture fixture) {
        Workspace workspace = fixture.file(GENERAL, "serve\n").open(folder);
        return new LaunchScripts(workspace).link(workspace.rows().get(0));
    }

    @Test
    void givesTheScriptOfEachRunnersLauncher() {
        Fixture fixture = launchedBy(SUFFIXED)
                .file(OWN, "serve\n")
                .file("runners/launch_b200-far.sh", PLAIN)
                .replace("configs/runners.yaml", "[b200-lab_00]", "[b200-lab_00, b200-lab_01, b200-far_0]");

        assertThat(link(fixture).paths()).containsExactly(OWN, GENERAL);
    }

    @Test
    void namesTheFallbackWhenNeitherScriptExists() {
        assertThat(link(launchedBy(SUFFIXED).row("spec-decoding=mtp")))
                .isEqualTo(new ScriptLink.Missing(List.of(FOLDER + "demo_fp8_b200_mtp.sh")));
    }

    @Test
    void doesNotGuessANameThatTheLauncherComputes() {
        assertThat(link(launchedBy(SUFFIXED.replace("! -f \"$SCRIPT\"", "-d /scratch"))))
                .isInstanceOf(ScriptLink.Unknown.class);
    }

    @Test
    void goesByTheUsualNameWithoutALauncher() {
        assertThat(link(launchedBy("").without(LAUNCHER)).paths()).containsExactly(GENERAL);
    }

    @Test
    void findsTheModelsPartOfAmdsFile() {
        String models = "benchmarks/multi_node/amd_utils/models.yaml";
        Workspace workspace = launchedBy(PLAIN)
                .file(GENERAL, "cd benchmarks/multi_node/amd_utils\n")
                .file(models, "Demo: {a: 1}\nDemo-DI: {a: 2}\nDemo-AgentX: {a: 3}\n")
                .open(folder);
        LaunchScripts scripts = new LaunchScripts(workspace);
        Row row = workspace.rows().get(0);

        assertThat(scripts.files(row)).containsExactly(GENERAL, models);
        assertThat(scripts.modelSettings(row).map(YamlMap.Field::name)).contains("Demo-AgentX");
    }
}
