package org.sweepscope.model.results;

import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.core.Pool;

/** A toy queueing model of an LLM server, which gives the sample workspace plausible numbers. It measures nothing. */
final class LatencyModel {
    /**
     * One arrangement of workers on one kind of GPU.
     *
     * @param speed 1 for a B200
     * @param decode null when the prefill pool does both phases
     * @param cachedUsers how many users' contexts fit in the KV cache; past that, prefill work is repeated
     */
    record Setup(double speed, Pool prefill, Pool decode, int cachedUsers) {
        int prefillGpus() {
            return prefill.workers() * prefill.parallelism().gpus();
        }

        int decodeGpus() {
            return decode == null ? 0 : decode.workers() * decode.parallelism().gpus();
        }

        int gpus() {
            return prefillGpus() + decodeGpus();
        }

        /** By what share of the KV cache the users' contexts exceed it. */
        double overflow(int users) {
            return Math.max(0, users / (double) cachedUsers - 1);
        }

        double cacheUsage(int users) {
            return Math.min(1, 0.05 + 0.9 * users / cachedUsers);
        }

        double cacheHits(int users) {
            return 0.95 / (1 + 1.7 * overflow(users));
        }
    }

    /** Tokens per request, seconds that a user pauses, GPU-seconds of prefill, and the cost of a decode step. */
    record Traffic(double input, double output, double pause, double prefillWork, double stepCost) {
        static final Traffic AGENTIC = new Traffic(140_000, 1_000, 14, 0.85, 1);
        static final Traffic FIXED = new Traffic(7_373, 922, 0, 0.55, 1.9);
    }

    /** Requests per second, and mean seconds. */
    record State(double rate, double ttft, double tpot) {}

    private LatencyModel() {}

    /** Users wait for each answer, so the rate is the one at which their cycle time gives that same rate. */
    static State solve(Setup setup, Traffic traffic, int users) {
        double work = traffic.prefillWork() * (1 + 5 * setup.overflow(users)) / setup.speed();
        double low = 0;
        double high = setup.prefillGpus() / work;
        for (int i = 0; i < 60; i++) {
            State state = at((low + high) / 2, work, setup, traffic, users);
            if (state.rate() * (traffic.pause() + state.ttft() + traffic.output() * state.tpot()) > users) {
                high = state.rate();
            } else {
                low = state.rate();
            }
        }
        return at(low, work, setup, traffic, users);
    }

    private static State at(double rate, double work, Setup setup, Traffic traffic, int users) {
        double load = rate * work / setup.prefillGpus();
        double ttft = 0.15 + 0.6 * work / (1 - load);
        boolean aggregated = setup.decode() == null;
        Parallelism engine = (aggregated ? setup.prefill() : setup.decode()).parallelism();
        double decoding = Math.max(0, users - rate * (traffic.pause() + ttft));
        double batch = decoding / (aggregated ? setup.prefillGpus() : setup.decodeGpus());
        // Tensor parallelism answers one user fastest; DP attention starts slower and degrades least.
        double millis =
                engine.dpAttention() ? 8.5 + 0.9 * batch : engine.ep() > 1 ? 6 + 1.9 * batch : 4.4 + 3.4 * batch;
        double stalls = aggregated ? 1 + 1.4 * load : 1;
        double cost = traffic.pause() > 0 ? 1 : 1 / (1 + batch / 40);
        return new State(rate, ttft, millis * stalls * cost * traffic.stepCost() / setup.speed() / 1000);
    }
}
