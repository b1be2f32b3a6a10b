package org.sweepscope.views.signoff;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.compare.FrontChange;
import org.sweepscope.model.signoff.CurveChange;
import org.sweepscope.views.chart.Diagram;
import org.sweepscope.views.chart.Diagram.Form;
import org.sweepscope.views.chart.Diagram.Scale;
import org.sweepscope.views.chart.Diagram.Spacing;
import org.sweepscope.views.chart.Diagram.Trace;
import org.sweepscope.views.chart.Ink;

/** A curve's front before and after a change. */
final class FrontDiagrams {
    private FrontDiagrams() {}

    static Diagram of(CurveChange curve, FrontChange change) {
        List<Trace> traces = new ArrayList<>(side("Before", Form.DASHED_LINE, Ink.ORANGE, change.baseline()));
        traces.addAll(side("After", Form.LINE_WITH_POINTS, Ink.BLUE, change.candidate()));
        traces.add(trace(
                "Removed or not yet measured",
                Form.RINGS,
                Ink.DANGER,
                change.points().stream()
                        .filter(point -> point.kind() == FrontChange.Kind.LOST)
                        .map(FrontChange.PointChange::sample)
                        .toList()));
        return Diagram.of(
                "",
                new Scale(curve.axes().x().title(), Spacing.LINEAR),
                new Scale(curve.axes().y().title(), Spacing.FROM_ZERO),
                traces,
                List.of());
    }

    private static List<Trace> side(String name, Form line, Ink ink, @Nullable Front front) {
        return front == null
                ? List.of()
                : List.of(trace(name, line, ink, front.points()), trace(name, Form.POINTS, ink, front.members()));
    }

    private static Trace trace(String name, Form form, Ink ink, List<Sample> samples) {
        return new Trace(
                name,
                form,
                ink,
                samples.stream()
                        .map(sample -> new Diagram.Spot(sample.x(), sample.y()))
                        .toList());
    }
}
