package org.sweepscope.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.io.FailureLog;

class FailureMessagesTest {
    @TempDir
    Path home;

    private final StringWriter err = new StringWriter();

    /** Runs a command whose first output fails. */
    private int failing(Runnable failure, String... args) {
        PrintWriter out = new PrintWriter(new StringWriter()) {
            @Override
            public void write(String text, int offset, int length) {
                failure.run();
            }
        };
        return Cli.run(new Home(home), out, new PrintWriter(err), args);
    }

    @Test
    void anInternalErrorIsLoggedAndNeitherLogNorTraceHoldsTheSignature() {
        int exit = failing(
                () -> {
                    throw new IllegalStateException("https://host/a.zip?sig=abcdef");
                },
                "jobs",
                "--format",
                "json",
                "--debug");

        assertThat(exit).isEqualTo(2);
        assertThat(err.toString())
                .contains("internal error", "see the log in " + home.resolve("logs"), "at org.sweepscope")
                .doesNotContain("abcdef");
        assertThat(home.resolve("logs/sweepscope-0.0.log"))
                .content()
                .contains("at org.sweepscope")
                .doesNotContain("abcdef");
    }

    @Test
    void aWrongCallOrInputLeavesNoLog() {
        assertThat(Invocation.run(home, "check", home.resolve("absent")).exit()).isEqualTo(2);
        assertThat(home.resolve("logs")).doesNotExist();
    }

    @Test
    void aWrappedLackOfMemoryIsOneLine() {
        int exit = failing(
                () -> {
                    throw new CompletionException(new OutOfMemoryError());
                },
                "jobs",
                "--format",
                "json");

        assertThat(exit).isEqualTo(2);
        assertThat(err.toString().lines()).containsExactly("sweepscope: " + FailureLog.OUT_OF_MEMORY);
    }

    @Test
    void aWorkerThatFillsTheHeapEndsTheCommandThatWaitsForIt() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx24m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FullHeap.class.getName(),
                        home.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)
                        .lines()
                        .filter(line -> !line.startsWith("Picked up")))
                .singleElement()
                .asString()
                .contains("ran out of memory", "SWEEPSCOPE_JAVA_OPTS=-Xmx4g");
        assertThat(process.waitFor()).isEqualTo(2);
    }

    /** The heap stays full after the worker has died. */
    static final class FullHeap {
        private static final List<long[]> HELD = new ArrayList<>(1 << 20);

        @SuppressWarnings("SystemOut")
        public static void main(String[] args) {
            PrintWriter out = new PrintWriter(new StringWriter()) {
                @Override
                public void write(String text, int offset, int length) {
                    new Thread(() -> {
                                while (true) {
                                    HELD.add(new long[100]);
                                }
                            })
                            .start();
                    try {
                        Thread.sleep(60_000);
                    } catch (InterruptedException e) {
                        Thread.currentThread().interrupt();
                    }
                }
            };
            Cli.run(
                    new Home(Path.of(args[0])),
                    out,
                    new PrintWriter(System.err, true, UTF_8),
                    "jobs",
                    "--format",
                    "json");
        }
    }
}
