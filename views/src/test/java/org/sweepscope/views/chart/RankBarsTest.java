package org.sweepscope.views.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.analysis.rank.Ranking;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Point;

class RankBarsTest {
    private static final List<Point> POINTS = IntStream.rangeClosed(1, 30)
            .mapToObj(size -> TestPoint.at(10, 1000 - size).on("b200", size).build())
            .toList();

    private final RankBarsDrawing drawing = new RankBarsDrawing(
            Ranking.of(new Analysis(View.of(TestPoint.KIMI), POINTS), 10, null, Noise.NONE), Links.NONE);

    /** The points that clicks down the middle of the plot lead to. */
    private List<Point> clicked(Styling styling, int width, int height) {
        RankPlot plot = drawing.plot(Palette.LIGHT, styling);
        plot.chart().createBufferedImage(width, height);
        return IntStream.range(0, height)
                .mapToObj(y -> plot.pointAt(width / 2.0, y))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }

    @Test
    void eachBarLeadsToItsPointAlsoWhenThePlotIsShrunk() {
        assertThat(clicked(Styling.NONE, 1000, 1500)).isEqualTo(POINTS);
        assertThat(clicked(Styling.NONE, 300, 1000)).isEqualTo(POINTS);
    }

    @Test
    void aShortPageKeepsTheBest() {
        assertThat(clicked(Styling.NONE, 1000, 300)).isEqualTo(POINTS.subList(0, 4));
    }

    @Test
    void aNarrowPageGivesUpTheColumnsAndSaysSo() {
        Drawing narrow = drawing.fitting(336);

        assertThat(drawing.fitting(1100)).isSameAs(drawing);
        assertThat(narrow.leastSize().width).isLessThan(460);
        assertThat(narrow.caption(Styling.NONE, LocalDate.EPOCH).notes())
                .contains("too narrow for “Against the next” and “Measured”");
    }

    @Test
    void aHiddenBarIsNamedInTheNotes() {
        Styling styling = Styling.NONE.withSeries(Map.of("B200 TP1", new Styling.Look(null, null, true)));
        assertThat(clicked(styling, 1000, 1500)).isEqualTo(POINTS.subList(1, 30));
        assertThat(drawing.caption(styling, LocalDate.EPOCH).notes()).contains("Hidden: B200 TP1.");
    }
}
