package org.sweepscope.views.point;

import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.views.chart.Diagram;

/**
 * The diagrams of one tab. Those with nothing to draw are dropped.
 *
 * @param notes sentences on what the diagrams count, and on what is missing
 */
record DiagramPage(List<List<Diagram>> rows, List<String> notes) {
    DiagramPage {
        rows = rows.stream()
                .map(row -> row.stream().filter(diagram -> !diagram.isEmpty()).toList())
                .filter(row -> !row.isEmpty())
                .toList();
    }

    DiagramPage noting(String note) {
        return new DiagramPage(
                rows, Stream.concat(Stream.of(note), notes.stream()).toList());
    }
}
