package org.sweepscope.model.workspace;

/** The kinds of sweep, in the order that upstream generates them. */
public enum Scenario {
    FIXED("fixed-seq-len"),
    AGENTIC("agentic-coding"),
    /** Its rows have no workers to compare with a recipe, and are not expanded into jobs. */
    VIDEO("video-generation");

    private final String key;

    Scenario(String key) {
        this.key = key;
    }

    public String key() {
        return key;
    }
}
