package org.sweepscope.model.core;

/** How a deployment's workers are arranged. Master rows and measured points both have one. */
public sealed interface Topology {
    /** The coarse name: {@code 1P3D} when disaggregated, else the worker's, such as {@code DEP8}. */
    String family();

    /** The full shape of each role. */
    String layout();

    /** One pool does both prefill and decode. */
    record Aggregated(Pool pool) implements Topology {
        @Override
        public String family() {
            return pool.parallelism().family();
        }

        @Override
        public String layout() {
            return pool.workers() > 1 ? pool.layout() : pool.parallelism().layout();
        }
    }

    record Disaggregated(Pool prefill, Pool decode) implements Topology {
        @Override
        public String family() {
            return prefill.workers() + "P" + decode.workers() + "D";
        }

        @Override
        public String layout() {
            return "P " + prefill.layout() + " / D " + decode.layout();
        }
    }

    /** Disaggregated, from a source that records only the GPU total. */
    record UnknownSplit(int gpus) implements Topology {
        @Override
        public String family() {
            return "Disagg " + gpus + " GPUs";
        }

        @Override
        public String layout() {
            return family();
        }
    }
}
