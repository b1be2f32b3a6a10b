package org.sweepscope.model.review;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;

/** Reads the repository that holds a workspace. It never writes, and holds no file open between calls. */
public final class GitRepository {
    private static final Pattern TRUNK = Pattern.compile("([^/]+/)?(main|master)");

    /** A branch or a tag; {@code kind} says which, in words. */
    public record Branch(String name, String kind) {}

    /** Where a change starts; {@code caveat} is empty when that is a true merge base. */
    record Start(String commit, String caveat) {}

    interface Reader<T> {
        T read(Repository repository) throws IOException;
    }

    interface Attempt<T> {
        T run() throws IOException;
    }

    private final WorkTree workTree;
    private final boolean bare;

    private GitRepository(WorkTree workTree, boolean bare) {
        this.workTree = workTree;
        this.bare = bare;
    }

    /** The bare repository that the folder is, or else the repository whose work tree holds it. */
    public static Optional<GitRepository> around(Path folder) {
        return Files.isRegularFile(folder.resolve(Constants.HEAD))
                        && Files.isDirectory(folder.resolve(Constants.OBJECTS))
                ? Optional.of(new GitRepository(new WorkTree(folder.toAbsolutePath(), ""), true))
                : WorkTree.around(folder).map(workTree -> new GitRepository(workTree, false));
    }

    public static GitRepository of(Path workspace) {
        return around(workspace)
                .orElseThrow(() -> new SweepscopeException(
                        workspace + " is not in a git repository, so it has no base to compare with."));
    }

    /** Leads from the repository's root to the workspace: empty, or ending in a slash. */
    public String prefix() {
        return workTree.prefix();
    }

    /** "main (1a2b3c4)". */
    static String title(String ref, String commit) {
        String digits = commit.substring(0, 7);
        return commit.startsWith(ref) ? digits : ref + " (" + digits + ")";
    }

    String commit(String ref) {
        return read(repository -> resolve(repository, ref).name());
    }

    Instant committed(String commit) {
        return read(repository -> repository
                .parseCommit(ObjectId.fromString(commit))
                .getCommitterIdent()
                .getWhenAsInstant());
    }

    WorkTree workTree() {
        return workTree;
    }

    Repository open() {
        QuietGit.install();
        File root = workTree.root().toFile();
        FileRepositoryBuilder builder = new FileRepositoryBuilder().setMustExist(true);
        return attempt(() -> (bare ? builder.setGitDir(root) : builder.setWorkTree(root)).build());
    }

    <T> T read(Reader<T> reader) {
        try (Repository repository = open()) {
            return attempt(() -> reader.read(repository));
        }
    }

    /** Puts a failure into words. */
    <T> T attempt(Attempt<T> attempt) {
        try {
            return attempt.run();
        } catch (MissingObjectException e) {
            throw new SweepscopeException(
                    "The git repository at " + workTree.root() + " lacks object "
                            + e.getObjectId().name() + ". If it is a partial clone, clone it again without --filter.",
                    e);
        } catch (IOException e) {
            throw SweepscopeException.cannot("read the git repository at", workTree.root(), e);
        } catch (IllegalArgumentException e) {
            throw new SweepscopeException(
                    "Cannot read the git repository at " + workTree.root() + ": " + e.getMessage(), e);
        }
    }

    /** The usual bases first, then branches, remote branches and tags. */
    public List<Branch> branches() {
        return read(GitRepository::branches);
    }

    private static List<Branch> branches(Repository repository) throws IOException {
        List<Branch> branches = new ArrayList<>();
        for (var kind : List.of(
                Map.entry(Constants.R_HEADS, "Branch"),
                Map.entry(Constants.R_REMOTES, "Remote branch"),
                Map.entry(Constants.R_TAGS, "Tag"))) {
            for (Ref ref : repository.getRefDatabase().getRefsByPrefix(kind.getKey())) {
                if (!ref.isSymbolic()) {
                    branches.add(new Branch(Repository.shortenRefName(ref.getName()), kind.getValue()));
                }
            }
        }
        branches.sort(
                Comparator.comparing(branch -> !TRUNK.matcher(branch.name()).matches()));
        return branches;
    }

    /** The merge base of {@code ref} and the work tree, which during a merge descends from both of its sides. */
    Start start(String ref) {
        return read(repository -> {
            ObjectId target = resolve(repository, ref);
            ObjectId best = mergeBaseOfWorkTree(repository, target);
            return best == null ? unrelated(repository, ref, target, Constants.HEAD) : new Start(best.name(), "");
        });
    }

