package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class KeyboardTest extends WindowTest {
    @Test
    void f6ReachesTheAxesAndThePaletteReachesMetricsAndScreensThatWereNeverShown() throws TimeoutException {
        start(null);
        click("#welcome-sample");
        robot.interact(find("#model-picker")::requestFocus);
        robot.push(KeyCode.F6).push(KeyCode.F6);
        until(find("#y-picker")::isFocused);
        assertThat(find("#pane-ring").isVisible()).isTrue();
        robot.push(KeyCode.SHIFT, KeyCode.F6).push(KeyCode.SHIFT, KeyCode.F6);
        until(find("#model-picker")::isFocused);

        jump("y p90 ttft");
        assertThat(text("#y-picker")).contains("TTFT");

        jump("clone the row");
        assertThat(text(".top-bar")).contains("Unsaved draft");
        assertThat(find("#save-draft").isDisabled()).isFalse();
    }

    private void jump(String words) {
        robot.push(KeyCode.SHORTCUT, KeyCode.K);
        settle();
        type("#picker-search", words);
    }
}
