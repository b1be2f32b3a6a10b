package org.sweepscope.views.chart;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Point;

/** The words around an exported chart. */
public record Caption(String title, String scope, String notes, String credit) {
    public static final String SYNTHETIC = "Synthetic data: these points come from a model and were not measured.";

    public static Caption of(Figure figure, @Nullable Viewport zoom, LocalDate today) {
        Analysis analysis = figure.analysis();
        String title = Names.benchmark(analysis.view().benchmark()) + ": "
                + analysis.axes().y().label() + " vs. " + analysis.axes().x().label();
        return new Caption(
                title,
                scope(figure),
                notes(figure, zoom),
                source(analysis) + " Drawn with Sweepscope on " + today + ".");
    }

    /** In the user's words, where they gave any. */
    public Caption styled(Styling styling) {
        return new Caption(
                Objects.requireNonNullElse(styling.title(), title),
                Objects.requireNonNullElse(styling.subtitle(), scope),
                Objects.requireNonNullElse(styling.footer(), notes),
                credit);
    }

    private static String scope(Figure figure) {
        View view = figure.analysis().view();
        boolean swept = figure.analysis().axes().followsSweep();
        List<String> parts = new ArrayList<>();
        parts.add(
                figure.drawnBy().isEmpty()
                        ? (swept ? "One line for all points" : "One Pareto front of all points")
                        : (swept ? "Lines by " : "Pareto fronts by ")
                                + Words.list(figure.drawnBy().stream()
                                        .map(Facet::inSentence)
                                        .toList()));
        List<String> filters = view.filters().describe();
        parts.addAll(filters.isEmpty() ? List.of("No filters") : filters);
        String gpu = figure.options().gpu();
        Stream.of(gpu == null ? null : Facet.GPU.label(gpu), figure.options().series())
                .filter(Objects::nonNull)
                .forEach(only -> parts.add("Fronts of " + only + " only"));
        parts.add(view.runs().title());
        return String.join("  ·  ", parts);
    }

    private static String notes(Figure figure, @Nullable Viewport zoom) {
        List<String> notes = new ArrayList<>(List.of(figure.account()));
        long outside = figure.analysis().samples().stream()
                .filter(sample -> zoom != null && !zoom.contains(sample))
                .count();
        if (outside > 0) {
            notes.add("Zoomed in, with " + Words.count(outside, "point") + " outside the axes.");
        }
        notes.add(
                figure.undrawn() == 0
                        ? "Faded points are on no drawn front."
                        : "Faded points are dominated, or on " + Words.count(figure.undrawn(), "front")
                                + " not drawn.");
        if (figure.labelsConcurrencies()) {
            notes.add("A label such as c8 gives the concurrency.");
        }
        notes.addAll(figure.notices());
        return String.join(" ", notes);
    }

    public static String source(Analysis analysis) {
        return source(analysis.samples().stream().map(Sample::point).toList());
    }

    /** Only a run in upstream's repository shows that a point is upstream's own measurement. */
    public static String source(List<Point> points) {
        List<Point> measured =
                points.stream().filter(point -> !point.synthetic()).toList();
        if (measured.isEmpty() && !points.isEmpty()) {
            return "Data: synthetic.";
        }
        long official = measured.stream()
                .map(point -> Objects.toString(point.run().url(), "").toLowerCase(Locale.ROOT))
                .filter(url -> url.contains("/semianalysisai/") || url.contains("/inferencemax/"))
                .count();
        String origin = official == 0
                ? "imported results of the InferenceX benchmark by SemiAnalysis"
                : "InferenceX by SemiAnalysis (Apache-2.0)"
                        + (official < measured.size() ? " and imported results" : "");
        List<LocalDate> dates = measured.stream()
                .flatMap(point -> Stream.ofNullable(point.run().date()))
                .distinct()
                .sorted()
                .toList();
        String when = dates.isEmpty()
                ? ""
                : ", runs of " + dates.get(0) + (dates.size() > 1 ? " to " + dates.get(dates.size() - 1) : "");
        return "Data: " + origin + when + ".";
    }
}