    static @Nullable ObjectId mergeBaseOfWorkTree(Repository repository, ObjectId target) throws IOException {
        List<ObjectId> heads = new ArrayList<>(Objects.requireNonNullElse(repository.readMergeHeads(), List.of()));
        Optional.ofNullable(repository.resolve(Constants.HEAD)).ifPresent(heads::add);
        ObjectId best = null;
        for (ObjectId head : heads) {
            ObjectId common = mergeBase(repository, target, head);
            if (common != null && (best == null || best.equals(mergeBase(repository, best, common)))) {
                best = common;
            }
        }
        return best;
    }

    /** The merge base of {@code ref} and a commit. For a commit that {@code ref} has merged, the one before that merge. */
    Start start(String ref, Reviewed.Head head) {
        return read(repository -> {
            ObjectId target = resolve(repository, ref);
            ObjectId tip = ObjectId.fromString(head.commit());
            ObjectId common = mergeBase(repository, target, tip);
            if (common == null) {
                return unrelated(repository, ref, target, head.name());
            }
            ObjectId earlier = common.equals(tip) ? beforeMerge(repository, target, tip) : common;
            return earlier != null
                    ? new Start(earlier.name(), "")
                    : new Start(
                            tip.name(),
                            head.name() + " is a commit of " + ref + " itself, so it changes nothing."
                                    + " Name the commit before the change as the base.");
        });
    }

    /** Null where {@code tip} came by no merge. Of the target's first parents, only the newest ones contain it. */
    private static @Nullable ObjectId beforeMerge(Repository repository, ObjectId target, ObjectId tip)
            throws IOException {
        List<RevCommit> line = new ArrayList<>();
        try (RevWalk walk = new RevWalk(repository)) {
            walk.setFirstParent(true);
            walk.setRetainBody(false);
            walk.markStart(walk.parseCommit(target));
            walk.forEach(line::add);
        }
        if (line.contains(tip)) {
            return null;
        }
        int with = 0;
        int without = line.size() - 1;
        while (without - with > 1) {
            int middle = (with + without) >>> 1;
            if (tip.equals(mergeBase(repository, line.get(middle), tip))) {
                with = middle;
            } else {
                without = middle;
            }
        }
        return mergeBase(repository, line.get(without), tip);
    }

    private static Start unrelated(Repository repository, String ref, ObjectId target, String head) throws IOException {
        boolean shallow = !repository.getObjectDatabase().getShallowCommits().isEmpty();
        return new Start(
                target.name(),
                (shallow
                                ? "This shallow clone has no commit that " + ref + " and " + head + " share"
                                : ref + " and " + head + " share no history")
                        + ", so the comparison is with " + ref + " itself, and what only it has counts as removed."
                        + (shallow ? " Run git fetch --unshallow to compare with the merge base." : ""));
    }

    static @Nullable ObjectId mergeBase(Repository repository, ObjectId one, ObjectId other) throws IOException {
        try (RevWalk walk = new RevWalk(repository)) {
            walk.setRevFilter(RevFilter.MERGE_BASE);
            walk.markStart(walk.parseCommit(one));
            walk.markStart(walk.parseCommit(other));
            RevCommit common = walk.next();
            return common == null ? null : common.copy();
        }
    }

    private ObjectId resolve(Repository repository, String ref) throws IOException {
        ObjectId commit;
        try {
            commit = ref.isBlank() ? null : repository.resolve(ref + "^{commit}");
        } catch (AmbiguousObjectException e) {
            throw new SweepscopeException("Several commits begin with " + ref + ". Give more digits.", e);
        } catch (RevisionSyntaxException | IncorrectObjectTypeException | MissingObjectException noCommit) {
            commit = null;
        }
        if (commit != null) {
            return commit;
        }
        List<String> names = branches(repository).stream().map(Branch::name).toList();
        String advice = names.stream()
                .filter(name -> name.endsWith("/" + ref))
                .findFirst()
                .or(() -> Words.nearest(ref, names, 2))
                .map(near -> "Did you mean " + near + "?")
                .orElse("Fetch it first, or name another.");
        throw new SweepscopeException(
                "The repository at " + workTree.root() + " has no branch, tag or commit '" + ref + "'. " + advice);
    }
}
