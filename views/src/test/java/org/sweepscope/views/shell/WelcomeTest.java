package org.sweepscope.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Settings;

class WelcomeTest {
    @TempDir
    Path home;

    @Test
    void itComesWithEachStartOnTheSampleUntilTheUserHasChosenAndThenOnlyWhenAskedFor() {
        assertThat(start(false).showing().getValue()).isFalse();
        assertThat(start(true).showing().getValue()).isTrue();

        start(true).dismiss();
        Welcome later = start(true);
        assertThat(later.showing().getValue()).isFalse();

        later.show();
        assertThat(later.showing().getValue()).isTrue();
    }

    private Welcome start(boolean onSample) {
        return new Welcome(new Settings(home.resolve("settings.yaml"), Runnable::run), onSample);
    }
}
