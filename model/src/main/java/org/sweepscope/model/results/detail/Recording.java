package org.sweepscope.model.results.detail;

import java.util.List;
import java.util.Optional;

/**
 * What one of a job's files recorded, with the file's own times, in seconds since 1970.
 *
 * @param series none is empty
 */
public record Recording(TimeBasis basis, List<TimeSeries> series, Optional<ServerLog> log) {
    /** How much a file says about its times. */
    public enum TimeBasis {
        /** They are true instants. */
        UTC,
        /** They are a machine's local time, read as if it were UTC. */
        NO_ZONE,
        /** As {@link #NO_ZONE}, and read as if the file began in {@link #ASSUMED_YEAR}. */
        NO_YEAR
    }

    /** A leap year, so that every day is in it. */
    static final int ASSUMED_YEAR = 2000;

    static Recording of(TimeBasis basis, List<TimeSeries> series) {
        return new Recording(basis, series, Optional.empty());
    }
}
