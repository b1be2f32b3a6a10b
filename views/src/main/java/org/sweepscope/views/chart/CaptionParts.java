package org.sweepscope.views.chart;

import java.awt.geom.Point2D;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Point;

/** The sentences that the captions of several kinds of chart have in common. */
final class CaptionParts {
    private CaptionParts() {}

    /** The {@code lead}, and then the view's filters, limits and days. */
    static String scope(String lead, View view) {
        return Stream.concat(Stream.of(lead), conditions(view).stream()).collect(Collectors.joining("  ·  "));
    }

    static List<String> conditions(View view) {
        List<String> parts =
                new ArrayList<>(view.filters().with(Facet.RUN, List.of()).describe());
        view.limits().forEach(limit -> parts.add(limit.describe()));
        if (view.dates().chosen()) {
            parts.add("Measured " + view.dates().describe());
        }
        return parts;
    }

    /** What the user's styling hides, of these series and of the places that are drawn. */
    static List<String> leftOut(Styling styling, List<Drawing.Series> series, List<Point2D> places, String noun) {
        List<String> said = new ArrayList<>();
        List<String> hidden = series.stream()
                .filter(each -> !styling.shows(each.key()))
                .map(each -> styling.name(each.key(), each.name()))
                .toList();
        if (!hidden.isEmpty()) {
            said.add("Hidden: " + Words.list(hidden) + ".");
        }
        long outside = places.stream()
                .filter(place ->
                        !styling.x().holds(place.getX()) || !styling.y().holds(place.getY()))
                .count();
        if (outside > 0) {
            said.add("The axes leave out " + Words.count(outside, noun) + ".");
        }
        return said;
    }

    /** A sentence on the user's notes that have none of these keys. */
    static Optional<String> strayNotes(Styling styling, Stream<String> shown) {
        Set<String> keys = shown.collect(Collectors.toSet());
        long stray = styling.notes().entrySet().stream()
                .filter(note -> !note.getValue().isBlank() && !keys.contains(note.getKey()))
                .count();
        return stray == 0
                ? Optional.empty()
                : Optional.of("Left out: " + Words.count(stray, "note on a point that is", "notes on points that are")
                        + " not shown.");
    }

    /** For {@link Drawing#name}. */
    static String fileName(View view, Axes axes, String kind) {
        return String.join(
                " ",
                view.benchmark().model(),
                view.benchmark().workload().id(),
                axes.y().id(),
                kind);
    }

    static String credit(List<Point> points, LocalDate today) {
        return Caption.source(points) + " Drawn with Sweepscope on " + today + ".";
    }
}
