package org.sweepscope.model.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;

/** A user's clone, with a bare repository beside it as {@code origin}. */
public record Clone(Path folder, Path bare) {
    private static final String WORKFLOW = """
            on:
              workflow_dispatch:
                inputs:
                  generate-cli-command: {type: string, required: true}
                  test-name: {type: string}
                  ref: {type: string}
                  agentx-fast: {type: boolean, default: false}
            """;

    /** Adds the dispatch workflow to the files in {@code folder}, and commits and pushes them. */
    public static Clone of(Path folder) throws IOException {
        Clone clone = new Clone(folder, folder.resolveSibling(folder.getFileName() + ".git"));
        clone.write(".github/workflows/e2e-tests.yml", WORKFLOW);
        clone.git("init", "-q", "--bare", clone.bare.toString());
        clone.git("init", "-q");
        clone.git("checkout", "-q", "-B", "main");
        Files.writeString(folder.resolve(".git/config"), """
                [user]
                name = Test
                email = test@example.invalid
                [commit]
                gpgsign = false
                [core]
                autocrlf = false
                hooksPath = .git/hooks
                """, StandardOpenOption.APPEND);
        clone.git("remote", "add", "origin", clone.bare.toString());
        clone.commit();
        clone.git("push", "-q", "origin", "main");
        return clone;
    }

    public void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }

    public void commit() {
        git("add", "-A");
        git("commit", "-q", "-m", "Change");
    }

    public String git(String... arguments) {
        return run(folder, arguments);
    }

    /** Asks the bare repository. */
    public String remote(String... arguments) {
        return run(bare, arguments);
    }

    private static String run(Path in, String... arguments) {
        try {
            Process process = new ProcessBuilder(Stream.concat(Stream.of("git"), Stream.of(arguments))
                            .toList())
                    .directory(in.toFile())
                    .redirectErrorStream(true)
                    .start();
            String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.onExit().join().exitValue()).as(printed).isZero();
            return printed.stripTrailing();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
