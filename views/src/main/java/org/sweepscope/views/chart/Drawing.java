package org.sweepscope.views.chart;

import java.awt.Color;
import java.awt.Dimension;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItemCollection;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.export.Table;

/**
 * A chart of any kind, with all that it takes to stand alone. {@link ChartExport} puts the words and the legend around it. It is
 * immutable, needs no display, and may be drawn on any thread.
 */
@Internal
public interface Drawing {
    /**
     * Something that the user can name, colour or hide.
     *
     * @param key stays the same from one drawing of a view to the next
     */
    record Series(String key, String name, Color color) {}

    /** A point that can take a note. */
    record Anchor(String key, String label) {}

    /** Its own words. The notes say what the styling leaves out, such as points outside the axes. */
    Caption caption(Styling styling, LocalDate today);

    /** What only its own title says, such as the model and the workload. The subtitle takes it over from a title that is gone. */
    String subject();

    /** As it is drawn on a page of this width, where it has parts that a narrow page does better without. */
    default Drawing fitting(double width) {
        return this;
    }

    /** Whether any of its points was made up. */
    boolean synthetic();

    /** In their own names and colours. */
    List<Series> series(Palette palette);

    default List<Anchor> anchors() {
        return List.of();
    }

    /** How the user writes the range of the horizontal axis. */
    default AxisUnit xUnit() {
        return new AxisUnit.Plain("");
    }

    /** Likewise for the vertical axis. */
    default AxisUnit yUnit() {
        return new AxisUnit.Plain("");
    }

    /** The results that it was drawn from, in all runs. A saved view pins their last day, and a shared one holds them. May be slow. */
    default List<BenchmarkPoints> results() {
        return List.of();
    }

    /** What the user can hide. */
    default Set<Styling.Part> parts() {
        return EnumSet.allOf(Styling.Part.class);
    }

    /** The room that the plot needs to be read. On a page that has less, the whole figure is drawn smaller. */
    default Dimension leastSize() {
        return new Dimension(440, 260);
    }

    /** What it shows, in whole sentences with the answer first, for the head of a report. May be empty, and slow. */
    default List<String> conclusion() {
        return List.of();
    }

    /** The plot alone, with the styling's ranges, series and notes. */
    JFreeChart chart(Palette palette, Styling styling);

    /** Empty where the plot names everything itself. */
    LegendItemCollection legend(Palette palette, Styling styling);

    /** The numbers that it shows, for CSV and Parquet. */
    Table table();

    /** A few words for a file's name, such as "kimik3 agentic tput_per_gpu vs p90_itl". */
    String name();
}
