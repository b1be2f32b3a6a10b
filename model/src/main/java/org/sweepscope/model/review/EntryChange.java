package org.sweepscope.model.review;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.check.change.ScriptEdit;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.RowId;

/**
 * What a change does to one entry.
 *
 * @param scripts the changes to its scripts, to the files that they use, and to its model's block in their configuration
 * @param notes what else a reviewer should know, such as why its jobs cannot be listed
 */
public record EntryChange(
        String key,
        Kind kind,
        List<Job> jobs,
        List<Drop> drops,
        List<RecipeDiff> recipes,
        List<String> notes,
        List<ScriptEdit> scripts) {
    public EntryChange(
            String key, Kind kind, List<Job> jobs, List<Drop> drops, List<RecipeDiff> recipes, List<String> notes) {
        this(key, kind, jobs, drops, recipes, notes, List.of());
    }

    /** What happened to an entry or a job. */
    public enum Kind {
        ADDED,
        REMOVED,
        CHANGED;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * A job that differs.
     *
     * @param name upstream's {@code exp-name}
     * @param differences of a changed job, each like "image: a → b"
     */
    public record Job(
            Kind kind,
            String name,
            String workload,
            String deployment,
            List<Integer> concurrencies,
            List<String> differences) {}

    /**
     * Points that the base measures and the change no longer does.
     *
     * @param rows the base's rows that list them
     */
    public record Drop(String workload, String deployment, List<Integer> concurrencies, List<RowId> rows) {
        public String notice() {
            return "Drops " + (concurrencies.size() == 1 ? "concurrency " : "concurrencies ")
                    + Words.list(concurrencies) + " from the published " + workload + " curve (" + deployment + ").";
        }
    }

    /**
     * A unified diff of one recipe variant as it resolves.
     *
     * @param settings the same in words, each like "frontend.type: a → b"
     */
    public record RecipeDiff(String recipe, String diff, List<String> settings) {
        public RecipeDiff(String recipe, String diff) {
            this(recipe, diff, List.of());
        }
    }

    public long count(Kind wanted) {
        return jobs.stream().filter(job -> job.kind() == wanted).count();
    }

    /** "2 jobs added and 1 job removed". */
    public String summary() {
        List<String> parts = Stream.of(Kind.values())
                .filter(each -> count(each) > 0)
                .map(each -> Words.count(count(each), "job") + " " + each.id())
                .toList();
        // A note may say that some jobs could not be compared.
        return !parts.isEmpty() ? Words.list(parts) : notes.isEmpty() ? "no job differs" : "no job is known to differ";
    }

    /** Jobs that differ in the same way and only in concurrency. */
    public record Batch(
            Kind kind, String workload, String deployment, List<Integer> concurrencies, List<String> differences) {
        /** "agentic TP8 at concurrency 4, 8". */
        public String title() {
            return workload + " " + deployment + " at concurrency "
                    + concurrencies.stream().map(String::valueOf).collect(Collectors.joining(", "));
        }

        /** The title with the differences. */
        public String describe() {
            return title() + (differences.isEmpty() ? "" : " (" + String.join("; ", differences) + ")");
        }
    }

    /** The jobs in few lines. */
    public List<Batch> batches() {
        Map<Batch, List<Integer>> alike = new LinkedHashMap<>();
        jobs.forEach(job -> alike.computeIfAbsent(
                        new Batch(job.kind(), job.workload(), job.deployment(), List.of(), job.differences()),
                        unseen -> new ArrayList<>())
                .addAll(job.concurrencies()));
        List<Batch> batches = new ArrayList<>();
        alike.forEach((batch, values) -> batches.add(
                new Batch(batch.kind(), batch.workload(), batch.deployment(), values, batch.differences())));
        return batches;
    }
}
