package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.PriceFile;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.history.PastLinks;
import org.sweepscope.model.link.Advice;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.link.Measurements;
import org.sweepscope.model.link.Rivals;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plan",
        description =
                "Says which concurrencies of an entry are dominated and can go, and which to try. Changes nothing.")
@SuppressWarnings("NullAway.Init")
final class PlanCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "WORKSPACE", description = "The root of a checkout.")
    private Path folder;

    @Parameters(index = "1", paramLabel = "KEY", description = "The entry's key.")
    private String key;

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Option(
            names = "--against",
            paramLabel = "ROWS",
            description =
                    "The rows that share the front: those of the same topology, entry, curve (default: GPU, precision and framework) or gpu.")
    private Rivals rivals = Rivals.CURVE;

    @Option(names = "--x", paramLabel = "METRIC", description = "Default: as in pareto.")
    private @Nullable String x;

    @Option(names = "--y", paramLabel = "METRIC", description = "Default: tput_per_gpu.")
    private @Nullable String y;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    private TextOrJson format = TextOrJson.TEXT;

    @Override
    public Integer call() {
        Prices prices = x == null && y == null ? Prices.BUILT_IN : PriceFile.read(home().prices());
        ResultStore store = database.existing(home());
        Workspace workspace = Workspace.open(recovered(folder));
        Entry entry = workspace.requireEntry(key);
        Measurements today = new Measurements(Links.of(Checker.check(workspace)), store);
        List<Point> own = Stream.concat(
                        entry.rows().stream().flatMap(row -> today.of(row).latest().stream()),
                        today.strays(key).stream())
                .toList();
        Advice advice = Advice.of(
                new Measurements(new PastLinks(ConfigHistory.of(folder)).knowing(today.links(), own), store),
                entry,
                rivals,
                metric(x),
                metric(y),
                prices);
        PlanOutput output = new PlanOutput(advice, folder);
        switch (format) {
            case TEXT -> output.print(out());
            case JSON -> printJson(output.document());
        }
        if (!advice.measured()) {
            err().println("No point in " + store.file() + " matches a row of " + key
                    + ". Import its results with 'sweepscope ingest PATH' or 'sweepscope fetch'.");
        }
        return ExitCode.OK;
    }

    private static @Nullable Metric metric(@Nullable String id) {
        if (id != null && !Metrics.isStandard(id)) {
            throw new SweepscopeException(
                    "'" + id + "' is no standard metric, such as p90_itl, median_ttft or tput_per_gpu.");
        }
        return id == null ? null : Metrics.byId(id);
    }
}
