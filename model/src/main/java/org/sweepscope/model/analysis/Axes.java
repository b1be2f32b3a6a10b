package org.sweepscope.model.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.points.MetricName;

/** The metrics that a view really uses, and what a reader must know about them. */
public record Axes(Metric x, Metric y, List<String> notices) {
    /** For points that lack the usual axis, the most telling first. */
    private static final List<String> OTHER_X = Stream.concat(
                    Stream.of("tpot", "itl", "intvty", "e2el", "ttft")
                            .flatMap(quantity -> Stream.of("p90_", "median_", "mean_", "p95_", "p99_")
                                    .map(statistic -> statistic + quantity)),
                    Stream.of("conc"))
            .toList();

    private static final List<String> OTHER_Y = List.of("output_tput_per_gpu", "total_tput_tps", "output_tput_tps");

    private static final String X_IS = "X is ";

    /** Whether the notice only says why X is what it is, where the user chose none. */
    public static boolean explainsX(String notice) {
        return notice.startsWith(X_IS);
    }

    /** Of those that are at least as good as {@code own} on X, the best on Y. */
    public Optional<Sample> bestFor(Sample own, Stream<Sample> others) {
        return others.filter(other -> x.better().merit(other.x()) >= x.better().merit(own.x()))
                .max(Comparator.comparingDouble(other -> y.better().merit(other.y())));
    }

    static Axes choose(View view, Subset points) {
        boolean agentic = view.benchmark().workload() instanceof Workload.Agentic;
        List<String> notices = new ArrayList<>();
        Metric y = Objects.requireNonNullElseGet(
                view.y(), () -> orElse("Y", Metrics.byId("tput_per_gpu"), OTHER_Y.stream(), view, points, notices));
        Metric x = Objects.requireNonNullElseGet(view.x(), () -> defaultX(view, y, points, notices));
        if (isLoad(x)) {
            notices.add("A line joins the best point at each concurrency, so it is no Pareto front.");
        }
        view.pricedMetrics().stream()
                .map(priced -> priced.notice(view.prices(), points.values(Facet.GPU)))
                .distinct()
                .forEach(notices::add);
        Stream.of(x, y)
                .forEach(metric -> OfficialView.difference(metric, points).ifPresent(notices::add));
        Stream.of(x, y)
                .map(Metric::id)
                .filter(id -> MetricName.of(id).measuredPower())
                .findFirst()
                .ifPresent(id -> notices.add(powerNotice(id, points)));
        if (!agentic && (x.id().endsWith("_itl") || y.id().endsWith("_itl"))) {
            int chunked = points.count(Trait.CHUNKED);
            if (chunked > 0) {
                notices.add(String.format(
                        Locale.ROOT,
                        "Fixed-length ITL is the gap between streamed chunks, which hold several tokens in %,d of %s."
                                + " TPOT is the time per token.",
                        chunked,
                        Words.count(points.size(), "point")));
            }
        }
        return new Axes(x, y, List.copyOf(notices));
    }

    /** Whether X is the load, which is not traded against Y: lines then follow the sweep instead of a Pareto front. */
    public boolean followsSweep() {
        return isLoad(x);
    }

    private static boolean isLoad(Metric metric) {
        return metric.equals(SweptMetric.CONCURRENCY.metric());
    }

    private static Metric defaultX(View view, Metric y, Subset points, List<String> notices) {
        List<String> why = new ArrayList<>();
        Metric usual = Metrics.isInput(y)
                ? firstTokenLatency(view, points, why)
                : view.benchmark().workload() instanceof Workload.Agentic
                        ? Metrics.byId("p90_itl")
                        : perTokenLatency(view, points, why);
        Metric x = orElse("X", usual, OTHER_X.stream().filter(id -> !id.equals(y.id())), view, points, notices);
        if (x.equals(usual)) {
            notices.addAll(why);
        }
        return x;
    }

    /** The usual metric if any point has it, or else the first of the others that at least half of them have. */
    private static Metric orElse(
            String axis, Metric usual, Stream<String> others, View view, Subset points, List<String> notices) {
        if (points.isEmpty() || !points.having(usual, view.prices()).isEmpty()) {
            return usual;
        }
        Optional<Metric> other = others.map(Metrics::byId)
                .filter(metric -> 2L * points.having(metric, view.prices()).size() >= points.size())
                .findFirst();
        other.ifPresent(metric ->
                notices.add("No point has " + usual.id() + ", so " + axis + " is " + metric.id() + " instead."));
        return other.orElse(usual);
    }

    private static String powerNotice(String id, List<Point> points) {
        long invalid = points.stream()
                .filter(point -> point.metrics().containsKey(id) && !MetricName.hasValidPower(point))
                .count();
        return "Measured power covers the GPUs only."
                + (invalid == 0 ? "" : " Left out as not marked valid: " + Words.count(invalid, "reading") + ".");
    }

    private static Metric firstTokenLatency(View view, Subset points, List<String> notices) {
        Metric p90 = Metrics.byId("p90_ttft");
        notices.add(X_IS + "TTFT because input throughput is traded against the wait for the first token.");
        int lacking = points.size() - points.having(p90, view.prices()).size();
        return 2L * lacking <= points.size() ? p90 : Metrics.byId("median_ttft");
    }

    private static Metric perTokenLatency(View view, Subset points, List<String> notices) {
        Metric p90 = Metrics.byId("p90_tpot");
        int lacking = points.size() - points.having(p90, view.prices()).size();
        String why = X_IS + "TPOT because fixed-length ITL is the gap between streamed chunks, not tokens";
        if (2L * lacking <= points.size()) {
            notices.add(why + ".");
            return p90;
        }
        notices.add(String.format(
                Locale.ROOT,
                "%s; it is the median because p90 is missing from %,d of %s.",
                why,
                lacking,
                Words.count(points.size(), "point")));
        return Metrics.byId("median_tpot");
    }
}
