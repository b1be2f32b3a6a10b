package org.sweepscope.model.results.labels;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.files.UnusableRowException;

/** Says which labels a row needs before it can be a point. */
public final class MissingLabels {
    private static final Map<String, String> PLACEHOLDERS =
            Map.of("gpus", "N", "conc", "N", "workload", "8k1k|1k1k|agentic|…");
    private static final Map<String, String> NAMES =
            Map.of("gpus", "the GPU count", "conc", "the concurrency", "workload", "the workload");

    private MissingLabels() {}

    /** {@code likelyWorkload} may be empty. Labels that are not needed, but unknown too, are asked for at once. */
    public static UnusableRowException ask(List<String> needed, List<String> unknown, String likelyWorkload) {
        boolean likely = needed.contains("workload") && !likelyWorkload.isEmpty();
        String options = Stream.concat(needed.stream(), unknown.stream())
                .map(key -> "--label " + key + "="
                        + (likely && key.equals("workload") ? likelyWorkload : PLACEHOLDERS.getOrDefault(key, "…")))
                .collect(Collectors.joining(" "));
        return new UnusableRowException(
                "it does not state "
                        + Words.list(needed.stream().map(NAMES::get).toList())
                        + (likely ? " (its requests look like " + likelyWorkload + ")" : "") + RETRY + options,
                true);
    }

    public static String withoutOptions(String message) {
        return message.replaceFirst(
                "(?:; if that is wrong)?[;,]" + RETRY.substring(1) + ".*?( \\([\\d,]+ rows\\))?$", "$1");
    }

    /** What follows this in a message is for the command line only. */
    public static final String RETRY = "; ingest it again with ";
}
