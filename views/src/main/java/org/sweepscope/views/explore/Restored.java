package org.sweepscope.views.explore;

import java.util.ArrayList;
import java.util.List;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.views.chart.Styling;
import org.sweepscope.views.export.FigureKind;
import org.sweepscope.views.export.SavedFigure;
import org.sweepscope.views.export.SavedFigures;
import org.sweepscope.views.export.SavedView;

/**
 * A saved view with the points that it needs.
 *
 * @param notice says what differs from the user's own results and prices
 */
record Restored(SavedView saved, Loaded loaded, String notice) {
    /** Slow. Throws {@link SweepscopeException} where the results lack what the view names. */
    static Restored read(SavedView saved, PointSource source, Home home) {
        View view = saved.view();
        Opened opened = Opened.read(source, source.benchmarks(), view.benchmark(), home.prices());
        Loaded loaded = opened.loaded();
        saved.requireIn(loaded.points().decisiveFor(view.filters()));
        if (opened.problem() != null && view.usesPrices() && !saved.pinsPrices()) {
            throw new SweepscopeException(opened.problem());
        }
        List<String> notices = new ArrayList<>();
        notices.add(
                source instanceof ResultStore store && store.file().startsWith(home.shared())
                        ? "Showing the shared file's results, apart from yours; the workspace menu leads back."
                        : saved.pinsPrices() ? "Opened the view, at the prices saved in it." : "Opened the view.");
        notices.addAll(SavedFigures.pinNotices(
                new SavedFigure(saved.withView(saved.at(loaded.prices())), new FigureKind.Fronts(), Styling.NONE),
                home.prices(),
                loaded.points()));
        // A date that hides nothing yet would only keep the next import off the screen.
        boolean idle = view.dates().pinned() && SavedFigures.laterPoints(view, loaded.points()) == 0;
        return new Restored(
                idle ? saved.withView(view.withDates(view.dates().withAsOf(null))) : saved,
                loaded,
                String.join(" ", notices));
    }
}
