package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.io.FailureLog;
import org.sweepscope.views.shared.ScriptedDialogs;
import org.sweepscope.views.shared.Tasks;

class UncaughtFailuresTest {
    @TempDir
    Path home;

    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private final Tasks tasks = new Tasks(Runnable::run, Runnable::run, dialogs);

    @BeforeEach
    void startLog() {
        FailureLog.start(new Home(home), "Sweepscope");
    }

    @AfterEach
    void stopLog() {
        FailureLog.stop();
    }

    @Test
    void aFailedTaskIsShownAndLoggedWithItsTrace() {
        tasks.run(
                "Fetching",
                progress -> {
                    throw new IllegalStateException("Bearer abcdef");
                },
                result -> {});

        assertThat(dialogs.errors)
                .containsExactly("Fetching failed: Internal error: java.lang.IllegalStateException: Bearer [hidden]");
        assertThat(home.resolve("logs/sweepscope-0.0.log"))
                .content()
                .contains("Fetching failed", "at org.sweepscope")
                .doesNotContain("abcdef");
    }

    @Test
    void aFaultInEveryFrameIsToldOnceAndAgainAfterAPause() {
        AtomicLong millis = new AtomicLong();
        UncaughtFailures handler = new UncaughtFailures(tasks, () -> Instant.ofEpochMilli(millis.get()));

        for (int frame = 0; frame < 600; frame++) {
            millis.addAndGet(16);
            handler.uncaughtException(Thread.currentThread(), new IllegalStateException("drawing"));
        }
        assertThat(dialogs.errors).hasSize(1);

        millis.addAndGet(5_000);
        handler.uncaughtException(Thread.currentThread(), new IllegalStateException("a click"));
        assertThat(dialogs.errors).hasSize(2);
        assertThat(home.resolve("logs/sweepscope-0.0.log")).content().containsSubsequence("drawing", "a click");
    }
}
