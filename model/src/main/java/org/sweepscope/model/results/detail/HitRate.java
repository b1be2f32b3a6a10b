package org.sweepscope.model.results.detail;

import java.util.ArrayDeque;
import java.util.Deque;

/** The share of the last minute's prompt tokens that a cache had. That of a single batch is mostly 0 or nearly 1. */
final class HitRate {
    private static final double WINDOW_SECONDS = 60;

    private record Lookup(double seconds, double hits, double tokens) {}

    private final Deque<Lookup> window = new ArrayDeque<>();
    private double hits;
    private double tokens;

    /** The share with these lookups, or NaN while the window has no token. */
    double after(double seconds, double newHits, double newTokens) {
        if (newHits >= 0 && newTokens >= 0) {
            window.add(new Lookup(seconds, newHits, newTokens));
            hits += newHits;
            tokens += newTokens;
        }
        while (!window.isEmpty() && seconds - window.element().seconds() > WINDOW_SECONDS) {
            Lookup old = window.remove();
            hits -= old.hits();
            tokens -= old.tokens();
        }
        return tokens > 0 ? Math.min(1, hits / tokens) : Double.NaN;
    }
}
