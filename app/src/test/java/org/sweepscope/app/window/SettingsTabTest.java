package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.Fixture;

class SettingsTabTest extends WindowTest {
    @Test
    void typingOnALineSetsItAndARefusedValueStaysToBeCorrected() throws Exception {
        Path checkout = Fixture.current("vllm").decodeArgs("mode=slow").write(folder.resolve("checkout"));
        start(checkout);
        click("#edit-entry");
        click("#tab-settings");
        type("#grid-search", "slow");
        click("decode.args.mode");

        robot.write("[1").push(KeyCode.ENTER);
        settle();
        assertThat(((TextField) find("#grid-value")).getText()).isEqualTo("[1");

        robot.write("fast").push(KeyCode.ENTER);
        settle();
        robot.push(KeyCode.DELETE);
        settle();
        assertThat(text("#settings-grid")).contains("not set");

        robot.push(KeyCode.SHORTCUT, KeyCode.Z);
        settle();
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        settle();
        assertThat(checkout.resolve(Fixture.RECIPE)).content().contains("mode: fast");
    }
}
