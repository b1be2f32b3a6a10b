package org.sweepscope.app.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.compare.Snapshot;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "compare",
        description =
                "Compares two runs or dates: both fronts, the change at equal X, and points gained, lost or now dominated, every metric at equal concurrency, and what differs.")
@SuppressWarnings("NullAway.Init")
final class CompareCommand extends Subcommand {
    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Mixin
    private ViewOptions view = new ViewOptions();

    @Mixin
    private WorkspaceOption workspace = new WorkspaceOption();

    @Option(
            names = "--baseline",
            required = true,
            paramLabel = "RUN",
            description = "A run's id or address, or a date for what was published that day.")
    private String baseline;

    @Option(names = "--candidate", required = true, paramLabel = "RUN", description = "Likewise.")
    private String candidate;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    private TextOrJson format = TextOrJson.TEXT;

    @Option(names = "--brief", description = "Print only the conclusion: one line for each front that changed.")
    private boolean brief;

    @Option(
            names = "--front",
            paramLabel = "LABEL",
            description = "The front to draw, such as 'H200 TP8'. Default: the one that changed most.")
    private @Nullable String front;

    @Mixin
    private final FigureOptions file = new FigureOptions();

    @Override
    public Integer call() {
        boolean drawn = file.wanted();
        if (front != null && !drawn) {
            throw new SweepscopeException("--front is for a chart. Add -o FILE.");
        }
        if (drawn && format == TextOrJson.TEXT) {
            view.preferGpuFronts();
        }
        Map<View, BenchmarkPoints> views = view.withPoints(database.existing(home()));
        List<Run> runs = views.values().stream()
                .flatMap(points -> points.runs().stream())
                .toList();
        Snapshot before = Snapshot.parseAmong(baseline, runs);
        Snapshot after = Snapshot.parseAmong(candidate, runs);
        ConfigHistory history = workspace.history();
        Map<View, ComparisonOutput> found = new LinkedHashMap<>();
        views.forEach((chosen, points) -> {
            ComparisonOutput output = new ComparisonOutput(chosen, points, before, after, history);
            if (!output.comparison().analysis().candidates().isEmpty()) {
                found.put(chosen, output);
            }
        });
        List<ComparisonOutput> comparisons = List.copyOf(found.values());
        if (comparisons.isEmpty()) {
            throw new SweepscopeException("Neither " + baseline + " nor " + candidate + " has a point in this view.");
        }
        if (drawn) {
            new ChangeCharts(file, err()).comparison(found, front);
        }
        if (format == TextOrJson.JSON) {
            printJson(ComparisonOutput.json(comparisons));
            comparisons.forEach(comparison -> comparison.notes().forEach(err()::println));
        } else if (!drawn) {
            comparisons.forEach(comparison -> comparison.printConclusion(out()));
            if (!brief) {
                comparisons.forEach(comparison -> comparison.printDetails(out()));
            }
        }
        return ExitCode.OK;
    }
}
