package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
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

        for (Node button : List.copyOf(find(".rail").lookupAll(".rail-button"))) {
            click("#" + button.getId());
            robot.interact(button::requestFocus);
            robot.push(KeyCode.F6);
            // It is on the screen, and has not gone on to the status bar.
            until(() -> !find(".rail").isFocusWithin());
            assertThat(find(".status-line").isFocusWithin()).as(button.getId()).isFalse();
        }
    }

    private void jump(String words) {
        robot.push(KeyCode.SHORTCUT, KeyCode.K);
        settle();
        type("#picker-search", words);
    }
}
