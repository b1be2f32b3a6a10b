package org.sweepscope.app.cli;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import org.sweepscope.model.core.Progress;

/** Progress as a line every two seconds, so that quick work prints nothing and a log stays short. */
final class ProgressLines implements Progress {
    private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final PrintWriter err;
    private long last = System.nanoTime();

    ProgressLines(PrintWriter err) {
        this.err = err;
    }

    @Override
    public void report(double fraction, String message) {
        long now = System.nanoTime();
        if (now - last >= INTERVAL_NANOS) {
            last = now;
            err.println(fraction < 0 ? message : message + " (" + Math.round(fraction * 100) + "%)");
        }
    }
}
