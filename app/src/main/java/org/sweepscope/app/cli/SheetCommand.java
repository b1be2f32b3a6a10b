package org.sweepscope.app.cli;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.BenchmarkPoints;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.link.Links;
import org.sweepscope.views.export.FigureKind;
import org.sweepscope.views.export.Page;
import org.sweepscope.views.export.Printout;
import org.sweepscope.views.export.SavedFigure;
import org.sweepscope.views.export.SavedFigures;
import org.sweepscope.views.export.Sheet;
import picocli.CommandLine.Mixin;

/** What {@code chart} and {@code report} share: their options, and the way from those to sheets. */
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

    final Sheet sheet(Analysis analysis, Links links) {
        return looks.sheet(analysis, links, page(), today);
    }

    /** The sheet as the saved view's kind of figure, with its styling. */
    final Printout printout(Sheet sheet) {
        SavedFigure wanted = looks.figure(sheet);
        if (wanted.kind() instanceof FigureKind.Fronts) {
            return new Printout(sheet.printout().drawing(), wanted, today);
        }
        SavedFigures.Sources sources = new SavedFigures.Sources(
                looks.store(database, home()),
                wanted.view().view().prices(),
                workspace.history(),
                analysis -> sheet.figure().links());
        return new Printout(SavedFigures.draw(wanted, sources), wanted, today);
    }

    /** {@code otherwise} continues the advice to import some. */
    final SweepscopeException noResults(String otherwise) {
        return new SweepscopeException("There are no results in " + database.resolve(home())
                + ". Import some with 'sweepscope ingest PATH'" + otherwise + ".");
    }
}
