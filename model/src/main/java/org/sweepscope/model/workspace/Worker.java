package org.sweepscope.model.workspace;

import java.util.List;
import org.sweepscope.model.core.Parallelism;
import org.sweepscope.model.core.Pool;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/**
 * What a master row declares about one role. Reading a malformed value throws {@link UnreadableValue}.
 *
 * @param block {@code prefill}, {@code decode} or {@code worker}; empty for a single-node row
 * @param path from the root of the file
 */
public record Worker(String block, YamlPath path, YamlNode node) {
    public static final String COUNT = "num-worker";
    public static final String DP_ATTN = "dp-attn";
    static final String SINGLE_NODE = "";

    /** The fields in their customary order, which a new one is fitted into. */
    private static final List<String> ORDER =
            List.of(COUNT, MasterField.GPUS_PER_WORKER.key(), "tp", "pp", "dcp-size", "pcp-size", "ep", DP_ATTN);

    public static List<String> fieldsBefore(String field) {
        return ORDER.subList(0, Math.max(0, ORDER.indexOf(field)));
    }

    public int count() {
        YamlNode count = node.get(COUNT);
        boolean required = block.equals("prefill") || block.equals("decode");
        return required ? UnreadableValue.integer(count, COUNT) : UnreadableValue.integer(count, COUNT, 1);
    }

    public int size(Dimension dimension) {
        YamlNode size = node.get(dimension.field());
        return dimension == Dimension.TP
                ? UnreadableValue.integer(size, "tp")
                : UnreadableValue.integer(size, dimension.field(), 1);
    }

    public boolean dpAttention() {
        return UnreadableValue.flag(node.get(DP_ATTN), DP_ATTN);
    }

    /** What the sizes multiply to. */
    public int derivedGpus() {
        return pool().parallelism().gpus() * integer(MasterField.DWDP_SIZE, 1);
    }

    /** The GPUs of one worker: as stated where the row states them, else derived. */
    public int gpus() {
        return integer(MasterField.GPUS_PER_WORKER, derivedGpus());
    }

    /** The GPUs of all the block's workers. */
    public int totalGpus() {
        return count() == 0 ? 0 : count() * gpus();
    }

    public YamlNode get(MasterField field) {
        return node.get(field.key());
    }

    private int integer(MasterField field, int whenUnset) {
        return UnreadableValue.integer(get(field), field.key(), whenUnset);
    }

    public Pool pool() {
        return pool(size(Dimension.EP));
    }

    Pool pool(int ep) {
        int tp = size(Dimension.TP);
        return new Pool(
                count(),
                new Parallelism(tp, ep, dpAttention(), size(Dimension.PP), size(Dimension.DCP), size(Dimension.PCP)));
    }

    /** Where the field is written; or, when it is left to its default, the block's first key. */
    public Span place(String field) {
        return node.placeOf(field);
    }

    /** Whether it has a {@code gpus-per-worker}. */
    public boolean statesGpus() {
        return get(MasterField.GPUS_PER_WORKER).isSet();
    }
}
