package org.sweepscope.views.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.sweepscope.model.analysis.Facet;

/** One item of the legend, on screen or in an export. {@code key} is what a click on it isolates. */
record LegendEntry(Kind kind, String key, String label, Color color, Marker marker) {
    private static final int MAX_SERIES = 24;

    enum Kind {
        GPU,
        SERIES,
        OVERALL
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
        return entries;
    }

    double radius() {
        return kind == Kind.GPU ? 5.5 : PointLayer.RADIUS;
    }

    BasicStroke stroke() {
        return kind == Kind.OVERALL ? ChartBuilder.BAND : marker.stroke(1.3f);
    }
}
