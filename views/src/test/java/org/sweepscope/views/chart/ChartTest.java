package org.sweepscope.views.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.analysis.TestPoint.KIMI;
import static org.sweepscope.model.analysis.TestPoint.at;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.views.export.FileType;
import org.sweepscope.views.export.Page;
import org.sweepscope.views.export.Sheet;

class ChartTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 12, 1);

    private static Figure figure(View view, ChartOptions options, TestPoint... points) {
        return new Figure(
                new Analysis(view, Stream.of(points).map(TestPoint::build).toList()), options);
    }

    @ParameterizedTest
    @EnumSource(Palette.class)
    void exportsWithoutADisplayInTheGpusColour(Palette palette, @TempDir Path folder) throws IOException {
        Figure figure = figure(View.of(KIMI), ChartOptions.DEFAULT, at(1, 100), at(40, 90_000));
        Path file = folder.resolve("chart.png");

        FileType.PNG.write(new Sheet(figure, null, new Page(1100, 720, 1, palette), TODAY), file);

        BufferedImage image = ImageIO.read(file.toFile());
        int[] plot = image.getRGB(0, 200, image.getWidth(), 300, null, 0, image.getWidth());
        assertThat(image.getRGB(0, 0)).isEqualTo(palette.background().getRGB());
        assertThat(IntStream.of(plot).distinct().boxed())
                .contains(figure.appearance().gpuColor("b200", palette).getRGB());
    }

    @Test
    void theCaptionGivesFiltersOmissionsCreditAndDate() {
        View view = View.of(KIMI).withFilters(Filters.NONE.toggle(Facet.GPU, "b200"));
        Figure figure = figure(
                view, ChartOptions.DEFAULT, at(1, 100).run("1", "2026-11-03", 1), at(9, 900), at(1, 1).on("h100", 8));

        Caption caption = Caption.of(figure, new Viewport(0, 2, 0, 200), TODAY);

        assertThat(caption.title()).contains("Kimi-K3", "Throughput per GPU", "p90 ITL");
        assertThat(caption.scope()).startsWith("B200  ·  FP4");
        assertThat(caption.notes()).contains("2 of 3 points plotted: 1 filtered out", "1 point lies outside the axes");
        assertThat(caption.credit()).contains("SemiAnalysis", "2026-11-03", "2026-12-01");
    }

    @Test
    void syntheticPointsAreCreditedToNobody() {
        Figure figure = figure(View.of(KIMI), ChartOptions.DEFAULT, at(1, 100).synthetic());

        assertThat(Caption.of(figure, null, TODAY).credit())
                .contains("synthetic")
                .doesNotContain("SemiAnalysis");
    }

    @Test
    void aLogAxisNeverHidesAZero() {
        View view = View.of(KIMI).withAxes(Metrics.byId("hit_rate"), null);

        Figure figure = figure(view, ChartOptions.DEFAULT.withLog(true, true), at(1, 1).metric("hit_rate", 0));

        assertThat(figure.logX()).isFalse();
        assertThat(figure.logY()).isTrue();
        assertThat(figure.notices()).singleElement().asString().contains("stays linear");
    }

    @Test
    void coloursAreStableAndDistinctAlsoForUnknownGpus() {
        Map<String, Integer> hues = Palette.hues(List.of("b200", "gb300", "x1", "x6", "tpuv7"));

        assertThat(hues.values()).doesNotHaveDuplicates();
        assertThat(hues).containsAllEntriesOf(Palette.hues(List.of("gb300", "tpuv7")));
    }

    @Test
    void ticksAreRound() {
        assertThat(Ticks.values(0.4, 30, true, 8))
                .extracting(value -> Ticks.text(value, false))
                .containsExactly("0.5", "1", "2", "5", "10", "20");
        assertThat(Ticks.values(0, 1_100_000, false, 4))
                .extracting(value -> Ticks.text(value, true))
                .containsExactly("0", "500k", "1M");
    }

    @Test
    void labelsNeverOverlapOrLeaveThePlot() {
        Rectangle2D area = new Rectangle2D.Double(0, 0, 300, 200);
        LabelPlacer placer = new LabelPlacer(area);
        Random random = new Random(1);
        List<Rectangle2D> placed = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            Point2D anchor = new Point2D.Double(random.nextInt(300), random.nextInt(200));
            placer.place(List.of(anchor), 50, 12, 0).ifPresent(box -> {
                assertThat(placed).noneMatch(box::intersects);
                placed.add(box);
            });
        }

        assertThat(placed).hasSizeBetween(20, 100).allMatch(area::contains);
    }
}
