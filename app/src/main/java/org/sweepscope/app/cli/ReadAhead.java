package org.sweepscope.app.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Opens a command's workspace on another core while picocli starts, which takes about as long. */
final class ReadAhead<T> {
    private final Function<Path, T> open;
    private final @Nullable File guess;
    private final @Nullable FutureTask<T> early;

    /** {@code guess} is the argument that is usually the workspace. A wrong one only wastes the work. */
    ReadAhead(@Nullable File guess, Function<Path, T> open) {
        this.open = open;
        this.guess = guess;
        if (guess == null || !guess.isDirectory()) {
            early = null;
            return;
        }
        early = new FutureTask<>(() -> open.apply(guess.toPath()));
        Thread reader = new Thread(early, "read-ahead");
        reader.setDaemon(true);
        reader.start();
    }

    /** Gives, or throws, what opening the folder now would. */
    T open(Path folder) {
        if (early == null || !folder.toFile().equals(guess)) {
            return open.apply(folder);
        }
        try {
            return early.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
