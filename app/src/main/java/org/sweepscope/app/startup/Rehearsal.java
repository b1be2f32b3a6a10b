package org.sweepscope.app.startup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.sweepscope.app.cli.Cli;
import org.sweepscope.app.window.Desktop;
import org.sweepscope.app.window.SampleWorkspace;
import org.sweepscope.model.core.Home;

/** Runs the commands in {@code rehearsal.txt} and draws the window, while Java notes the classes that it loads. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Home home = new Home(Files.createTempDirectory("sweepscope-rehearsal"));
        try {
            // A step that fails only leaves some classes out of the archive.
            failures(home).forEach(System.err::println);
            Desktop.rehearse(home);
        } catch (RuntimeException | LinkageError noDisplay) {
            System.err.println("The window is left out: " + noDisplay.getMessage());
        } finally {
            try (Stream<Path> files = Files.walk(home.folder())) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
        System.exit(0);
    }

    /** Runs every command, and says which did not work. */
    static List<String> failures(Home home) throws IOException {
        SampleWorkspace.install(home);
        List<String> failures = new ArrayList<>();
        for (String step : steps()) {
            StringWriter errors = new StringWriter();
            String[] arguments = Stream.of(step.split(" "))
                    .map(word -> word.replace("{sample}", home.sampleWorkspace().toString())
                            .replace("{scratch}", home.folder().toString()))
                    .toArray(String[]::new);
            if (Cli.run(home, new PrintWriter(Writer.nullWriter()), new PrintWriter(errors), arguments) > 1) {
                failures.add(step + ": " + errors);
            }
        }
        return failures;
    }

    private static List<String> steps() throws IOException {
        try (InputStream in = Objects.requireNonNull(Rehearsal.class.getResourceAsStream("rehearsal.txt"))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        }
    }
}
