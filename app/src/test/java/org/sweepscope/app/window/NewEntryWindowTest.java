package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.workspace.Workspace;

class NewEntryWindowTest extends WindowTest {
    private static final String KEY = "kimik3.1-fp4-gb300-dynamo-sglang-agentic-dflash-disagg";
    private static final String MASTER = "inferencex-e2e/configs/nvidia-master.yaml";
    private static final String RECIPES =
            "inferencex-e2e/benchmarks/multi_node/srt-slurm-recipes/kimik3.1/sglang/gb300-fp4/agentx/";
    private static final String WIDTH = "speculative-num-draft-tokens";

    @Test
    void aNewEntryGetsItsOwnVariantsAndOneRowItsOwnVerifyWidth() throws Exception {
        Path checkout = Corpus.copy("checkouts/r3-e2e-newest", folder.resolve("checkout"));
        String master = Files.readString(checkout.resolve(MASTER));
        String variants = Files.readString(checkout.resolve(RECIPES + "disagg-tp8-variants.yaml"));
        start(checkout);
        robot.push(KeyCode.SHORTCUT, KeyCode.K).write("kimik3.1 sglang entry").push(KeyCode.ENTER);
        click("#edit-entry");
        assertThat(text("#choose-entry")).contains(KEY);
        click("#entry-menu");
        click("#clone-entry");
        click("#prompt-accept");

        click("#tab-form");
        click("#recipe-0");
        click("#duplicate-for-entry");
        type("#prompt-text", "disagg-b-variants");
        click("#recipe-1");
        click("#row-arguments");
        robot.push(KeyCode.ENTER);
        settle();
        type("#prompt-text", "all." + WIDTH + "=8");
        type("#changelog-description", "Add B");
        click("#save-draft");

        int start = master.indexOf(KEY + ":");
        int end = master.indexOf("\n\n", start) + 2;
        String entry = master.substring(start, end).replace(KEY, KEY + "-copy").replace("-tp8", "-b");
        assertThat(Files.readString(checkout.resolve(MASTER)))
                .isEqualTo(master.substring(0, end) + entry + master.substring(end));
        assertThat(checkout.resolve(RECIPES + "disagg-tp8-variants.yaml")).hasContent(variants);
        // The second row runs 8 in both roles, as the first does, which leaves 9 to the third alone.
        assertThat(Files.readString(checkout.resolve(RECIPES + "disagg-b-variants.yaml")))
                .isEqualTo(variants.replace("-tp8", "-b")
                        .replaceFirst(WIDTH + ": 9", WIDTH + ": 8")
                        .replaceFirst(WIDTH + ": 9", WIDTH + ": 8"));
        assertThat(checkout.resolve("inferencex-e2e/perf-changelog.yaml"))
                .content()
                .containsOnlyOnce(KEY)
                .contains(KEY + "-copy", "Add B");
        assertThat(Checker.check(Workspace.open(checkout)).count(Severity.ERROR))
                .isZero();
    }
}
