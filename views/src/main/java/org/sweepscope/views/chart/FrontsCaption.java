package org.sweepscope.views.chart;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.rank.RankWords;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Deployment;

/** The words around an exported chart of fronts. They describe what is drawn, and account for the rest. */
final class FrontsCaption {
    private final Figure figure;
    private final Analysis analysis;
    private final Styling styling;
    private final Viewport viewport;
    private final List<Sample> drawn;

    private FrontsCaption(Figure figure, Viewport viewport) {
        this.figure = figure;
        this.viewport = viewport;
        analysis = figure.analysis();
        styling = figure.styling();
        drawn = figure.panels().stream()
                .flatMap(panel -> panel.samples().stream())
                .toList();
    }

    static Caption of(Figure printed, Viewport viewport, LocalDate today) {
        FrontsCaption words = new FrontsCaption(printed, viewport);
        Analysis analysis = printed.analysis();
        return new Caption(
                Names.benchmark(analysis.view().benchmark()) + ": "
                        + analysis.axes().y().label() + " vs. "
                        + RankWords.inSentence(analysis.axes().x()),
                words.scope(),
                words.notes(),
                CaptionParts.credit(
                        analysis.samples().stream().map(Sample::point).toList(), today));
    }

    private String scope() {
        View view = analysis.view();
        List<String> parts = new ArrayList<>();
        String only = figure.options().gpu();
        parts.add(Words.list(figure.gpus().stream()
                .filter(gpu -> styling.shows(gpu) && (only == null || only.equals(gpu)))
                .map(figure.appearance()::gpuName)
                .toList()));
        parts.add(Words.list(analysis.plotted(Facet.PRECISION).stream()
                .filter(precision -> !precision.equals(Deployment.UNKNOWN))
                .sorted(Names.NATURAL)
                .map(Facet.PRECISION::label)
                .toList()));
        parts.addAll(otherFilters().describe());
        view.limits().forEach(limit -> parts.add(limit.describe()));
        parts.add(lines());
        parts.add(view.runs().title());
        parts.removeIf(String::isEmpty);
        return String.join("  ·  ", parts);
    }

    /** Without the values that no plotted point has, which would read as shown. */
    private Filters otherFilters() {
        Filters filters = analysis.view().filters();
        for (Facet facet : analysis.view().filters().admitted().keySet()) {
            boolean said = facet == Facet.GPU || facet == Facet.PRECISION;
            filters = filters.with(facet, said ? Set.of() : analysis.plotted(facet));
        }
        return filters;
    }

    private String lines() {
        boolean swept = analysis.axes().followsSweep();
        List<String> by = figure.drawnBy().stream()
                .filter(facet -> facet != Facet.GPU || !figure.appearance().coloursSeries())
                .map(Facet::inSentence)
                .toList();
        String series = figure.options().series();
        if (series != null) {
            return (swept ? "Lines of " : "Pareto fronts of ")
                    + figure.appearance().seriesName(series) + " only";
        }
        return by.isEmpty()
                ? (swept ? "One line for all points" : "One Pareto front of all points")
                : (swept ? "Lines by " : "Pareto fronts by ") + Words.list(by);
    }

    private String notes() {
        List<String> notes = new ArrayList<>(List.of(figure.account()));
        notes.addAll(hidden());
        List<Sample> inside = drawn.stream().filter(viewport::contains).toList();
        if (!figure.prominent().containsAll(inside)) {
            notes.add(faded());
        } else if (figure.undrawn() > 0 && !figure.summarised()) {
            notes.add("Not drawn: " + Words.count(figure.undrawn(), "more front") + ".");
        }
        if (inside.size() < drawn.size()) {
            int outside = drawn.size() - inside.size();
            long onFronts = figure.prominent().stream()
                    .filter(sample -> !viewport.contains(sample))
                    .count();
            notes.add(Words.count(outside, onFronts == 0 ? "faded point" : "point") + (outside == 1 ? " lies" : " lie")
                    + " outside the axes.");
        }
        if (figure.fronts().stream().anyMatch(front -> front.points().size() > 1)) {
            boolean keyed =
                    figure.options().target() != null && figure.options().panels() == null;
            notes.add(keyed ? "Lines and the values marked × are interpolated." : "Lines are interpolated.");
        }
        if (figure.labelsConcurrencies()) {
            notes.add("A label such as c8 gives the concurrency.");
        }
        CaptionParts.strayNotes(
                        styling, inside.stream().map(sample -> sample.point().id()))
                .ifPresent(notes::add);
        // Why X was chosen for the user is no matter for a reader, who has its title.
        figure.notices().stream().filter(notice -> !Axes.explainsX(notice)).forEach(notes::add);
        return String.join(" ", notes);
    }

    private String faded() {
        if (figure.options().gpu() != null || figure.options().series() != null) {
            return "Faded points are on no drawn front, and include those of other "
                    + (figure.options().gpu() != null ? "GPUs." : "series.");
        }
        return figure.undrawn() == 0 || figure.summarised()
                ? "Faded points are on no drawn front."
                : "Faded points are dominated, or on " + Words.count(figure.undrawn(), "front") + " not drawn.";
    }

    private List<String> hidden() {
        Appearance appearance = figure.appearance();
        List<String> names = Stream.concat(
                        figure.gpus().stream()
                                .filter(gpu -> !styling.shows(gpu))
                                .map(appearance::gpuName),
                        figure.series().stream()
                                .filter(series -> !styling.shows(series))
                                .map(appearance::seriesName))
                .toList();
        int kept = analysis.samples().where(appearance::shows).size();
        int faded = kept - analysis.samples().where(figure::shows).size();
        List<String> parts = new ArrayList<>();
        if (!names.isEmpty()) {
            parts.add(Words.list(names) + " (" + Words.count(analysis.samples().size() - kept, "point") + ")");
        }
        if (faded > 0) {
            parts.add(Words.count(faded, "point") + " on no drawn front");
        }
        return parts.isEmpty() ? List.of() : List.of("Hidden: " + String.join("; ", parts) + ".");
    }
}
