package org.sweepscope.model.runner;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.Json;

/**
 * A sweep that was sent, as it is stored.
 *
 * @param runner {@code github} or {@code slurm}
 * @param workspace the folder that it was sent from
 * @param facts what the user is shown of where it went, such as its branch and its web pages, in order
 * @param route the runner's own record of where it went, complete enough to follow it when the settings have changed
 * @param imported when its results were last imported; null if never
 */
public record Submission(
        String id,
        String runner,
        Instant created,
        String workspace,
        List<String> keys,
        Map<String, String> facts,
        JsonNode route,
        List<Task> tasks,
        @Nullable Instant imported) {

    /** {@code route} is a record that Jackson can write. */
    public static Submission of(Order order, String runner, Record route, List<Task> tasks) {
        return new Submission(
                order.id(),
                runner,
                Instant.now().truncatedTo(ChronoUnit.SECONDS),
                order.editor().folder().toString(),
                order.keys(),
                Map.of(),
                Json.mapper().valueToTree(route),
                List.copyOf(tasks),
                null);
    }

    public JobState state() {
        return JobState.of(tasks);
    }

    /** Whether the runner is known to have taken every task. */
    public boolean sentWhole() {
        Set<JobState> notTaken = Set.of(JobState.UNSURE, JobState.REFUSED, JobState.UNSENT);
        return tasks.stream().map(Task::state).noneMatch(notTaken::contains);
    }

    /** "2 running, 1 failed". */
    public String tally() {
        return tasks.stream()
                .collect(Collectors.groupingBy(Task::state, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> count.getValue() + " " + count.getKey().id())
                .collect(Collectors.joining(", "));
    }

    public <T extends Record> T route(Class<T> type) {
        try {
            return SubmissionStore.READER.treeToValue(route, type);
        } catch (JsonProcessingException e) {
            throw new SweepscopeException(
                    "The record of submission " + id + " is damaged: " + e.getOriginalMessage(), e);
        }
    }

    public Submission withRoute(Record next) {
        return new Submission(
                id, runner, created, workspace, keys, facts, Json.mapper().valueToTree(next), tasks, imported);
    }

    public Submission withFact(String name, String value) {
        Map<String, String> next = new LinkedHashMap<>(facts);
        next.put(name, value);
        return new Submission(
                id, runner, created, workspace, keys, Collections.unmodifiableMap(next), route, tasks, imported);
    }

    /** With the destination as its first fact. */
    public Submission sentTo(String destination) {
        Map<String, String> next = new LinkedHashMap<>(Map.of("Destination", destination));
        next.putAll(facts);
        return new Submission(
                id, runner, created, workspace, keys, Collections.unmodifiableMap(next), route, tasks, imported);
    }

    public Submission withTasks(List<Task> next) {
        return new Submission(id, runner, created, workspace, keys, facts, route, List.copyOf(next), imported);
    }

    public Submission withTask(int index, Task task) {
        List<Task> next = new ArrayList<>(tasks);
        next.set(index, task);
        return withTasks(next);
    }

    public Submission importedAt(Instant time) {
        return new Submission(
                id, runner, created, workspace, keys, facts, route, tasks, time.truncatedTo(ChronoUnit.SECONDS));
    }

    /** For when a new run takes the place of the one that was imported. */
    public Submission notImported() {
        return new Submission(id, runner, created, workspace, keys, facts, route, tasks, null);
    }

    /** The first job that failed, else one that runs or was cancelled, else one that has started, else the first task. */
    public Task firstOfInterest() {
        return Collections.min(
                tasks,
                Comparator.comparing((Task task) -> task.remoteId().isEmpty())
                        .thenComparing(task -> switch (task.state()) {
                            case FAILED -> 0;
                            case RUNNING -> 1;
                            case CANCELLED -> 2;
                            case QUEUED -> 4;
                            default -> 3;
                        }));
    }
}
