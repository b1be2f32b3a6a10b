package org.sweepscope.views.explore;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Evals;
import org.sweepscope.model.analysis.FirstView;
import org.sweepscope.model.analysis.PriceFile;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.PointSource;

/**
 * The outcome of reading a benchmark.
 *
 * @param benchmark null where there is none, or the database cannot be read
 * @param problem with the database, or else with the price table
 */
record Opened(
        Loaded loaded,
        @Nullable Benchmark benchmark,
        @Nullable String problem) {
    /**
     * {@code choose} picks among the benchmarks that have points. What adapting the {@code current} view needs is read
     * too, so that the JavaFX thread finds it in memory.
     */
    static Opened read(
            PointSource source,
            Function<Map<Benchmark, Integer>, Optional<Benchmark>> choose,
            @Nullable View current,
            Path priceFile) {
        try {
            Map<Benchmark, Integer> benchmarks = source.benchmarks();
            Opened opened = choose.apply(benchmarks)
                    .map(chosen -> read(source, benchmarks, chosen, priceFile))
                    .orElse(new Opened(Loaded.NOTHING, null, null));
            if (current != null) {
                opened.loaded().points().of(current.runs());
                if (current.benchmark().equals(opened.benchmark())) {
                    opened.loaded().points().decisiveFor(current.filters());
                }
            }
            return opened;
        } catch (SweepscopeException e) {
            return new Opened(Loaded.NOTHING, null, e.getMessage());
        }
    }

    /** With a broken price table nothing has a price, and the rest still shows. */
    static Opened read(PointSource source, Map<Benchmark, Integer> benchmarks, Benchmark chosen, Path priceFile) {
        Prices prices;
        String problem = null;
        try {
            prices = PriceFile.read(priceFile);
        } catch (SweepscopeException e) {
            prices = new Prices(Prices.BUILT_IN.date(), "unreadable", Prices.Tier.OWN, Map.of());
            problem = e.getMessage();
        }
        BenchmarkPoints points = new BenchmarkPoints(source, chosen, benchmarks.getOrDefault(chosen, 0));
        return new Opened(
                new Loaded(
                        benchmarks,
                        points,
                        FirstView.filtersOf(points),
                        prices,
                        new Evals(source.evals(chosen.model()))),
                chosen,
                problem);
    }
}
