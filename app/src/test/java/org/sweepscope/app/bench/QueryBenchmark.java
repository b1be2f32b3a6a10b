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
    private static final String SAME = "The same on 435";

    /** The run of the baseline's day. */
    private static final int EARLY_RUN = 19;

    private static final List<String> COMPARE_MODEL =
            List.of("compare", "--model", "dsr1", "--baseline", "2025-10-20", "--candidate", "2026-12-01");
    private static final List<String> COMPARE_CURVE = Stream.concat(
                    COMPARE_MODEL.stream(), Stream.of("--gpu", "h200", "--framework", "sglang"))
            .toList();

    private double megabytes;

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
                        bench.scratch("chart.png").toString()));
        Path small = bench.database(SyntheticApiRows.FEW);
        List<Figure> figures = new ArrayList<>();
        for (int points : List.of(76_000, 1_000_000)) {
            Path large = bench.database(points);
            String size = String.format(Locale.ROOT, " on %,d points", points);
            double target = points < 1_000_000 ? 1.3 : 2.5;
            for (List<String> command : commands) {
                figures.add(Figure.time(
                        "`" + command.get(0) + "`" + size, SAME, measure(bench, command, large, small), target));
            }
            // The small database has one run of each job, and so nothing to compare. The excerpt gives the large one's
            // answer.
            Path excerpt = bench.imported(
                    SyntheticApiRows.writeExcerpt(bench.scratch(points + "-few.json"), points, EARLY_RUN));
            requireSameAnswer(bench, large, excerpt);
            figures.add(Figure.time("`compare`" + size, SAME, measure(bench, COMPARE_CURVE, large, excerpt), target));
            figures.add(Figure.time(
                    "`compare` of all 480 jobs of a model" + size,
                    "The same on 435, which have one run",
                    measure(bench, COMPARE_MODEL, large, small),
                    2.5));
        }
        figures.add(new Figure(
                "Their highest peak memory", megabytes, "The limit", MEMORY_LIMIT_MB, Figure.Unit.MEGABYTES, 1));
        return figures;
    }

    private Bench.Medians measure(Bench bench, List<String> command, Path large, Path small) throws Exception {
        Bench.Medians medians =
                bench.alternate(1, 7, () -> run(bench, command, large), () -> run(bench, command, small));
        megabytes = Math.max(megabytes, medians.work().megabytes());
        return medians;
    }

    private static void requireSameAnswer(Bench bench, Path large, Path excerpt) throws Exception {
        String answer = answer(bench, large);
        if (!answer.contains("within noise") || !answer.equals(answer(bench, excerpt))) {
            throw new IllegalStateException(
                    "compare does not give one judged answer for " + large + " and " + excerpt + ".");
        }
    }

    /** Only the large database has points for the filters to leave out. */
    private static String answer(Bench bench, Path database) throws Exception {
        run(bench, COMPARE_CURVE, database);
        return bench.output().replaceAll("(?m)^Left out: .*\\R", "");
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
