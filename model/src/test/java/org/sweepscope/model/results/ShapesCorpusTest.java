package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Topology;

class ShapesCorpusTest {
    private static final Map<String, String> MI355X = Map.of("gpu", "mi355x", "framework", "vllm", "precision", "fp4");

    @TempDir
    Path temp;

    private ResultStore store() {
        return new ResultStore(temp.resolve("results.duckdb"));
    }

    private ImportReport ingest(String path, Map<String, String> labels) {
        return store().ingest(List.of(Corpus.path("results/" + path)), new Labels(labels), Progress.NONE);
    }

    private List<Point> points(String path, Map<String, String> labels) {
        ingest(path, labels);
        return Rows.allPoints(store());
    }

    @Test
    void everyFileGivesPointsOrIsNamedAndASecondImportAddsNothing() throws IOException {
        ImportReport first = ingest("", Map.of());
        assertThat(first.skipped()).noneMatch(note -> note.reason().contains("--label"));
        assertThat(first.warnings())
                .filteredOn(note -> note.reason().contains("taken as 1k1k from its token counts"))
                .hasSize(16)
                .allMatch(note -> note.source().contains("multinode-"));
        List<Point> points = Rows.allPoints(store());

        Set<String> used = points.stream()
                .flatMap(point -> point.sources().stream())
                .map(name -> name.replaceFirst("!/.*", ""))
                .collect(Collectors.toSet());
        List<String> named = Stream.concat(first.skipped().stream(), first.warnings().stream())
                .filter(note -> note.reason().matches(".*(no performance points|failed benchmark|not a result file).*"))
                .map(ImportReport.Note::source)
                .toList();
        try (Stream<Path> files = Files.walk(Corpus.path("results"))) {
            assertThat(files.filter(Files::isRegularFile).map(Path::toString).filter(file -> !used.contains(file)))
                    .hasSize(8)
                    .isSubsetOf(named);
        }
        assertThat(first.skipped()).noneMatch(note -> note.source().contains("eval"));
        assertThat(ingest("", Map.of()).added()).isZero();
        assertThat(Rows.allPoints(store())).isEqualTo(points);
    }

    @Test
    void recordsGiveTheRowOfTheirArtifactAndNormalisedInteractivity() {
        Map<String, Double> metrics = points("aiperf/kimik2.7_tp4_conc1/profile_export.jsonl", MI355X)
                .get(0)
                .metrics();

        assertThat(metrics).containsEntry("num_requests_successful", 195.0).containsEntry("tput_per_gpu", 1350.20976);
        assertThat(metrics.get("p90_itl")).isCloseTo(0.014365297, within(1e-9));
        assertThat(metrics.get("duration_seconds")).isCloseTo(3542.81861, within(1e-5));
        assertThat(metrics.get("total_tput_tps")).isCloseTo(5400.83902, within(1e-5));
        assertThat(metrics.get("p90_e2e_norm_intvty")).isPositive().isLessThan(metrics.get("p90_intvty"));
    }

    @Test
    void recordsSummariesAndArtifactsAreOnePointEach() {
        assertThat(ingest("aiperf", MI355X).summary()).isEqualTo("Added 5 points; 1 duplicate.");
        assertThat(ingest("agentx-nested/tp4_sweep_29003473063", Map.of()).added())
                .isZero();
    }

    @Test
    void rawResultsConvertToTheirAggregates() {
        List<Point> raw = points("raw-bench/kimik2.5-mi355x", Map.of());
        store().remove(store().imports().get(0).id());

        assertThat(points("fixed-per-job", Map.of())).hasSize(3).zipSatisfy(raw, (aggregate, own) -> {
            assertThat(own.id()).isEqualTo(aggregate.id());
            assertThat(own.deployment()).isEqualTo(aggregate.deployment());
            aggregate
                    .metrics()
                    .forEach((name, value) ->
                            assertThat(own.metrics().get(name)).as(name).isCloseTo(value, withinPercentage(1e-9)));
        });
    }

    @Test
    void itlUnderSpeculationStaysApartFromTpot() {
        Map<String, Double> metrics = points("fixed-per-job", Map.of()).stream()
                .filter(point -> point.conc() == 4)
                .findFirst()
                .orElseThrow()
                .metrics();

        assertThat(metrics.get("mean_itl")).isCloseTo(0.0487, within(1e-4));
        assertThat(metrics.get("mean_tpot")).isCloseTo(0.0173, within(1e-4));
    }

    @Test
    void dashboardLatenciesAreSecondsWhateverTheHeaderSays() {
        assertThat(points("dashboard-csv", Map.of()))
                .hasSize(5)
                .first()
                .satisfies(point -> assertThat(point.metrics().get("mean_tpot")).isCloseTo(0.0097, within(1e-5)));
    }

    @Test
    void legacyRowsHaveNoP90AndGb200RowsCountAllTheirGpus() {
        assertThat(points("legacy-2025-10", Map.of()))
                .noneMatch(point -> point.metrics().containsKey("p90_itl"))
                .filteredOn(point -> point.deployment().gpu().equals("gb200"))
                .isNotEmpty()
                .allMatch(point -> point.deployment().topology() instanceof Topology.UnknownSplit
                        && point.deployment().gpus() >= 12
                        && point.metrics().containsKey("output_tput_per_gpu")
                        && !point.metrics().containsKey("output_tput_per_decode_gpu"));
    }

    @Test
    void aFailedRawResultIsNoPointAtZero() {
        assertThat(ingest("raw-bench/failed", Map.of("gpus", "8")).skipped())
                .extracting(ImportReport.Note::reason)
                .containsExactly("row 1: failed benchmark: no request succeeded");
    }

    @Test
    void decodeContextParallelismAddsNoGpus() {
        assertThat(points("transcribed/kimik3_fp4_b300_vllm_agentic_dspark_conc8.json", Map.of())
                        .get(0)
                        .deployment()
                        .gpus())
                .isEqualTo(8);
    }
}
