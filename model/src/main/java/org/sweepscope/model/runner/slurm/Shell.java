package org.sweepscope.model.runner.slurm;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;

/**
 * Runs scripts in bash, here or on the login node. A script travels on standard input, so it never passes through the
 * account's login shell, and bash starts it only when all of it has arrived.
 */
final class Shell {
    /** Login scripts print banners, so what counts comes after this line. */
    private static final String BEGIN = "--sweepscope-begin--";

    private static final String PART = "--sweepscope-part--";
    private static final int SSH_FAILED = 255;
    private static final int MAX_TEXT = 16 << 20;
    private static final long POLL_MILLIS = 100;

    /** The script may have run in full, in part or not at all. */
    static final class NoAnswer extends SweepscopeException {
        private static final long serialVersionUID = 1L;

        NoAnswer(String message) {
            super(message);
        }
    }

    record Reply(int exit, String out, String err) {
        boolean ok() {
            return exit == 0;
        }

        /** The end of what it wrote to standard error, on one line. */
        String complaint() {
            String text = err.strip().replaceAll("\\s+", " ");
            return text.isEmpty()
                    ? "exit code " + exit
                    : text.length() > 600 ? "…" + text.substring(text.length() - 600) : text;
        }
    }

    private final Connection connection;
    private final Map<String, String> environment;

    Shell(Connection connection, Map<String, String> environment) {
        this.connection = connection;
        this.environment = environment;
    }

    /** One word that the shell takes literally. */
    static String quote(String word) {
        return word.matches("[\\w/.,:=@%+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** As {@link #quote}, but a leading {@code ~/} is the home folder. */
    static String path(String path) {
        return path.startsWith("~/") ? "\"$HOME\"/" + quote(path.substring(2)) : quote(path);
    }

    /** A script that runs each command in turn. {@link #parts} splits its output. */
    static String inParts(String... commands) {
        return String.join("\necho; echo " + PART + "\n", commands);
    }

    static List<String> parts(Reply reply) {
        return List.of(reply.out().split("\n" + PART + "\n", -1));
    }

    /** The program that a script is given to. */
    List<String> command() {
        if (connection.local()) {
            return List.of("bash", "-s");
        }
        // ssh keeps the first value of an option, so the user's own come first. Nobody could answer a prompt.
        return Stream.concat(
                        connection.ssh().stream(),
                        Stream.of("-T", "-o", "BatchMode=yes", "--", connection.host(), "bash", "-l", "-s"))
                .toList();
    }

    /** For a script that changes nothing, or that may be cut short: it is stopped when its time is up. */
    Reply run(String script, Progress progress) {
        return text(script, true, progress);
    }

    /** When its time is up, what the script has started is left to finish. */
    Reply runToItsEnd(String script, Progress progress) {
        return text(script, false, progress);
    }

    /** Writes the script's output to a file. The time limit is for a pause in it, as a large file takes long. */
    Reply copy(String script, Path target, Progress progress) {
        return execute(script, true, progress, out -> {
            Files.copy(out, target, StandardCopyOption.REPLACE_EXISTING);
            return "";
        });
    }

    private Reply text(String script, boolean stop, Progress progress) {
        return execute(script, stop, progress, out -> new String(out.readNBytes(MAX_TEXT), StandardCharsets.UTF_8));
    }

    private interface Output {
        String read(InputStream out) throws IOException;
    }

    /** Files take the place of pipes, which a shared ssh connection keeps open long after the command. */
    private Reply execute(String script, boolean stop, Progress progress, Output output) {
        try (Scratch scratch = new Scratch(Files.createTempDirectory("sweepscope-"))) {
            Files.writeString(
                    scratch.in(),
                    "{\n" + connection.setup() + "\necho; echo " + BEGIN + "\n" + script + "\n} </dev/null\n");
            int exit = await(start(scratch), scratch.out(), stop, progress);
            Reply failure = new Reply(exit, "", new String(Files.readAllBytes(scratch.err()), StandardCharsets.UTF_8));
            if (exit == SSH_FAILED && !connection.local()) {
                throw new NoAnswer("ssh to " + connection.host() + " failed: " + failure.complaint() + " "
                        + SshAdvice.of(failure.err(), connection));
            }
            try (InputStream out = new BufferedInputStream(Files.newInputStream(scratch.out()))) {
                if (!skipBanner(out)) {
                    throw new NoAnswer(
                            "The shell on " + connection.place() + " ended before the command, in its login scripts or "
                                    + "the profile's setup: " + failure.complaint());
                }
                return new Reply(exit, output.read(out), failure.err());
            }
        } catch (IOException e) {
            throw new NoAnswer(
                    "Cannot run a command on " + connection.place() + ": " + SweepscopeException.reason(e) + ".");
        }
    }

    private Process start(Scratch scratch) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command())
                .redirectInput(scratch.in().toFile())
                .redirectOutput(scratch.out().toFile())
                .redirectError(scratch.err().toFile());
        builder.environment().putAll(environment);
        return builder.start();
    }

    private int await(Process process, Path out, boolean stop, Progress progress) throws IOException {
        try {
            long size = 0;
            long quietSince = System.nanoTime();
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                progress.throwIfCancelled();
                if (Files.size(out) > size) {
                    size = Files.size(out);
                    quietSince = System.nanoTime();
                } else if (System.nanoTime() - quietSince > TimeUnit.SECONDS.toNanos(connection.timeout())) {
                    throw new NoAnswer("No answer came from " + connection.place() + " within "
                            + Words.count(connection.timeout(), "second") + ".");
                }
            }
            return process.exitValue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            if (process.isAlive()) {
                List<ProcessHandle> children = stop ? process.descendants().toList() : List.of();
                process.destroy();
                children.forEach(ProcessHandle::destroy);
            }
        }
    }

    private static boolean skipBanner(InputStream out) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = out.read(); next >= 0; next = out.read()) {
            if (next != '\n') {
                line.append((char) next);
            } else if (BEGIN.contentEquals(line)) {
                return true;
            } else {
                line.setLength(0);
            }
        }
        return false;
    }

    private record Scratch(Path folder) implements AutoCloseable {
        Path in() {
            return folder.resolve("in");
        }

        Path out() {
            return folder.resolve("out");
        }

        Path err() {
            return folder.resolve("err");
        }

        /** A file that is still open cannot be deleted on Windows, and that must not hide the reply. */
        @Override
        public void close() {
            Stream.of(in(), out(), err(), folder)
                    .map(Path::toFile)
                    .filter(file -> !file.delete())
                    .forEach(File::deleteOnExit);
        }
    }
}
