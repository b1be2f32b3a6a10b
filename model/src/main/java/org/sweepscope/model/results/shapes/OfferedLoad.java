package org.sweepscope.model.results.shapes;

/** How a client drove the server. */
sealed interface OfferedLoad {
    /** The point's concurrency; 0 where the file does not tell. */
    int conc();

    /** At most {@code conc} requests in flight. */
    record Capped(int conc) implements OfferedLoad {}

    /** No cap and no rate: every request is sent at the start. */
    record Burst(int conc) implements OfferedLoad {}

    /** Requests arrive at a rate, however many are unanswered. {@code inFlight} is their mean number, or NaN. */
    record Rate(double perSecond, double inFlight) implements OfferedLoad {
        @Override
        public int conc() {
            return inFlight > 0 && inFlight < Integer.MAX_VALUE ? (int) Math.max(1, Math.round(inFlight)) : 0;
        }
    }
}
