package org.sweepscope.model.explain;

import java.util.List;
import java.util.Map;
import org.sweepscope.model.analysis.signs.Signs;
import org.sweepscope.model.analysis.signs.Symptom;
import org.sweepscope.model.core.Words;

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

    public static Diagnosis of(Signs read) {
        List<Sign> signs = read.found().entrySet().stream()
                .map(sign -> new Sign(sign.getKey().id(), sign.getKey().title(), sign.getValue()))
                .toList();
        return new Diagnosis(headline(read), signs, read.notChecked());
    }

    private static String headline(Signs read) {
        Map<Symptom, String> found = read.found();
        if (found.isEmpty()) {
            String none = read.notChecked().isEmpty() ? "No sign of trouble: " : "No sign in what could be checked: ";
            return read.timeSpent()
                    .map(spent -> none + spent + ".")
                    .orElse(
                            "Nothing can be told: the result lacks TTFT or end-to-end latency, and shows no other sign.");
        }
        return Words.capitalised(Words.list(
                        found.keySet().stream().map(Symptom::inSentence).toList()))
                + read.timeSpent().map(spent -> ": " + spent + ".").orElse(".");
    }
}
