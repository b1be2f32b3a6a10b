package org.sweepscope.views.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.data.Range;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sweepscope.views.chart.Diagram.Form;
import org.sweepscope.views.chart.Diagram.Scale;
import org.sweepscope.views.chart.Diagram.Spacing;
import org.sweepscope.views.chart.Diagram.Spot;
import org.sweepscope.views.chart.Diagram.Trace;

class DiagramBuilderTest {
    private static JFreeChart chart(Form form, Spacing spacing, Palette palette, Spot... spots) {
        Scale scale = new Scale("", spacing);
        return DiagramBuilder.build(
                Diagram.of("", scale, scale, List.of(new Trace("", form, Ink.DANGER, List.of(spots))), List.of()),
                palette);
    }

    private static Range up(Spacing spacing, Spot... spots) {
        JFreeChart chart = chart(Form.LINE, spacing, Palette.LIGHT, spots);
        return ((CombinedDomainXYPlot) chart.getXYPlot())
                .getSubplots()
                .get(0)
                .getRangeAxis()
                .getRange();
    }

    private static long redPixels(JFreeChart chart) {
        BufferedImage image = chart.createBufferedImage(200, 150);
        return IntStream.of(image.getRGB(0, 0, 200, 150, null, 0, 200))
                .filter(rgb -> (rgb >> 16 & 0xFF) > (rgb >> 8 & 0xFF) + 50)
                .count();
    }

    @ParameterizedTest
    @EnumSource(Form.class)
    void drawsEveryFormOnEveryAxisWithoutADisplayDespiteGapsAndZeros(Form form) {
        Spot[] spots = {
            new Spot(1, 2), new Spot(3, 40), new Spot(5, 0), new Spot(7, Double.NaN), new Spot(9, 7), new Spot(12, 8)
        };
        for (Spacing spacing : Spacing.values()) {
            for (Palette palette : Palette.values()) {
                assertThat(redPixels(chart(form, spacing, palette, spots)))
                        .as("%s in %s", spacing, palette)
                        .isPositive();
            }
        }
    }

    @Test
    void wrapsALongNoteAndRefusesOneWithNoRoom() {
        Scale scale = new Scale("", Spacing.LINEAR);
        Trace trace = new Trace("a", Form.LINE_WITH_POINTS, Ink.BLUE, List.of(new Spot(1, 2), new Spot(3, 4)));
        Diagram diagram = Diagram.of("", scale, scale, List.of(trace), List.of());
        Styling noted = Styling.NONE.withNotes(Map.of("a at 1", "measured again ".repeat(20)));

        assertThatCode(() -> DiagramBuilder.bare(diagram, Palette.LIGHT, noted).createBufferedImage(500, 400))
                .doesNotThrowAnyException();
        assertThatThrownBy(
                        () -> DiagramBuilder.bare(diagram, Palette.LIGHT, noted).createBufferedImage(500, 110))
                .hasMessageContaining("no room for the note 'measured again measured again'");
    }

    @Test
    void showsALineOfOneValueAsAPoint() {
        assertThat(redPixels(chart(Form.LINE, Spacing.LOG, Palette.LIGHT, new Spot(4, 4))))
                .isPositive();
    }

    @Test
    void givesEachAxisTheReachOfItsSpacing() {
        Spot[] spots = {new Spot(1, 20), new Spot(2, 30)};

        assertThat(up(Spacing.LINEAR, spots).getLowerBound()).isBetween(18.0, 20.0);
        assertThat(up(Spacing.FROM_ZERO, spots).getLowerBound()).isZero();
        assertThat(up(Spacing.PERCENT, spots).getUpperBound()).isBetween(100.0, 115.0);
        assertThat(up(Spacing.LOG, new Spot(1, 0), spots[0], spots[1]).getLowerBound())
                .isBetween(18.0, 20.0);
    }
}
