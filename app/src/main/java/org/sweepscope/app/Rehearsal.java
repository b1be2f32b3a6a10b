package org.sweepscope.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.sweepscope.app.cli.Cli;
import org.sweepscope.app.window.Desktop;
import org.sweepscope.app.window.SampleWorkspace;
import org.sweepscope.model.core.Home;

/** Does what {@code rehearsal.txt} lists, so that {@code archive-classes} can see which classes a start needs. */
public final class Rehearsal {
    private static final String LOAD = "load ";

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Home home = new Home(Files.createTempDirectory("sweepscope-rehearsal"));
        try {
            // A step that fails only leaves some classes out of the archive.
            failures(home).forEach(System.err::println);
            window(home);
        } finally {
            try (Stream<Path> files = Files.walk(home.folder())) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
        System.exit(0);
    }

    /** Runs every step, and says which did not work. */
    static List<String> failures(Home home) throws IOException {
        SampleWorkspace.install(home);
        List<String> failures = new ArrayList<>();
        for (String step : steps()) {
            if (step.startsWith(LOAD)) {
                load(step.substring(LOAD.length()));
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

    /** With no display, as when a package is installed, the window's libraries can only be loaded. */
    private static void window(Home home) throws IOException {
        try {
            Desktop.rehearse(home);
        } catch (RuntimeException | LinkageError noDisplay) {
            for (String prefix :
                    List.of("javafx.", "com.sun.javafx.", "com.sun.glass.", "com.sun.prism.", "org.jfree.chart.")) {
                load(prefix);
            }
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

    /** Classes are not initialised, so those of the window need no display. */
    private static void load(String prefix) throws IOException {
        ClassLoader loader = ClassLoader.getSystemClassLoader();
        for (URL manifest : Collections.list(loader.getResources(JarFile.MANIFEST_NAME))) {
            if (manifest.openConnection() instanceof JarURLConnection jar) {
                jar.getJarFile().stream()
                        .map(entry -> entry.getName().replace('/', '.'))
                        .filter(name -> name.startsWith(prefix) && name.endsWith(".class"))
                        .forEach(name -> load(name.substring(0, name.lastIndexOf('.')), loader));
            }
        }
    }

    private static void load(String name, ClassLoader loader) {
        try {
            Class.forName(name, false, loader);
        } catch (ClassNotFoundException | LinkageError needsAnOptionalLibrary) {
            System.err.println("Left out: " + name);
        }
    }
}
