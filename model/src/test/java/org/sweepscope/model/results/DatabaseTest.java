package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Workload;

class DatabaseTest {
    @TempDir
    Path temp;

    private Path file;
    private Path rows;

    @BeforeEach
    void prepare() throws IOException {
        file = temp.resolve("results.duckdb");
        rows = Rows.write(temp.resolve("rows.json"), Rows.fixed());
    }

    private ImportReport ingest(Progress progress) {
        return new ResultStore(file).ingest(List.of(rows), Labels.NONE, progress);
    }

    private void execute(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:" + file)) {
            Sql.update(connection, sql);
        }
    }

    private void assertRefusedAndUntouched(String message) throws IOException {
        byte[] before = Files.readAllBytes(file);
        assertThatThrownBy(new ResultStore(file)::benchmarks)
                .isInstanceOf(SweepscopeException.class)
                .hasMessageContainingAll(file.toString(), message);
        assertThatThrownBy(() -> ingest(Progress.NONE))
                .isInstanceOf(SweepscopeException.class)
                .hasMessageContaining(message);
        assertThat(Files.readAllBytes(file)).isEqualTo(before);
    }

    @Test
    void aMissingFileReadsAsEmptyAndIsNotCreated() {
        ResultStore store = new ResultStore(file);

        assertThat(store.benchmarks()).isEmpty();
        assertThat(store.points(new Benchmark("dsr1", Workload.AGENTIC))).isEmpty();
        assertThat(store.imports()).isEmpty();
        assertThat(store.remove(1)).isFalse();
        assertThat(file).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"new folder/it's;a=b.db", "store.duckdb", "results.json", "memory"})
    void anyFileNameWillDo(String name) {
        file = temp.resolve(name);
        ingest(Progress.NONE);

        assertThat(file).isRegularFile();
        assertThat(Rows.allPoints(new ResultStore(file))).hasSize(1);
    }

    @Test
    void anEmptyFileBecomesADatabase() throws IOException {
        Files.createFile(file);
        assertThat(ingest(Progress.NONE).added()).isEqualTo(1);
    }

    @Test
    void theRevisionChangesWithWritesOnly() {
        ResultStore store = new ResultStore(file);
        ingest(Progress.NONE);
        String revision = store.revision();

        Rows.allPoints(store);
        assertThat(store.revision()).isEqualTo(revision);
        ingest(Progress.NONE);
        assertThat(store.revision()).isNotEqualTo(revision);
    }

    @Test
    void refusesANewerDatabase() throws Exception {
        ingest(Progress.NONE);
        execute("UPDATE store.meta SET value = '99'");
        assertRefusedAndUntouched("newer Sweepscope");
    }

    @Test
    void refusesAnotherProgramsDatabase() throws Exception {
        execute("CREATE TABLE theirs AS SELECT 1");
        assertRefusedAndUntouched("not a Sweepscope database");
    }

    @Test
    void refusesAFileThatIsNoDatabase() throws IOException {
        file = Files.copy(rows, temp.resolve("mistaken.json"));
        assertRefusedAndUntouched("not a database");
    }

    @Test
    void refusesADatabaseThatWasCutShort() throws IOException {
        ingest(Progress.NONE);
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 20_000));
        assertRefusedAndUntouched("damaged");
    }

    @Test
    void threadsTakeTurns() {
        List<CompletableFuture<Long>> imports = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> {
                            long added = ingest(Progress.NONE).added();
                            assertThat(Rows.allPoints(new ResultStore(file))).hasSize(1);
                            return added;
                        },
                        work -> new Thread(work).start()))
                .limit(3)
                .toList();

        assertThat(imports.stream().map(CompletableFuture::join)).containsExactlyInAnyOrder(1L, 0L, 0L);
    }

    @Test
    void waitsForAnImportInAnotherProcess() throws Exception {
        Process other = startPausedImport();
        try {
            // This import is told that it waits, and only then lets the other one finish.
            ImportReport report = ingest((fraction, message) -> {
                if (message.startsWith("Waiting")) {
                    new PrintStream(other.getOutputStream(), true, StandardCharsets.UTF_8).close();
                }
            });

            assertThat(other.waitFor()).isZero();
            assertThat(report.added()).isEqualTo(1);
            assertThat(Rows.allPoints(new ResultStore(file))).hasSize(2);
        } finally {
            other.destroyForcibly();
        }
    }

    @Test
    void aKilledImportLeavesWhatWasThereBefore() throws Exception {
        ImportReport before = ingest(Progress.NONE);

        startPausedImport().destroyForcibly().waitFor();

        assertThat(new ResultStore(file).imports()).containsExactly(before);
        assertThat(Rows.allPoints(new ResultStore(file))).hasSize(1);
    }

    private Process startPausedImport() throws IOException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + temp,
                        "-cp",
                        System.getProperty("java.class.path"),
                        PausedImport.class.getName(),
                        file.toString(),
                        Rows.write(temp.resolve("other.json"), Rows.fixed("'conc':64"))
                                .toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(process.inputReader(StandardCharsets.UTF_8).readLine()).isEqualTo("paused");
        return process;
    }

    /** Imports a file, and pauses before the commit until its standard input is closed. */
    static final class PausedImport {
        private PausedImport() {}

        public static void main(String[] args) {
            new ResultStore(Path.of(args[0])).ingest(List.of(Path.of(args[1])), Labels.NONE, (fraction, message) -> {
                if (message.equals("Saving")) {
                    System.out.println("paused");
                    new Scanner(System.in, StandardCharsets.UTF_8).forEachRemaining(System.out::println);
                }
            });
        }
    }

    @Test
    void aQueryThatFailsLateIsNotTakenForAShortResult() {
        ingest(Progress.NONE);
        String query = "SELECT CASE WHEN range = 900000 THEN error('late failure') ELSE range END FROM range(1000000)";

        assertThatThrownBy(() -> new Database(file).read(0L, connection -> Sql.number(connection, query)))
                .isInstanceOf(SweepscopeException.class)
                .hasMessageContaining("late failure");
    }

    @Test
    void rowsAreReadAcrossPagesAndPastRemovedImports() throws IOException {
        ResultStore store = new ResultStore(file);
        long first = ingest(Progress.NONE).id();
        Rows.write(rows, Collections.nCopies(9000, Rows.fixed()).toArray(String[]::new));
        ingest(Progress.NONE);
        store.remove(first);
        List<Long> numbers = new ArrayList<>();

        store.rows(row -> numbers.add(row.number()));

        assertThat(numbers).hasSize(9000).doesNotHaveDuplicates();
    }
}
