package org.sweepscope.model.analysis;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Point;

/** How the official InferenceX dashboard draws a benchmark, and where Sweepscope's own figures differ from it. */
@Internal
public final class OfficialView {
    /** Each throughput over all GPUs, with the one that the dashboard shows in its place. */
    private static final Map<String, String> PER_ROLE = Map.of(
            "output_tput_per_gpu", "output_tput_per_decode_gpu", "input_tput_per_gpu", "input_tput_per_prefill_gpu");

    private OfficialView() {}

    /** With the dashboard's X axis, groups, choice of runs, and divisor of Y. Filters, limits and prices stay. */
    public static View of(View view) {
        boolean agentic = view.benchmark().workload() instanceof Workload.Agentic;
        return view.withAxes(
                        Metrics.byId(agentic ? "p90_intvty" : "median_intvty"),
                        view.y() == null ? Metrics.byId("tput_per_gpu") : perRole(view.y()))
                .withBy(
                        agentic
                                ? List.of(Facet.GPU, Facet.FRAMEWORK, Facet.PRECISION)
                                : List.of(Facet.GPU, Facet.FRAMEWORK, Facet.PRECISION, Facet.SPEC))
                .withRuns(Runs.PUBLISHED);
    }

    private static Metric perRole(Metric metric) {
        String divided = PER_ROLE.get(Metrics.throughput(metric));
        return divided == null
                ? metric
                : Metrics.byId(PricedMetric.of(metric.id())
                        .map(priced -> priced.over(divided).id)
                        .orElse(divided));
    }

    /** By how much the metric differs from its twin with the other divisor, where it does for any of the points. */
    static Optional<String> difference(Metric metric, List<Point> points) {
        String throughput = Metrics.throughput(metric);
        return PER_ROLE.entrySet().stream()
                .filter(pair ->
                        pair.getKey().equals(throughput) || pair.getValue().equals(throughput))
                .findFirst()
                .flatMap(pair -> times(Metrics.byId(pair.getKey()), Metrics.byId(pair.getValue()), points)
                        .map(times -> sentence(metric, pair.getValue().equals(throughput), times)));
    }

    /** "2.3 to 2.8 times", over the points for which the two differ. */
    private static Optional<String> times(Metric overAll, Metric perRole, List<Point> points) {
        DoubleSummaryStatistics ratios = points.stream()
                .mapToDouble(point ->
                        perRole.of(point).orElse(Double.NaN) / overAll.of(point).orElse(Double.NaN))
                .filter(ratio -> ratio > 1.001)
                .summaryStatistics();
        return ratios.getCount() == 0
                ? Optional.empty()
                : Optional.of(DoubleStream.of(ratios.getMin(), ratios.getMax())
                        .mapToObj(ratio -> String.format(Locale.ROOT, ratio < 1.1 ? "%.2f" : "%.1f", ratio))
                        .distinct()
                        .collect(Collectors.joining(" to ", "", " times")));
    }

    private static String sentence(Metric metric, boolean official, String times) {
        String role = Metrics.isInput(metric) ? "prefill" : "decode";
        boolean cost = Metrics.isCost(metric);
        if (official) {
            return "As on the official dashboard, a disaggregated point counts its " + role + " GPUs only; "
                    + (cost
                            ? "with all of its GPUs, its cost is " + times + " as high."
                            : "that makes its throughput " + times + " that over all GPUs.");
        }
        return "A disaggregated point counts all of its GPUs here, and only its " + role
                + " GPUs on the official dashboard, so "
                + (cost
                        ? "its cost here is " + times + " the dashboard's."
                        : "the dashboard's throughput is " + times + " this one.");
    }
}
