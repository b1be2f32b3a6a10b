package org.sweepscope.model.runner.slurm;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.sweepscope.model.core.InertText;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.io.Program;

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

    /** As {@link InertText#shellWord}, but a leading {@code ~/} is the home folder. */
    static String path(String path) {
        return path.startsWith("~/")
                ? "\"$HOME\"/" + InertText.shellWord(path.substring(2))
                : InertText.shellWord(path);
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

    private Reply execute(String script, boolean stop, Progress progress, Output output) {
        String whole = "{\n" + connection.setup() + "\necho; echo " + BEGIN + "\n" + script + "\n} </dev/null\n";
        Program bash = new Program(command(), environment, Duration.ofSeconds(connection.timeout()))
                .input(whole.getBytes(StandardCharsets.UTF_8));
        try {
            return (stop ? bash : bash.leavingChildren()).run(progress, (exit, out, err) -> {
                String complaint = new Reply(exit, "", err).complaint();
                if (exit == SSH_FAILED && !connection.local()) {
                    throw new NoAnswer("ssh to " + connection.host() + " failed: " + complaint + " "
                            + SshAdvice.of(err, connection));
                }
                if (!skipBanner(out)) {
                    throw new NoAnswer(
                            "The shell on " + connection.place() + " ended before the command, in its login scripts or "
                                    + "the profile's setup: " + complaint);
                }
                return new Reply(exit, output.read(out), err);
            });
        } catch (TimeoutException e) {
            throw new NoAnswer("No answer came from " + connection.place() + " within "
                    + Words.count(connection.timeout(), "second") + ".");
        } catch (IOException e) {
            throw new NoAnswer(
                    "Cannot run a command on " + connection.place() + ": " + SweepscopeException.reason(e) + ".");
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
}
