package org.sweepscope.views.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.color.ColorSpace;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PaletteTest {
    private static final List<String> KNOWN =
            List.of("gb300", "gb200", "b300", "b200", "h200", "h100", "mi355x", "mi325x", "mi300x");
    private static final double[][] TO_CONES = {
        {0.4122, 0.5363, 0.0514}, {0.2119, 0.6807, 0.1074}, {0.0883, 0.2817, 0.6300}
    };
    private static final double[][] TO_OKLAB = {
        {0.2105, 0.7936, -0.0041}, {1.9780, -2.4286, 0.4506}, {0.0259, 0.7828, -0.8087}
    };

    @ParameterizedTest
    @EnumSource(Palette.class)
    void knownGpusLookDifferentFromEachOtherAndFromTheBackground(Palette palette) {
        Map<String, Integer> hues = Palette.hues(KNOWN);

        for (String gpu : KNOWN) {
            Color color = palette.hue(hues.get(gpu));
            assertThat(distance(color, palette.background())).as(gpu).isGreaterThan(0.28);
            for (String other : KNOWN.subList(0, KNOWN.indexOf(gpu))) {
                assertThat(distance(color, palette.hue(hues.get(other))))
                        .as(gpu + " and " + other)
                        .isGreaterThan(0.14);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Palette.class)
    void soDoADozenTopologies(Palette palette) {
        for (int i = 0; i < 12; i++) {
            for (int j = 0; j < i; j++) {
                assertThat(distance(palette.hue(i), palette.hue(j)))
                        .as(i + " and " + j)
                        .isGreaterThan(0.1);
            }
        }
    }

    /** In OKLab, where black and white are 1 apart. */
    private static double distance(Color one, Color other) {
        double[] a = oklab(one);
        double[] b = oklab(other);
        return Math.hypot(a[0] - b[0], Math.hypot(a[1] - b[1], a[2] - b[2]));
    }

    private static double[] oklab(Color color) {
        float[] linear = ColorSpace.getInstance(ColorSpace.CS_LINEAR_RGB).fromRGB(color.getRGBColorComponents(null));
        double[] cones = times(TO_CONES, new double[] {linear[0], linear[1], linear[2]});
        return times(TO_OKLAB, Arrays.stream(cones).map(Math::cbrt).toArray());
    }

    private static double[] times(double[][] matrix, double[] vector) {
        return Arrays.stream(matrix)
                .mapToDouble(row -> IntStream.range(0, 3)
                        .mapToDouble(i -> row[i] * vector[i])
                        .sum())
                .toArray();
    }
}
