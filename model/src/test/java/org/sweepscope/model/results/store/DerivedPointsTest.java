package org.sweepscope.model.results.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.ImportReport;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSelection;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;

/** The typed points stay what the observations make of them, whatever is written in whichever order. */
class DerivedPointsTest {
    private static final String OUTDATE = "UPDATE store.meta SET value = '0' WHERE key = 'derivation_version'";

    @TempDir
    Path temp;

    private ResultStore store;
    private int files;

    @BeforeEach
    void open() {
        store = new ResultStore(temp.resolve("results.duckdb"));
    }

    private ImportReport ingest(Map<String, String> labels, String... rows) throws IOException {
        return store.ingest(
                List.of(Rows.write(temp.resolve(++files + ".json"), rows)), new Labels(labels), Progress.NONE);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void randomWritesGiveWhatARebuildGivesAndSelectionsAgreeWithTheirRules(int seed) throws Exception {
        Random random = new Random(seed);
        for (int step = 0; step < 16; step++) {
            List<Point> points = Rows.allPoints(store);
            int action = points.isEmpty() ? 0 : random.nextInt(7);
            List<Point> some =
                    points.stream().filter(point -> random.nextInt(3) == 0).toList();
            switch (action) {
                case 4 ->
                    store.correct(
                            some,
                            new Labels(pick(
                                    random,
                                    List.of(
                                            Map.of("gpu", "b300"),
                                            Map.of("gpus", "16"),
                                            Map.of("variant", "fixed"),
                                            Map.of("date", "2026-01-03")))));
                case 5 -> store.restore(some);
                case 2, 3 ->
                    store.ingest(
                            List.of(jobFile(random), jobFile(random), jobFile(random)),
                            new Labels(pick(
                                    random, List.of(Map.of(), Map.of("gpus", "8"), Map.of("gpus", "8", "run", "8")))),
                            Progress.NONE);
                case 6 -> store.remove(pick(random, store.imports()).id());
                default ->
                    ingest(
                            pick(
                                    random,
                                    List.of(
                                            Map.of(),
                                            Map.of("gpu", "b300"),
                                            Map.of("run", "7"),
                                            Map.of("run", "8", "date", "2026-01-01"),
                                            Map.of("date", "2026-01-02"))),
                            Stream.generate(() -> row(random)).limit(12).toArray(String[]::new));
            }
        }
        List<Point> written = Rows.allPoints(store);
        assertThat(written).hasSizeGreaterThan(10);
        assertSelectionsAgree();

        FormatOne.execute(store.file(), OUTDATE);

        assertThat(Rows.allPoints(store)).isEqualTo(written);
        assertSelectionsAgree();
    }

    /** A summary or the row made from it, in one of two arms. */
    private Path jobFile(Random random) throws IOException {
        int arm = random.nextInt(2);
        int conc = pick(random, List.of(4, 8));
        Path folder = temp.resolve(List.of("plain", "tuned").get(arm)).resolve("conc" + conc);
        return random.nextInt(3) > 0
                ? Rows.write(folder.resolve("summary.json"), OneRunOnePointTest.summary(conc, 101 + arm))
                : Rows.write(
                        folder.resolve("row.json"),
                        Rows.flat("'num_requests_successful':40", "'conc':" + conc, "'tput_per_gpu':" + (900 - arm)));
    }

    private static String row(Random random) {
        return Rows.fixed(
                "'hw':'" + pick(random, List.of("b200", "b300", "")) + "'",
                "'conc':" + pick(random, List.of(4, 8)),
                "'tput_per_gpu':" + pick(random, List.of(400, 800, 1600)),
                "'recipe_fingerprint':'" + pick(random, List.of("", "", "a", "b")) + "'",
                "'" + pick(random, List.of("own", "p99_ttft")) + "':3");
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void assertSelectionsAgree() {
        store.benchmarks().forEach((benchmark, size) -> {
            List<Point> all = store.points(benchmark);
            assertThat(all).hasSize(size);
            for (PointSelection selection : List.of(
                    new PointSelection.Latest(),
                    new PointSelection.Published(),
                    new PointSelection.PublishedOn(LocalDate.of(2026, 1, 2)),
                    new PointSelection.MeasuredBy("8"))) {
                assertThat(store.points(benchmark, selection))
                        .as("%s", selection)
                        .isEqualTo(selection.of(all));
            }
            assertThat(store.runs(benchmark, deployment -> true))
                    .isEqualTo(all.stream().map(Point::run).distinct().toList());
            assertThat(store.deployments(benchmark))
                    .isEqualTo(all.stream().collect(Collectors.toMap(Point::deployment, point -> 1, Integer::sum)));
        });
    }

    @Test
    void betterReadersRebuildThePointsOnceAndCarryTheCorrectionsOver() throws Exception {
        ingest(Map.of(), Rows.fixed("'infmax_model_prefix':'old-key'"), Rows.fixed("'conc':99", "'note':'refused'"));
        store.correct(Rows.allPoints(store), new Labels(Map.of("gpus", "16")));
        // A changed text stands for a reader that takes the same text differently.
        FormatOne.execute(store.file(), OUTDATE + """
                ; UPDATE store.texts SET original = replace(replace(original, 'old-key', 'new-key'), '"conc":99', '"conc":0')""");
        List<String> told = new ArrayList<>();
        ResultStore later = new ResultStore(store.file(), (fraction, message) -> told.add(message));

        assertThat(Rows.allPoints(later)).singleElement().satisfies(point -> {
            assertThat(point.deployment().model()).isEqualTo("new-key");
            assertThat(point.deployment().gpus()).isEqualTo(16);
            assertThat(point.metrics()).containsEntry("tput_per_gpu", 450.25);
        });
        assertThat(told).filteredOn(message -> message.startsWith("Updating")).hasSize(1);
        assertThat(later.imports().get(0).skipped())
                .singleElement()
                .asString()
                .contains("row 2: conc is missing or 0", "an earlier version");
        assertThat(FormatOne.column(store.file(), "SELECT count(*) FROM observations"))
                .containsExactly("2");
    }

    @Test
    void pointsOfLaterReadersAreNotDerivedAgainByEarlierOnes() throws Exception {
        ingest(Map.of(), Rows.fixed());
        FormatOne.execute(store.file(), "UPDATE store.meta SET value = '999' WHERE key = 'derivation_version'");

        assertThatThrownBy(store::benchmarks).hasMessageContaining("newer Sweepscope");
    }

    @Test
    void aMigratedDatabaseKnowsItsTextsAndHasViewsForOtherPrograms() throws Exception {
        ingest(Map.of(), Rows.fixed("'note':'größer'"), Rows.fixed("'conc':2"));
        ingest(Map.of(), Rows.fixed("'conc':2"), Rows.fixed("'task':'gsm8k','score':0.87"));
        List<Point> points = Rows.allPoints(store);
        store = new ResultStore(FormatOne.write(temp.resolve("earlier.duckdb"), store.file()));

        assertThat(Rows.allPoints(store)).isEqualTo(points);
        FormatOne.execute(store.file(), "SELECT nextval('store.import_ids') FROM range(2)");
        assertThat(ingest(Map.of(), Rows.fixed("'note':'größer'")).duplicates()).isOne();
        assertThat(FormatOne.column(store.file(), "SELECT count(*) FROM store.texts"))
                .containsExactly("3");
        assertThat(FormatOne.column(store.file(), "SELECT median_tpot FROM points UNION ALL SELECT score FROM evals"))
                .containsExactly("20.0", "20.0", "0.87");
    }

    @Test
    void aTextThatOneLargeImportHasTwiceIsStoredOnce() throws Exception {
        String[] rows = IntStream.range(0, 80)
                .mapToObj(i -> Rows.fixed("'conc':" + (1 + i % 40), "'note':'" + "x".repeat(100_000) + "'"))
                .toArray(String[]::new);

        assertThat(ingest(Map.of(), rows).duplicates()).isEqualTo(40);
        assertThat(Rows.allPoints(store)).hasSize(40);
        assertThat(FormatOne.column(
                        store.file(), "SELECT count(*) FROM store.texts UNION ALL SELECT count(*) FROM observations"))
                .containsExactly("40", "80");
    }

    @Test
    void aRepeatedFileTakesLittleRoomAndRemovingItGivesTheRoomBack() throws IOException {
        Random random = new Random(1);
        String[] rows = IntStream.rangeClosed(1, 1000)
                .mapToObj(
                        i -> Rows.fixed("'conc':" + i, "'note':'" + new BigInteger(30_000, random).toString(32) + "'"))
                .toArray(String[]::new);
        ingest(Map.of(), Rows.fixed("'tp':2"));
        ingest(Map.of(), rows);
        long once = Files.size(store.file());
        for (int again = 0; again < 4; again++) {
            assertThat(ingest(Map.of(), rows).added()).isZero();
        }
        assertThat(Files.size(store.file())).isLessThan(2 * once);

        LongStream.rangeClosed(2, 6).forEach(store::remove);

        assertThat(Rows.allPoints(store)).hasSize(1);
        assertThat(Files.size(store.file())).isLessThan(once - 3_000_000);
    }
}
