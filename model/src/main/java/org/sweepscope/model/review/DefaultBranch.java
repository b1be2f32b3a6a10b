package org.sweepscope.model.review;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;

/** Finds where the work tree left the branch that pull requests go to. */
final class DefaultBranch {
    private static final List<String> NAMES = List.of("main", "master");

    /** A copy of the default branch, and the last commit that the work tree shares with it. */
    record Fork(String ref, String commit) {}

    private DefaultBranch() {}

    /** Of a fork's stale copy and upstream's, the later counts. With no copy it is HEAD, and empty before a first commit. */
    static Optional<Fork> leftAt(Repository repository) throws IOException {
        Ref latest = null;
        ObjectId best = null;
        for (Ref copy : copies(repository)) {
            ObjectId common = GitRepository.mergeBaseOfWorkTree(repository, copy.getObjectId());
            if (common != null
                    && (best == null
                            || (!best.equals(common)
                                    && best.equals(GitRepository.mergeBase(repository, best, common))))) {
                best = common;
                latest = copy;
            }
        }
        return latest != null && best != null
                ? Optional.of(new Fork(Repository.shortenRefName(latest.getName()), best.name()))
                : Optional.ofNullable(repository.resolve(Constants.HEAD))
                        .map(head -> new Fork(Constants.HEAD, head.name()));
    }

    /** The remotes' copies come before the local one, so that commits on it which are not pushed are part of the change. */
    private static List<Ref> copies(Repository repository) throws IOException {
        List<Ref> remote = new ArrayList<>();
        for (String name : repository.getRemoteNames()) {
            String prefix = Constants.R_REMOTES + name + "/";
            Ref head = repository.exactRef(prefix + Constants.HEAD);
            first(repository, prefix)
                    .or(() -> Optional.ofNullable(head).map(Ref::getLeaf).filter(ref -> ref.getObjectId() != null))
                    .ifPresent(remote::add);
        }
        return remote.isEmpty() ? first(repository, Constants.R_HEADS).stream().toList() : remote;
    }

    private static Optional<Ref> first(Repository repository, String prefix) throws IOException {
        return Optional.ofNullable(repository
                .getRefDatabase()
                .firstExactRef(NAMES.stream().map(prefix::concat).toArray(String[]::new)));
    }
}
