package org.sweepscope.model.results.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** A test's main class in a JVM of its own, which ends with the test. */
public final class Child implements AutoCloseable {
    private final Process process;
    private final BufferedReader out;

    public Child(Path temp, Class<?> main, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx96m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Djava.io.tmpdir=" + temp,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        Stream.of(arguments).forEach(argument -> command.add(argument.toString()));
        process = new ProcessBuilder(command)
                .redirectError(
                        temp.resolve("child-" + UUID.randomUUID() + ".log").toFile())
                .start();
        out = process.inputReader(StandardCharsets.UTF_8);
    }

    /** In the child: says "paused", and waits until the test calls {@link #resume}. */
    static void pause() {
        System.out.println("paused");
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Child paused() throws IOException {
        assertThat(out.readLine()).isEqualTo("paused");
        return this;
    }

    void resume() {
        try {
            process.getOutputStream().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** What it prints up to its end, which must be a normal one. */
    public List<String> finish() throws InterruptedException {
        List<String> lines = out.lines().toList();
        assertThat(process.waitFor()).as("exit code after %s", lines).isZero();
        return lines;
    }

    /** Kills it, with no chance to clean up. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
