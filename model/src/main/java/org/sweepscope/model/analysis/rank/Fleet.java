package org.sweepscope.model.analysis.rank;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;

/**
 * The copies of one measured deployment that serve a number of users at once. A replica is the whole deployment, so that of a
 * disaggregated point has its prefill and its decode workers. It serves as many users as the point's concurrency.
 *
 * @param megawatts all-in, as provisioned; null where the price table lacks the GPU's power
 * @param dollarsPerMonth null where the table lacks its price
 */
public record Fleet(
        long replicas,
        long gpus,
        @Nullable Double megawatts,
        @Nullable Double dollarsPerMonth) {
    static final int HOURS_PER_MONTH = 730;

    /** Empty for a point that was measured at a request rate, which says nothing about users. */
    static Optional<Fleet> of(Point point, int users, Prices prices) {
        Deployment deployment = point.deployment();
        if (point.conc() < 1 || deployment.gpus() < 1 || deployment.variant().endsWith(Deployment.RATE_VARIANT)) {
            return Optional.empty();
        }
        long replicas = (users - 1L) / point.conc() + 1;
        long gpus = replicas * deployment.gpus();
        return Optional.of(new Fleet(
                replicas,
                gpus,
                known(gpus * prices.kilowatts(deployment.gpu()) / 1000),
                known(gpus * prices.dollarsPerHour(deployment.gpu()) * HOURS_PER_MONTH)));
    }

    private static @Nullable Double known(double value) {
        return Double.isNaN(value) ? null : value;
    }

    /** "313 replicas, 1,252 GPUs". */
    public String size() {
        return Words.count(replicas, "replica") + ", " + Words.count(gpus, "GPU");
    }

    /** "2.14 MW, $1.58M a month". */
    public String bill() {
        return (megawatts == null ? "power unknown" : Names.number(megawatts) + " MW") + ", "
                + (dollarsPerMonth == null ? "price unknown" : dollars(dollarsPerMonth) + " a month");
    }

    private static String dollars(double amount) {
        return "$" + (amount < 1e6 ? Names.number(amount) : Names.number(amount / 1e6) + "M");
    }
}
