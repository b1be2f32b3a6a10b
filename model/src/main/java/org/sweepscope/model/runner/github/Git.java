package org.sweepscope.model.runner.github;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.Program;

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
        Map<String, String> unattended = new HashMap<>(environment);
        unattended.put("GIT_TERMINAL_PROMPT", "0");
        try {
            return new Program(command, unattended, LONGEST)
                    .in(root)
                    .input(input)
                    .run(progress, (exit, out, err) -> new Outcome(exit, out.readAllBytes(), err));
        } catch (TimeoutException e) {
            throw new SweepscopeException(
                    "git " + arguments[0] + " did not end within " + LONGEST.toMinutes() + " minutes.", e);
        } catch (FileSystemException e) {
            throw SweepscopeException.cannot("run git, which needs the temporary file", String.valueOf(e.getFile()), e);
        } catch (IOException e) {
            throw new SweepscopeException(
                    "Submitting through GitHub, or fetching a pull request, needs git, which is not on the PATH.", e);
        }
    }

    Git reporting(Progress other) {
        return new Git(root, environment, other);
    }
}
