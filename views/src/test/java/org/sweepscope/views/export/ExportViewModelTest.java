package org.sweepscope.views.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.sweepscope.model.analysis.TestPoint.KIMI;
import static org.sweepscope.model.analysis.TestPoint.at;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.chart.Viewport;
import org.sweepscope.views.explore.ExploreViewModel;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.ScriptedDialogs;

class ExportViewModelTest {
    private final ScriptedDialogs dialogs = new ScriptedDialogs();

    @TempDir
    Path home;

    private Context context;

    private ExploreViewModel explore() {
        PointSource points = TestPoint.source(List.of(
                at(1, 100).build(), at(9, 900).build(), at(2, 50).on("h100", 8).build()));
        context = dialogs.immediate(home);
        return new ExploreViewModel(context, new SimpleObjectProperty<>(points));
    }

    private void open(ExploreViewModel explore, SavedView saved) throws IOException {
        dialogs.paths.add(Files.write(home.resolve("in.yaml"), ViewFile.bytes(saved)));
        explore.export().openView();
    }

    @Test
    void anOpenedViewIsSavedAgainUnchanged() throws IOException {
        SavedView saved = new SavedView(
                View.of(KIMI).withFilters(Filters.NONE.toggle(Facet.GPU, "b200")),
                null,
                ChartOptions.DEFAULT.withLog(true, false).withTarget(5.0),
                new Viewport(1, 5, 0, 500),
                new Page(800, 500, 1, Palette.DARK));
        ExploreViewModel explore = explore();

        open(explore, saved);
        dialogs.paths.add(home.resolve("out.yaml"));
        explore.export().export(FileType.YAML);

        assertThat(explore.figure().getValue().analysis().samples()).hasSize(2);
        SavedView again = ViewFile.read(home.resolve("out.yaml"));
        assertThat(again.view().dates().pinned()).isTrue();
        assertThat(again)
                .usingRecursiveComparison()
                .ignoringFields("view.dates")
                .isEqualTo(saved);
    }

    @Test
    void aViewOfOtherResultsLeavesTheScreenAlone() throws IOException {
        ExploreViewModel explore = explore();

        open(
                explore,
                new SavedView(
                        View.of(KIMI).withFilters(Filters.NONE.toggle(Facet.GPU, "mi355x")),
                        null,
                        ChartOptions.DEFAULT,
                        null,
                        Page.DEFAULT));

        assertThat(dialogs.errors).singleElement().asString().contains("MI355X", "no such results");
        assertThat(explore.figure().getValue().analysis().samples()).hasSize(3);
    }

    @Test
    void copiesTheChartAtTheChosenSizeAndThePointsWithTabs() {
        ExportViewModel export = explore().export();
        List<BufferedImage> images = new ArrayList<>();
        List<String> texts = new ArrayList<>();

        export.setUp(new ExportViewModel.Setup(600, 400, 1.5, Palette.DARK));
        export.copyImage(images::add);
        export.copyPoints(texts::add);

        assertThat(images)
                .extracting(BufferedImage::getWidth, BufferedImage::getHeight)
                .containsExactly(tuple(900, 600));
        assertThat(texts)
                .singleElement()
                .asString()
                .startsWith("model\tworkload\t")
                .hasLineCount(4);
    }

    @Test
    void writesAReport() {
        dialogs.paths.add(home.resolve("report.html"));

        explore().export().writeReport();

        assertThat(home.resolve("report.html"))
                .content(UTF_8)
                .contains("<svg", "Overall front", "No workspace was checked");
    }

    @Test
    void aViewsOwnPricesOutlastAReloadAndLeaveTheTableAlone() throws IOException {
        Prices quote = new Prices(
                LocalDate.of(2026, 2, 1),
                "",
                Prices.Tier.OWN,
                Map.of("h100", new Prices.Gpu(null, Map.of(Prices.Tier.OWN, 18.0))));
        View costs = View.of(KIMI).withAxes(null, Metrics.byId("cost_per_mtok")).withPrices(quote);
        ExploreViewModel explore = explore();

        open(explore, new SavedView(costs, null, ChartOptions.DEFAULT, null, Page.DEFAULT, true));
        explore.reload();

        assertThat(explore.figure().getValue().analysis().samples())
                .extracting(Sample::y)
                .containsExactly(100.0);
        assertThat(context.tasks().notice().getValue()).contains("its own prices of 2026-02-01");
        assertThat(home.resolve("prices.yaml")).doesNotExist();
    }

    @Test
    void aSharedFileOpensWithItsOwnPointsInAWindowThatHasNone() {
        dialogs.paths.add(home.resolve("shared.zip"));
        ExploreViewModel author = explore();
        author.export().share(false);
        assertThat(context.tasks().notice().getValue()).contains("shared.zip with the view and 3 points");
        ObjectProperty<PointSource> results = new SimpleObjectProperty<>(TestPoint.source(List.of()));
        ExploreViewModel reader = new ExploreViewModel(context, results);
        reader.export().readsFrom(results::get, database -> results.set(new ResultStore(database)));

        reader.export().openView(home.resolve("shared.zip"));

        assertThat(dialogs.errors).isEmpty();
        assertThat(reader.figure().getValue().analysis().samples())
                .extracting(Sample::y)
                .containsExactly(100.0, 50.0, 900.0);
        assertThat(context.tasks().notice().getValue()).contains("apart from yours");
    }
}
