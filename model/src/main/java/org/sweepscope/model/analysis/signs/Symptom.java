package org.sweepscope.model.analysis.signs;

import java.util.Locale;

/** What can hold a point back. Causes come before their effects, and doubts about the measurement last. */
public enum Symptom {
    KV_CACHE_FULL("KV cache full"),
    CACHE_HITS_LOST("Cache hits lost"),
    PREFILL_BOUND("Prefill-bound"),
    DECODE_BOUND("Decode-bound"),
    QUEUEING("Queueing"),
    THROUGHPUT_FALLS("Throughput falls"),
    FAILED_REQUESTS("Failed requests"),
    SHORT_RUN("Short run");

    private final String title;

    Symptom(String title) {
        this.title = title;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String title() {
        return title;
    }

    public String inSentence() {
        return Character.isUpperCase(title.charAt(1)) ? title : title.toLowerCase(Locale.ROOT);
    }
}
