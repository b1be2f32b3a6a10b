package org.sweepscope.model.runner.github;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;

/** The user's own {@code git}, which knows their credentials, identity and line-end filters. No shell is involved. */
final class Git {
    private static final Duration LONGEST = Duration.ofMinutes(10);

    private final Path root;
    private final Map<String, String> environment;
    private final Progress progress;

    Git(Path root, Map<String, String> environment, Progress progress) {
        this.root = root;
        this.environment = environment;
        this.progress = progress;
    }

    Path root() {
        return root;
    }

    /** The same, with another index than the user's. */
    Git withIndex(Path index) {
        Map<String, String> more = new HashMap<>(environment);
        more.put("GIT_INDEX_FILE", index.toString());
        return new Git(root, more, progress);
    }

    /** What the command prints, without its last line break. */
    String run(String... arguments) {
        return feed(new byte[0], arguments);
    }

    String feed(byte[] input, String... arguments) {
        Outcome outcome = start(input, arguments);
        if (outcome.exit() != 0) {
            // A remote's address may hold a password.
            throw new SweepscopeException("git " + arguments[0] + " failed in " + root + ": "
                    + outcome.err().replaceAll("://[^/@\\s]*@", "://").strip());
        }
        return outcome.text();
    }

    /** Empty where git says no. */
    Optional<String> ask(String... arguments) {
        return answer(arguments).map(Outcome::text);
    }

    Optional<byte[]> content(String commit, String path) {
        return answer("cat-file", "blob", commit + ":" + path).map(Outcome::out);
    }

    private Optional<Outcome> answer(String... arguments) {
        return Optional.of(start(new byte[0], arguments)).filter(outcome -> outcome.exit() == 0);
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Outcome(int exit, byte[] out, String err) {
        String text() {
            return new String(out, StandardCharsets.UTF_8).replaceFirst("\\R\\z", "");
        }
    }

    private Outcome start(byte[] input, String... arguments) {
        List<String> command = new ArrayList<>(
                List.of("git", "--no-optional-locks", "--literal-pathspecs", "-c", "core.splitIndex=false"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(root.toFile());
        builder.environment().putAll(environment);
        builder.environment().put("GIT_TERMINAL_PROMPT", "0");
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new SweepscopeException("Submitting through GitHub needs git, which is not on the PATH.", e);
        }
        try {
            CompletableFuture<byte[]> out = drain(process.getInputStream());
            CompletableFuture<byte[]> err = drain(process.getErrorStream());
            try (OutputStream in = process.getOutputStream()) {
                in.write(input);
            } catch (IOException endedEarly) {
                // Its exit code and message say why.
            }
            Instant deadline = Instant.now().plus(LONGEST);
            while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
                progress.throwIfCancelled();
                if (Instant.now().isAfter(deadline)) {
                    throw new SweepscopeException(
                            "git " + arguments[0] + " did not end within " + LONGEST.toMinutes() + " minutes.");
                }
            }
            // A shared ssh connection that git started outlives it, and keeps its error stream open.
            byte[] message = process.exitValue() == 0
                    ? new byte[0]
                    : err.completeOnTimeout(new byte[0], 5, TimeUnit.SECONDS).join();
            return new Outcome(process.exitValue(), out.join(), new String(message, StandardCharsets.UTF_8));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            process.destroy();
        }
    }

    private static CompletableFuture<byte[]> drain(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (stream) {
                        return stream.readAllBytes();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                work -> {
                    Thread thread = new Thread(work, "git output");
                    thread.setDaemon(true);
                    thread.start();
                });
    }

    Git reporting(Progress other) {
        return new Git(root, environment, other);
    }
}
