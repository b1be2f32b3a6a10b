package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.link.Doubt;

/** One item of the legend, on screen or in an export. {@code key} is what a click on it isolates. */
record LegendEntry(Kind kind, String key, String label, Color color, Marker marker) {
    private static final int MAX_SERIES = 24;

    enum Kind {
        GPU,
        SERIES,
        OVERALL,
        CERTAIN_DOUBT,
        POSSIBLE_DOUBT
    }

    static List<LegendEntry> of(Figure figure, Palette palette) {
        List<LegendEntry> entries = new ArrayList<>();
        for (String gpu : figure.gpus()) {
            entries.add(new LegendEntry(Kind.GPU, gpu, Facet.GPU.label(gpu), figure.color(gpu, palette), Marker.PLAIN));
        }
        // A longer legend would push the chart out; the labels on the fronts and the hover still name them.
        figure.series().stream()
                .filter(series -> !series.isEmpty())
                .limit(MAX_SERIES)
                .forEach(series -> entries.add(
                        new LegendEntry(Kind.SERIES, series, series, palette.muted(), figure.marker(series))));
        if (!figure.overall().isEmpty()) {
            Color band = palette.band(palette.muted());
            entries.add(new LegendEntry(Kind.OVERALL, "", figure.overallMode().title(), band, Marker.PLAIN));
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
                        kind, "", (certain ? "Wrong " : "Possibly wrong ") + subject, palette.danger(), Marker.PLAIN));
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

    BasicStroke stroke() {
        return kind == Kind.OVERALL ? ChartBuilder.BAND : marker.stroke(1.3f);
    }
}
