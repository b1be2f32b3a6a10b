package org.sweepscope.app.cli;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.FirstView;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.analysis.rank.RankMatrix;
import org.sweepscope.model.analysis.rank.Ranking;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.views.chart.RankBarsDrawing;
import org.sweepscope.views.chart.RankDrawing;
import org.sweepscope.views.chart.RankMatrixDrawing;
import org.sweepscope.views.export.RankExhibits;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "rank",
        description = "Ranks the fronts at a target, says how far the order can be trusted, and sizes a fleet.")
@SuppressWarnings("NullAway.Init")
final class RankCommand extends Subcommand {
    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Mixin
    private ViewOptions view = new ViewOptions();

    @Mixin
    private WorkspaceOption workspace = new WorkspaceOption();

    @Option(
            names = "--target",
            required = true,
            converter = TargetText.class,
            paramLabel = "VALUE",
            description = "The worst X that is allowed, such as 50 or 10ms.")
    private String target;

    @Option(
            names = "--users",
            paramLabel = "N",
            description = "Size a fleet for this many users at once: replicas, GPUs, MW and dollars a month.")
    private @Nullable Integer users;

    @Option(names = "--matrix", description = "Every model of the workload, by GPU.")
    private boolean matrix;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    private TextOrJson format = TextOrJson.TEXT;

    @Mixin
    private FigureOptions figure = new FigureOptions();

    @Override
    public Integer call() {
        if (users != null && (users < 1 || matrix)) {
            throw new SweepscopeException(
                    matrix
                            ? "--users sizes fleets for one model, so it cannot go with --matrix."
                            : "--users is " + users + ", but must be at least 1.");
        }
        boolean drawn = figure.wanted();
        ResultStore store = database.existing(home());
        Map<View, BenchmarkPoints> views = view.withPoints(store);
        List<Analysis> analyses = matrix
                ? List.of(chooseWorkload(views))
                : drawn ? List.of(figure.choose(views, any -> true)) : ViewOptions.analyse(views);
        TargetOptions.requireOneX(analyses);
        double at = analyses.get(0).axes().x().parse(target);
        ConfigHistory history = workspace.history();
        Function<BenchmarkPoints, Noise> noise = history::noise;
        RankOutput output = new RankOutput(workspace.links(analyses), out());
        List<Ranking> rankings;
        Supplier<RankDrawing> drawing;
        if (matrix) {
            RankMatrix all = RankMatrix.of(analyses.get(0), at, store, noise);
            rankings = all.rankings();
            drawing = () -> new RankMatrixDrawing(all);
            if (format == TextOrJson.TEXT) {
                output.print(all);
            }
        } else {
            rankings = analyses.stream()
                    .map(each -> users == null ? each : each.with(each.view().withPrices(view.prices())))
                    .map(each -> Ranking.of(each, at, users, noise.apply(each.points())))
                    .toList();
            drawing = () -> new RankBarsDrawing(rankings.get(0), output.links());
            if (format == TextOrJson.TEXT) {
                rankings.forEach(output::print);
            }
        }
        if (format == TextOrJson.JSON) {
            printJson(output.document(analyses.get(0).axes(), at, rankings));
            rankings.forEach(ranking -> output.notes(ranking)
                    .forEach(note -> err().println(FrontText.subject(ranking.analysis()) + ": " + note)));
        }
        if (!drawn) {
            return ExitCode.OK;
        }
        if (rankings.stream().allMatch(ranking -> ranking.placings().isEmpty())) {
            err().println("sweepscope: There is nothing to draw, as nothing has a value at this target.");
            return ExitCode.FAILED;
        }
        err().println("Wrote " + figure.write(RankExhibits.of(drawing.get())) + ".");
        return ExitCode.OK;
    }

    /** A matrix holds one workload. Where the options leave that open, it is the window's first. */
    private Analysis chooseWorkload(Map<View, BenchmarkPoints> views) {
        Analysis chosen = FirstView.among(views).orElseThrow();
        Workload workload = chosen.view().benchmark().workload();
        if (views.keySet().stream()
                .anyMatch(other -> !other.benchmark().workload().equals(workload))) {
            err().println("The matrix is of the workload " + workload.id() + ". Choose another with --workload.");
        }
        return chosen;
    }
}
