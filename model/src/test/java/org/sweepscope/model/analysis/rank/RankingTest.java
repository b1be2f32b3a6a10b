package org.sweepscope.model.analysis.rank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.sweepscope.model.analysis.TestPoint.at;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;

class RankingTest {
    private static final View BY_GPU = View.of(TestPoint.KIMI).withBy(List.of(Facet.GPU));
    private static final View COST = BY_GPU.withAxes(null, Metrics.byId("cost_per_mtok"));
    private static final List<TestPoint> THREE_GPUS = List.of(
            at(5, 600).on("b200", 4).conc(32).run("1", "2026-01-01", 1),
            at(20, 1500).on("b200", 4).conc(128).run("1", "2026-01-01", 1),
            at(10, 1200).on("gb300", 8).conc(64).run("2", "2026-03-02", 2),
            at(30, 300).on("h100", 8));

    private static List<Point> built(List<TestPoint> points) {
        return points.stream().map(TestPoint::build).toList();
    }

    private static Ranking rank(View view, List<TestPoint> points, double target, Integer users) {
        Analysis analysis = new Analysis(view, built(points));
        return Ranking.of(analysis, target, users, Noise.of(analysis.points()));
    }

    private static List<String> order(Ranking ranking) {
        return ranking.placings().stream().map(each -> each.group().title()).toList();
    }

    @Test
    void theBestComesFirstWhicheverWayTheMetricImproves() {
        assertThat(order(rank(BY_GPU, THREE_GPUS, 10, null))).containsExactly("GB300", "B200");
        assertThat(order(rank(COST, THREE_GPUS, 10, null))).containsExactly("B200", "GB300");
    }

    @Test
    void theConclusionGivesEachReasonForDoubt() {
        Ranking ranking = rank(BY_GPU, THREE_GPUS, 10, null);
        assertThat(ranking.placings().get(1).between().getMin()).isEqualTo(600);
        assertThat(ranking.placings().get(1).between().getMax()).isEqualTo(1500);
        assertThat(new RankWords(rank(COST, THREE_GPUS, 10, null)).conclusion())
                .contains("The value is interpolated over a wide gap, between $0.320 and $0.801.");
        assertThat(String.join(" ", new RankWords(ranking).conclusion()))
                .startsWith("At p90 ITL ≤ 10 ms, GB300 has the highest throughput per GPU: 1,200 tok/s.")
                .contains("noise unknown", "rests on the interpolation", "B200 are 60 days older");
    }

    @Test
    void aGroupWithoutAValueIsNamedWithTheReason() {
        List<TestPoint> points = List.of(
                at(5, 100).metric("p90_ttft", 1),
                at(30, 300).on("h100", 8).metric("p90_ttft", 1),
                at(5, 900).on("h200", 8).metric("p90_ttft", 9),
                at(5, 900).on("x1", 8).metric("p90_ttft", 1));
        Ranking ranking = rank(COST.withLimits(List.of(Limit.parse("p90_ttft<=2s"))), points, 10, null);
        assertThat(order(ranking)).containsExactly("B200");
        assertThat(new RankWords(ranking).value(ranking.placings().get(0))).isEqualTo("≤ $4.81");
        assertThat(ranking.unranked())
                .extracting(Unranked::describe)
                .containsExactly(
                        "H100 reaches 30.0 ms at best",
                        "H200 has no point known to have p90 TTFT ≤ 2000 ms",
                        "X1 has no value of cost per million tokens");
    }

    @Test
    void aFleetIsWholeCopiesOfThePointThatMeetsTheTarget() {
        Ranking ranking = rank(COST, THREE_GPUS, 10, 10_000);
        Fleet fleet = ranking.placings().get(0).fleet();
        assertThat(fleet.replicas()).isEqualTo(313);
        assertThat(fleet.gpus()).isEqualTo(1252);
        assertThat(fleet.megawatts()).isCloseTo(1252 * 1.71 / 1000, within(1e-9));
        assertThat(fleet.dollarsPerMonth()).isCloseTo(1252 * 1.73 * 730, within(1e-6));
        assertThat(rank(COST, THREE_GPUS, 10, 64).placings().get(0).fleet().replicas())
                .isEqualTo(2);
        assertThat(new RankWords(rank(BY_GPU, THREE_GPUS, 10, 10_000)).conclusion())
                .last()
                .asString()
                .contains("B200 makes the cheapest fleet");
    }

