package org.sweepscope.views.chart;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Point;

/** The words around an exported chart. */
public record Caption(String title, String scope, String notes, String credit) {
    public static final String SYNTHETIC = "Synthetic data: these points come from a model and were not measured.";

    public static Caption of(Figure figure, @Nullable Viewport zoom, LocalDate today) {
        return new FrontsDrawing(figure, zoom).caption(Styling.NONE, today);
    }

    /** The drawing's own words. Where its title is hidden or replaced, the subtitle opens with its subject. */
    public static Caption own(Drawing drawing, Styling styling, LocalDate today) {
        Caption own = drawing.caption(styling, today);
        String title = styling.shows(Styling.Part.TITLE) ? own.styled(styling).title() : "";
        if (title.equals(own.title()) || title.contains(drawing.subject())) {
            return own;
        }
        return new Caption(own.title(), drawing.subject() + "  ·  " + own.scope(), own.notes(), own.credit());
    }

    /** In the user's words, where they gave any. */
    public Caption styled(Styling styling) {
        return new Caption(
                Objects.requireNonNullElse(styling.title(), title),
                Objects.requireNonNullElse(styling.subtitle(), scope),
                Objects.requireNonNullElse(styling.footer(), notes),
                credit);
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
        long undated =
                measured.stream().filter(point -> point.run().date() == null).count();
        if (undated > 0) {
            when += dates.isEmpty() ? ", undated runs" : " and " + Words.count(undated, "undated point");
        }
        return "Data: " + origin + when + ".";
    }
}
