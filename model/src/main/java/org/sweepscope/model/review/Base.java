package org.sweepscope.model.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.workspace.Workspace;

/**
 * The workspace as it was where a change starts, already checked.
 *
 * @param ref as the user named it
 * @param commit the merge base
 * @param caveats what makes the comparison less than exact
 */
public record Base(String ref, String commit, List<String> caveats, Report report) {
    /** {@code head} is the workspace in {@code folder}. Files that equal its own are not parsed again. */
    public static Base read(Path folder, Workspace head, String ref) {
        GitRepository git = GitRepository.of(folder);
        return read(git, git.start(ref), head, ref);
    }

    /** {@code workspace} is that of the commit {@code head}. */
    static Base read(Path folder, Workspace workspace, String ref, Reviewed.Head head) {
        GitRepository git = GitRepository.of(folder);
        return read(git, git.start(ref, head), workspace, ref);
    }

    private static Base read(GitRepository git, GitRepository.Start start, Workspace head, String ref) {
        Workspace base = head.reload(GitTree.loaded(git, start.commit()));
        List<String> caveats = new ArrayList<>();
        if (!start.caveat().isEmpty()) {
            caveats.add(start.caveat());
        }
        if (base.masters().isEmpty()) {
            caveats.add("The base has no master file, so everything counts as new.");
        }
        base.masters().stream()
                .filter(file -> file.problem().isPresent())
                .forEach(file -> caveats.add(
                        "The base's " + file.path() + " does not parse, so the findings in it count as new."));
        return new Base(ref, start.commit(), List.copyOf(caveats), Checker.check(base));
    }

    /** This base, or a new one if a commit, merge or fetch has moved the merge base. */
    public Base refreshed(Path folder, Workspace head) {
        GitRepository git = GitRepository.of(folder);
        GitRepository.Start start = git.start(ref);
        return start.commit().equals(commit) ? this : read(git, start, head, ref);
    }

    public Workspace workspace() {
        return report.workspace();
    }

    /** "main (1a2b3c4)". */
    public String title() {
        return GitRepository.title(ref, commit);
    }
}
