package org.sweepscope.app.window;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.sweepscope.views.shared.Tasks;

/** Logs and shows what no code caught, on any thread. */
final class UncaughtFailures implements Thread.UncaughtExceptionHandler {
    /** A fault in drawing comes again with every frame, and is told again only after such a pause. */
    private static final Duration PAUSE = Duration.ofSeconds(2);

    private final Tasks tasks;
    private final InstantSource clock;
    private final Map<Class<?>, Instant> lastSeen = new ConcurrentHashMap<>();

    UncaughtFailures(Tasks tasks, InstantSource clock) {
        this.tasks = tasks;
        this.clock = clock;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        Instant now = clock.instant();
        Instant before = lastSeen.put(failure.getClass(), now);
        if (before == null || before.plus(PAUSE).isBefore(now)) {
            tasks.failed("Something went wrong", failure);
        }
    }
}
