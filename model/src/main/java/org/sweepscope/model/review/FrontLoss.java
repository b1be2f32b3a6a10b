package org.sweepscope.model.review;

import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.analysis.noise.NoiseVerdict;

/**
 * What becomes of the fronts when one concurrency is no longer run.
 *
 * @param front the name of the front that {@code standing} is about; null for a concurrency with no point
 * @param point the newest point, on {@code axes}; null likewise
 * @param instead the best that is left at an X no worse than the point's; null where nothing is
 * @param noise about {@link #change()}
 */
public record FrontLoss(
        int conc,
        Standing standing,
        @Nullable String front,
        @Nullable Axes axes,
        @Nullable Sample point,
        @Nullable Sample instead,
        NoiseVerdict noise) {
    /** The widest front that the point is on. */
    public enum Standing {
        /** That of its GPU, precision and framework, as upstream publishes it. */
        ON_FRONT,
        ON_TOPOLOGY_FRONT,
        DOMINATED,
        NOT_MEASURED;

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Not judged against noise. */
    public FrontLoss(
            int conc,
            Standing standing,
            @Nullable String front,
            @Nullable Axes axes,
            @Nullable Sample point,
            @Nullable Sample instead) {
        this(conc, standing, front, axes, point, instead, NoiseVerdict.UNKNOWN);
    }

    static FrontLoss notMeasured(int conc) {
        return new FrontLoss(conc, Standing.NOT_MEASURED, null, null, null, null);
    }

    FrontLoss judgedBy(Noise spread) {
        if (axes == null || point == null || instead == null || !onFront()) {
            return this;
        }
        NoiseVerdict verdict = spread.judge(axes.y(), change().orElseThrow(), List.of(point.point(), instead.point()));
        return new FrontLoss(conc, standing, front, axes, point, instead, verdict);
    }

    public boolean onFront() {
        return standing == Standing.ON_FRONT || standing == Standing.ON_TOPOLOGY_FRONT;
    }

    /** By how much Y changes at the point's X, in percent. */
    public OptionalDouble change() {
        return onFront() && point != null && instead != null
                ? OptionalDouble.of(100 * (instead.y() / point.y() - 1))
                : OptionalDouble.empty();
    }

    /** Whole sentences. */
    public String describe() {
        String subject = "Concurrency " + conc;
        if (axes == null || point == null) {
            return subject + " has no imported point to judge it by.";
        }
        if (!onFront()) {
            return subject + " is dominated, so no front loses anything.";
        }
        String where =
                subject + (standing == Standing.ON_FRONT ? " is on the " : " is only on the ") + front + " front. ";
        String limit = axes.x().label() + " "
                + Limit.noWorseThan(axes.x(), point.x()).relation().sign() + " "
                + axes.x().format(point.x());
        if (instead == null) {
            return where + "No point is left with " + limit + ", where it gave "
                    + axes.y().format(point.y()) + ".";
        }
        return where
                + "With %s, %s goes from %s to %s (%s)."
                        .formatted(
                                limit,
                                axes.y().label(),
                                axes.y().number(point.y()),
                                axes.y().format(instead.y()),
                                noise.after(change().orElseThrow()));
    }
}
