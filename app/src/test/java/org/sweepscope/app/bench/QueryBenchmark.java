package org.sweepscope.app.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Whole commands on a large database, against the same on a small one. */
final class QueryBenchmark implements Benchmark {
    private static final double MEMORY_LIMIT_MB = 1000;

    @Override
    public String name() {
        return "query";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        List<List<String>> commands = List.of(
                List.of("sql", "SELECT gpu, count(*), max(tput_per_gpu), avg(p90_itl) FROM points GROUP BY gpu"),
                List.of("pareto", "--model", "dsr1"),
                List.of(
                        "chart",
                        "--model",
                        "dsr1",
                        "-o",
                        bench.scratch("chart.png").toString()),
                List.of("compare", "--model", "dsr1", "--baseline", "2025-10-20", "--candidate", "2026-12-01"));
        Path small = bench.database(SyntheticApiRows.FEW);
        List<Figure> figures = new ArrayList<>();
        double megabytes = 0;
        for (int points : List.of(76_000, 1_000_000)) {
            Path large = bench.database(points);
            for (List<String> command : commands) {
                Bench.Medians medians =
                        bench.alternate(1, 7, () -> run(bench, command, large), () -> run(bench, command, small));
                figures.add(Figure.time(
                        String.format(Locale.ROOT, "`%s` on %,d points", command.get(0), points),
                        "The same on 435",
                        medians,
                        points < 1_000_000 ? 1.3 : 2.5));
                megabytes = Math.max(megabytes, medians.work().megabytes());
            }
        }
        figures.add(new Figure(
                "Their highest peak memory", megabytes, "The limit", MEMORY_LIMIT_MB, Figure.Unit.MEGABYTES, 1));
        return figures;
    }

    private static Cost run(Bench bench, List<String> command, Path database) throws Exception {
        Cost cost = bench.sweepscope(
                Stream.concat(command.stream(), Stream.of("--db", database)).toArray());
        if (bench.output().isBlank() && !Files.deleteIfExists(bench.scratch("chart.png"))) {
            throw new IllegalStateException(command.get(0) + " gave nothing for " + database + ".");
        }
        return cost;
    }
}
