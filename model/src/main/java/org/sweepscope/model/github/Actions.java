package org.sweepscope.model.github;

import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.core.Progress;

/** The GitHub Actions routes of one repository. A failure is a {@link RemoteException}. */
public final class Actions {
    private final GitHub github;
    private final Repository repository;
    private final String root;

    public Actions(GitHub github, Repository repository) {
        this.github = github;
        this.repository = repository;
        this.root = "/repos/" + repository + "/actions";
    }

    /** The run, with the state of its newest attempt. */
    public WorkflowRun run(long id, Progress progress) {
        return WorkflowRun.of(
                github.get(root + "/runs/" + id, title(id), progress).json());
    }

    public WorkflowRun attempt(long id, int attempt, Progress progress) {
        String what = "attempt " + attempt + " of " + title(id);
        return WorkflowRun.of(github.get(root + "/runs/" + id + "/attempts/" + attempt, what, progress)
                .json());
    }

    /** Those of all attempts, expired ones included. */
    public List<Artifact> artifacts(long id, Progress progress) {
        return github
                .list(root + "/runs/" + id + "/artifacts", "artifacts", "the artifacts of " + title(id), progress)
                .stream()
                .map(Artifact::of)
                .toList();
    }

    /** Saves the artifact's zip. The status 410 means that it has expired. */
    public void download(Artifact artifact, Path file, Progress progress) {
        github.get(root + "/artifacts/" + artifact.id() + "/zip", artifact.name(), progress)
                .save(file, progress);
    }

    /** The runs of a workflow file that one kind of event started on a branch. */
    public List<WorkflowRun> runs(String workflow, String event, String branch, Progress progress) {
        return runs(workflow, "event=" + event + "&branch=" + GitHub.encode(branch), progress);
    }

    /** Only those since a time, for a branch that has many. */
    public List<WorkflowRun> runs(String workflow, String event, String branch, Instant since, Progress progress) {
        String created = GitHub.encode(">=" + since.truncatedTo(ChronoUnit.SECONDS));
        return runs(workflow, "event=" + event + "&branch=" + GitHub.encode(branch) + "&created=" + created, progress);
    }

    private List<WorkflowRun> runs(String workflow, String query, Progress progress) {
        String route = root + "/workflows/" + workflow + "/runs?" + query;
        return github.list(route, "workflow_runs", "the runs of " + workflow + " in " + repository, progress).stream()
                .map(WorkflowRun::of)
                .toList();
    }

    /** Those of the newest attempt, which include the ones that it did not have to repeat. */
    public List<WorkflowJob> jobs(long id, Progress progress) {
        return github.list(root + "/runs/" + id + "/jobs", "jobs", "the jobs of " + title(id), progress).stream()
                .map(WorkflowJob::of)
                .toList();
    }

    public String log(long job, Progress progress) {
        return github.get(root + "/jobs/" + job + "/logs", "the log of job " + job, progress)
                .text();
    }

    public static Request dispatching(Repository repository, String workflow, String ref, Map<String, String> inputs) {
        Request request = Request.to(
                "/repos/" + repository + "/actions/workflows/" + workflow + "/dispatches", "dispatch " + workflow);
        inputs.forEach(request.body().put("ref", ref).putObject("inputs")::put);
        return request;
    }

    public void cancel(long id, Progress progress) {
        github.post(Request.to(root + "/runs/" + id + "/cancel", "cancel " + title(id)), progress);
    }

    public void rerunFailed(long id, Progress progress) {
        github.post(
                Request.to(root + "/runs/" + id + "/rerun-failed-jobs", "rerun the failed jobs of " + title(id)),
                progress);
    }

    private String title(long id) {
        return "run " + id + " of " + repository;
    }
}
