package org.sweepscope.model.results.shapes;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.sweepscope.model.results.files.JsonRow;
import org.sweepscope.model.results.files.UnusableRowException;

/** Recognises the rows that failed benchmarks leave behind. */
public final class Failures {
    /** The metric that counts the requests which failed after the warm-up. */
    public static final String COUNT = "num_requests_failed";

    private Failures() {}

    static void reject(JsonRow row) {
        if (row.number("num_requests_successful") == 0) {
            throw failed("no request succeeded");
        }
        if (row.child("benchmark_outcome").text("status").equalsIgnoreCase("failed")) {
            throw failed("its outcome is 'failed'");
        }
        if (row.json().path("error").isTextual() && !row.text("error").isEmpty()) {
            throw failed(row.text("error"));
        }
    }

    static void rejectUnmeasured(Map<String, Double> metrics) {
        Double throughput = metrics.get(Throughputs.TOTAL);
        if (throughput != null && throughput <= 0) {
            throw failed("its throughput is " + throughput);
        }
        if (throughput == null && metrics.keySet().stream().noneMatch(Latencies::isLatency)) {
            throw new UnusableRowException("it has no throughput and no latency under a name that Sweepscope knows");
        }
    }

    /** The input throughput of such a run can be the best of a sweep. */
    static UnusableRowException noOutput() {
        return failed("it generated no output token");
    }

    /** The warning for a run of which a part failed. {@code succeeded} is NaN where unknown. */
    static Optional<String> someRequests(double failed, double succeeded) {
        if (!(failed > 0)) {
            return Optional.empty();
        }
        String all = succeeded > 0 ? String.format(Locale.ROOT, "%,.0f", failed + succeeded) : "its";
        return Optional.of(String.format(
                Locale.ROOT, "%,.0f of %s requests failed, and the metrics cover only the others", failed, all));
    }

    public static UnusableRowException failed(String why) {
        return new UnusableRowException("failed benchmark: " + why);
    }
}
