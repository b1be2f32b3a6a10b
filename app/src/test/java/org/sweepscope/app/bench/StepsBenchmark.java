package org.sweepscope.app.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import org.sweepscope.model.CorpusFolder;

/** {@code steps} on the API's history and a clone of upstream's configs, with and without what an earlier call left. */
final class StepsBenchmark implements Benchmark {
    @Override
    public String name() {
        return "steps";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        Path august = bench.august();
        Path corpus = CorpusFolder.of(Bench.PROJECT);
        Path database = bench.imported(Files.copy(
                corpus.resolve("results/api/2026-06-14/benchmarks-history.json"), bench.scratch("history.json")));
        Callable<Cost> check = () -> bench.sweepscope("check", august);
        AtomicInteger clones = new AtomicInteger();
        Callable<Cost> again = () -> bench.sweepscope("steps", bench.scratch("clone" + clones), "--db", database);
        Callable<Cost> first = () -> {
            bench.gitClone(corpus.resolve("timeline.bundle"), bench.scratch("clone" + clones.incrementAndGet()));
            bench.clearHome();
            return again.call();
        };
        String baseline = "`check` on `august`";
        return List.of(
                Figure.time(
                        "`steps` on the API's history, the first time",
                        baseline,
                        bench.alternate(1, 3, first, check),
                        15),
                Figure.time("The same, again", baseline, bench.alternate(1, 7, again, check), 3));
    }
}
