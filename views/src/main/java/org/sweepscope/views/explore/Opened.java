package org.sweepscope.views.explore;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Evals;
import org.sweepscope.model.analysis.PriceFile;
import org.sweepscope.model.analysis.Prices;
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
    /** {@code choose} picks among the benchmarks that have points. */
    static Opened read(
            PointSource points, Function<Map<Benchmark, Integer>, Optional<Benchmark>> choose, Path priceFile) {
        try {
            Map<Benchmark, Integer> benchmarks = points.benchmarks();
            return choose.apply(benchmarks)
                    .map(chosen -> read(points, benchmarks, chosen, priceFile))
                    .orElse(new Opened(Loaded.NOTHING, null, null));
        } catch (SweepscopeException e) {
            return new Opened(Loaded.NOTHING, null, e.getMessage());
        }
    }

    /** With a broken price table nothing has a price, and the rest still shows. */
    static Opened read(PointSource points, Map<Benchmark, Integer> benchmarks, Benchmark chosen, Path priceFile) {
        Prices prices;
        String problem = null;
        try {
            prices = PriceFile.read(priceFile);
        } catch (SweepscopeException e) {
            prices = new Prices(Prices.BUILT_IN.date(), "unreadable", Prices.Tier.OWN, Map.of());
            problem = e.getMessage();
        }
        return new Opened(
                Loaded.of(benchmarks, points.points(chosen), prices, new Evals(points.evals(chosen.model()))),
                chosen,
                problem);
    }
}
