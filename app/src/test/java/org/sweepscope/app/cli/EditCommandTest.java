package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;

class EditCommandTest {
    @TempDir
    Path home;

    @TempDir
    Path folder;

    @Test
    void printsTheDiffAndNewFindingsAndWritesOnlyWhenAsked() throws IOException {
        Path master = Fixture.current("vllm").write(folder).resolve(Fixture.MASTER);
        String before = Files.readString(master);
        Invocation preview = Invocation.run(
                home, "edit", folder, Fixture.KEY, "--set", Fixture.ROW + ".conc-list=[48,56]", "router.version=1.10");
        assertThat(preview.out())
                .startsWith("--- a/configs/nvidia-master.yaml\n")
                .contains("+      - conc-list: [48, 56]\n");
        assertThat(preview.err()).contains("router version is 1.10,");
        assertThat(Files.readString(master)).isEqualTo(before);

        assertThat(Invocation.run(home, "edit", folder, Fixture.KEY, "--set", "router.version=1.10", "--write")
                        .exit())
                .isZero();
        assertThat(Files.readString(master)).isEqualTo(before.replace("1.2.0", "1.10"));
    }

    @Test
    void suggestsTheNearestKey() {
        Invocation run = Invocation.run(
                home, "edit", Fixture.current("vllm").write(folder), Fixture.KEY + "x", "--set", "image=a");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("Did you mean " + Fixture.KEY + "?");
    }
}
