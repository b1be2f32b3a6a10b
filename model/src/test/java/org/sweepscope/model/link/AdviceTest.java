package org.sweepscope.model.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.edit.AdviceEdit;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Workspace;

class AdviceTest {
    @TempDir
    Path folder;

    private Advice advise(Fixture files, Rivals rivals, Point... points) {
        Workspace workspace = files.open(folder);
        return Advice.of(
                new Measurements(Links.of(Checker.check(workspace)), TestPoint.source(List.of(points))),
                workspace.requireEntry(Fixture.KEY),
                rivals);
    }

    private Advice advise(String concurrencies, Point... points) {
        return advise(listing(concurrencies), Rivals.CURVE, points);
    }

    private static Fixture listing(String concurrencies) {
        return Fixture.current("vllm").row("conc-list=" + concurrencies);
    }

    /** A server whose step takes 4 ms and a quarter more for each request. */
    private static Point ideal(int conc) {
        return Demo.point(conc, 4 + conc / 4.0, 1000 * conc / (4 + conc / 4.0));
    }

    private static List<String> titles(Advice advice) {
        return advice.suggestions().stream()
                .map(each -> each.kind().id() + " " + each.conc())
                .toList();
    }

    @Test
    void dropsWhatIsDominatedAndDoesNotExtrapolatePastTheKnee() {
        Advice advice = advise("[1, 2, 3]", Demo.point(1, 5, 100), Demo.point(2, 6, 140), Demo.point(3, 9, 130));

        assertThat(titles(advice)).containsExactly("dominated 3");
        assertThat(advice.suggestions().get(0).reason())
                .isEqualTo("Dominated by 1P2D at 2, with 6.00 ms and 140 tok/s.");
        assertThat(advice.saved().total()).isEqualTo(24);
    }

    @Test
    void fillsGapsAndBothEndsWithEstimates() {
        Advice advice = advise("[4, 64]", ideal(4), ideal(64));

        assertThat(titles(advice)).containsExactly("gap 16", "open-end 2", "open-end 96");
        for (Suggestion each : advice.suggestions()) {
            for (Metric metric : List.of(each.axes().x(), each.axes().y())) {
                assertThat(each.position().on(metric).orElseThrow())
                        .isCloseTo(metric.of(ideal(each.conc())).orElseThrow(), within(1e-6));
            }
            assertThat(each.position().describe(each.axes())).startsWith("Estimate: ");
        }
        assertThat(Suggestion.outcome(advice.suggestions()).values()).containsExactly(List.of(2, 4, 16, 64, 96));
    }

    @Test
    void adviceThatIsTakenIsNotGivenAgain() {
        Advice advice = advise("[2, 4, 16, 64, 96]", ideal(4), ideal(64));

        assertThat(advice.suggestions()).isEmpty();
        assertThat(advice.fronts().get(0).pending())
                .extracting(Suggestion::conc)
                .containsExactly(2, 16, 96);
    }

    private static Point waiting(int conc, double ttftSeconds) {
        Map<String, Double> metrics = new HashMap<>(ideal(conc).metrics());
        metrics.putAll(Map.of("mean_ttft", ttftSeconds, "mean_e2el", ttftSeconds + 20));
        return Demo.point(Demo.deployment(2), conc, Demo.IMAGE, 1, metrics);
    }

    @Test
    void aQueueClosesTheEndAndBringsTheNextRatio() {
        assertThat(titles(advise("[64]", waiting(64, 1)))).containsExactly("open-end 32", "open-end 96");

        Advice advice = advise("[64]", waiting(64, 90));

        assertThat(titles(advice)).containsExactly("open-end 32", "new-row 64");
        assertThat(advice.fronts().get(0).notes()).anyMatch(note -> note.contains("requests already queue at 64"));
        Suggestion ratio = advice.suggestions().get(1);
        assertThat(ratio.title()).isEqualTo("Add 2P2D at 64");
        assertThat(ratio.reason()).startsWith("1P2D at 64 is prefill-bound.");
        assertThat(ratio.hours().total()).isEqualTo(32);
    }

