package org.sweepscope.model.workspace;

import org.sweepscope.model.core.Internal;

/** Something that upstream does in some checkouts and not in others. {@link Workspace#follows} tells in which. */
@Internal
public enum Convention {
    /** Rows say {@code kv-offloading} and name its backend. */
    OFFLOAD_BACKENDS,
    /** Workers can state {@code pp}, {@code dcp-size} and {@code pcp-size}. */
    PIPELINE_AND_CONTEXT_SIZES,
    /** A disaggregated entry must state its {@code kv-p2p-transfer}. */
    KV_TRANSFER_REQUIRED,
    /** Every multinode job carries a {@code node-count}. */
    NODE_COUNTS,
    /** A multinode row that offloads always has a DRAM budget. */
    MULTINODE_DRAM_BUDGETS,
    /** Agentic jobs get evals, some of them a vendor's suite. */
    AGENTIC_EVALS,
    /** The launcher sets the container's working folder, and passes AMD's devices to it. */
    CONTAINER_DEFAULTS,
    /** Changelog entries may have the later fields, and the file no Unicode line separator. */
    EXTENDED_CHANGELOG,
    /** A {@link SharedBlock} goes under each recipe. */
    SHARED_BLOCKS,
    /** A multinode row selects exactly one variant. */
    ONE_VARIANT_PER_ROW,
    /** Every entry names its {@code srt-recipe-dir}. The flat layout may mix both kinds of recipe link. */
    RECIPE_FOLDERS,
    /** One pool is a {@code worker}, and never a prefill beside an empty decode. */
    WORKER_BLOCKS,
    /** Every worker states {@code gpus-per-worker}. */
    STATED_GPUS,
    /** The generator refuses a concurrency that no selected row has. */
    KNOWN_CONCURRENCIES,
    /** The sign-off policies of November 2026 apply, unless the checkout's own documents say otherwise. */
    POLICIES
}
