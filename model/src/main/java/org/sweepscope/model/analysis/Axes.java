package org.sweepscope.model.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.points.MetricName;

/** The metrics that a view really uses, and what a reader must know about them. */
public record Axes(Metric x, Metric y, List<String> notices) {

    static Axes choose(View view, Subset points) {
        boolean agentic = view.benchmark().workload() instanceof Workload.Agentic;
        List<String> notices = new ArrayList<>();
        Metric y = Objects.requireNonNullElseGet(view.y(), () -> Metrics.byId("tput_per_gpu"));
        Metric x = view.x();
        if (x == null && Metrics.isInput(y)) {
            x = firstTokenLatency(view, points, notices);
        } else if (x == null) {
            x = agentic ? Metrics.byId("p90_itl") : perTokenLatency(view, points, notices);
        }
        view.pricedMetrics().stream()
                .map(priced -> priced.notice(view.prices(), points.values(Facet.GPU)))
                .distinct()
                .forEach(notices::add);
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

    private static String powerNotice(String id, List<Point> points) {
        long invalid = points.stream()
                .filter(point -> point.metrics().containsKey(id) && !MetricName.hasValidPower(point))
                .count();
        return "Measured power covers the GPUs only."
                + (invalid == 0 ? "" : " Left out as not marked valid: " + Words.count(invalid, "reading") + ".");
    }

    private static Metric firstTokenLatency(View view, Subset points, List<String> notices) {
        Metric p90 = Metrics.byId("p90_ttft");
        notices.add("X is TTFT because input throughput is traded against the wait for the first token.");
        int lacking = points.size() - points.having(p90, view.prices()).size();
        return 2L * lacking <= points.size() ? p90 : Metrics.byId("median_ttft");
    }

    private static Metric perTokenLatency(View view, Subset points, List<String> notices) {
        Metric p90 = Metrics.byId("p90_tpot");
        int lacking = points.size() - points.having(p90, view.prices()).size();
        String why = "X is TPOT because fixed-length ITL is the gap between streamed chunks, not tokens";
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
