package org.sweepscope.model.explain;

import java.util.List;

/**
 * What holds a point back.
 *
 * @param headline one sentence with its evidence: what dominates, or that nothing can be told
 * @param signs the strongest first
 * @param notChecked a sentence for each thing that the point's files cannot tell
 */
public record Diagnosis(String headline, List<Sign> signs, List<String> notChecked) {
    /**
     * One thing that the numbers show.
     *
     * @param id such as {@code kv-cache-full}
     * @param title such as "KV cache full"
     * @param evidence a sentence with the numbers
     */
    public record Sign(String id, String title, String evidence) {}
}
