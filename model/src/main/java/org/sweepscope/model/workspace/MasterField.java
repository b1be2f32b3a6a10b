package org.sweepscope.model.workspace;

import java.util.Locale;

/** A field of a master file, which is spelt as its constant is: {@code spec-decoding}. For sizes, see {@link Dimension}. */
public enum MasterField {
    IMAGE(Holder.ENTRY),
    MODEL(Holder.ENTRY),
    MODEL_PREFIX(Holder.ENTRY),
    PRECISION(Holder.ENTRY),
    FRAMEWORK(Holder.ENTRY),
    RUNNER(Holder.ENTRY),
    MULTINODE(Holder.ENTRY),
    DISAGG(Holder.ENTRY),
    SRT_RECIPE_DIR(Holder.ENTRY),
    ROUTER(Holder.ROW_OR_ENTRY),
    KV_P2P_TRANSFER(Holder.ROW_OR_ENTRY),
    ISL(Holder.GROUP),
    OSL(Holder.GROUP),
    DURATION(Holder.GROUP),
    SEARCH_SPACE(Holder.GROUP),
    SPEC_DECODING(Holder.ROW),
    KV_OFFLOADING(Holder.ROW),
    KV_OFFLOAD_BACKEND(Holder.ROW),
    /** Until July 2026 this one field held what the two before it do. */
    OFFLOADING(Holder.ROW),
    CONC_LIST(Holder.ROW),
    CONC_START(Holder.ROW),
    CONC_END(Holder.ROW),
    SRT_RECIPE(Holder.ROW),
    EVAL_SRT_RECIPE(Holder.ROW),
    NUM_NODES(Holder.ROW),
    POWER(Holder.ROW),
    GPUS_PER_WORKER(Holder.WORKER),
    DWDP_SIZE(Holder.WORKER),
    HARDWARE(Holder.WORKER);

    /** The mapping in which a field stands. A single-node row is its own worker. */
    enum Holder {
        ENTRY,
        ROW_OR_ENTRY,
        GROUP,
        ROW,
        WORKER
    }

    final Holder holder;
    private final String key = name().toLowerCase(Locale.ROOT).replace('_', '-');

    MasterField(Holder holder) {
        this.holder = holder;
    }

    public String key() {
        return key;
    }
}
