package org.sweepscope.app.bench;

import java.util.List;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.ResultStore;

/** From choosing a model in Explore to its finished chart, with many points stored against few. */
final class ModelChoiceBenchmark implements Benchmark {
    private int round;

    @Override
    public String name() {
        return "model";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        ExploreScreen large =
                new ExploreScreen(new Home(bench.scratch("large")), new ResultStore(bench.database(1_000_000)));
        ExploreScreen small = new ExploreScreen(
                new Home(bench.scratch("small")), new ResultStore(bench.database(SyntheticApiRows.FEW)));
        Bench.Medians medians = bench.alternate(3, 11, () -> choose(large, ++round), () -> choose(small, round));
        return List.of(Figure.time(
                "From choosing a model to its chart, 1,000,000 points stored", "The same with 435", medians, 2));
    }

    /** Each round takes another model than the one before, so nothing is in memory. */
    private static Cost choose(ExploreScreen screen, int round) throws Exception {
        String model = SyntheticApiRows.MODELS.get(round % SyntheticApiRows.MODELS.size());
        Cost cost = screen.untilDrawn(() -> screen.model()
                .open(new org.sweepscope.model.results.Benchmark(model, new Workload.FixedLength(1024, 1024))));
        Analysis shown = ExploreScreen.onFx(screen::analysis);
        ExploreScreen.require(
                shown.view().benchmark().model().equals(model)
                        && !shown.samples().isEmpty(),
                "Explore does not show " + model + ".");
        return cost;
    }
}
