package org.sweepscope.views.point;

import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.chart.Diagram;

/**
 * The diagrams of one tab. Those with nothing to draw are dropped.
 *
 * @param notes sentences on what the diagrams count, and on what is missing
 * @param notesOnEach those of the notes that go with a diagram when it is exported
 * @param points all that the diagrams draw
 */
record DiagramPage(List<List<Diagram>> rows, List<String> notes, List<String> notesOnEach, List<Point> points) {
    DiagramPage {
        rows = rows.stream()
                .map(row -> row.stream().filter(diagram -> !diagram.isEmpty()).toList())
                .filter(row -> !row.isEmpty())
                .toList();
    }

    DiagramPage(List<List<Diagram>> rows, List<String> notes, List<Point> points) {
        this(rows, notes, notes, points);
    }

    Stream<Diagram> diagrams() {
        return rows.stream().flatMap(List::stream);
    }

    /** With a first note that is for the screen alone. */
    DiagramPage noting(String note) {
        return new DiagramPage(
                rows, Stream.concat(Stream.of(note), notes.stream()).toList(), notesOnEach, points);
    }
}
