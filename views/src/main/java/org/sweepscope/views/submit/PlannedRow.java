package org.sweepscope.views.submit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.link.GpuHours;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.RowConcurrency;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.workspace.RowId;

/**
 * One line of the table of jobs: a master row, and what a plan does with each of its concurrencies.
 *
 * @param example any job of the row, as they all take the same nodes and GPUs
 * @param jobs how many of its jobs would be sent
 * @param hours of those jobs
 */
record PlannedRow(Job example, List<Concurrency> concurrencies, int jobs, GpuHours hours) {
    /** The first that any of a row's concurrencies has stands for the row. */
    enum Fate {
        BLOCKED,
        /** The runner leaves it out, as Slurm does a row with no recipe, or there is no plan. */
        LEFT_OUT,
        RUNS,
        UNTICKED
    }

    /** {@code missing} is empty unless it is blocked. */
    record Concurrency(RowConcurrency id, Fate fate, List<Preflight.Item> missing) {}

    /** The rows that the order names, and any others that the runner adds. {@code sent} alone decides what runs. */
    static List<PlannedRow> of(Order order, List<Job> sent, Preflight preflight, Map<RowId, GpuHours> hours) {
        Map<RowConcurrency, Job> running = byConcurrency(sent);
        Map<RowConcurrency, Job> ticked = byConcurrency(order.jobs());
        Map<RowConcurrency, Job> all =
                byConcurrency(Stream.concat(order.without(Set.of()).jobs().stream(), sent.stream())
                        .toList());
        Map<RowId, List<Concurrency>> rows = new LinkedHashMap<>();
        for (RowConcurrency id : all.keySet()) {
            Job job = running.containsKey(id) ? null : ticked.get(id);
            List<Preflight.Item> missing = job == null ? List.of() : preflight.blocking(job);
            Fate fate = running.containsKey(id)
                    ? Fate.RUNS
                    : job == null ? Fate.UNTICKED : missing.isEmpty() ? Fate.LEFT_OUT : Fate.BLOCKED;
            rows.computeIfAbsent(id.row(), row -> new ArrayList<>()).add(new Concurrency(id, fate, missing));
        }
        Map<RowId, Long> counts =
                sent.stream().collect(Collectors.groupingBy(job -> job.row().id(), Collectors.counting()));
        return rows.entrySet().stream()
                .map(row -> new PlannedRow(
                        Objects.requireNonNull(all.get(row.getValue().get(0).id())),
                        List.copyOf(row.getValue()),
                        counts.getOrDefault(row.getKey(), 0L).intValue(),
                        hours.getOrDefault(row.getKey(), GpuHours.NONE)))
                .toList();
    }

    private static Map<RowConcurrency, Job> byConcurrency(List<Job> jobs) {
        Map<RowConcurrency, Job> found = new LinkedHashMap<>();
        jobs.forEach(job -> job.concurrencies()
                .forEach(value -> found.putIfAbsent(new RowConcurrency(job.row().id(), value), job)));
        return found;
    }

    List<RowConcurrency> ids() {
        return concurrencies.stream().map(Concurrency::id).toList();
    }

    Fate fate() {
        return concurrencies.stream()
                .map(Concurrency::fate)
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    String status() {
        return switch (fate()) {
            case BLOCKED -> jobs > 0 ? "partly blocked" : "blocked";
            case LEFT_OUT -> jobs > 0 ? "partly sent" : "not sent";
            case RUNS -> "included";
            case UNTICKED -> "unticked";
        };
    }

    /** Which concurrencies are blocked, and for lack of what; empty when none is. */
    String reason() {
        Map<List<String>, List<Integer>> byLack = new LinkedHashMap<>();
        concurrencies.stream()
                .filter(each -> each.fate() == Fate.BLOCKED)
                .forEach(each -> byLack.computeIfAbsent(
                                each.missing().stream()
                                        .map(Preflight.Item::subject)
                                        .distinct()
                                        .toList(),
                                lack -> new ArrayList<>())
                        .add(each.id().concurrency()));
        return byLack.entrySet().stream()
                .map(lack -> "Missing"
                        + (lack.getValue().size() == concurrencies.size()
                                ? ""
                                : " at concurrency " + Words.list(lack.getValue()))
                        + ": " + String.join(", ", lack.getKey()) + ".")
                .collect(Collectors.joining(" "));
    }
}
