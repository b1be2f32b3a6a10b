package org.sweepscope.model.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;

/** Measures the estimate by leaving real points out of their sweeps, and holds the manual's table to the outcome. */
class EstimateErrorTest {
    private static final Metric THROUGHPUT = Metrics.byId("tput_per_gpu");

    /** {@code rest} is what is known when {@code hidden} is estimated. */
    private record Trial(Point hidden, List<Point> rest) {}

    @Test
    void theManualGivesTheErrorsOnRealSweeps(@TempDir Path folder) throws IOException {
        ResultStore store = new ResultStore(folder.resolve("results.duckdb"));
        store.ingest(
                Stream.of("api", "agg-bmk-fixed", "agentx-flat", "agentx-nested", "artifact-zips", "transcribed")
                        .map(name -> Corpus.path("results/" + name))
                        .toList(),
                Labels.NONE,
                Progress.NONE);
        Map<Boolean, List<Point>> points = store.benchmarks().keySet().stream()
                .flatMap(benchmark -> store.points(benchmark).stream())
                .collect(Collectors.partitioningBy(point -> point.workload() instanceof Workload.Agentic));

        String table = lines("Agentic", points.get(true), Metrics.byId("p90_itl"))
                + lines("Fixed length", points.get(false), Metrics.byId("median_tpot"));

        assertThat(Files.readString(Corpus.project().resolve("docs/advice.md")).replace("\r", ""))
                .contains(table);
    }

    private static String lines(String workload, List<Point> points, Metric latency) {
        List<Trial> between = new ArrayList<>();
        List<Trial> past = new ArrayList<>();
        List<Trial> alone = new ArrayList<>();
        for (List<Point> sweep : sweeps(points, latency)) {
            for (int i = 0; i < sweep.size(); i++) {
                Point hidden = sweep.get(i);
                List<Point> rest = sweep.stream()
                        .filter(point -> point.conc() != hidden.conc())
                        .toList();
                List<Point> near = IntStream.of(i - 1, i + 1)
                        .filter(j -> j >= 0 && j < sweep.size())
                        .mapToObj(sweep::get)
                        .filter(point -> point.conc() <= 2L * hidden.conc() && hidden.conc() <= 2L * point.conc())
                        .toList();
                if (i > 0 && i < sweep.size() - 1) {
                    between.add(new Trial(hidden, rest));
                } else if (rest.size() > 1 && !near.isEmpty()) {
                    past.add(new Trial(hidden, rest));
                }
                near.forEach(point -> alone.add(new Trial(hidden, List.of(point))));
            }
        }
        return line(workload + ", between points", between, latency)
                + line(workload + ", past an end", past, latency)
                + line(workload + ", from one point", alone, latency);
    }

    /** One deployment in one run, by rising concurrency. Where the run is unknown, the folder of its files stands for it. */
    private static List<List<Point>> sweeps(List<Point> points, Metric latency) {
        Map<List<Object>, Map<Integer, Point>> sweeps = new HashMap<>();
        points.stream()
                .filter(point ->
                        latency.of(point).isPresent() && THROUGHPUT.of(point).isPresent())
                .sorted(Comparator.comparingDouble(point -> THROUGHPUT.of(point).orElseThrow()))
                .forEach(point -> sweeps.computeIfAbsent(
                                Arrays.asList(
                                        point.deployment(),
                                        point.workload(),
                                        point.run(),
                                        point.image(),
                                        point.dataset(),
                                        point.run().date() == null ? origin(point) : ""),
                                unseen -> new TreeMap<>())
                        .put(point.conc(), point));
        return sweeps.values().stream()
                .map(sweep -> List.copyOf(sweep.values()))
                .toList();
    }

    private static String origin(Point point) {
        // A file that holds one job has its concurrency in its name.
        return Collections.min(point.sources()).replaceAll("[^/\\\\]*conc\\d+.*", "");
    }

    private static String line(String title, List<Trial> trials, Metric latency) {
        StringBuilder line = new StringBuilder(String.format(Locale.ROOT, "| %s | %,d |", title, trials.size()));
        for (Metric metric : List.of(latency, THROUGHPUT)) {
            line.append(errors(
                    trials,
                    metric,
                    trial -> new ConcurrencyCurve(trial.rest())
                            .at(trial.hidden().conc())
                            .on(metric)
                            .orElseThrow()));
            line.append(errors(trials, metric, trial -> linear(trial, metric)));
        }
        return line + "\n";
    }

    /** The straight line through the two nearest points; from one point, its own value. */
    private static double linear(Trial trial, Metric metric) {
        List<Point> rest = trial.rest();
        int conc = trial.hidden().conc();
        int above = (int) Math.min(
                rest.size() - 1,
                Math.max(1, rest.stream().filter(point -> point.conc() < conc).count()));
        double high = metric.of(rest.get(above)).orElseThrow();
        if (above == 0) {
            return high;
        }
        Point below = rest.get(above - 1);
        double low = metric.of(below).orElseThrow();
        return low + (high - low) * (conc - below.conc()) / (rest.get(above).conc() - below.conc());
    }

    private static String errors(List<Trial> trials, Metric metric, ToDoubleFunction<Trial> estimate) {
        double[] percent = trials.stream()
                .mapToDouble(trial -> 100
                        * Math.abs(estimate.applyAsDouble(trial)
                                        / metric.of(trial.hidden()).orElseThrow()
                                - 1))
                .sorted()
                .toArray();
        return String.format(
                Locale.ROOT, " %.1f (%.0f) |", percent[percent.length / 2], percent[percent.length * 9 / 10]);
    }
}
