package org.sweepscope.model.core;

/** How one worker spreads over its GPUs: tensor, expert, pipeline, decode context and prefill context parallelism. */
public record Parallelism(int tp, int ep, boolean dpAttention, int pp, int dcp, int pcp) {
    public static Parallelism ofTp(int tp) {
        return new Parallelism(tp, 1, false, 1, 1, 1);
    }

    /** EP, DCP and DP attention share these GPUs and add none. */
    public int gpus() {
        return tp * pp * pcp;
    }

    /** The name people use: {@code TP8}, {@code TEP8} or {@code DEP8}, with {@code PP2} or {@code DCP8} added. */
    public String family() {
        return (dpAttention ? "DEP" : ep > 1 ? "TEP" : "TP") + tp + extras();
    }

    /** Like {@link #family()}, but different for any two different values: {@code TP8 EP2} is no {@code TEP8}. */
    public String layout() {
        if (ep == tp && ep > 1) {
            return family();
        }
        return "TP" + tp + size("EP", ep) + (dpAttention ? " DPA" : "") + extras();
    }

    private String extras() {
        return size("PP", pp) + size("DCP", dcp) + size("PCP", pcp);
    }

    private static String size(String name, int size) {
        return size > 1 ? " " + name + size : "";
    }
}
