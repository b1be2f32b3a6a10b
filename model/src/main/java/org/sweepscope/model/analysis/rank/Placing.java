package org.sweepscope.model.analysis.rank;

import java.time.LocalDate;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Group;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.TargetValue;
import org.sweepscope.model.analysis.noise.NoiseVerdict;

/**
 * One front's place in a ranking.
 *
 * @param rank from 1, among the fronts of the same trace dataset
 * @param lead over the next; null for the last
 * @param flip null where no price changes the order
 * @param fleet null where no users were given, or the point cannot size one
 */
public record Placing(
        int rank,
        TargetValue at,
        @Nullable Lead lead,
        @Nullable Flip flip,
        @Nullable Fleet fleet) {
    /**
     * How a front stands to the one after it.
     *
     * @param percent by how much its value exceeds the next one's, so below 0 for a cost
     * @param restsOnInterpolation whether the measured points around the target would also allow the opposite order
     */
    public record Lead(Group next, double percent, NoiseVerdict noise, boolean restsOnInterpolation) {}

    /**
     * The price per GPU-hour above which a front costs more than the next front of another GPU.
     *
     * @param now the price in the table
     */
    public record Flip(String gpu, double now, double price, Group rival) {}

    public Group group() {
        return at.front().group();
    }

    public double value() {
        return Objects.requireNonNull(at.value());
    }

    /** The winning configuration: the best measured point that meets the target. */
    public Sample winner() {
        return Objects.requireNonNull(at.measured());
    }

    /** The Y of the measured points that the value lies between. */
    public DoubleSummaryStatistics between() {
        return at.basis().stream().mapToDouble(Sample::y).summaryStatistics();
    }

    /** The width of the interpolation, in percent of the value; 0 for a value that was measured. */
    public double widthPercent() {
        return value() == 0 ? 0 : 100 * (between().getMax() - between().getMin()) / Math.abs(value());
    }

    /** When the older of the points under the value was measured; empty if either has no date. */
    public Optional<LocalDate> date() {
        List<LocalDate> dates = at.basis().stream()
                .flatMap(sample -> Stream.ofNullable(sample.point().run().date()))
                .sorted()
                .toList();
        return dates.size() < at.basis().size() ? Optional.empty() : Optional.of(dates.get(0));
    }

    /** Null for the last, and where the noise is unknown. */
    public @Nullable Boolean withinNoiseOfNext() {
        return lead == null ? null : lead.noise().withinNoise();
    }
}
