package org.sweepscope.model.runner.desk;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.link.GpuHours;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.Proposal;
import org.sweepscope.model.runner.Submission;

/**
 * All that the user confirms before a sweep is sent.
 *
 * @param errors in the submitted entries, each with its place
 * @param twins earlier submissions of the same entries that may be running unseen
 * @param obstacles what no override helps with
 */
public record SubmitPlan(
        Order order,
        Proposal proposal,
        GpuHours gpuHours,
        List<String> errors,
        List<Submission> twins,
        List<String> notes,
        List<String> obstacles) {
    /** What the user has said to send in spite of. */
    public record Overrides(boolean errors, boolean twins) {}

    static SubmitPlan of(Order order, Proposal proposal, PointSource points, List<Submission> earlier) {
        Set<String> keys = new LinkedHashSet<>(order.keys());
        proposal.jobs().forEach(job -> keys.add(job.row().entry().key()));
        List<Submission> same = earlier.stream()
                .filter(other -> other.state().active() && !Collections.disjoint(other.keys(), keys))
                .toList();
        List<String> notes = new ArrayList<>(proposal.notes());
        same.stream()
                .filter(other -> other.state() != JobState.UNSURE)
                .forEach(other -> notes.add("Submission " + other.id() + " of " + Words.list(other.keys()) + " was "
                        + other.state().id() + " when last seen."));
        GpuHours hours;
        try {
            hours = GpuHours.of(proposal.jobs(), order.workspace(), points);
        } catch (SweepscopeException unreadable) {
            hours = GpuHours.of(proposal.jobs());
            notes.add("No measured durations are used. " + unreadable.getMessage());
        }
        return new SubmitPlan(
                order,
                proposal,
                hours,
                errors(order, keys),
                same.stream().filter(other -> other.state() == JobState.UNSURE).toList(),
                List.copyOf(notes),
                obstacles(order, proposal));
    }

    private static List<String> obstacles(Order order, Proposal proposal) {
        List<String> obstacles = new ArrayList<>(proposal.obstacles());
        order.editor()
                .changedOnDisk()
                .forEach(file -> obstacles.add(file + " has changed on disk under the draft. Merge the draft first."));

        return List.copyOf(obstacles);
    }

    private static List<String> errors(Order order, Set<String> keys) {
        Report report = Checker.check(order.workspace());
        Stream<Finding> ofRows = keys.stream()
                .flatMap(key -> order.workspace().requireEntry(key).rows().stream())
                .flatMap(row -> report.about(row).stream());
        Stream<Finding> ofEntries = report.findings().stream()
                .filter(finding -> finding.configKey() != null && keys.contains(finding.configKey()));
        List<Finding> found = Stream.concat(ofEntries, ofRows)
                .filter(finding -> finding.severity() == Severity.ERROR
                        && !order.workspace()
                                .layout()
                                .isChangelog(finding.place().file()))
                .toList();
        // The generator also stops at what lies outside these entries, such as a master file that does not parse.
        Stream<String> ofMatrix = order.matrix().errors().stream()
                .filter(error -> found.stream().noneMatch(finding -> error.startsWith(finding.place() + ":")));
        return Stream.concat(
                        found.stream()
                                .map(finding -> finding.place() + ": " + finding.message() + " ["
                                        + finding.rule().id() + "]"),
                        ofMatrix)
                .distinct()
                .toList();
    }

    public List<Job> jobs() {
        return proposal.jobs();
    }

    /** Added up over the jobs; empty when that of any job is unknown. */
    public OptionalInt nodes() {
        return jobs().stream().allMatch(job -> job.nodes().isPresent())
                ? OptionalInt.of(jobs().stream()
                        .mapToInt(job -> job.nodes().orElseThrow())
                        .sum())
                : OptionalInt.empty();
    }

    public int gpus() {
        return jobs().stream().mapToInt(Job::gpus).sum();
    }

    public boolean sendable(Overrides overrides) {
        return obstacles().isEmpty()
                && (errors.isEmpty() || overrides.errors())
                && (twins.isEmpty() || overrides.twins());
    }

    /** A sentence for each twin. */
    public List<String> doubts() {
        return twins.stream()
                .map(twin -> "Submission " + twin.id() + " of " + Words.list(twin.keys())
                        + " got no answer, and may be running.")
                .toList();
    }
}
