package org.sweepscope.app.bench;

import java.util.ArrayList;
import java.util.List;

/** The entry point of {@code benchmarks/run}. Exits 1 if a target is missed, and 2 if a benchmark could not run. */
public final class Benchmarks {
    private static final List<Benchmark> ALL = List.of(
            new CheckBenchmark(),
            new MatrixBenchmark(),
            new RecheckBenchmark(),
            new ScaleBenchmark(),
            new IngestBenchmark(),
            new RequestsBenchmark(),
            new QueryBenchmark(),
            new StepsBenchmark(),
            new ModelChoiceBenchmark(),
            new FrameBenchmark(),
            new LaunchBenchmark());

    private Benchmarks() {}

    public static void main(String[] args) {
        List<String> names = ALL.stream().map(Benchmark::name).toList();
        List<String> wanted = args.length == 0 ? names : List.of(args);
        if (!names.containsAll(wanted)) {
            System.err.println("Usage: benchmarks/run [NAME...], where NAME is one of " + String.join(", ", names));
            System.exit(2);
        }
        List<Figure> figures = new ArrayList<>();
        boolean failed = false;
        for (String name : wanted) {
            System.err.println("Measuring " + name + "...");
            try (Bench bench = new Bench()) {
                figures.addAll(ALL.get(names.indexOf(name)).run(bench));
            } catch (Exception e) {
                System.err.println(name + " could not run: " + e);
                failed = true;
            }
        }
        System.out.println(Figure.HEADER);
        figures.forEach(figure -> System.out.println(figure.row()));
        System.exit(failed ? 2 : figures.stream().allMatch(Figure::met) ? 0 : 1);
    }
}
