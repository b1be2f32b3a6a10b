package org.sweepscope.model.analysis.noise;

import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.TargetValue;

/**
 * By how much a front differs from the baseline at a target.
 *
 * @param percent null where the two cannot be compared
 * @param noise null likewise, and for the baseline itself
 */
public record TargetGap(@Nullable Double percent, @Nullable NoiseVerdict noise) {
    /** Between the values at the target. */
    public static TargetGap of(Noise noise, Metric y, TargetValue at, @Nullable TargetValue base) {
        Double percent = at.percentOver(base);
        return new TargetGap(percent, noise.judge(y, percent, at, base));
    }

    /** Between the best measured points. */
    public static TargetGap measured(Noise noise, Metric y, TargetValue at, @Nullable TargetValue base) {
        Double percent = at.measuredPercentOver(base);
        return new TargetGap(percent, noise.judge(y, percent, at, base));
    }

    public @Nullable Boolean withinNoise() {
        return noise == null ? null : noise.withinNoise();
    }

    public @Nullable Double band() {
        return noise == null ? null : noise.band();
    }

    /** "+1.2%, within noise", or a dash. */
    public String text() {
        return percent == null ? "–" : noise == null ? Names.percent(percent) : noise.after(percent);
    }

    /** As {@link #text}, with the evidence. */
    public String describe() {
        return percent == null || noise == null ? text() : Names.percent(percent) + ", " + noise.describe();
    }
}
