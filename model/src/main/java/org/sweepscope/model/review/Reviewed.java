package org.sweepscope.model.review;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.workspace.Workspace;

/**
 * What is under review: the work tree, or a commit that is read with no checkout, and the base that it starts from.
 *
 * @param folder the work tree or bare repository that the user named
 * @param head null for the work tree
 */
@Internal
public record Reviewed(
        Path folder,
        Workspace workspace,
        @Nullable Head head,
        @Nullable Base base,
        @Nullable Integer pullRequest) {
    /** A commit, and what the user calls it. */
    public record Head(String name, String commit) {
        /** "topic (1a2b3c4)". */
        public String title() {
            return GitRepository.title(name, commit);
        }
    }

    /** Without {@code head} the work tree is read. With it the repository may be bare, or have no checkout. */
    public static Reviewed read(
            Path folder,
            @Nullable String base,
            @Nullable String head,
            @Nullable Integer pullRequest,
            @Nullable Path srtSlurm) {
        if (head == null) {
            Workspace workspace = PinnedClone.lend(srtSlurm, Workspace.open(folder), folder);
            return new Reviewed(
                    folder, workspace, null, base == null ? null : Base.read(folder, workspace, base), pullRequest);
        }
        GitRepository git = GitRepository.around(folder)
                .orElseThrow(() ->
                        new SweepscopeException(folder + " is not in a git repository, so it has no '" + head + "'."));
        return at(folder, new Head(head, git.commit(head)), pullRequest, srtSlurm)
                .against(base);
    }

    /** A commit, with no base yet. */
    public static Reviewed at(Path folder, Head head, @Nullable Integer pullRequest, @Nullable Path srtSlurm) {
        Workspace workspace = PinnedClone.lend(
                srtSlurm, Workspace.open(GitTree.loaded(GitRepository.of(folder), head.commit())), folder);
        if (workspace.masters().isEmpty()) {
            throw new SweepscopeException(
                    head.title() + " of " + folder + " is not a workspace: it has no master file.");
        }
        return new Reviewed(folder, workspace, head, null, pullRequest);
    }

    /** The same commit as a change from its merge base with {@code ref}; null compares it with nothing. */
    public Reviewed against(@Nullable String ref) {
        Base next = ref == null ? null : Base.read(folder, workspace, ref, Objects.requireNonNull(head));
        return new Reviewed(folder, workspace, head, next, pullRequest);
    }

    /** "pull request 12 (1a2b3c4)", or "the work tree". */
    public String title() {
        return head == null ? "the work tree" : head.title();
    }

    public Baseline baseline() {
        return new Baseline(
                base == null ? null : base.workspace(),
                pullRequest,
                head == null ? null : GitRepository.of(folder).committed(head.commit()));
    }
}
