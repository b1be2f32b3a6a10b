package org.sweepscope.views.link;

import java.util.List;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.RowId;

/** The ways from one side of a link to the other. */
public interface Navigation {
    /** The row beside its recipe. */
    void showRow(RowId row);

    /** The row in the draft. */
    void editRow(RowId row);

    void showPoint(Point point);

    /** The Point screen, for one point or several side by side. Where there is no such screen, the chart stands in. */
    default void explain(List<Point> points) {
        points.stream().findFirst().ifPresent(this::showPoint);
    }

    /** The Point screen, with this point beside those that it has. */
    default void explainAlso(Point point) {
        explain(List.of(point));
    }

    void showFinding(Finding finding);
}
