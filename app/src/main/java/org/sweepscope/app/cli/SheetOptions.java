package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.export.ShareFile;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Styling;
import org.sweepscope.views.export.FigureKind;
import org.sweepscope.views.export.Page;
import org.sweepscope.views.export.SavedFigure;
import org.sweepscope.views.export.SavedView;
import org.sweepscope.views.export.SharedFigure;
import picocli.CommandLine.Option;

/** What {@code chart} and {@code report} share: the results, the view and its looks. A flag wins over the saved view. */
final class SheetOptions {
    @Option(
            names = "--view",
            paramLabel = "FILE",
            description = "A saved view, or a shared .zip, which brings its own points. The other options override it."
                    + " A report takes several, each as it was saved.")
    private List<Path> viewFiles = new ArrayList<>();

    @Option(names = "--log-x", negatable = true, description = "A logarithmic X axis. Default: when the range is wide.")
    private @Nullable Boolean logX;

    @Option(names = "--log-y", negatable = true, description = "Likewise for Y.")
    private @Nullable Boolean logY;

    @Option(names = "--concurrencies", negatable = true, description = "Label the points. Default: when there are few.")
    private @Nullable Boolean concurrencies;

    @Option(
            names = "--all-fronts",
            negatable = true,
            description = "Draw every front, rather than the 12 most telling.")
    private @Nullable Boolean allFronts;

    @Option(
            names = "--target",
            converter = TargetText.class,
            paramLabel = "VALUE",
            description = "Draw an SLO line at this X, such as 10ms.")
    private @Nullable String target;

    @Option(
            names = "--baseline",
            paramLabel = "FRONT",
            description = "The front that a report compares with at the target.")
    private @Nullable String baseline;

    @Option(names = "--panels", paramLabel = "FACET", description = "One small chart per gpu or topology; or none.")
    private @Nullable String panels;

    private @Nullable SavedFigure figure;
    private @Nullable ResultStore shared;

    /** One view for each model and workload that the flags and the saved view admit. */
    Map<View, BenchmarkPoints> views(ViewOptions view, DatabaseOption database, Home home) {
        // Without this, AWT would connect to whatever DISPLAY names, and fail where that is gone.
        System.setProperty("java.awt.headless", "true");
        if (viewFiles.size() > 1) {
            throw new SweepscopeException(
                    "Only a report takes several views, but --view is given for " + Words.list(viewFiles) + ".");
        }
        for (Path viewFile : viewFiles) {
            figure = SharedFigure.read(viewFile);
            view.fallBackOn(figure.view(), figure.kind());
            if (SharedFigure.isNamedSo(viewFile)) {
                shared = new ResultStore(ShareFile.database(viewFile, home.shared(), Progress.NONE));
            }
        }
        return view.views(store(database, home));
    }

    List<Path> viewFiles() {
        return viewFiles;
    }

    /** A shared file is drawn from its own points alone. */
    ResultStore store(DatabaseOption database, Home home) {
        return shared != null ? shared : database.existing(home);
    }

    /** The saved figure, or else the fronts, with what the flags change. */
    SavedFigure figure(Analysis analysis, Page page) {
        View view = analysis.view();
        SavedFigure base = figure;
        if (base == null) {
            return new SavedFigure(
                    SavedView.of(view, withFlags(ChartOptions.DEFAULT, analysis), null, page),
                    new FigureKind.Fronts(),
                    Styling.NONE);
        }
        // A scale and a target belong to the axis that they were saved with; words, ranges and notes to both axes.
        View before = base.view().view();
        boolean sameX = same(View::x, before, view);
        boolean sameY = same(View::y, before, view);
        boolean samePlane = sameX && sameY && before.benchmark().equals(view.benchmark());
        ChartOptions options = base.view().options();
        options = options.withLog(sameX ? options.logX() : null, sameY ? options.logY() : null)
                .withTarget(sameX ? options.target() : null);
        Styling styling = base.styling();
        return new SavedFigure(
                SavedView.of(
                        view,
                        withFlags(options, analysis),
                        samePlane ? base.view().zoom() : null,
                        page),
                base.kind(),
                samePlane ? styling : Styling.NONE.withSeries(styling.series()).withHidden(styling.hidden()));
    }

    /** That of the saved view, before any flag. */
    Page page() {
        return figure == null ? Page.DEFAULT : figure.view().page();
    }

    /** An axis that is left to the default depends on the workload. */
    private static boolean same(Function<View, @Nullable Metric> axis, View before, View now) {
        return Objects.equals(axis.apply(before), axis.apply(now))
                && (axis.apply(now) != null
                        || before.benchmark().workload().equals(now.benchmark().workload()));
    }

    private ChartOptions withFlags(ChartOptions base, Analysis analysis) {
        ChartOptions options = base.withLog(logX == null ? base.logX() : logX, logY == null ? base.logY() : logY);
        if (concurrencies != null) {
            options = options.withConcurrencies(concurrencies);
        }
        if (allFronts != null) {
            options = options.withAllFronts(allFronts);
        }
        if (target != null) {
            options = options.withTarget(analysis.axes().x().parse(target));
        }
        if (baseline != null) {
            options = options.withBaseline(front(baseline, analysis));
        }
        if (panels != null) {
            String name = panels;
            options = options.withPanels(
                    name.equalsIgnoreCase("none")
                            ? null
                            : Facet.parse(name)
                                    .orElseThrow(() -> new SweepscopeException("--panels cannot take '" + name
                                            + "'. It takes none, or a name that --by takes.")));
        }
        return options;
    }

    private static String front(String wanted, Analysis analysis) {
        return analysis.front(wanted)
                .map(front -> front.group().label())
                .orElseThrow(() -> new SweepscopeException(
                        Names.benchmark(analysis.view().benchmark()) + " has no front '" + wanted + "'. It has "
                                + Words.list(Stream.concat(analysis.gpuFronts().stream(), analysis.fronts().stream())
                                        .map(front -> front.group().label())
                                        .distinct()
                                        .toList())
                                + "."));
    }
}
