package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.FirstView;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.View;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.export.Sheet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "chart",
        description =
                "Writes a chart as PNG, SVG or PDF, its points as CSV or Parquet, or its view as YAML. Needs no display.")
final class ChartCommand extends SheetCommand {
    @Mixin
    private final FigureOptions file = new FigureOptions();

    @Override
    PageOptions pageOptions() {
        return file.page;
    }

    @Override
    public Integer call() {
        file.require();
        Analysis chosen = choose(views());
        Sheet sheet = sheet(chosen, workspace.links(List.of(chosen)));
        Figure figure = sheet.figure();
        if (figure.analysis().samples().isEmpty()) {
            err().println("sweepscope: There is nothing to draw. " + figure.account());
            return ExitCode.FAILED;
        }
        Path output = file.write(sheet.printout());
        err().println("Wrote " + output + ": "
                + Names.benchmark(figure.analysis().view().benchmark()) + ". " + figure.account());
        figure.notices().forEach(err()::println);
        return ExitCode.OK;
    }

    /** A chart holds one model and workload. Where the options leave that open, it is the one that the window would show. */
    private Analysis choose(Map<View, BenchmarkPoints> views) {
        Analysis chosen = FirstView.among(views).orElseThrow(() -> noResults(""));
        if (views.size() > 1) {
            err().println(views.size()
                    + " pairs of model and workload match. Choose another with --model and --workload.");
        }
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
