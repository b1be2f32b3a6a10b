package org.sweepscope.model.results.shapes;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Preview;
import org.sweepscope.model.results.Run;

/**
 * What one row says about a point, in terms that are the same for every shape.
 *
 * @param run as far as the row itself states it
 * @param published from upstream's database, whose dates are better than an artifact's and whose topology is worse
 * @param missingLabels the names of the labels that neither the row nor the user gave
 * @param correction as {@link Point#correction()}; an export carries it along
 */
public record Observation(
        Deployment deployment,
        Workload workload,
        int conc,
        @Nullable String fingerprint,
        @Nullable String dataset,
        @Nullable String image,
        Run run,
        boolean published,
        boolean synthetic,
        List<String> missingLabels,
        Map<String, Double> metrics,
        @Nullable String correction) {

    private static final MathContext NINE_DIGITS = new MathContext(9);

    Observation(
            Deployment deployment,
            Workload workload,
            int conc,
            @Nullable String fingerprint,
            @Nullable String dataset,
            @Nullable String image,
            Run run,
            boolean published,
            boolean synthetic,
            List<String> missingLabels,
            Map<String, Double> metrics) {
        this(
                deployment,
                workload,
                conc,
                fingerprint,
                dataset,
                image,
                run,
                published,
                synthetic,
                missingLabels,
                metrics,
                null);
    }

    /** Equal for two reports of one measurement: the throughput to nine digits, or without one a digest of all metrics. */
    public String measurement() {
        Double throughput = metrics.get(Throughputs.TOTAL);
        return throughput == null
                ? "metrics " + new TreeMap<>(metrics).toString().hashCode()
                : BigDecimal.valueOf(throughput)
                        .round(NINE_DIGITS)
                        .stripTrailingZeros()
                        .toString();
    }

    /** The same row as one about another deployment. */
    public Observation of(Deployment other, Map<String, Double> itsMetrics) {
        return new Observation(
                other,
                workload,
                conc,
                fingerprint,
                dataset,
                image,
                run,
                published,
                synthetic,
                missingLabels,
                itsMetrics,
                correction);
    }

    public Preview.Usable preview() {
        return new Preview.Usable(deployment, workload, conc, metrics.getOrDefault(Throughputs.TOTAL, Double.NaN));
    }
}
