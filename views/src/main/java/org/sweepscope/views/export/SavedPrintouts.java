package org.sweepscope.views.export;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.PriceFile;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.export.ShareFile;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.views.chart.Drawing;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.link.LinkedResults;

/**
 * Draws saved views and shared files for a report.
 *
 * @param store the reader's results, which a shared file does not need
 * @param links gives the workspace's findings about an analysis' points
 */
@Internal
public record SavedPrintouts(
        Home home, Supplier<PointSource> store, ConfigHistory history, Function<Analysis, Links> links) {
    /** With the window's results and workspace as they are now. */
    public static SavedPrintouts of(Home home, LinkedResults linked) {
        PointSource points = linked.points().getValue();
        Links links = linked.links().getValue();
        return new SavedPrintouts(home, () -> points, linked.history().getValue(), analysis -> links);
    }

    /** Each on its own page size, but all in one theme. May be slow. A failure names the file. */
    public List<Printout> draw(List<Path> files, Palette palette, LocalDate today) {
        return files.stream().map(file -> draw(file, palette, today)).toList();
    }

    private Printout draw(Path file, Palette palette, LocalDate today) {
        SavedFigure figure = SharedFigure.read(file);
        SavedView saved = figure.view();
        Page page = saved.page();
        try {
            PointSource points = SharedFigure.isNamedSo(file)
                    ? new ResultStore(ShareFile.database(file, home.shared(), Progress.NONE))
                    : store.get();
            boolean priced = !saved.pinsPrices()
                    && (saved.view().usesPrices() || figure.kind().needsPrices());
            Prices prices = priced ? PriceFile.read(home.prices()) : Prices.BUILT_IN;
            Drawing drawing = SavedFigures.draw(figure, new SavedFigures.Sources(points, prices, history, links));
            return new Exhibit(drawing, saved, figure.kind())
                    .printout(new Page(page.width(), page.height(), page.scale(), palette), figure.styling(), today);
        } catch (SweepscopeException e) {
            throw new SweepscopeException(file + ": " + e.getMessage(), e);
        }
    }
}
