package org.sweepscope.app.cli;

import java.nio.file.Path;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.FrontsDrawing;
import org.sweepscope.views.export.Printout;
import picocli.CommandLine.Command;

@Command(
        name = "chart",
        description =
                "Writes a chart as PNG, SVG or PDF, its points as CSV or Parquet, or its view as YAML. Needs no display.")
final class ChartCommand extends FigureCommand {
    @Override
    void write(Printout printout, Path output) {
        file.write(printout);
        if (printout.drawing() instanceof FrontsDrawing fronts) {
            Figure figure = fronts.figure();
            err().println("Wrote " + output + ": "
                    + Names.benchmark(figure.analysis().view().benchmark()) + ". "
                    + fronts.caption(printout.styling(), today).notes());
            figure.notices().stream().filter(Axes::explainsX).forEach(err()::println);
        } else {
            err().println("Wrote " + output + ": "
                    + printout.drawing().caption(printout.styling(), today).title() + ".");
        }
    }
}
