package org.sweepscope.model.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.Fixture.KEY;
import static org.sweepscope.model.Fixture.MASTER;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Fixture;

/** What the files do not show to be wrong is at most a notice. */
class UnsureFindingsTest {
    @TempDir
    Path folder;

    private List<Severity> found(String rule, Fixture fixture) {
        return Checker.check(fixture.open(folder)).findings().stream()
                .filter(finding -> finding.rule().id().equals(rule))
                .map(Finding::severity)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"org/Demo-5.1, INFO", "org/Demo-5, WARNING"})
    void aKeyMayLeaveOutAMinorVersionThatTheCheckpointConfirms(String model, Severity severity) {
        Fixture fixture = Fixture.current("vllm")
                .entry("model-prefix=demo5.1", "model=" + model)
                .replace(MASTER, KEY, KEY.replace("demo", "demo5"));

        assertThat(found("key-name-mismatch", fixture)).containsExactly(severity);
    }

    @ParameterizedTest
    @CsvSource({"b200-big, INFO", "b20, WARNING"})
    void anEarlyRunnersFileNeedNotListANarrowerLabel(String runner, Severity severity) {
        Fixture fixture =
                Fixture.legacy("vllm").entry("runner=" + runner).file("configs/runners.yaml", "b200: [b200-lab_00]\n");

        assertThat(found("runner-unknown", fixture)).containsExactly(severity);
    }

    @ParameterizedTest
    @CsvSource({"configs/replays.yaml, INFO", "configs/amd-master.yaml, ERROR"})
    void anEntryWithoutScenariosOutsideTheMastersMayBeAnotherTools(String file, Severity severity) {
        Fixture fixture = Fixture.legacy("vllm")
                .file(
                        file,
                        "replay: {image: i, model: m, model-prefix: p, precision: fp8, framework: vllm, runner: r,"
                                + " replays: {search-space: []}}\n");

        assertThat(found("master-schema", fixture)).containsExactly(severity);
    }

    @Test
    void aRowWithoutALauncherMayFindItsRecipeInAClone() {
        Fixture fixture = Fixture.legacy("vllm")
                .without(Fixture.RECIPE)
                .replace(MASTER, "CONFIG_FILE=recipes/", "CONFIG_FILE=examples/");
        assertThat(found("recipe-missing", fixture)).containsExactly(Severity.ERROR);

        fixture.file("runners/launch_other.sh", "git clone https://example.org/srt-slurm.git\n");
        assertThat(found("recipe-missing", fixture)).isEmpty();
    }
}