    @Test
    void aGpuWithNoPriceHasAFleetWithNoBill() {
        assertThat(rank(BY_GPU, List.of(at(5, 1).on("x1", 8).conc(4)), 10, 9)
                        .placings()
                        .get(0)
                        .fleet())
                .isEqualTo(new Fleet(3, 24, null, null));
    }

    @Test
    void theOrderFlipsAtTheFlipPrice() {
        double price = rank(COST, THREE_GPUS, 10, null).placings().get(0).flip().price();
        assertThat(order(rank(withB200At(price * 0.999), THREE_GPUS, 10, null))).startsWith("B200");
        assertThat(order(rank(withB200At(price * 1.001), THREE_GPUS, 10, null))).startsWith("GB300");
        assertThat(rank(BY_GPU, THREE_GPUS, 10, null).placings().get(0).flip()).isNull();
    }

    private static View withB200At(double price) {
        Prices table = Prices.BUILT_IN;
        Map<String, Prices.Gpu> gpus = new HashMap<>(table.gpus());
        gpus.put("b200", new Prices.Gpu(null, Map.of(table.tier(), price)));
        return COST.withPrices(new Prices(table.date(), "", table.tier(), gpus));
    }

    @Test
    void aGapThatRepeatsAlsoShowIsWithinNoise() {
        List<TestPoint> points = new ArrayList<>();
        for (int run = 1; run <= 7; run++) {
            double wobble = (run % 2 == 0 ? 1.02 : 1) + run / 1000.0;
            for (var gpu : Map.of("b200", 1010, "gb300", 1000, "h100", 500).entrySet()) {
                points.add(at(10, gpu.getValue() * wobble)
                        .on(gpu.getKey(), 8)
                        .conc(4)
                        .image("same")
                        .run("r" + run, "2026-01-0" + run, run));
            }
        }
        assertThat(rank(BY_GPU, points, 10, null).placings())
                .extracting(Placing::withinNoiseOfNext)
                .containsExactly(true, false, null);
    }

    @Test
    void traceDatasetsAreRankedApart() {
        Ranking ranking = rank(
                BY_GPU, List.of(at(5, 1).dataset("a"), at(5, 9).on("h100", 8).dataset("b")), 10, null);
        assertThat(ranking.leaders()).hasSize(2).allMatch(each -> each.lead() == null);
    }

    @Test
    void theConcurrencyIsNoTarget() {
        assertThatThrownBy(() -> rank(BY_GPU.withAxes(Metrics.byId("conc"), null), THREE_GPUS, 10, null))
                .hasMessageContaining("concurrency");
    }

    @Test
    void theMatrixHasEveryModelOfTheWorkloadAndNamesThoseWithNoValue() {
        List<TestPoint> all = new ArrayList<>(THREE_GPUS);
        all.add(at(10, 50).of(new Benchmark("quick", Workload.AGENTIC)));
        all.add(at(99, 50).of(new Benchmark("slow", Workload.AGENTIC)));
        all.add(at(10, 50).of(new Benchmark("other", new Workload.FixedLength(1024, 1024))));
        List<Point> points = built(all);
        RankMatrix matrix =
                RankMatrix.of(new Analysis(View.of(TestPoint.KIMI), points), 10, TestPoint.source(points), Noise::of);
        assertThat(matrix.gpus()).containsExactly("b200", "gb300", "h100");
        assertThat(matrix.lines()).extracting(RankMatrix.Line::name).containsExactly("Kimi-K3", "quick");
        assertThat(matrix.lines()).extracting(line -> line.text("h100")).containsExactly("misses target", "–");
        assertThat(matrix.conclusion()).endsWith("is on GB300 for Kimi-K3. 1 model has results on one GPU only.");
        assertThat(matrix.notes()).containsExactly("slow has no value: B200 reaches 99.0 ms at best.");
    }
}