    @Test
    void theNextRatioBecomesARowWhoseRecipeFollowsAndIsOfferedOnce() {
        Point queued = waiting(64, 90);
        Advice advice = advise("[64]", queued);

        Editor taken = AdviceEdit.take(Editor.open(folder, null), advice.suggestions());

        Workspace draft = taken.workspace();
        assertThat(draft.rows())
                .map(row -> row.topology().orElseThrow().family() + " " + row.concurrencies())
                .containsExactly("1P2D [32, 64]", "2P2D [64]");
        assertThat(Checker.check(draft).findings()).allMatch(finding -> finding.severity() == Severity.INFO);
        assertThat(Advice.of(
                                new Measurements(Links.unchecked(draft), TestPoint.source(List.of(queued))),
                                draft.requireEntry(Fixture.KEY),
                                Rivals.CURVE)
                        .suggestions())
                .noneMatch(Suggestion::addsRow);
    }

    @Test
    void aListedConcurrencyWithoutTheMetricIsNotOverlooked() {
        Point withoutP90 = Demo.point(Demo.deployment(2), 64, Demo.IMAGE, 1, Map.of("tput_per_gpu", 3200.0));

        Advice advice = advise("[4, 6, 64]", ideal(4), ideal(6), withoutP90);

        assertThat(titles(advice)).containsExactly("open-end 2");
        assertThat(advice.fronts().get(0).notes())
                .contains("1P2D at 64 was measured, but has no p90 ITL, so it cannot be placed.");
    }

    @Test
    void aFlatEndIsNotOpen() {
        Advice advice = advise("[1, 2]", Demo.point(1, 5, 100), Demo.point(2, 9, 101));

        assertThat(advice.suggestions()).isEmpty();
        assertThat(advice.fronts().get(0).notes())
                .anyMatch(note -> note.startsWith("The front has flattened at 1P2D at 2"));
    }

    @Test
    void aPointThatNoRowListsDominatesNothingAndCanComeBack() {
        Advice advice = advise("[1, 64]", ideal(1), ideal(64), Demo.point(20, 8, 9000));

        assertThat(advice.suggestions())
                .noneMatch(Suggestion::drops)
                .anyMatch(each -> each.conc() == 20 && each.position().isMeasured());
    }

    @Test
    void onlyTheNewestRunCounts() {
        Point again = Demo.point(Demo.deployment(2), 2, Demo.IMAGE, 2, Map.of("p90_itl", 0.006, "tput_per_gpu", 101.0));

        assertThat(advise("[1, 2]", Demo.point(1, 5, 100), Demo.point(2, 6, 50), again)
                        .suggestions())
                .noneMatch(Suggestion::drops);
    }

    @Test
    void anotherEntryDominatesUnlessItsGpuCountIsInDoubt() {
        Point own = Demo.point(1, 5, 100);
        Point better =
                Demo.point(Demo.deployment(1), 1, Demo.IMAGE, 1, Map.of("p90_itl", 0.004, "tput_per_gpu", 200.0));
        Fixture miscounted = Demo.withTwin(listing("[1]"), "twin", "num-worker: 2", "num-worker: 1");
        assertThat(advise(miscounted, Rivals.CURVE, own, better).suggestions()).noneMatch(Suggestion::drops);

        String master = miscounted.text(Fixture.MASTER);
        int last = master.lastIndexOf("r.yaml");
        Fixture sound = miscounted.file(Fixture.MASTER, master.substring(0, last) + "other-" + master.substring(last));
        assertThat(advise(sound, Rivals.CURVE, own, better).suggestions())
                .singleElement()
                .matches(each -> each.drops() && each.reason().contains(" of twin"));
        assertThat(advise(sound, Rivals.ENTRY, own, better).suggestions())
                .singleElement()
                .matches(each -> each.conc() == 2 && each.position().basis() == Estimate.Basis.SCALED);
    }

