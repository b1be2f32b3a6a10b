package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.concurrent.TimeoutException;
import javafx.application.Application;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.sweepscope.app.release.Release;
import org.sweepscope.model.results.fetch.LoopbackServer;

class ReleasedSettingsTest extends WindowTest {
    /** It knows no run, so the job records are shown as last seen. */
    @AutoClose
    private final LoopbackServer github = new LoopbackServer();

    @Test
    void theWindowOpensAsTheReleaseLeftIt() throws IOException, TimeoutException {
        Release.unpack(folder, github.url());
        start(null);

        until(() -> text(".root").contains("25 of 61 points plotted: 22 filtered out"));
        assertThat(text(".root")).contains("8.5", "workspace");
        assertThat(Application.getUserAgentStylesheet()).contains("dark");
        robot.push(KeyCode.SHORTCUT, KeyCode.DIGIT7);
        until(() -> text(".root").contains("SELECT gpu, count(*) FROM points GROUP BY gpu"));
    }
}
