package org.sweepscope.views.point;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.detail.TimeSeries;
import org.sweepscope.model.results.detail.TimeSeries.Quantity;
import org.sweepscope.views.chart.Diagram;
import org.sweepscope.views.chart.Diagram.Form;
import org.sweepscope.views.chart.Diagram.Scale;
import org.sweepscope.views.chart.Diagram.Spacing;
import org.sweepscope.views.chart.Diagram.Spot;
import org.sweepscope.views.chart.Diagram.Strip;
import org.sweepscope.views.chart.Diagram.Trace;
import org.sweepscope.views.chart.Diagram.XBand;
import org.sweepscope.views.chart.Ink;

/** The series of the points on one time axis, with a strip for each quantity. */
final class SeriesDiagram {
    private SeriesDiagram() {}

    static DiagramPage of(List<NamedPoint> all) {
        List<NamedPoint> points =
                all.stream().filter(point -> !point.detail().series().isEmpty()).toList();
        List<Strip> strips = Stream.of(Quantity.values())
                .map(quantity -> new Strip(scale(quantity), traces(points, quantity, all.size() == 1)))
                .filter(strip -> !strip.traces().isEmpty())
                .toList();
        List<String> notes = new ArrayList<>();
        all.stream()
                .filter(point -> point.detail().series().isEmpty())
                .forEach(point -> notes.add(point.name() + " has no series, which come with its job's full artifact."));
        List<String> files = points.stream()
                .flatMap(point -> sources(point).stream())
                .distinct()
                .toList();
        // The legend of a single point names its files, unless there is only one.
        if (all.size() > 1 || files.size() == 1) {
            notes.add("The values are from " + Words.list(files) + ".");
        }
        if (strips.stream().flatMap(strip -> strip.traces().stream()).anyMatch(trace -> trace.form() != Form.LINE)) {
            notes.add("Where several files report a quantity, the later ones are dashed.");
        }
        if (points.stream().anyMatch(point -> point.detail().measuredSeconds().isEmpty())) {
            notes.add("Where the files do not tell when the measurement began, 0 is their own start.");
        }
        Diagram diagram = new Diagram("", time(points), strips, unmeasured(points), List.of())
                .named("over-time", "The server over time");
        return new DiagramPage(
                List.of(List.of(diagram)),
                notes,
                points.stream().map(NamedPoint::point).toList());
    }

    private static List<String> sources(NamedPoint point) {
        return point.detail().series().stream()
                .sorted(Comparator.comparing(TimeSeries::quantity))
                .map(TimeSeries::source)
                .distinct()
                .toList();
    }

    /** Colour tells the points apart, or the files of a single point. */
    private static List<Trace> traces(List<NamedPoint> points, Quantity quantity, boolean single) {
        double factor = scale(quantity).spacing() == Spacing.PERCENT ? 100 : 1;
        List<Trace> traces = new ArrayList<>();
        for (NamedPoint point : points) {
            Form form = Form.LINE;
            for (TimeSeries series : point.detail().series()) {
                if (series.quantity() == quantity) {
                    List<Spot> spots = series.values().stream()
                            .map(value -> new Spot(value.seconds(), factor * value.value()))
                            .toList();
                    Ink ofFile = Ink.nth(sources(point).indexOf(series.source()));
                    traces.add(
                            single
                                    ? new Trace(series.source(), Form.LINE, ofFile, spots)
                                    : new Trace(point.name(), form, point.ink(), spots));
                    form = Form.DASHED_LINE;
                }
            }
        }
        return traces;
    }

    private static Scale scale(Quantity quantity) {
        return switch (quantity) {
            case RUNNING -> new Scale("Requests running", Spacing.FROM_ZERO);
            case WAITING -> new Scale("Requests waiting", Spacing.FROM_ZERO);
            case KV_CACHE_USAGE -> new Scale("KV cache used (%)", Spacing.PERCENT);
            case CACHE_HIT_RATE -> new Scale("Cache hits (%)", Spacing.PERCENT);
            case GPU_POWER_W -> new Scale("Power per GPU (W)", Spacing.FROM_ZERO);
            case GPU_UTILIZATION -> new Scale("GPU use (%)", Spacing.PERCENT);
        };
    }

    static Scale time(List<NamedPoint> points) {
        return new Scale(
                windowsKnown(points) ? "Seconds from the start of the measurement" : "Seconds", Spacing.LINEAR);
    }

    /** The times at which none of the points was measured. */
    static List<XBand> unmeasured(List<NamedPoint> points) {
        double end = points.stream()
                .flatMapToDouble(point -> point.detail().measuredSeconds().stream())
                .max()
                .orElse(0);
        return windowsKnown(points)
                ? List.of(
                        new XBand("Warm-up", Double.NEGATIVE_INFINITY, 0), new XBand("", end, Double.POSITIVE_INFINITY))
                : List.of();
    }

    private static boolean windowsKnown(List<NamedPoint> points) {
        return points.stream()
                .allMatch(point -> point.detail().measuredSeconds().isPresent());
    }
}
