package org.sweepscope.model.results.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.DuckDb;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;

/** Real processes that are killed, run out of room or compete. An import is there wholly or not at all. */
class NothingLostTest {
    private static final int POINTS = 2000;

    @TempDir
    Path temp;

    private Path file;

    @BeforeEach
    void importOnce() throws IOException {
        file = temp.resolve("results.duckdb");
        new ResultStore(file).ingest(List.of(rows(1)), Labels.NONE, Progress.NONE);
    }

    private Path rows(int conc) throws IOException {
        return Rows.write(
                temp.resolve("rows" + conc + ".json"),
                IntStream.rangeClosed(1, POINTS)
                        .mapToObj(i -> Rows.fixed("'conc':" + conc, "'tput_per_gpu':" + i))
                        .toArray(String[]::new));
    }

    private static int wholeImports(Path database) {
        ResultStore store = new ResultStore(database);
        int imports = store.imports().size();
        assertThat(Rows.allPoints(store).size()).isEqualTo(imports * POINTS);
        return imports;
    }

    @Test
    void aKilledImportLeavesWhatWasThereBefore() throws IOException {
        try (Child child = new Child(temp, Imports.class, file, rows(2))) {
            child.paused();
        }
        assertThat(wholeImports(file)).isEqualTo(1);
    }

    @Test
    void aKillDuringTheCommitLeavesAllOrNothingAndTheNextImportWorks() throws Exception {
        try (Child child = new Child(temp, Imports.class, file, rows(2))) {
            child.paused().resume();
            Path log = Path.of(file + ".wal");
            while (child.isAlive() && log.toFile().length() < 10_000) {
                Thread.onSpinWait();
            }
        }
        int before = wholeImports(file);
        new ResultStore(file).ingest(List.of(rows(3)), Labels.NONE, Progress.NONE);

        assertThat(before).isBetween(1, 2);
        assertThat(wholeImports(file)).isEqualTo(before + 1);
    }

    @Test
    void aKilledMigrationLeavesTheEarlierFormat() throws Exception {
        Path earlier = FormatOne.write(temp.resolve("earlier.duckdb"), file);
        try (Child child = new Child(temp, Upgrade.class, earlier)) {
            child.paused();
        }
        assertThat(FormatOne.meta(earlier, "format_version")).isEqualTo("1");
        assertThat(wholeImports(earlier)).isEqualTo(1);
    }

    @Test
    void aKilledRebuildLosesNoPointAndNoCorrection() throws Exception {
        ResultStore store = new ResultStore(file);
        store.correct(Rows.allPoints(store).subList(0, 1), new Labels(Map.of("gpus", "16")));
        List<Point> before = Rows.allPoints(store);
        FormatOne.execute(file, "DELETE FROM store.meta WHERE key = 'derivation_version'");
        try (Child child = new Child(temp, Upgrade.class, file)) {
            child.paused();
        }
        assertThat(Rows.allPoints(store)).isEqualTo(before);
    }

    @Test
    void twoImportsAndAReaderTakeTurns() throws Exception {
        try (Child other = new Child(temp, Imports.class, file, rows(2), rows(3), rows(4))) {
            other.paused();
            Path own = rows(5);
            try (Child reader = new Child(temp, Counts.class, file, 5 * POINTS)) {
                // The other import goes on only when this one is told that it waits.
                new ResultStore(file).ingest(List.of(own), Labels.NONE, (fraction, message) -> {
                    if (message.startsWith("Waiting")) {
                        other.resume();
                    }
                });
                other.finish();

                assertThat(wholeImports(file)).isEqualTo(5);
                assertThat(reader.finish()).isNotEmpty().allMatch(count -> Integer.parseInt(count) % POINTS == 0);
            }
        }
    }

    @Test
    void withoutRoomAnImportSaysTrulyWhetherItHappened() throws Exception {
        Assumptions.assumeTrue(Files.isExecutable(Path.of("/usr/bin/prlimit")), "Skipped: prlimit is not installed");
        // Too little for the log; enough for the log, and not for the file; plenty.
        List<Long> limits = List.of(100_000L, Files.size(file), 100 * Files.size(file));
        for (long limit : limits) {
            Files.copy(file, temp.resolve(limit + ".duckdb"));
        }
        try (Child child =
                new Child(temp, LimitedImports.class, rows(2), limits.get(0), limits.get(1), limits.get(2))) {
            List<String> outcomes = child.finish();

            assertThat(outcomes.get(0)).contains("the disk is full", "unchanged");
            assertThat(outcomes.get(2)).isEqualTo("imported");
            assertThat(outcomes)
                    .zipSatisfy(
                            limits,
                            (outcome, limit) -> assertThat(wholeImports(temp.resolve(limit + ".duckdb")))
                                    .isEqualTo(outcome.equals("imported") ? 2 : 1));
        }
    }

    /** Imports each file, and pauses before the commit. */
    static final class Imports {
        private Imports() {}

        public static void main(String[] args) {
            for (int i = 1; i < args.length; i++) {
                new ResultStore(Path.of(args[0]))
                        .ingest(List.of(Path.of(args[i])), Labels.NONE, (fraction, message) -> {
                            if (message.equals("Saving")) {
                                Child.pause();
                            }
                        });
            }
        }
    }

    /** Prints the number of points until it reaches the given one. */
    static final class Counts {
        private Counts() {}

        public static void main(String[] args) throws InterruptedException {
            for (int count = 0; count < Integer.parseInt(args[1]); Thread.sleep(100)) {
                count = new ResultStore(Path.of(args[0]))
                        .benchmarks()
                        .values()
                        .iterator()
                        .next();
                System.out.println(count);
            }
        }
    }

    /** Pauses halfway through an upgrade, when the old tables are gone and the new ones are empty. */
    static final class Upgrade {
        private Upgrade() {}

        public static void main(String[] args) {
            new ResultStore(Path.of(args[0]), (fraction, message) -> {
                        if (message.startsWith("Updating")) {
                            Child.pause();
                        }
                    })
                    .benchmarks();
        }
    }

    /** Imports one file under each limit on the size of files, into the database named after the limit. */
    static final class LimitedImports {
        private LimitedImports() {}

        public static void main(String[] args) throws Exception {
            DuckDb.connect(Map.of()).close(); // Unpacks the library, which is larger than the limits.
            Path rows = Path.of(args[0]);
            for (int i = 1; i < args.length; i++) {
                new ProcessBuilder(
                                "/usr/bin/prlimit",
                                "--pid=" + ProcessHandle.current().pid(),
                                "--fsize=" + args[i] + ":")
                        .start()
                        .waitFor();
                try {
                    new ResultStore(rows.resolveSibling(args[i] + ".duckdb"))
                            .ingest(List.of(rows), Labels.NONE, Progress.NONE);
                    System.out.println("imported");
                } catch (SweepscopeException e) {
                    System.out.println(e.getMessage());
                }
            }
        }
    }
}
