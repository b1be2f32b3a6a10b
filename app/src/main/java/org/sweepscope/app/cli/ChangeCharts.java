package org.sweepscope.app.cli;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.explain.steps.FrontVerdict;
import org.sweepscope.model.explain.steps.NamedHistory;
import org.sweepscope.model.explain.steps.StepReport;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.ComparisonDrawing;
import org.sweepscope.views.chart.HistoryDrawing;
import org.sweepscope.views.chart.StepsDrawing;
import org.sweepscope.views.export.ChangeExhibits;
import org.sweepscope.views.export.Exhibit;

/** What {@code compare}, {@code history} and {@code steps} do for {@code -o}. Apart from them, so that they load no chart class without it. */
final class ChangeCharts {
    private final FigureOptions file;
    private final PrintWriter err;

    ChangeCharts(FigureOptions file, PrintWriter err) {
        this.file = file;
        this.err = err;
    }

    /** Draws one of them. A model that only one side measured has no change to show. */
    void comparison(Map<View, ComparisonOutput> found, @Nullable String front) {
        Map<View, BenchmarkPoints> views = new LinkedHashMap<>();
        found.forEach((view, each) -> views.put(view, each.points()));
        Function<View, ComparisonOutput> of = view -> Objects.requireNonNull(found.get(view));
        Predicate<View> changed = view -> of.apply(view).verdicts().stream()
                .anyMatch(each -> each.percent().isPresent());
        ComparisonOutput compared = of.apply(file.choose(views, changed).view());
        FrontVerdict verdict = ChangeExhibits.front(compared.verdicts(), front);
        ComparisonDrawing drawing =
                new ComparisonDrawing(compared.comparison(), verdict, compared.points(), ChartOptions.DEFAULT);
        write(
                ChangeExhibits.of(compared.view(), drawing),
                verdict.change().group().title() + ". " + verdict.describe());
        if (front == null && compared.verdicts().size() > 1) {
            err.println("Of " + compared.verdicts().size()
                    + " fronts, this one changed most. Choose another with --front.");
        }
        drawing.notices().forEach(err::println);
    }

    int history(NamedHistory named) {
        HistoryDrawing drawing = new HistoryDrawing(named);
        if (drawing.isEmpty()) {
            err.println("sweepscope: There is nothing to draw. No front meets this target on any day.");
            return ExitCode.FAILED;
        }
        write(ChangeExhibits.of(drawing), Words.count(named.milestones().size(), "jump") + ".");
        return ExitCode.OK;
    }

    int steps(StepReport report, Map<View, BenchmarkPoints> views, double threshold) {
        if (report.steps().isEmpty()) {
            err.println("sweepscope: There is nothing to draw. " + report.summary());
            return ExitCode.FAILED;
        }
        write(ChangeExhibits.of(new StepsDrawing(report, views), threshold), report.summary());
        return ExitCode.OK;
    }

    private void write(Exhibit exhibit, String summary) {
        err.println("Wrote " + file.write(exhibit) + ": " + summary);
    }
}
