package org.sweepscope.model.results.files;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;

/** Does steps on all cores, and applies what they give on the calling thread, in the order in which they were added. */
public final class InOrder {
    private static final int BATCH_CHARS = 128 << 10;
    private static final int BATCHES_AHEAD = 3 * Runtime.getRuntime().availableProcessors();

    private final Deque<ForkJoinTask<List<Runnable>>> started = new ArrayDeque<>();
    private List<Supplier<Runnable>> batch = new ArrayList<>();
    private long chars;

    /** {@code size} is about that of the text which the step holds. It bounds what waits in memory. */
    public void add(int size, Supplier<Runnable> step) {
        batch.add(step);
        chars += Math.max(size, 100);
        if (chars >= BATCH_CHARS) {
            // One huge row is as much as should wait.
            start(chars > 32L * BATCH_CHARS ? 0 : BATCHES_AHEAD);
        }
    }

    /** An effect that needs no work, and must only keep its turn. */
    public void then(Runnable effect) {
        add(0, () -> effect);
    }

    /** Applies all that was added. */
    public void finish() {
        start(0);
    }

    private void start(int mayWait) {
        List<Supplier<Runnable>> steps = batch;
        batch = new ArrayList<>();
        chars = 0;
        started.add(ForkJoinPool.commonPool()
                .submit(() -> steps.stream().map(Supplier::get).toList()));
        while (started.size() > mayWait) {
            started.remove().join().forEach(Runnable::run);
        }
    }
}
