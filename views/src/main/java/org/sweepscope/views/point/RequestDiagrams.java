package org.sweepscope.views.point;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.detail.RequestSummary;
import org.sweepscope.model.results.detail.RequestSummary.Measure;
import org.sweepscope.model.results.detail.RequestSummary.TimedRequest;
import org.sweepscope.views.chart.Diagram;
import org.sweepscope.views.chart.Diagram.Form;
import org.sweepscope.views.chart.Diagram.Scale;
import org.sweepscope.views.chart.Diagram.Spacing;
import org.sweepscope.views.chart.Diagram.Spot;
import org.sweepscope.views.chart.Diagram.Strip;
import org.sweepscope.views.chart.Diagram.Trace;
import org.sweepscope.views.chart.Diagram.XMark;
import org.sweepscope.views.chart.Ink;

/** The requests of the points that have any: distributions, a timeline, and TTFT against input length. */
final class RequestDiagrams {
    private static final int BINS = 20;
    private static final double MS_PER_SECOND = 1000;
    /** Values that span more than this factor get a logarithmic axis. */
    private static final double WIDE = 20;

    private static final int LONGEST_ERROR = 120;
    private static final Predicate<TimedRequest> FAILED = request -> request.error() != null;
    private static final Predicate<TimedRequest> WARM_UP = FAILED.negate().and(TimedRequest::warmUp);
    private static final Predicate<TimedRequest> MEASURED = FAILED.or(WARM_UP).negate();

    private final List<NamedPoint> points;

    private RequestDiagrams(List<NamedPoint> points) {
        this.points = points;
    }

    static DiagramPage of(List<NamedPoint> all) {
        RequestDiagrams diagrams = new RequestDiagrams(all.stream()
                .filter(point -> point.detail().requests().isPresent())
                .toList());
        return new DiagramPage(
                List.of(
                        List.of(
                                diagrams.distribution("request-ttft", Measure.TTFT, "TTFT", "TTFT (s)", MS_PER_SECOND),
                                diagrams.distribution("request-itl", Measure.ITL, "ITL", "ITL (ms)", 1),
                                diagrams.distribution(
                                        "request-input", Measure.INPUT_TOKENS, "Input length", "Tokens", 1),
                                diagrams.distribution(
                                        "request-output", Measure.OUTPUT_TOKENS, "Output length", "Tokens", 1)),
                        List.of(diagrams.timeline(), diagrams.ttftByInput())),
                all.stream().map(RequestDiagrams::account).toList(),
                diagrams.points.stream().map(NamedPoint::point).toList());
    }

    private static RequestSummary requests(NamedPoint point) {
        return point.detail().requests().orElseThrow();
    }

    private static String account(NamedPoint point) {
        if (point.detail().requests().isEmpty()) {
            return point.name() + " has no requests, which come with its job's full artifact.";
        }
        RequestSummary requests = requests(point);
        String counts = String.format(
                Locale.ROOT,
                "%s has %s, %,d of warm-up and %,d that failed. A distribution counts only the measured ones.",
                point.name(),
                Words.count(requests.succeeded(), "measured request"),
                requests.warmUp(),
                requests.failed());
        boolean sampled = requests.shown().size() < requests.succeeded() + requests.warmUp() + requests.failed();
        return counts
                + (sampled
                        ? " Plots of single requests show an even sample of "
                                + Words.count(requests.shown().size(), "request") + "."
                        : "")
                + requests.shown().stream()
                        .map(TimedRequest::error)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .map(error -> " An error: " + Words.shortened(error, LONGEST_ERROR))
                        .orElse("");
    }

    private Diagram distribution(String id, Measure measure, String title, String axis, double perUnit) {
        Function<NamedPoint, List<Double>> percentiles =
                point -> requests(point).percentiles().getOrDefault(measure, List.of()).stream()
                        .map(value -> value / perUnit)
                        .toList();
        DoubleSummaryStatistics span = points.stream()
                .flatMap(point -> percentiles.apply(point).stream())
                .mapToDouble(value -> value)
                .summaryStatistics();
        Spacing spacing = spacing(span);
        List<Double> edges = edges(span, spacing);
        List<Trace> traces = new ArrayList<>();
        List<XMark> marks = new ArrayList<>();
        String across = axis;
        for (NamedPoint point : points) {
            List<Double> own = percentiles.apply(point);
            if (!own.isEmpty()) {
                traces.add(histogram(point, own, edges));
                if (points.size() == 1) {
                    marks.addAll(List.of(new XMark("", own.get(50)), new XMark("", own.get(90))));
                    across = axis + "  ·  median " + Names.number(own.get(50)) + ", p90 " + Names.number(own.get(90));
                }
            }
        }
        return Diagram.of(
                        title, new Scale(across, spacing), new Scale("% of requests", Spacing.FROM_ZERO), traces, marks)
                .named(id, title + " of the requests");
    }

