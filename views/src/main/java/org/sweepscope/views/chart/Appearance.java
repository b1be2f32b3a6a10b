package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Sample;

/** The name, colour and marker of each GPU and series of a figure, and which of them the user hides. */
final class Appearance {
    private final Analysis analysis;
    private final Styling styling;
    private final List<Facet> by;
    private final Map<String, Integer> gpuHues;
    private final Map<String, Marker> markers;
    /** Empty where colour is GPU. */
    private final Map<String, Integer> seriesHues = new HashMap<>();

    private final Map<Group, String> seriesOfGroup = new HashMap<>();
    private final @Nullable String soleGpu;

    /**
     * @param by the facets that tell the drawn fronts apart
     * @param first the fronts that are drawn before the user asks for all
     * @param series those of the legend
     * @param soleGpu the only GPU with fronts, if there is just one
     */
    Appearance(
            Analysis analysis,
            Styling styling,
            List<Facet> by,
            List<Front> first,
            List<String> series,
            @Nullable String soleGpu) {
        this.analysis = analysis;
        this.styling = styling;
        this.by = by;
        this.soleGpu = series.size() > 1 ? soleGpu : null;
        gpuHues = Palette.hues(analysis.offered(Facet.GPU));
        boolean own = by.equals(analysis.view().by());
        markers = Marker.assign(own ? commonestFirst(analysis) : series);
        Set<String> listed = Set.copyOf(series);
        for (Front front : own ? analysis.fronts() : analysis.gpuFronts()) {
            if (listed.contains(series(front.group()))) {
                seriesOfGroup.put(front.group(), series(front.group()));
            }
        }
        if (this.soleGpu != null) {
            // Drawing more fronts must not change the colours that the reader has just learnt.
            Set<String> early =
                    first.stream().map(front -> series(front.group())).collect(Collectors.toSet());
            series.stream()
                    .sorted(Comparator.comparing((String name) -> !early.contains(name))
                            .thenComparingInt(name -> marker(name).slot()))
                    .forEachOrdered(name -> seriesHues.put(name, seriesHues.size()));
        }
    }

    /** Of all the benchmark's series, so that no filter, limit or axis changes a marker. */
    private static List<String> commonestFirst(Analysis analysis) {
        Map<String, Integer> sizes = new HashMap<>();
        analysis.offeredGroups().forEach((group, size) -> sizes.merge(series(group), size, Integer::sum));
        return sizes.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The part of a front's name that is not its GPU. */
    static String series(Group group) {
        return group.label(facet -> facet != Facet.GPU);
    }

    static String gpu(Sample sample) {
        return sample.point().deployment().gpu();
    }

    /** Null for a point whose series is not in the legend. */
    @Nullable
    String series(Sample sample) {
        return seriesOfGroup.get(analysis.groupOf(sample, by));
    }

    /** Whether colour tells the series of one GPU apart, rather than the GPUs. */
    boolean coloursSeries() {
        return soleGpu != null;
    }

    Marker marker(String series) {
        return markers.getOrDefault(series, Marker.PLAIN);
    }

    /** Dashes are needed only where the lines of a GPU share its colour. */
    BasicStroke stroke(String series, float width) {
        return (coloursSeries() ? Marker.PLAIN : marker(series)).stroke(width);
    }

    Color gpuColor(String gpu, Palette palette) {
        return coloursSeries() ? palette.muted() : styling.color(gpu, palette.hue(gpuHues.getOrDefault(gpu, 0)));
    }

    /** {@code otherwise} is for a series with no colour of its own. */
    Color seriesColor(String series, Palette palette, Color otherwise) {
        Integer hue = seriesHues.get(series);
        return styling.color(series, hue == null ? otherwise : palette.hue(hue));
    }

    Color color(Sample sample, Palette palette) {
        Color ofGpu = gpuColor(gpu(sample), palette);
        String series = series(sample);
        boolean otherGpu = soleGpu != null && !soleGpu.equals(gpu(sample));
        return series == null || otherGpu ? ofGpu : seriesColor(series, palette, ofGpu);
    }

    /** Neutral for a front that may hold several GPUs. */
    Color color(Front front, Palette palette) {
        String gpu = front.group().values().get(Facet.GPU);
        Color ofGpu = gpu == null ? palette.muted() : gpuColor(gpu, palette);
        String series = seriesOfGroup.get(front.group());
        return series == null ? ofGpu : seriesColor(series, palette, ofGpu);
    }

    String gpuName(String gpu) {
        return styling.name(gpu, Facet.GPU.label(gpu));
    }

    String seriesName(String series) {
        return styling.name(series, series);
    }

    /** Without what the chart says elsewhere: its only GPU, or the facet in a panel's title. */
    String name(Front front, @Nullable Facet titled) {
        String gpu = front.group().values().get(Facet.GPU);
        String rest = front.group().label(facet -> facet != Facet.GPU && facet != titled);
        return ((gpu == null || titled == Facet.GPU || coloursSeries() ? "" : gpuName(gpu)) + " " + seriesName(rest))
                .strip();
    }

    boolean shows(Sample sample) {
        String series = series(sample);
        return styling.shows(gpu(sample)) && (series == null || styling.shows(series));
    }

    /** A line through a hidden point would show what the user hides. */
    boolean shows(Front front) {
        return styling.series().isEmpty() || front.points().stream().allMatch(this::shows);
    }
}