    @Test
    void ambiguousPointsGetNoAdvice() {
        Advice advice = advise(
                Demo.withTwin(listing("[1, 2]"), "twin", "", ""),
                Rivals.CURVE,
                Demo.point(1, 5, 100),
                Demo.point(2, 6, 50));

        assertThat(advice.suggestions()).isEmpty();
        assertThat(advice.fronts().get(0).notes()).contains("No advice on 2 points that several rows match.");
    }

    @Test
    void worksOnAxesWhereMoreOrLessIsBetter() {
        Workspace workspace = listing("[4, 64]").open(folder);
        List<Point> points = Stream.of(4, 64)
                .map(conc -> Demo.point(
                        Demo.deployment(2),
                        conc,
                        null,
                        1,
                        Map.of("p90_intvty", 1000 / (4 + conc / 4.0), "tput_per_gpu", 1000 * conc / (4 + conc / 4.0))))
                .toList();
        Advice advice = Advice.of(
                new Measurements(Links.unchecked(workspace), TestPoint.source(points)),
                workspace.requireEntry(Fixture.KEY),
                Rivals.CURVE,
                Metrics.byId("p90_intvty"),
                Metrics.byId("cost_per_mtok"),
                Prices.BUILT_IN);

        assertThat(titles(advice)).containsExactly("gap 16", "open-end 2", "open-end 96");
        assertThat(advice.suggestions()
                        .get(0)
                        .position()
                        .on(Metrics.byId("p90_intvty"))
                        .orElseThrow())
                .isCloseTo(125, within(1e-6));
    }

    @Test
    void takingAdviceEditsRangesAndRemovesEmptyRows() {
        Fixture files = listing("[4, 8]")
                .row("-conc-list", "conc-start=1", "conc-end=2")
                .replace(Fixture.MASTER, "search-space:\n", """
                search-space:
                      - {conc-list: [5], prefill: {num-worker: 1, tp: 8, ep: 1, dp-attn: false}, decode: {num-worker: 1, tp: 8, ep: 1, dp-attn: false}}
                """);
        Advice advice = advise(
                files,
                Rivals.CURVE,
                ideal(1),
                ideal(2),
                Demo.point(Demo.deployment(1), 5, null, 1, Map.of("p90_itl", 0.1, "tput_per_gpu", 1.0)));

        Editor taken = AdviceEdit.take(Editor.open(folder, null), advice.suggestions());

        assertThat(taken.workspace().rows())
                .singleElement()
                .matches(row -> row.concurrencies().equals(List.of(1, 2, 3)));
        assertThatThrownBy(() -> AdviceEdit.take(taken, advice.suggestions())).hasMessageContaining("have changed");
    }

    @Test
    void theRecipeFollowsANewConcurrency() {
        Fixture files = listing("[4, 64]")
                .recipe("benchmark={type: sa-bench, isl: 8192, osl: 1024, concurrencies: 4x64}")
                .fixedLength();
        Point[] points = Stream.of(ideal(4), ideal(64))
                .map(point -> new Point(
                        point.id(),
                        point.deployment(),
                        new Workload.FixedLength(8192, 1024),
                        point.conc(),
                        null,
                        null,
                        null,
                        point.run(),
                        1,
                        false,
                        Map.of(
                                "p90_tpot",
                                point.metrics().get("p90_itl"),
                                "tput_per_gpu",
                                point.metrics().get("tput_per_gpu")),
                        List.of(),
                        null))
                .toArray(Point[]::new);
        Advice advice = advise(files, Rivals.CURVE, points);

        Editor taken =
                AdviceEdit.take(Editor.open(folder, null), advice.suggestions().subList(0, 1));

        assertThat(taken.draft().diff()).contains("[4, 16, 64]", "4x16x64");
    }
}
