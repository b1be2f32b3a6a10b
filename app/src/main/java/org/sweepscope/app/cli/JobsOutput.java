package org.sweepscope.app.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.Task;

/** Submissions as text and as JSON. */
final class JobsOutput {
    private JobsOutput() {}

    static void list(List<Submission> submissions, PrintWriter out) {
        submissions.forEach(each -> out.printf(
                Locale.ROOT,
                "%s  %-6s  %-9s  %s (%s%s)%n",
                each.id(),
                each.runner(),
                each.state().id(),
                String.join(" ", each.keys()),
                each.tally(),
                each.imported() == null ? "" : "; imported"));
    }

    static void details(Submission submission, PrintWriter out) {
        out.println("Submission " + submission.id() + ": " + submission.state().id());
        out.println("Entries: " + String.join(" ", submission.keys()));
        submission.facts().forEach((name, value) -> out.println(name + ": " + value));
        for (int i = 0; i < submission.tasks().size(); i++) {
            Task task = submission.tasks().get(i);
            out.printf(
                    Locale.ROOT,
                    "%3d  %-9s  %s%s%s%n",
                    i + 1,
                    task.state().id(),
                    task.name(),
                    task.remoteId().isEmpty() ? "" : " (" + task.remoteId() + ")",
                    task.detail().isEmpty() ? "" : ": " + task.detail());
        }
    }

    record TaskJson(String name, String remoteId, String state, String detail, String location) {}

    record Json(
            String id,
            String runner,
            String state,
            String created,
            String workspace,
            List<String> keys,
            Map<String, String> facts,
            List<TaskJson> tasks,
            @Nullable String imported) {}

    static Json json(Submission submission) {
        return new Json(
                submission.id(),
                submission.runner(),
                submission.state().id(),
                submission.created().toString(),
                submission.workspace(),
                submission.keys(),
                submission.facts(),
                submission.tasks().stream()
                        .map(task -> new TaskJson(
                                task.name(), task.remoteId(), task.state().id(), task.detail(), task.location()))
                        .toList(),
                Objects.toString(submission.imported(), null));
    }
}
