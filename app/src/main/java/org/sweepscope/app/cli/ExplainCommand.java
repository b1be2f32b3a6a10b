package org.sweepscope.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.explain.Explanation;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.views.export.Exhibit;
import org.sweepscope.views.point.PointPlots;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description =
                "Says what holds a point back and which config measured it. For several points, also what differs.")
@SuppressWarnings("NullAway.Init")
final class ExplainCommand extends Subcommand {
    private static final int MOST_NAMED = 5;

    @Parameters(
            arity = "1..*",
            paramLabel = "POINT",
            description = "A point's id, or a unique prefix of it. 'pareto' prints the ids on the fronts, and 'correct'"
                    + " those of all points.")
    private List<String> ids;

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Mixin
    private WorkspaceOption workspace = new WorkspaceOption();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    private TextOrJson format = TextOrJson.TEXT;

    @Option(
            names = "--plot",
            paramLabel = "PLOT",
            description =
                    "What -o writes. Against concurrency: throughput (default), itl, ttft, kv-cache or cache-hits."
                            + " From the job's full artifact: request-ttft, request-itl, request-input, request-output, timeline,"
                            + " ttft-by-input or over-time.")
    private @Nullable String plot;

    @Mixin
    private FigureOptions figure = new FigureOptions();

    @Override
    public Integer call() {
        boolean drawn = figure.wanted();
        if (plot != null && !drawn) {
            throw new SweepscopeException("--plot is for a chart. Add -o FILE.");
        }
        ResultStore store = database.existing(home());
        List<Point> points = ids.stream().map(id -> find(store, id)).toList();
        ConfigHistory history = workspace.folder().map(ExplainCommand::history).orElse(ConfigHistory.NONE);
        Progress progress = new ProgressLines(err());
        Explanation explanation = Explanation.of(points, store, history, progress);
        if (drawn) {
            Exhibit exhibit = PointPlots.of(explanation, store, Objects.requireNonNullElse(plot, "throughput"));
            err().println("Wrote " + figure.write(exhibit) + ".");
        }
        ExplanationOutput output = new ExplanationOutput(explanation);
        if (format == TextOrJson.JSON) {
            printJson(output.json());
        } else {
            output.print(out());
        }
        return ExitCode.OK;
    }

    private static ConfigHistory history(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new SweepscopeException("--workspace names " + folder + ", which is no folder.");
        }
        return ConfigHistory.of(folder);
    }

    private static Point find(ResultStore store, String prefix) {
        List<Point> found = prefix.isBlank() ? List.of() : store.pointsWithId(prefix.strip());
        if (found.isEmpty()) {
            throw new SweepscopeException("No point's id starts with '" + prefix + "' in " + store.file()
                    + ". 'sweepscope correct' lists the points with their ids, and --where narrows the list.");
        }
        if (found.size() > 1) {
            throw new SweepscopeException("The ids of %s start with '%s', such as %s. Give more of the id."
                    .formatted(
                            Words.count(found.size(), "point"),
                            prefix,
                            Words.list(found.stream()
                                    .limit(MOST_NAMED)
                                    .map(Point::id)
                                    .toList())));
        }
        return found.get(0);
    }
}
