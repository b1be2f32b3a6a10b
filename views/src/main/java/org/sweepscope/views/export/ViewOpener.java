package org.sweepscope.views.export;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.PriceFile;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.export.ShareFile;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.views.chart.Drawing;
import org.sweepscope.views.shared.Context;

/**
 * Reads a saved view or a shared file for the window.
 *
 * @param results those that the window shows
 * @param showDatabase makes the window show others
 */
record ViewOpener(Context context, Supplier<PointSource> results, Consumer<Path> showDatabase) {
    /**
     * @param database of a shared file's points; null for a plain view
     * @param drawing null for the fronts, which Explore draws itself
     */
    record Read(
            SavedFigure figure,
            @Nullable Path database,
            @Nullable Drawing drawing) {}

    /** The window stays as it is unless the whole file can be read. */
    void open(Path file, Consumer<Read> show) {
        PointSource own = results.get();
        context.tasks().run("Opening the view", progress -> read(file, own, progress), read -> {
            if (read.database() != null) {
                showDatabase.accept(read.database());
            }
            show.accept(read);
        });
    }

    private Read read(Path file, PointSource own, Progress progress) {
        Home home = context.settings().home();
        SavedFigure figure = SharedFigure.read(file);
        Path database = SharedFigure.isNamedSo(file) ? ShareFile.database(file, home.shared(), progress) : null;
        if (figure.kind() instanceof FigureKind.Fronts) {
            return new Read(figure, database, null);
        }
        Prices prices = figure.view().pinsPrices() ? figure.view().view().prices() : PriceFile.read(home.prices());
        PointSource source = database == null ? own : new ResultStore(database);
        return new Read(
                new SavedFigure(figure.view().withView(figure.view().at(prices)), figure.kind(), figure.styling()),
                database,
                SavedFigures.draw(figure, new SavedFigures.Sources(source, prices)));
    }
}
