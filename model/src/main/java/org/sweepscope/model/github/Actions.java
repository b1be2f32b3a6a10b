package org.sweepscope.model.github;

import java.nio.file.Path;
import java.util.List;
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

    private String title(long id) {
        return "run " + id + " of " + repository;
    }
}
