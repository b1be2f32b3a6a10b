package org.sweepscope.model.runner;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sweepscope.model.core.Home;

/**
 * Serves a {@link LoopbackGitHub} for trying the real program. The arguments are a copy of a checkout that is no git
 * repository yet, and the data folder to point at the server. It takes commands on its input until that ends.
 */
public final class LoopbackSession {
    private static final String COMMANDS = "Commands: push, approve, ready, close, success, failure, runs, quit.";

    private LoopbackSession() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 2 || Files.exists(Path.of(arguments[0], ".git"))) {
            throw new IllegalArgumentException("Give a copy of a checkout without .git, and a data folder.");
        }
        try (LoopbackGitHub github =
                new LoopbackGitHub(Clone.of(Path.of(arguments[0]).toAbsolutePath()))) {
            github.configure(new Home(Path.of(arguments[1])));
            System.out.println("GitHub is at " + github.server.url() + ", and takes any GH_TOKEN. " + COMMANDS);
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
            for (String line = in.readLine(); line != null && !line.equals("quit"); line = in.readLine()) {
                switch (line) {
                    case "push" -> github.push();
                    case "approve" -> github.approve();
                    case "ready" -> github.draft = false;
                    case "close" -> github.closed = true;
                    case "success", "failure" -> github.finish(line);
                    case "runs" -> github.posts.forEach(post -> System.out.println("POST " + post.route()));
                    default -> System.out.println(COMMANDS);
                }
                System.out.println("Runs: " + github.states());
            }
        }
    }
}
