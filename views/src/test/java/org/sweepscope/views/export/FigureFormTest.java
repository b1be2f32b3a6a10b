package org.sweepscope.views.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.analysis.TestPoint.at;

import java.awt.Color;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.chart.AxisRange;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.chart.Styling;
import org.sweepscope.views.point.PointPlots;
import org.sweepscope.views.shared.ScriptedDialogs;

class FigureFormTest {
    private static final List<Point> POINTS =
            List.of(at(10, 100).conc(4).build(), at(20, 150).conc(16).build());

    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private String plot = "throughput";
    private ExportViewModel export;
    private FigureForm form;

    @TempDir
    Path home;

    @BeforeEach
    void editAPlotOfAPoint() {
        export = new ExportViewModel(
                dialogs.immediate(home),
                () -> Optional.of(PointPlots.of(
                        new FigureKind.PointPlot(List.of(POINTS.get(1).id()), plot),
                        TestPoint.KIMI,
                        TestPoint.source(POINTS))));
        open();
    }

    private void open() {
        form = export.edit().orElseThrow();
        form.fit(330, 400);
    }

    private Path svg() {
        dialogs.paths.add(home.resolve("figure.svg"));
        export.export(FileType.SVG);
        return home.resolve("figure.svg");
    }

    @Test
    void theMenusExportsKeepWhatWasEditedButTheCreditStays() {
        form.title.text.set("Mine");
        form.show(Styling.Part.FOOTER, false);
        form.rename("c16", "Our sweep");
        form.recolor("c16", new Color(1, 2, 3));
        form.note(form.preview.get().anchors().get(0).key(), "It starts here");

        assertThat(svg())
                .content(UTF_8)
                .contains(">Mine<", ">Our sweep<", "rgb(1,2,3)", ">It starts here<", "SemiAnalysis")
                .doesNotContain("A line is the sweep");
    }

    @Test
    void aStylingBelongsToItsFigure() {
        form.title.text.set("Mine");

        plot = "itl";
        open();
        assertThat(form.title.text.get()).endsWith("ITL against concurrency");

        plot = "throughput";
        open();
        assertThat(form.title.text.get()).isEqualTo("Mine");

        form.reset();
        assertThat(form.printout().styling()).isEqualTo(Styling.NONE);
        assertThat(form.title.text.get()).endsWith("against concurrency");
    }

    @Test
    void anUntouchedFooterSaysWhatTheAxesLeaveOut() {
        form.x.from.set("8");

        assertThat(form.footer.text.get()).endsWith("The axes leave out 1 value.");
        assertThat(form.printout().styling())
                .isEqualTo(Styling.NONE.withRanges(new AxisRange(8.0, null), AxisRange.AUTO));
    }

    @Test
    void aBadValueIsNamedBesideItsFieldAndStopsSaving() {
        form.x.from.set("0");
        form.y.to.set("lots");
        form.page.width.set("12");

        assertThat(form.x.problem.get()).contains("logarithmic");
        assertThat(form.y.problem.get()).contains("'lots'");
        assertThat(form.page.problem.get()).contains("12x720");
        assertThat(form.invalid.get()).isTrue();
        assertThat(form.preview.get().image()).isPresent();
        assertThat(svg()).exists();

        form.reset();
        form.page.choose(PagePreset.COLUMN);

        assertThat(form.invalid.get()).isFalse();
        assertThat(form.preview.get().textPoints()).isGreaterThanOrEqualTo(6);
        assertThat(dialogs.errors).isEmpty();
    }

    @Test
    void wordsThatFillThePageAreRefused() {
        form.footer.text.set("line\n".repeat(400));

        assertThat(form.problem.get()).contains("does not fit this page");
        assertThat(form.invalid.get()).isTrue();
    }

    @Test
    void thePageIsKeptForLaterExports() {
        form.page.choose(PagePreset.SLIDE);
        form.page.theme.set(Palette.DARK);

        open();

        assertThat(form.printout().page()).isEqualTo(new Page(960, 540, 2, Palette.DARK));
        assertThat(form.page.preset()).contains(PagePreset.SLIDE);
    }
}
