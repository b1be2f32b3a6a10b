package org.sweepscope.views.chart;

import java.awt.Color;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;

/**
 * What the user has changed about a {@link Drawing}. Null takes the drawing's own. The data's credit and the mark of synthetic
 * data cannot be changed.
 *
 * @param footer stands in for the drawing's notes
 * @param series by {@link Drawing.Series#key}
 * @param notes by {@link Drawing.Anchor#key}
 */
@Internal
public record Styling(
        @Nullable String title,
        @Nullable String subtitle,
        @Nullable String footer,
        AxisRange x,
        AxisRange y,
        Map<String, Look> series,
        Map<String, String> notes,
        Set<Part> hidden) {
    public static final Styling NONE =
            new Styling(null, null, null, AxisRange.AUTO, AxisRange.AUTO, Map.of(), Map.of(), Set.of());

    public Styling {
        series = Map.copyOf(series);
        notes = Map.copyOf(notes);
        hidden = Set.copyOf(hidden);
    }

    /** What can be left out of a figure. */
    public enum Part {
        TITLE,
        SUBTITLE,
        LEGEND,
        FOOTER,
        GRID,
        LABELS,
        FADED_POINTS
    }

    /** Of one series. */
    public record Look(@Nullable String name, @Nullable Color color, boolean hidden) {
        public static final Look OWN = new Look(null, null, false);
    }

    public boolean shows(Part part) {
        return !hidden.contains(part);
    }

    public boolean shows(String key) {
        return !look(key).hidden();
    }

    public String name(String key, String own) {
        return Objects.requireNonNullElse(look(key).name(), own);
    }

    public Color color(String key, Color own) {
        return Objects.requireNonNullElse(look(key).color(), own);
    }

    public Look look(String key) {
        return series.getOrDefault(key, Look.OWN);
    }

    public Styling withWords(@Nullable String newTitle, @Nullable String newSubtitle, @Nullable String newFooter) {
        return new Styling(newTitle, newSubtitle, newFooter, x, y, series, notes, hidden);
    }

    public Styling withRanges(AxisRange newX, AxisRange newY) {
        return new Styling(title, subtitle, footer, newX, newY, series, notes, hidden);
    }

    public Styling withSeries(Map<String, Look> changed) {
        return new Styling(title, subtitle, footer, x, y, changed, notes, hidden);
    }

    public Styling withNotes(Map<String, String> changed) {
        return new Styling(title, subtitle, footer, x, y, series, changed, hidden);
    }

    public Styling withHidden(Set<Part> changed) {
        return new Styling(title, subtitle, footer, x, y, series, notes, changed);
    }
}
