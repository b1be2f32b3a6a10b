package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.explain.steps.CurveSteps;
import org.sweepscope.model.explain.steps.StepReport;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.history.RememberedHistory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "steps",
        description =
                "Lists the changes of throughput per GPU between the runs of each curve, worst first, with what changed at the same time.")
final class StepsCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "WORKSPACE",
            description =
                    "A git clone of InferenceX. Without one, only the images that the results state are compared.")
    private @Nullable Path workspace;

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Mixin
    private ViewOptions view = new ViewOptions();

    @Option(
            names = "--threshold",
            paramLabel = "PERCENT",
            description = "The smallest change to list, up or down. Default: 10.")
    private double threshold = CurveSteps.DEFAULT_THRESHOLD;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    private TextOrJson format = TextOrJson.TEXT;

    @Mixin
    private final FigureOptions file = new FigureOptions();

    @Override
    public Integer call() {
        boolean drawn = file.wanted();
        Map<View, BenchmarkPoints> views = view.withPoints(database.existing(home()));
        StepReport report = report(views);
        report.notices().forEach(err()::println);
        if (format == TextOrJson.JSON) {
            printJson(StepsOutput.json(report));
        } else if (!drawn) {
            StepsOutput.print(report, out());
        }
        return drawn ? new ChangeCharts(file, err()).steps(report, views, threshold) : ExitCode.OK;
    }

    private StepReport report(Map<View, BenchmarkPoints> views) {
        if (workspace == null) {
            return StepReport.of(views, threshold, ConfigHistory.NONE, Progress.NONE);
        }
        try (RememberedHistory history = new RememberedHistory(WorkspaceOption.existing(workspace), home().cache())) {
            return StepReport.of(views, threshold, history, new ProgressLines(err()));
        }
    }
}
