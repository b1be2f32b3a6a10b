package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;
import org.sweepscope.model.link.Doubt;

/** One item of the legend, on screen or in an export. {@code key} is what a click on it isolates. */
record LegendEntry(Kind kind, String key, String label, Color color, Marker marker, BasicStroke stroke) {
    private static final int MAX_SERIES = 24;
    private static final float LINE_WIDTH = 1.3f;

    enum Kind {
        GPU,
        SERIES,
        OVERALL,
        CERTAIN_DOUBT,
        POSSIBLE_DOUBT
    }

    private LegendEntry(Kind kind, String key, String label, Color color) {
        this(kind, key, label, color, Marker.PLAIN, ChartBuilder.BAND);
    }

    static List<LegendEntry> of(Figure figure, Palette palette) {
        Appearance appearance = figure.appearance();
        List<LegendEntry> entries = new ArrayList<>();
        // Where colour is not GPU, an export names the GPU in its subtitle, which the screen lacks.
        if (!appearance.coloursSeries() || !figure.printed()) {
            for (String gpu : figure.gpus()) {
                entries.add(new LegendEntry(Kind.GPU, gpu, appearance.gpuName(gpu), appearance.gpuColor(gpu, palette)));
            }
        }
        // A longer legend would push the chart out; the labels on the fronts and the hover still name them.
        figure.series().stream()
                .filter(series -> !series.isEmpty())
                .limit(MAX_SERIES)
                .forEach(series -> entries.add(new LegendEntry(
                        Kind.SERIES,
                        series,
                        appearance.seriesName(series),
                        appearance.seriesColor(series, palette, palette.muted()),
                        appearance.marker(series),
                        appearance.stroke(series, LINE_WIDTH))));
        entries.removeIf(entry -> !figure.styling().shows(entry.key()));
        if (!figure.overall().isEmpty()) {
            boolean ofOne = appearance.coloursSeries() && figure.overallMode() == ChartOptions.Overall.PER_GPU;
            String title = ofOne ? "Overall front" : figure.overallMode().title();
            entries.add(new LegendEntry(Kind.OVERALL, "", title, palette.band(palette.muted())));
        }
        for (Kind kind : List.of(Kind.CERTAIN_DOUBT, Kind.POSSIBLE_DOUBT)) {
            boolean certain = kind == Kind.CERTAIN_DOUBT;
            List<Boolean> counts = figure.doubts().values().stream()
                    .filter(doubt -> doubt.certain() == certain)
                    .map(Doubt::gpuCount)
                    .distinct()
                    .toList();
            if (!counts.isEmpty()) {
                String subject = counts.size() > 1 ? "label or GPU count" : counts.get(0) ? "GPU count" : "label";
                entries.add(new LegendEntry(
                        kind, "", (certain ? "Wrong " : "Possibly wrong ") + subject, palette.danger()));
            }
        }
        return entries;
    }

    /** Whether it explains a ring around points. */
    boolean ring() {
        return kind == Kind.CERTAIN_DOUBT || kind == Kind.POSSIBLE_DOUBT;
    }

    boolean line() {
        return kind == Kind.SERIES || kind == Kind.OVERALL;
    }

    Shape shape() {
        return ring() ? DoubtLayer.ring(0, 0) : marker.shape(glyph().radius());
    }

    Glyph glyph() {
        return new Glyph(marker, kind == Kind.GPU ? 5.5 : PointLayer.RADIUS);
    }

    BasicStroke outline() {
        return DoubtLayer.stroke(kind != Kind.POSSIBLE_DOUBT);
    }
}
