package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.Fixture;

class SweepScreenTest extends WindowTest {
    private static final String WORKERS = "#decode-num-worker-0";

    private Path open() throws Exception {
        Path checkout = Fixture.current("vllm").write(folder.resolve("checkout"));
        start(checkout);
        click("#nav-sweep");
        return checkout;
    }

    @Test
    void aRowIsClonedResizedFollowedUpAndSaved() throws Exception {
        Path checkout = open();

        click("#clone-row-0");
        type("#decode-num-worker-1", "3");
        assertThat(text("#summary")).contains("error");
        click("#follow-up-1");
        assertThat(text("#summary")).doesNotContain("error", "warning");
        assertThat(text("#sweep-totals")).contains("4 jobs · 14 nodes · 112 GPUs");

        click("#entry-fields");
        type("#field-model", "demo/Two");
        click("#engine-arguments");
        robot.write("decode.tensor").push(KeyCode.ENTER);
        type("#prompt-text", "decode.x=1");
        type("#changelog-description", "More");
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        settle();

        assertThat(Files.readString(checkout.resolve(Fixture.MASTER))).contains("demo/Two", "recipes/demo/r-2.yaml");
        assertThat(Files.readString(checkout.resolve(Fixture.RECIPES + "demo/r-2.yaml")))
                .contains("nodes: 3, workers: 3", "x: 1");
        assertThat(Files.readString(checkout.resolve("perf-changelog.yaml"))).contains(Fixture.KEY, "More");
    }

    @Test
    void theDraftIsUndoneByKeyboardAndOutlivesTheWindowAndAChangeOnDisk() throws Exception {
        Path checkout = open();
        type(WORKERS, "3");
        robot.push(KeyCode.SHORTCUT, KeyCode.Z);
        settle();
        assertThat(((TextField) find(WORKERS)).getText()).isEqualTo("2");
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
        close();

        Fixture.current("vllm").row("decode.ep=8").write(checkout);
        start(checkout);
        click("#nav-sweep");
        assertThat(((TextField) find(WORKERS)).getText()).isEqualTo("3");
        assertThat(text("#draft-notices")).contains("changed on disk");
        click("#merge-draft");

        assertThat(dialogs.questions).containsExactly("Keep the draft's lines?");
        assertThat(changedLines("#draft-diff")).hasSize(2).first().asString().contains("ep: 8");
    }
}
