package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.FirstView;
import org.sweepscope.model.analysis.View;
import org.sweepscope.views.chart.FrontsDrawing;
import org.sweepscope.views.export.Printout;
import org.sweepscope.views.export.SavedFigures;
import picocli.CommandLine.Mixin;

/** What {@code chart} and {@code share} have in common: the way from the options, or a saved view of any kind, to one figure. */
abstract class FigureCommand extends SheetCommand {
    @Mixin
    final FigureOptions file = new FigureOptions();

    @Override
    final PageOptions pageOptions() {
        return file.page;
    }

    /** Throws where the command does not write such a file. */
    void check(Path output) {}

    abstract void write(Printout printout, Path output);

    @Override
    public final Integer call() {
        file.output().ifPresent(this::check);
        file.require();
        Analysis chosen = choose(views());
        Printout printout = printout(chosen, () -> workspace.links(List.of(chosen)));
        if (printout.drawing() instanceof FrontsDrawing fronts
                && chosen.samples().isEmpty()) {
            err().println("sweepscope: There is nothing to draw. "
                    + fronts.figure().account());
            return ExitCode.FAILED;
        }
        write(printout, file.output().orElseThrow());
        SavedFigures.pinNotices(printout.saved(), home().prices(), chosen.points())
                .forEach(err()::println);
        return ExitCode.OK;
    }

    private Analysis choose(Map<View, BenchmarkPoints> views) {
        if (views.isEmpty()) {
            throw noResults("");
        }
        Analysis chosen = file.choose(views, any -> true);
        if (view.choosesPoints()) {
            return chosen;
        }
        Filters first = FirstView.filtersOf(chosen.points());
        first.describe()
                .forEach(filter -> err().println("As in the window's first view, only " + filter
                        + ". Name the model to get every precision."));
        return chosen.with(chosen.view().withFilters(first));
    }
}
