package org.sweepscope.model.analysis.signs;

import static org.sweepscope.model.analysis.signs.Readably.whole;

import java.util.Optional;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.detail.RequestSummary;
import org.sweepscope.model.results.shapes.Failures;

/** Whether the measurement itself can be trusted. */
final class RunSigns {
    private static final double FAILED_SHARE = 0.01;
    private static final double LEAST_AGENTIC_SECONDS = 900;
    private static final int LEAST_AGENTIC_REQUESTS = 30;
    /** Upstream sends ten for each concurrent request. */
    private static final int LEAST_FIXED_REQUESTS = 10;

    private static final int LEAST_ROUNDS = 3;

    private RunSigns() {}

    static SignCheck failedRequests(PointClues clues) {
        double failed = count(clues.detail().requests().map(RequestSummary::failed), clues.value(Failures.COUNT));
        double all = failed + succeeded(clues);
        if (Double.isNaN(failed)) {
            return SignCheck.unknown("The result does not state how many requests failed.");
        }
        if (failed == 0 || failed < FAILED_SHARE * all) {
            return SignCheck.ABSENT;
        }
        return SignCheck.found("%s of %s requests failed, and the metrics cover only the others."
                .formatted(whole(failed), all > 0 ? whole(all) : "its"));
    }

    static SignCheck shortRun(PointClues clues) {
        double requests = succeeded(clues);
        double seconds = clues.value("duration_seconds");
        int conc = clues.point().conc();
        if (clues.agentic() && seconds < LEAST_AGENTIC_SECONDS) {
            return SignCheck.found("It ran for only %s, and agentic sessions need %s or more to fill the cache."
                    .formatted(Readably.time(seconds), Readably.time(LEAST_AGENTIC_SECONDS)));
        }
        double least =
                clues.agentic() ? LEAST_AGENTIC_REQUESTS : Math.max(LEAST_FIXED_REQUESTS, (double) LEAST_ROUNDS * conc);
        if (requests < least) {
            return SignCheck.found("Its percentiles rest on only %s, at concurrency %d."
                    .formatted(Words.count(Math.round(requests), "request"), conc));
        }
        return requests > 0 || (clues.agentic() && seconds > 0)
                ? SignCheck.ABSENT
                : SignCheck.unknown("The result does not state how many requests were measured.");
    }

    private static double succeeded(PointClues clues) {
        return count(
                clues.detail().requests().map(RequestSummary::succeeded),
                clues.value("num_requests_successful", "completed"));
    }

    /** The records may be cut short, so the larger count holds. */
    private static double count(Optional<Long> recorded, double stated) {
        return recorded.map(count -> stated > count ? stated : count).orElse(stated);
    }
}
