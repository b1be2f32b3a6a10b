package org.sweepscope.app.cli;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import java.util.function.Supplier;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.link.Links;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.export.FigureKind;
import org.sweepscope.views.export.Page;
import org.sweepscope.views.export.Printout;
import org.sweepscope.views.export.SavedFigure;
import org.sweepscope.views.export.SavedFigures;
import org.sweepscope.views.export.SavedView;
import org.sweepscope.views.export.Sheet;
import picocli.CommandLine.Mixin;

/** What {@code chart} and {@code report} share: their options, and the way from those to figures. */
abstract class SheetCommand extends Subcommand {
    @Mixin
    final DatabaseOption database = new DatabaseOption();

    @Mixin
    final ViewOptions view = new ViewOptions();

    @Mixin
    final WorkspaceOption workspace = new WorkspaceOption();

    @Mixin
    final SheetOptions looks = new SheetOptions();

    final LocalDate today = LocalDate.now(ZoneId.systemDefault());

    final Map<View, BenchmarkPoints> views() {
        return looks.views(view, database, home());
    }

    abstract PageOptions pageOptions();

    final Page page() {
        return pageOptions().over(looks.page());
    }

    /** The figure of the saved view's kind, with its styling. Not every kind asks for {@code links}. */
    final Printout printout(Analysis analysis, Supplier<Links> links) {
        SavedFigure wanted = looks.figure(analysis, page());
        SavedView saved = wanted.view();
        if (wanted.kind() instanceof FigureKind.Fronts) {
            return new Sheet(new Figure(analysis, saved.options(), links.get()), saved.zoom(), saved.page(), today)
                    .printout()
                    .exhibit()
                    .printout(saved.page(), wanted.styling(), today);
        }
        SavedFigures.Sources sources = new SavedFigures.Sources(
                looks.store(database, home()), saved.view().prices(), workspace.history(), ranked -> links.get());
        return new Printout(SavedFigures.draw(wanted, sources), wanted, today);
    }

    /** {@code otherwise} continues the advice to import some. */
    final SweepscopeException noResults(String otherwise) {
        return new SweepscopeException("There are no results in " + database.resolve(home())
                + ". Import some with 'sweepscope ingest PATH'" + otherwise + ".");
    }
}
