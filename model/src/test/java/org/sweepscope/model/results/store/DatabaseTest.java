package org.sweepscope.model.results.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;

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

    /** The database as a version with further migrations opens it. */
    private Database later(Schema.Migration... more) {
        return new Database(
                file,
                new Schema(
                        Stream.concat(Schema.CURRENT.migrations().stream(), Stream.of(more))
                                .toList(),
                        Derivation.VERSION),
                Progress.NONE);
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
    void aReadOnlyDatabaseIsUpgradedOnceInACopy() throws IOException {
        ingest(Progress.NONE);
        byte[] before = Files.readAllBytes(file);
        assertThat(file.toFile().setReadOnly()).isTrue();
        int[] upgrades = {0};
        Schema.Migration adding = connection -> {
            upgrades[0]++;
            Sql.script(connection, "CREATE TABLE store.added AS FROM store.observations");
        };

        for (int read = 0; read < 2; read++) {
            assertThat(later(adding).read(0L, connection -> Sql.number(connection, "SELECT count(*) FROM store.added")))
                    .isEqualTo(1L);
        }

        assertThat(upgrades[0]).isEqualTo(1);
        assertThat(Files.readAllBytes(file)).isEqualTo(before);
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
    void aDamagedRowIsFoundOnRequestAndBeforeAnUpgrade() throws IOException {
        Random random = new Random(1);
        Rows.write(
                rows,
                IntStream.range(0, 500)
                        .mapToObj(i -> Rows.fixed("'note':'" + new BigInteger(8000, random) + "'"))
                        .toArray(String[]::new));
        ingest(Progress.NONE);
        new ResultStore(file).verify();
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);

        assertThatThrownBy(new ResultStore(file)::verify)
                .isInstanceOf(SweepscopeException.class)
                .hasMessageContainingAll(file.toString(), "damaged");
        assertThatThrownBy(() -> later(connection -> {}).read(0, connection -> 1))
                .hasMessageContaining("damaged");
        assertThat(file).hasBinaryContent(bytes);
    }

    @Test
    void aLogWithoutItsDatabaseIsNotReplayedIntoANewOne() throws IOException {
        Path log = Files.writeString(temp.resolve("results.duckdb.wal"), "left by a crash");

        assertThatThrownBy(() -> ingest(Progress.NONE)).hasMessageContainingAll("is missing", log.toString());
        assertThat(file).doesNotExist();
    }

    @Test
    void theFirstReadOfAnEarlierFormatMigratesItOnce() throws IOException {
        ingest(Progress.NONE);
        Database later = later(
                connection -> Sql.update(connection, "ALTER TABLE store.imports ADD COLUMN upgrades INTEGER DEFAULT 0"),
                connection -> Sql.update(connection, "UPDATE store.imports SET upgrades = upgrades + 1"));
        Database.Work<Long> upgrades = connection -> Sql.number(connection, "SELECT upgrades FROM store.imports");

        assertThat(List.of(later.read(0L, upgrades), later.read(0L, upgrades))).containsExactly(1L, 1L);
        assertRefusedAndUntouched("it has format 4");
    }

    @Test
    void aMigrationThatFailsLeavesTheEarlierFormat() {
        ingest(Progress.NONE);
        Database later = later(
                connection -> Sql.update(connection, "DROP TABLE store.observations"),
                connection -> Sql.number(connection, "SELECT error('a mistake')"));

        assertThatThrownBy(() -> later.read(0, connection -> 1)).hasMessageContaining("a mistake");
        assertThat(Rows.allPoints(new ResultStore(file))).hasSize(1);
    }

    @Test
    void aQueryThatFailsLateIsNotTakenForAShortResult() {
        ingest(Progress.NONE);
        String query = "SELECT CASE WHEN range = 900000 THEN error('late failure') ELSE range END FROM range(1000000)";

        assertThatThrownBy(
                        () -> new Database(file, Progress.NONE).read(0L, connection -> Sql.number(connection, query)))
                .isInstanceOf(SweepscopeException.class)
                .hasMessageContaining("late failure");
    }

    @Test
    void rowsAreReadAcrossPagesAndPastRemovedImports() throws IOException {
        ResultStore store = new ResultStore(file);
        long first = ingest(Progress.NONE).id();
        Rows.write(rows, Collections.nCopies(33_000, Rows.fixed()).toArray(String[]::new));
        ingest(Progress.NONE);
        store.remove(first);
        List<Long> numbers = new ArrayList<>();

        store.rows(row -> numbers.add(row.number()));

        assertThat(numbers).hasSize(33_000).doesNotHaveDuplicates();
    }
}
