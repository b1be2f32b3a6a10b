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

/**
 * Does what {@code rehearsal.txt} lists, while {@code archive-classes} has Java note the classes that it loads. The
 * lines for the classes that are included by name go to the file in the first argument.
 */
public final class Rehearsal {
    private static final String INCLUDE = "include ";

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        List<String> included = new ArrayList<>(steps().stream()
                .filter(step -> step.startsWith(INCLUDE))
                .map(step -> step.substring(INCLUDE.length()))
                .toList());
        Home home = new Home(Files.createTempDirectory("sweepscope-rehearsal"));
        try {
            // A step that fails only leaves some classes out of the archive.
            failures(home).forEach(System.err::println);
            included.addAll(window(home));
            Files.write(Path.of(args[0]), ClassList.under(included));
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
            if (step.startsWith(INCLUDE)) {
                continue;
            }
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

    /** With no display, as when a package is installed, this gives the prefixes of the libraries to include instead. */
    private static List<String> window(Home home) {
        try {
            Desktop.rehearse(home);
            return List.of();
        } catch (RuntimeException | LinkageError noDisplay) {
            return List.of("javafx.", "com.sun.javafx.", "com.sun.glass.", "com.sun.prism.", "org.jfree.chart.");
        }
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
