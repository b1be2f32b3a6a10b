package org.sweepscope.model.results.shapes;

import java.util.Map;
import org.sweepscope.model.results.files.Row;
import org.sweepscope.model.results.files.UnusableRowException;

/** Recognises the rows that failed benchmarks leave behind. */
public final class Failures {
    private Failures() {}

    static void reject(Row row) {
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
            throw failed("it has no throughput and no latency");
        }
    }

    public static UnusableRowException failed(String why) {
        return new UnusableRowException("failed benchmark: " + why);
    }
}
