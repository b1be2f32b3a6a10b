package org.sweepscope.app.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.sweepscope.model.CorpusFolder;

/** What a benchmark works with: a scratch folder, the real checkout, and ways to start and time processes. */
final class Bench implements AutoCloseable {
    static final Path PROJECT =
            Path.of(System.getProperty("sweepscope.project", ".")).toAbsolutePath();
    private static final String LOAD_YAML = """
            import sys, yaml
            for name in sys.argv[1:]:
                with open(name, encoding="utf-8") as file:
                    yaml.safe_load(file)
            """;

    record Medians(Cost work, Cost baseline) {}

    private final Path scratch;

    Bench() throws IOException {
        scratch = Files.createTempDirectory("sweepscope-bench");
    }

    /** A path in a folder that is removed after the benchmark. */
    Path scratch(String name) {
        return scratch.resolve(name);
    }

    /** A database of {@link SyntheticApiRows#write} points. */
    Path database(int points) throws IOException, InterruptedException {
        return imported(SyntheticApiRows.write(scratch(points + ".json"), points));
    }

    /** A new database with the file's rows. The file is removed. */
    Path imported(Path rows) throws IOException, InterruptedException {
        Path database = Path.of(rows + ".duckdb");
        run(0, List.of(PROJECT.resolve("sweepscope").toString()), List.of("ingest", rows, "--db", database));
        Files.delete(rows);
        return database;
    }

    /** InferenceX as it was in August 2026. */
    Path august() throws IOException {
        String named = System.getenv("SWEEPSCOPE_BENCH_CHECKOUT");
        Path folder = named == null ? CorpusFolder.of(PROJECT).resolve("checkouts/august") : Path.of(named);
        if (!Files.isDirectory(folder)) {
            throw new IOException("There is no checkout at " + folder
                    + ". Make one with benchmarks/corpus, or name one in SWEEPSCOPE_BENCH_CHECKOUT.");
        }
        return folder;
    }

    /** Takes turns, so that a busy moment of the machine falls on both. The first {@code warmUps} rounds do not count. */
    Medians alternate(int warmUps, int rounds, Callable<Cost> work, Callable<Cost> baseline) throws Exception {
        List<Cost> ours = new ArrayList<>();
        List<Cost> theirs = new ArrayList<>();
        for (int round = 0; round < warmUps + rounds; round++) {
            ours.add(work.call());
            theirs.add(baseline.call());
        }
        return new Medians(
                Cost.median(ours.subList(warmUps, ours.size())), Cost.median(theirs.subList(warmUps, theirs.size())));
    }

    /** A command through the launcher in the project's root. Exit code 1, which means findings, counts as success. */
    Cost sweepscope(Object... arguments) throws IOException, InterruptedException {
        return run(1, List.of(PROJECT.resolve("sweepscope").toString()), List.of(arguments));
    }

    /** The launcher with all its flags, but another main class. What the launcher adds after it becomes its arguments. */
    Cost sweepscopeVia(Class<?> main) throws IOException, InterruptedException {
        // A class-data archive holds as long as the class path only grows at its end.
        String classes = PROJECT.resolve("app/target/quick/sweepscope.jar").normalize() + ":"
                + System.getProperty("java.class.path");
        return run(
                0,
                List.of(
                        "env",
                        "SWEEPSCOPE_JAVA_OPTS=-cp " + classes + " " + main.getName(),
                        PROJECT.resolve("sweepscope").toString()),
                List.of());
    }

    /** A class of this package in a JVM of its own. */
    Cost java(Class<?> main, Object... arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return run(0, List.of(java, "-cp", System.getProperty("java.class.path"), main.getName()), List.of(arguments));
    }

    /** Python, loading the files as upstream's tools do. */
    Cost loadInPython(Collection<Path> files) throws IOException, InterruptedException {
        return run(0, List.of(System.getenv().getOrDefault("PYTHON", "/usr/bin/python3"), "-c", LOAD_YAML), files);
    }

    void gitClone(Path source, Path target) throws IOException, InterruptedException {
        run(0, List.of("git", "clone", "--quiet"), List.of(source, target));
    }

    /** Removes whatever earlier commands kept. */
    void clearHome() throws IOException {
        if (Files.exists(scratch("home"))) {
            delete(scratch("home"));
        }
    }

    /** What the last process printed. */
    String output() throws IOException {
        return Files.readString(scratch("stdout"));
    }

    private Cost run(int highestExitCode, List<String> program, Collection<?> arguments)
            throws IOException, InterruptedException {
        // GNU time knows the peak memory of a process that has ended.
        List<String> command = new ArrayList<>(
                List.of("time", "-q", "-f", "%M", "-o", scratch("peak").toString()));
        command.addAll(program);
        arguments.forEach(argument -> command.add(argument.toString()));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(scratch("stdout").toFile())
                .redirectError(scratch("stderr").toFile());
        builder.environment().put("SWEEPSCOPE_HOME", scratch("home").toString());
        long start = System.nanoTime();
        int exitCode = builder.start().waitFor();
        double seconds = (System.nanoTime() - start) / 1e9;
        String errors = Files.readString(scratch("stderr"));
        // A JVM that fails with an Error exits 1 too.
        if (exitCode > highestExitCode || errors.contains("Exception in thread")) {
            throw new IOException(program.get(0) + " exited with " + exitCode + ": " + errors);
        }
        return new Cost(
                seconds, Long.parseLong(Files.readString(scratch("peak")).strip()) * 1024 / 1e6);
    }

    @Override
    public void close() throws IOException {
        delete(scratch);
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