    private static Spacing spacing(DoubleSummaryStatistics span) {
        return span.getMin() > 0 && span.getMax() > WIDE * span.getMin() ? Spacing.LOG : Spacing.LINEAR;
    }

    /** Bins of equal width on the axis. Where all values are one, the bins lie around it. */
    private static List<Double> edges(DoubleSummaryStatistics span, Spacing spacing) {
        double pad = span.getMax() > span.getMin() ? 0 : Math.max(1, span.getMax()) / 10;
        double low = span.getMin() - pad;
        double high = span.getMax() + pad;
        DoubleUnaryOperator at = spacing == Spacing.LOG
                ? share -> low * Math.pow(high / low, share)
                : share -> low + (high - low) * share;
        return IntStream.rangeClosed(0, BINS)
                .mapToObj(i -> at.applyAsDouble((double) i / BINS))
                .toList();
    }

    /** The bars of several points would hide each other, so these get a line through the tops of theirs. */
    private Trace histogram(NamedPoint point, List<Double> percentiles, List<Double> edges) {
        boolean bars = points.size() == 1;
        List<Spot> spots = new ArrayList<>();
        double below = 0;
        for (int bin = 0; bin < BINS; bin++) {
            double upTo = bin == BINS - 1 ? 100 : percentBelow(percentiles, edges.get(bin + 1));
            spots.add(new Spot(bars ? edges.get(bin) : (edges.get(bin) + edges.get(bin + 1)) / 2, upTo - below));
            below = upTo;
        }
        if (bars) {
            spots.add(new Spot(edges.get(BINS), 0));
        }
        return new Trace(point.name(), bars ? Form.BARS : Form.LINE, point.ink(), spots);
    }

    /** Between two percentiles, the requests are taken to be spread evenly. */
    private static double percentBelow(List<Double> percentiles, double value) {
        int next = (int) percentiles.stream().filter(each -> each < value).count();
        if (next == 0 || next == percentiles.size()) {
            return next == 0 ? 0 : 100;
        }
        double from = percentiles.get(next - 1);
        return next - 1 + (value - from) / (percentiles.get(next) - from);
    }

    /** Each request at its start. One that failed before it had a latency lies at 0. */
    private Diagram timeline() {
        Function<ToDoubleFunction<TimedRequest>, List<Trace>> overTime = millis -> scatter(request -> {
            double latency = millis.applyAsDouble(request);
            return new Spot(
                    request.startSeconds(),
                    FAILED.test(request) && Double.isNaN(latency) ? 0 : latency / MS_PER_SECOND);
        });
        return new Diagram(
                        "Timeline",
                        SeriesDiagram.time(points),
                        List.of(
                                new Strip(new Scale("TTFT (s)", Spacing.FROM_ZERO), overTime.apply(TimedRequest::ttft)),
                                new Strip(
                                        new Scale("End-to-end latency (s)", Spacing.FROM_ZERO),
                                        overTime.apply(TimedRequest::e2el))),
                        SeriesDiagram.unmeasured(points),
                        List.of())
                .named("timeline", "Latency of each request over time");
    }

    private Diagram ttftByInput() {
        List<Trace> traces = scatter(request -> new Spot(request.inputTokens(), request.ttft() / MS_PER_SECOND));
        Spacing up = spacing(traces.stream()
                .flatMap(trace -> trace.spots().stream())
                .filter(Spot::known)
                .mapToDouble(Spot::y)
                .summaryStatistics());
        return Diagram.of(
                        "TTFT against input length",
                        new Scale("Input tokens", Spacing.LINEAR),
                        new Scale("TTFT (s)", up == Spacing.LOG ? up : Spacing.FROM_ZERO),
                        traces,
                        List.of())
                .named("ttft-by-input", "TTFT against input length");
    }

    /** The measured requests of each point, then the warm-up and the errors of all. */
    private List<Trace> scatter(Function<TimedRequest, Spot> place) {
        BiFunction<List<NamedPoint>, Predicate<TimedRequest>, List<Spot>> spots = (some, kind) -> some.stream()
                .flatMap(point -> requests(point).shown().stream())
                .filter(kind)
                .map(place)
                .toList();
        List<Trace> traces = new ArrayList<>();
        points.forEach(point ->
                traces.add(new Trace(point.name(), Form.POINTS, point.ink(), spots.apply(List.of(point), MEASURED))));
        traces.add(new Trace("Warm-up", Form.POINTS, Ink.MUTED, spots.apply(points, WARM_UP)));
        traces.add(new Trace("Failed", Form.POINTS, Ink.DANGER, spots.apply(points, FAILED)));
        return traces;
    }
}
