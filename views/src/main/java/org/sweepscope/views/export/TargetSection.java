package org.sweepscope.views.export;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.noise.TargetGap;
import org.sweepscope.model.analysis.rank.RankWords;
import org.sweepscope.views.chart.Figure;

/** The report's table of each front's value at the SLO line. */
final class TargetSection {
    private TargetSection() {}

    static void write(Html html, Figure figure) {
        Double target = figure.options().target();
        if (target == null) {
            return;
        }
        Axes axes = figure.analysis().axes();
        TargetValue base = figure.analysis().baselineAt(figure.options().baseline(), target);
        List<String> headers =
                new ArrayList<>(List.of("Front", "The value is", axes.y().title(), "Best measured"));
        if (base != null) {
            headers.add("vs. " + HtmlReport.name(base.front()));
        }
        html.text("h3", "At " + RankWords.inSentence(Limit.noWorseThan(axes.x(), target)));
        // Where the chart has one line for each GPU, so has the table.
        List<Front> fronts =
                figure.summarised() ? figure.fronts() : figure.analysis().fronts();
        html.table(
                headers,
                2,
                fronts.stream()
                        .map(front -> TargetValue.of(axes, front, target))
                        .sorted(Comparator.comparing(
                                TargetValue::value,
                                Comparator.nullsLast(Comparator.comparingDouble(
                                        value -> -axes.y().better().merit(value)))))
                        .map(at -> cells(figure, at, base))
                        .toList());
    }

    private static List<String> cells(Figure figure, TargetValue at, @Nullable TargetValue base) {
        Metric y = figure.analysis().axes().y();
        List<String> cells = new ArrayList<>(List.of(
                HtmlReport.name(at.front()),
                at.kind().id(),
                at.value() == null ? "–" : y.number(at.value()),
                at.measured() == null ? "–" : y.number(at.measured().y())));
        if (base != null) {
            cells.add(TargetGap.of(figure.noise(), y, at, base).describe());
        }
        return cells;
    }
}
