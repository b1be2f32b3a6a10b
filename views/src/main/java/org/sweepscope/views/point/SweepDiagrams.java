package org.sweepscope.views.point;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.chart.Diagram;
import org.sweepscope.views.chart.Diagram.Form;
import org.sweepscope.views.chart.Diagram.Scale;
import org.sweepscope.views.chart.Diagram.Spacing;
import org.sweepscope.views.chart.Diagram.Spot;
import org.sweepscope.views.chart.Diagram.Trace;
import org.sweepscope.views.chart.Ink;

/** The sweeps of the points against concurrency, with a ring around each point itself. */
final class SweepDiagrams {
    private static final Scale CONCURRENCY = new Scale("Concurrency", Spacing.DOUBLING);

    private final List<NamedPoint> points;
    private final List<Point> rival;

    private SweepDiagrams(List<NamedPoint> points, List<Point> rival) {
        this.points = points;
        this.rival = rival;
    }

    /** {@code rival} is another sweep to draw in grey, or none. */
    static DiagramPage of(List<NamedPoint> points, List<Point> rival) {
        SweepDiagrams sweeps = new SweepDiagrams(points, rival);
        // At fixed lengths ITL is the gap between streamed chunks, which can be hundreds of times the time per token.
        Metric itl = points.stream().allMatch(named -> named.explained().point().workload() instanceof Workload.Agentic)
                ? sweeps.commonest("p90_itl", "p90_tpot", "median_itl", "median_tpot", "mean_itl", "mean_tpot")
                : sweeps.commonest("p90_tpot", "median_tpot", "mean_tpot", "p90_itl", "median_itl", "mean_itl");
        Metric ttft = sweeps.commonest("p90_ttft", "median_ttft", "mean_ttft");
        Metric tput = sweeps.commonest("tput_per_gpu", "output_tput_per_gpu");
        List<Diagram> speed = List.of(
                sweeps.diagram("throughput", tput.label(), new Scale(tput.unit(), Spacing.FROM_ZERO), tput, 1),
                sweeps.diagram("itl", itl.label(), new Scale("ms", Spacing.FROM_ZERO), itl, 1),
                sweeps.diagram("ttft", ttft.label(), new Scale("s  ·  log scale", Spacing.LOG), ttft, 1e-3));
        List<Diagram> cache = List.of(
                sweeps.diagram(
                        "kv-cache",
                        "KV cache usage",
                        new Scale("% at its peak", Spacing.PERCENT),
                        Metrics.byId("gpu_kv_cache_usage_pct"),
                        100),
                sweeps.diagram(
                        "cache-hits",
                        "GPU cache hits",
                        new Scale("% of input tokens", Spacing.PERCENT),
                        Metrics.byId("server_gpu_cache_hit_rate"),
                        100));
        List<String> missing = Stream.concat(speed.stream(), cache.stream())
                .filter(Diagram::isEmpty)
                .map(Diagram::title)
                .toList();
        List<String> notes = new ArrayList<>(
                List.of("A line is the sweep of one deployment in one run, and a ring marks the point."));
        if (!rival.isEmpty() && !rival.equals(points.get(0).explained().sweep())) {
            notes.add("The grey one is that of the point which beats this one.");
        }
        List<String> onEach = List.copyOf(notes);
        if (!missing.isEmpty()) {
            notes.add("Not in these results: " + String.join(", ", missing) + ".");
        }
        List<Point> drawn = Stream.concat(
                        points.stream().flatMap(point -> point.explained().sweep().stream()), rival.stream())
                .distinct()
                .toList();
        return new DiagramPage(List.of(speed, cache), notes, onEach, drawn);
    }

    /** The one that most points of the sweeps have; of equals, the first. */
    private Metric commonest(String... ids) {
        return Stream.of(ids)
                .map(Metrics::byId)
                .max(Comparator.comparingLong(metric -> points.stream()
                        .flatMap(point -> point.explained().sweep().stream())
                        .filter(point -> metric.of(point).isPresent())
                        .count()))
                .orElseThrow();
    }

    private Diagram diagram(String id, String title, Scale y, Metric metric, double factor) {
        Function<Point, Spot> spot =
                point -> new Spot(point.conc(), factor * metric.of(point).orElse(Double.NaN));
        List<Trace> traces = new ArrayList<>();
        Set<List<Point>> drawn = new HashSet<>();
        for (NamedPoint point : points) {
            List<Point> sweep = point.explained().sweep();
            if (drawn.add(sweep)) {
                traces.add(new Trace(
                        point.name(),
                        Form.LINE_WITH_POINTS,
                        point.ink(),
                        sweep.stream().map(spot).toList()));
            }
        }
        if (!rival.isEmpty() && drawn.add(rival)) {
            traces.add(
                    0,
                    new Trace(
                            Facet.GPU.labelOf(rival.get(0)) + " " + Facet.TOPOLOGY.labelOf(rival.get(0))
                                    + ", which beats it",
                            Form.LINE_WITH_POINTS,
                            Ink.MUTED,
                            rival.stream().map(spot).toList()));
        }
        points.forEach(point ->
                traces.add(new Trace(point.name(), Form.RINGS, point.ink(), List.of(spot.apply(point.point())))));
        return Diagram.of(title, CONCURRENCY, y, traces, List.of()).named(id, title + " against concurrency");
    }
}
