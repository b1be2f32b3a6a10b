package org.sweepscope.model.core.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.sweepscope.model.core.Progress;

/**
 * One run of another program, with no shell in between. Files in a private folder take the place of pipes, which a shared
 * ssh connection keeps open long after the command.
 */
public final class Program {
    private static final long POLL_MILLIS = 50;

    /** Makes a result of a run that has ended. Its output is a stream, since that may be a large file. */
    public interface Ending<T> {
        T read(int exit, InputStream out, String err) throws IOException;
    }

    private final ProcessBuilder builder;
    private final Duration patience;
    private byte[] input = new byte[0];
    private boolean stopChildren = true;
    private boolean secret;

    /** {@code patience} is for a pause in the output, as a large one takes long. {@code environment} adds to ours. */
    public Program(List<String> command, Map<String, String> environment, Duration patience) {
        builder = new ProcessBuilder(command);
        builder.environment().putAll(environment);
        this.patience = patience;
    }

    public Program in(Path folder) {
        builder.directory(folder.toFile());
        return this;
    }

    public Program input(byte[] bytes) {
        input = bytes;
        return this;
    }

    /** When it is cancelled or its time is up, what it has started is left to finish. */
    public Program leavingChildren() {
        stopChildren = false;
        return this;
    }

    /** Keeps the output off the disk. It waits in a pipe instead, so it must be short. */
    public Program printingSecret() {
        secret = true;
        return this;
    }

    /** Stops the program when {@code progress} is cancelled, the thread is interrupted or the time is up. */
    public <T> T run(Progress progress, Ending<T> ending) throws IOException, TimeoutException {
        Path folder = Files.createTempDirectory("sweepscope-");
        Path in = folder.resolve("in");
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        try {
            Process process = builder.redirectInput(Files.write(in, input).toFile())
                    .redirectOutput(secret ? ProcessBuilder.Redirect.PIPE : ProcessBuilder.Redirect.to(out.toFile()))
                    .redirectError(err.toFile())
                    .start();
            int exit = await(process, out.toFile(), progress);
            try (InputStream printed =
                    secret ? process.getInputStream() : new BufferedInputStream(Files.newInputStream(out))) {
                return ending.read(exit, printed, new String(Files.readAllBytes(err), UTF_8));
            }
        } finally {
            // A file that is still open cannot be deleted on Windows, and that must not hide the result.
            Stream.of(in, out, err, folder)
                    .map(Path::toFile)
                    .filter(file -> !file.delete() && file.exists())
                    .forEach(File::deleteOnExit);
        }
    }

    /** Starts a program that may outlive this one. Gives its exit code if it ends within the patience, and otherwise 0. */
    public int launch() throws IOException {
        Process process = builder.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        process.getOutputStream().close();
        try {
            return process.waitFor(patience.toMillis(), TimeUnit.MILLISECONDS) ? process.exitValue() : 0;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private int await(Process process, File out, Progress progress) throws TimeoutException {
        try {
            long size = 0;
            long quietSince = System.nanoTime();
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                progress.throwIfCancelled();
                if (out.length() > size) {
                    size = out.length();
                    quietSince = System.nanoTime();
                } else if (System.nanoTime() - quietSince > patience.toNanos()) {
                    throw new TimeoutException();
                }
            }
            return process.exitValue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            if (process.isAlive()) {
                List<ProcessHandle> children =
                        stopChildren ? process.descendants().toList() : List.of();
                process.destroy();
                children.forEach(ProcessHandle::destroy);
            }
        }
    }
}
