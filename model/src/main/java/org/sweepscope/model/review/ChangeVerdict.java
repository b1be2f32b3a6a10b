package org.sweepscope.model.review;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.Words;

/**
 * What a review says about one change, and how much of it was looked at. Every format and the window open with it.
 *
 * @param fresh the new findings
 * @param jobs how many jobs are added or changed
 * @param removed how many jobs are removed; they run nothing to compare with
 * @param notCompared those of {@code jobs} whose labels were not compared with what runs
 * @param limits sentences on whatever else of the change was not checked
 */
@Internal
public record ChangeVerdict(List<Finding> fresh, int jobs, int removed, List<Gap> notCompared, List<String> limits) {
    private static final int KEYS_SHOWN = 3;

    /** Worst first. Only {@link #CLEAN} may show a tick. */
    public enum Status {
        ERRORS,
        WARNINGS,
        INCOMPLETE,
        CLEAN;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Jobs of one entry that were not compared. {@code reason} completes "not compared, because…". */
    public record Gap(String configKey, int jobs, String reason) {
        public String describe() {
            return "Not compared: " + Words.count(jobs, "job") + ", because " + reason + ".";
        }
    }

    public List<Gap> of(String configKey) {
        return notCompared.stream()
                .filter(gap -> gap.configKey().equals(configKey))
                .toList();
    }

    public int compared() {
        return jobs - notCompared.stream().mapToInt(Gap::jobs).sum();
    }

    /** Whether nothing of the change went unchecked. */
    public boolean complete() {
        return notCompared.isEmpty() && limits.isEmpty();
    }

    public Status status() {
        if (has(Severity.ERROR)) {
            return Status.ERRORS;
        }
        return has(Severity.WARNING) ? Status.WARNINGS : complete() ? Status.CLEAN : Status.INCOMPLETE;
    }

    private boolean has(Severity severity) {
        return fresh.stream().anyMatch(finding -> finding.severity() == severity);
    }

    /** "Not fully checked. No new findings. 39 jobs are added or changed; none was compared with what runs." */
    public String headline() {
        return (status() == Status.INCOMPLETE ? "Not fully checked. " : "")
                + (fresh.isEmpty() ? "No new findings. " : "New: " + Report.summary(fresh) + ". ")
                + extent();
    }

    private String extent() {
        String gone = removed == 0 ? "" : " " + Words.count(removed, "job is", "jobs are") + " removed.";
        if (jobs == 0) {
            return (complete() ? "No job is added or changed." : "No job is known to be added or changed.")
                    + (removed == 0 && complete()
                            ? " Only configs, recipes, scripts and the changelog are reviewed."
                            : gone);
        }
        int compared = compared();
        String share = compared == 0
                ? (jobs == 1 ? "it was not" : "none was")
                : compared == jobs ? (jobs == 1 ? "it was" : "all were") : Words.count(compared, "was", "were");
        return Words.count(jobs, "job is", "jobs are") + " added or changed; " + share + " compared with what runs."
                + gone;
    }

    /** What was not checked and why, as sentences to follow the headline. Entries with the same reason share one. */
    public List<String> details() {
        Map<String, List<Gap>> byReason = notCompared.stream()
                .collect(Collectors.groupingBy(Gap::reason, LinkedHashMap::new, Collectors.toList()));
        List<String> sentences = new ArrayList<>();
        byReason.forEach((reason, gaps) -> sentences.add("Not compared: %s of %s, because %s."
                .formatted(
                        Words.count(gaps.stream().mapToInt(Gap::jobs).sum(), "job"),
                        Words.few(gaps.stream().map(Gap::configKey).toList(), KEYS_SHOWN, "entry", "entries"),
                        reason)));
        sentences.addAll(limits);
        return sentences;
    }

    /** The headline and the details, one on each line. */
    public String text() {
        return Stream.concat(Stream.of(headline()), details().stream()).collect(Collectors.joining("\n"));
    }
}
