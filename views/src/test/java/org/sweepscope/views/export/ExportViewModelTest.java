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
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.chart.Viewport;
import org.sweepscope.views.explore.ExploreViewModel;
import org.sweepscope.views.shared.ScriptedDialogs;

class ExportViewModelTest {
    private final ScriptedDialogs dialogs = new ScriptedDialogs();

    @TempDir
    Path home;

    private ExploreViewModel explore() {
        PointSource points = TestPoint.source(List.of(
                at(1, 100).build(), at(9, 900).build(), at(2, 50).on("h100", 8).build()));
        return new ExploreViewModel(dialogs.immediate(home), new SimpleObjectProperty<>(points));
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
}
