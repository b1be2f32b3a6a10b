package org.sweepscope.model.results.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MeasureSamplesTest {
    private static ObjectNode described(int exactUpTo) {
        MeasureSamples samples = new MeasureSamples(exactUpTo);
        new Random(1).doubles(10_000, -8, 2).map(Math::exp).forEach(samples::add);
        ObjectNode measure = JsonNodeFactory.instance.objectNode();
        samples.describe(measure);
        return measure;
    }

    @Test
    void valuesThatAreOnlyCountedGiveNearlyTheExactStatistics() {
        ObjectNode counted = described(100);

        assertThat(described(10_000).properties())
                .hasSize(7)
                .allSatisfy(exact -> assertThat(counted.get(exact.getKey()).asDouble())
                        .isCloseTo(exact.getValue().asDouble(), withinPercentage(0.004)));
    }
}
