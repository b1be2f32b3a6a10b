package org.sweepscope.app.cli;

import java.nio.file.Path;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.views.export.FileType;
import org.sweepscope.views.export.Printout;
import org.sweepscope.views.export.SharedFigure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "share",
        description =
                "Writes a view, its prices and its points as one .zip, which draws the same chart on another machine.")
final class ShareCommand extends FigureCommand {
    /** The JSON that scripts read. */
    record Output(String file, int points, int hidden) {}

    @Option(
            names = "--filtered",
            description =
                    "Leave out the GPUs, frameworks, precisions and variants that the view's filters hide. The footer then no longer counts them.")
    private boolean filtered;

    @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
    private TextOrJson format = TextOrJson.TEXT;

    @Override
    void check(Path output) {
        if (FileType.of(output).orElse(null) != FileType.ZIP) {
            throw new SweepscopeException("The name " + output + " must end in .zip.");
        }
    }

    @Override
    void write(Printout printout, Path output) {
        SharedFigure whole = SharedFigure.of(file.styled(printout));
        SharedFigure shared = filtered ? whole.filtered() : whole;
        shared.write(output);
        if (format == TextOrJson.JSON) {
            printJson(new Output(output.toString(), shared.points().size(), shared.hidden()));
        }
        err().println(shared.report(output) + (shared.hidden() > 0 ? " --filtered leaves those out." : ""));
    }
}
