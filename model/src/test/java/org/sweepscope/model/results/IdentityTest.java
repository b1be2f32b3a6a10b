package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.core.Progress;

class IdentityTest {
    private static final String BARE = "'hw':'','framework':'','precision':'','infmax_model_prefix':''";

    @TempDir
    Path temp;

    private ResultStore store;

    @BeforeEach
    void open() {
        store = new ResultStore(temp.resolve("results.duckdb"));
    }

    private ImportReport ingest(String file, Map<String, String> labels, String... rows) throws IOException {
        return store.ingest(List.of(Rows.write(temp.resolve(file), rows)), new Labels(labels), Progress.NONE);
    }

    private Point onlyPoint() {
        List<Point> points = Rows.allPoints(store);
        assertThat(points).hasSize(1);
        return points.get(0);
    }

    @Test
    void anArtifactAndItsApiRowAreOnePointWithTheBestOfBoth() throws IOException {
        ingest(
                "api.json",
                Map.of(),
                Rows.api("'tput_per_gpu':900.50000001,'avg_power_w':700", "'recipe_fingerprint':'aa'"));
        String id = onlyPoint().id();
        ImportReport second =
                ingest("job.json", Map.of("date", "2020-01-01"), Rows.fixed("'dcp_size':4,'image':'vllm:1'"));

        assertThat(second.summary()).isEqualTo("Added 0 points; 1 duplicate.");
        Point point = onlyPoint();
        assertThat(point.id()).isEqualTo(id);
        assertThat(point.deployment().topology().family()).isEqualTo("TP8 DCP4");
        assertThat(point.run().id()).isEqualTo("123");
        assertThat(point.run().date()).isEqualTo("2026-05-04");
        assertThat(point.fingerprint()).isEqualTo("aa");
        assertThat(point.image()).isEqualTo("vllm:1");
        assertThat(point.metrics()).containsKeys("avg_power_w", "median_tpot");
        assertThat(point.sources()).hasSize(2);
    }

    @Test
    void anyDifferenceInIdentityMakesAnotherPoint() throws IOException {
        String[] rows = Stream.of(
                        "'ep':1",
                        "'recipe_fingerprint':'aa'",
                        "'recipe_fingerprint':'bb'",
                        "'tput_per_gpu':900.500001",
                        "'conc':9",
                        "'isl':1024",
                        "'hw':'gb200'",
                        "'framework':'atom'",
                        "'precision':'fp8'",
                        "'infmax_model_prefix':'glm5'",
                        "'tput_per_gpu':null",
                        "'tput_per_gpu':null,'median_tpot':0.5")
                .map(Rows::fixed)
                .toArray(String[]::new);

        assertThat(ingest("a.json", Map.of(), rows).summary()).isEqualTo("Added 11 points; 1 duplicate.");
        assertThat(ingest("a.json", Map.of(), rows).summary()).isEqualTo("Added 0 points; 12 duplicates.");
        assertThat(Rows.allPoints(store)).extracting(Point::id).hasSize(11).doesNotHaveDuplicates();
    }

    @Test
    void joiningNeverMixesTheTwoTimingsOfItl() throws IOException {
        ingest(
                "a.json",
                Map.of(),
                Rows.nested("'itl':{'p50':0.004,'p90':0.005}"),
                Rows.api("'p90_full_response_itl':0.008", "'benchmark_type':'agentic_traces'"));

        assertThat(onlyPoint().metrics()).containsEntry("p90_itl", 0.008).doesNotContainKey("median_itl");
    }

    @Test
    void removingAnImportKeepsWhatAnotherHolds() throws IOException {
        ImportReport first = ingest("a.json", Map.of(), Rows.fixed(), Rows.fixed("'conc':16"));
        ImportReport second = ingest("b.json", Map.of(), Rows.fixed());

        assertThat(store.remove(first.id())).isTrue();

        assertThat(store.remove(first.id())).isFalse();
        assertThat(store.imports()).containsExactly(second);
        assertThat(onlyPoint().sources()).containsExactly(temp.resolve("b.json").toString());
    }

    @Test
    void emptyLabelsStayUnknownUntilTheRowsAreImportedWithLabels() throws IOException {
        ImportReport bare = ingest("a.json", Map.of(), Rows.fixed(BARE));
        assertThat(bare.warnings())
                .extracting(ImportReport.Note::reason)
                .satisfiesExactly(
                        reason -> assertThat(reason).contains("taken as dsr1"),
                        reason -> assertThat(reason)
                                .contains("--label gpu=", "--label framework=", "--label precision="));
        assertThat(onlyPoint().deployment().gpu()).isEqualTo(Deployment.UNKNOWN);

        ImportReport labelled = ingest(
                "a.json",
                Map.of("gpu", "MI355X", "framework", "trtllm", "precision", "nvfp4", "model", "gptoss"),
                Rows.fixed(BARE));
        assertThat(labelled.warnings()).isEmpty();
        assertThat(onlyPoint().deployment())
                .extracting(Deployment::model, Deployment::gpu, Deployment::framework, Deployment::precision)
                .containsExactly("gptoss120b", "mi355x", "trt", "fp4");

        store.remove(labelled.id());
        assertThat(onlyPoint().deployment().gpu()).isEqualTo(Deployment.UNKNOWN);
    }

    @Test
    void aLabelNeverReplacesWhatARowStates() throws IOException {
        ImportReport report = ingest("a.json", Map.of("gpu", "h100"), Rows.fixed());

        assertThat(onlyPoint().deployment().gpu()).isEqualTo("b200");
        assertThat(report.warnings().get(0).reason())
                .isEqualTo("the label gpu=h100 was not applied where the file says b200");
    }

    @Test
    void aRunLabelBeatsThePathAndOutlastsALaterImport() throws IOException {
        ingest("run_20000000001/a.json", Map.of("run", "baseline", "date", "2026-03-02"), Rows.fixed());
        ingest("run_20000000001/a.json", Map.of(), Rows.fixed());

        assertThat(onlyPoint().run()).isEqualTo(new Run("baseline", LocalDate.of(2026, 3, 2), null));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void syntheticAndMeasuredPointsNeverMix(boolean synthetic) throws IOException {
        String other = Rows.fixed("'conc':2,'synthetic':" + !synthetic);
        ImportReport first = ingest("a.json", Map.of(), Rows.fixed("'synthetic':" + synthetic), other);
        ImportReport second = ingest("b.json", Map.of(), other);

        assertThat(onlyPoint().synthetic()).isEqualTo(synthetic);
        assertThat(List.of(first, second))
                .allSatisfy(
                        report -> assertThat(report.skipped().get(0).reason()).contains("cannot join"));
    }
}
