package org.sweepscope.model.link;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Rule.Misstated;
import org.sweepscope.model.core.Words;

/**
 * Why a point's label or GPU count cannot be trusted: its row's recipe runs something else than the row says.
 *
 * @param certain the point has the row's image, and every row that it may come from has such a finding
 */
public record Doubt(boolean certain, List<Finding> findings) {
    /** If so, the throughput per GPU is wrong too. */
    public boolean gpuCount() {
        return findings.stream().anyMatch(finding -> finding.rule().misstates() == Misstated.GPU_COUNT);
    }

    public List<String> rules() {
        return findings.stream().map(finding -> finding.rule().id()).distinct().toList();
    }

    /** As exports spell it: {@code certain} or {@code possible}. */
    public String certainty() {
        return certain ? "certain" : "possible";
    }

    /** As exports spell it: {@code gpus} or {@code label}. */
    public String subject() {
        return gpuCount() ? "gpus" : "label";
    }

    /** "Wrong label",  "Possibly wrong GPU count". */
    public String title() {
        return (certain ? "Wrong " : "Possibly wrong ") + (gpuCount() ? "GPU count" : "label");
    }

    /** "Wrong label (dp-attn-mismatch)". */
    public String describe() {
        return title() + " (" + String.join(", ", rules()) + ")";
    }

    /** A sentence for each kind of doubt among those of some points. */
    public static List<String> summary(Collection<Doubt> doubts) {
        // Repeats of one job share their doubt, which is then worded once.
        IdentityHashMap<Doubt, Integer> repeats = new IdentityHashMap<>();
        doubts.forEach(doubt -> repeats.merge(doubt, 1, Integer::sum));
        Map<String, List<Doubt>> byTitle = repeats.keySet().stream()
                .collect(Collectors.groupingBy(
                        Doubt::title, () -> new TreeMap<>(Comparator.<String>reverseOrder()), Collectors.toList()));
        List<String> sentences = new ArrayList<>();
        byTitle.forEach((title, alike) -> sentences.add("%s in %s (%s)%s."
                .formatted(
                        title,
                        Words.count(
                                alike.stream()
                                        .mapToInt(doubt -> repeats.getOrDefault(doubt, 0))
                                        .sum(),
                                "point"),
                        alike.stream()
                                .flatMap(doubt -> doubt.rules().stream())
                                .distinct()
                                .sorted()
                                .collect(Collectors.joining(", ")),
                        alike.get(0).gpuCount() ? ", which also changes the throughput per GPU" : "")));
        return sentences;
    }
}
