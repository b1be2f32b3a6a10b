package org.sweepscope.model.workspace;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.yaml.YamlPath;

/** A field of a master file, which is spelt as its constant is: {@code spec-decoding}. For sizes, see {@link Dimension}. */
@Internal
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

    /** What every entry says of what it runs, in the order that jobs repeat it. */
    public static final List<MasterField> IDENTITY = List.of(IMAGE, MODEL, MODEL_PREFIX, PRECISION, FRAMEWORK, RUNNER);

    public static final List<String> CONCURRENCY = List.of(CONC_LIST.key, CONC_START.key, CONC_END.key);

    /** What upstream takes for a field that is left out. */
    public static final Map<String, Object> DEFAULTS = Map.ofEntries(
            Map.entry(SPEC_DECODING.key, "none"),
            Map.entry(KV_OFFLOADING.key, "none"),
            Map.entry(Worker.DP_ATTN, false),
            Map.entry(Dimension.EP.field(), 1L),
            Map.entry(Dimension.PP.field(), 1L),
            Map.entry(Dimension.DCP.field(), 1L),
            Map.entry(Dimension.PCP.field(), 1L));

    private static final Map<String, List<String>> FOLLOWS = Map.of(
            CONC_LIST.key, List.of(CONC_END.key),
            CONC_START.key, List.of(CONC_LIST.key, CONC_START.key),
            CONC_END.key, List.of(CONC_LIST.key, CONC_START.key),
            KV_P2P_TRANSFER.key, List.of(FRAMEWORK.key, ROUTER.key, CONC_LIST.key),
            ROUTER.key, List.of(FRAMEWORK.key, CONC_LIST.key),
            DISAGG.key, List.of(MULTINODE.key, DISAGG.key),
            SRT_RECIPE_DIR.key, List.of(MULTINODE.key, DISAGG.key));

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

    /** The fields that a new one at that path customarily follows. */
    public static List<String> before(YamlPath path) {
        String name = path.last().toString();
        return FOLLOWS.getOrDefault(name, Worker.fieldsBefore(name));
    }

    public String key() {
        return key;
    }
}
