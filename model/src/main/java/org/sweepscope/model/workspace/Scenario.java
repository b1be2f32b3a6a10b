package org.sweepscope.model.workspace;

/** The kinds of sweep, in the order that upstream generates them. */
public enum Scenario {
    FIXED("fixed-seq-len"),
    AGENTIC("agentic-coding"),
    /** Loaded and kept, but not checked: its rules are not known. */
    VIDEO("video-generation");

    private final String key;

    Scenario(String key) {
        this.key = key;
    }

    public String key() {
        return key;
    }
}
