package org.sweepscope.app.cli;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.runner.PullRequestText;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.desk.SubmitPlan;

/** A plan as text and as JSON. */
final class SubmitOutput {
    private SubmitOutput() {}

    static void print(SubmitPlan plan, SubmitPlan.Overrides overrides, PrintWriter out) {
        out.println("To " + plan.proposal().destination());
        plan.jobs().stream()
                .collect(Collectors.groupingBy(job -> job.row().id(), LinkedHashMap::new, Collectors.toList()))
                .forEach((row, jobs) -> out.println("  " + row.key() + ", " + row.label() + ": "
                        + Words.count(jobs.get(0).gpus(), "GPU") + " at concurrency "
                        + Words.list(jobs.stream()
                                .flatMap(job -> job.concurrencies().stream())
                                .toList())));
        if (plan.jobs().isEmpty()) {
            out.println("No jobs are counted.");
        } else {
            out.println(Words.count(plan.jobs().size(), "job") + ", "
                    + (plan.nodes().isPresent()
                            ? Words.count(plan.nodes().getAsInt(), "node")
                            : "an unknown number of nodes")
                    + " and " + Words.count(plan.gpus(), "GPU") + " in all; "
                    + plan.gpuHours().describe() + ".");
            out.println(plan.gpuHours().basis());
        }
        List<String> preflight = PreflightOutput.lines(plan.proposal().preflight());
        if (!preflight.isEmpty()) {
            out.println();
            preflight.forEach(out::println);
        }
        section("Requests", plan.proposal().requests(), out);
        section("Notes", plan.notes(), out);
        section(
                overrides.errors() ? "Errors, overridden" : "Errors; mend them or add --allow-errors",
                plan.errors(),
                out);
        section(
                overrides.twins()
                        ? "Possibly running, overridden"
                        : "Possibly running; see 'sweepscope jobs' or add --again",
                plan.doubts(),
                out);
        section("Cannot be sent yet", plan.obstacles(), out);
    }

    private static void section(String title, List<String> items, PrintWriter out) {
        if (!items.isEmpty()) {
            out.println();
            out.println(title + ":");
            items.forEach(item -> out.println("- " + item.replace("\n", "\n  ")));
        }
    }

    record Json(
            String destination,
            int jobs,
            @Nullable Integer nodes,
            int gpus,
            double gpuHours,
            List<String> requests,
            List<String> notes,
            List<String> errors,
            List<String> possiblyRunning,
            List<String> obstacles,
            Object preflight,
            @Nullable PullRequestText pullRequest,
            JobsOutput.@Nullable Json submission) {}

    static Json json(SubmitPlan plan, Optional<Submission> sent) {
        return new Json(
                plan.proposal().destination(),
                plan.jobs().size(),
                plan.nodes().isPresent() ? plan.nodes().getAsInt() : null,
                plan.gpus(),
                plan.gpuHours().total(),
                plan.proposal().requests(),
                plan.notes(),
                plan.errors(),
                plan.twins().stream().map(Submission::id).toList(),
                plan.obstacles(),
                plan.proposal().preflight().json(),
                plan.proposal().pullRequest(),
                sent.map(JobsOutput::json).orElse(null));
    }
}
