package org.sweepscope.model.analysis.noise;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSelection;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Run;

/** Holds the error rates in {@code docs/compare.md}, on the official history with the images of upstream's commits. */
class RealRepeatsTest {
    private static final Map<String, String> IMAGES = new HashMap<>();
    private static final Map<Benchmark, List<Point>> POINTS = new HashMap<>();
    private static ResultStore store;

    private record HeldOut(Repeat repeat, NoiseVerdict itself, NoiseVerdict dropOfTenPercent) {}

    @BeforeAll
    static void read(@TempDir Path temp) throws GitAPIException {
        Path history = Corpus.path("results/api/2026-06-14/benchmarks-history.json");
        Git.cloneRepository()
                .setURI(Corpus.path("timeline.bundle").toAbsolutePath().toString())
                .setBare(true)
                .setDirectory(temp.resolve("upstream").toFile())
                .call()
                .close();
        store = new ResultStore(temp.resolve("results.duckdb"));
        store.ingest(List.of(history), Labels.NONE, Progress.NONE);
        store.benchmarks().keySet().forEach(benchmark -> POINTS.put(benchmark, store.points(benchmark)));
        IMAGES.putAll(ConfigHistory.of(temp.resolve("upstream"))
                .images(POINTS.values().stream().flatMap(List::stream).toList()));
    }

    /** Each repeat, judged with none of the points of the run that made it. */
    private static List<HeldOut> heldOut(Metric metric, Map<String, String> known) {
        List<HeldOut> all = new ArrayList<>();
        for (List<Point> points : POINTS.values()) {
            Map<Run, Noise> without = new HashMap<>();
            for (Repeat repeat : DeploymentRepeats.of(points, IMAGES).values().stream()
                    .flatMap(each -> each.in(metric).stream())
                    .toList()) {
                Noise noise = without.computeIfAbsent(
                        repeat.again().run(),
                        run -> Noise.of(points.stream()
                                        .filter(point -> !point.run().equals(run))
                                        .toList())
                                .withImages(unstated -> known));
                double ratio = metric.of(repeat.again()).orElseThrow()
                        / metric.of(repeat.first()).orElseThrow();
                List<Point> concerned = List.of(repeat.first());
                all.add(new HeldOut(
                        repeat,
                        noise.judge(metric, 100 * (ratio - 1), concerned),
                        noise.judge(metric, -10, concerned)));
            }
        }
        return all.stream().filter(each -> each.repeat().certain()).toList();
    }

    private static double share(List<HeldOut> all, Predicate<HeldOut> test) {
        return 100.0 * all.stream().filter(test).count() / all.size();
    }

    @ParameterizedTest
    @CsvSource({
        "tput_per_gpu, true,  10, 13, 5",
        "median_tpot,  true,  10, 13, 5",
        "median_ttft,  true,  13, 15, 52",
        "tput_per_gpu, false, 6, 34, 0"
    })
    void realRepeatsAreSeldomCalledBeyondNoise(
            String id, boolean linked, double beyond, double unknown, double missed) {
        List<HeldOut> all = heldOut(Metrics.byId(id), linked ? IMAGES : Map.of());

        assertThat(all).hasSizeGreaterThan(500);
        assertThat(share(all, each -> each.itself().kind() == NoiseVerdict.Kind.BEYOND))
                .isLessThanOrEqualTo(beyond);
        assertThat(share(all, each -> each.itself().kind() == NoiseVerdict.Kind.UNKNOWN))
                .isLessThanOrEqualTo(unknown);
        assertThat(share(all, each -> each.dropOfTenPercent().isWithin())).isLessThanOrEqualTo(missed);
    }

    @Test
    void theStoreReadsTheSameRecentPointsAsAListGives() {
        PointSelection recent =
                new PointSelection.Recent(3, deployment -> !deployment.gpu().equals("h200"));

        POINTS.forEach((benchmark, points) ->
                assertThat(store.points(benchmark, recent)).isNotEmpty().isEqualTo(recent.of(points)));
    }
}
