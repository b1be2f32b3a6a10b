package org.sweepscope.model.workspace;

/** What a pool of workers does. */
public enum Role {
    PREFILL("prefill", "prefill"),
    DECODE("decode", "decode"),
    AGGREGATED("agg", "aggregated");

    private final String key;
    private final String word;

    Role(String key, String word) {
        this.key = key;
        this.word = word;
    }

    /** As under {@code roles}, and in the {@code resources} keys of schema 1. */
    public String key() {
        return key;
    }

    /** As in a sentence, and in the {@code backend} keys of schema 1. */
    @Override
    public String toString() {
        return word;
    }
}
