package org.sweepscope.model.review;

import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.treewalk.CanonicalTreeParser;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.RecentValues;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.yaml.Source;

/**
 * The commits, folders and files of a repository, each read once however many commits share it. The repository stays open
 * only for a moment, since on Windows an open pack keeps git from tidying up.
 */
@Internal
public final class GitObjects {
    private static final int OPEN_SECONDS = 3;

    /** A file, a link or a folder. */
    record Node(ObjectId id, int mode) {
        boolean isFolder() {
            return FileMode.TREE.equals(mode);
        }

        boolean isLink() {
            return FileMode.SYMLINK.equals(mode);
        }
    }

    private record Session(Repository repository, ObjectReader reader) {}

    private interface Read<T> {
        T from(Repository repository, ObjectReader reader) throws IOException;
    }

    private final GitRepository git;
    private final Map<String, GitCommit> commits = new ConcurrentHashMap<>();
    private final Map<String, ObjectId> roots = new ConcurrentHashMap<>();
    private final RecentValues<ObjectId, Map<String, Node>> folders = new RecentValues<>(200_000, Map::size);
    private final RecentValues<ObjectId, byte[]> blobs = new RecentValues<>(16 << 20, bytes -> bytes.length);
    private final RecentValues<List<Object>, ParsedFile> parsed =
            new RecentValues<>(6 << 20, file -> file.source().text().length());
    private @Nullable Session session;

    public GitObjects(GitRepository git) {
        this.git = git;
    }

    private synchronized <T> T read(Read<T> read) {
        if (session == null) {
            Repository repository = git.open();
            session = new Session(repository, repository.newObjectReader());
            CompletableFuture.delayedExecutor(OPEN_SECONDS, TimeUnit.SECONDS).execute(this::release);
        }
        Session open = session;
        return git.attempt(() -> read.from(open.repository(), open.reader()));
    }

    /** Closes the repository's files. The next read opens them again. */
    synchronized void release() {
        if (session != null) {
            session.reader().close();
            session.repository().close();
            session = null;
        }
    }

    /** Leads from the repository's root to the workspace: empty, or ending in a slash. */
    public String prefix() {
        return git.workTree().prefix();
    }

    /** The tips of the branches called main or master, remote ones included. */
    public List<GitCommit> trunks() {
        List<GitCommit> tips = new ArrayList<>();
        read((repository, reader) -> {
            List<String> names = new ArrayList<>(List.of(Constants.R_HEADS));
            repository.getRemoteNames().forEach(remote -> names.add(Constants.R_REMOTES + remote + "/"));
            for (String name : names) {
                find(name + "main").or(() -> find(name + "master")).ifPresent(tips::add);
            }
            return tips;
        });
        return tips;
    }

    /** The commit that a ref or an id names, if the repository has it. */
    public Optional<GitCommit> find(String name) {
        return read((repository, reader) -> {
                    ObjectId id = repository.resolve(name);
                    return id != null && reader.has(id) ? Optional.of(id.name()) : Optional.<String>empty();
                })
                .map(this::commit);
    }

    public GitCommit commit(String id) {
        GitCommit known = commits.get(id);
        return known != null
                ? known
                : read((repository, reader) -> {
                    RevCommit commit = RevCommit.parse(reader.open(ObjectId.fromString(id), Constants.OBJ_COMMIT)
                            .getCachedBytes());
                    boolean first = commit.getParentCount() == 0
                            || reader.getShallowCommits().contains(commit);
                    GitCommit read = new GitCommit(
                            id,
                            first ? null : commit.getParent(0).name(),
                            Instant.ofEpochSecond(commit.getCommitTime()),
                            commit.getFullMessage());
                    roots.put(id, commit.getTree().copy());
                    // A deeper fetch gives the first commit of a shallow clone a parent.
                    if (!first) {
                        commits.put(id, read);
                    }
                    return read;
                });
    }

    /** Whether the history is cut off below the commit. */
    public boolean isShallow(GitCommit commit) {
        return read((repository, reader) -> reader.getShallowCommits().contains(ObjectId.fromString(commit.id())));
    }

    /** The workspace's files at a commit. */
    public GitTree tree(GitCommit commit) {
        return new GitTree(this, new Node(Objects.requireNonNull(roots.get(commit.id())), FileMode.TYPE_TREE));
    }

    /** Without submodules. */
    Map<String, Node> folder(ObjectId id) {
        return folders.get(
                id,
                unread -> read((repository, reader) -> {
                    Map<String, Node> nodes = new HashMap<>();
                    for (var entry = new CanonicalTreeParser(null, reader, id); !entry.eof(); entry.next()) {
                        if (!FileMode.GITLINK.equals(entry.getEntryRawMode())) {
                            nodes.put(
                                    entry.getEntryPathString(),
                                    new Node(entry.getEntryObjectId(), entry.getEntryRawMode()));
                        }
                    }
                    return nodes;
                }));
    }

    byte[] blob(ObjectId id) {
        return blobs.get(
                id,
                unread -> read((repository, reader) -> {
                    ObjectLoader blob = reader.open(id);
                    if (!blob.isLarge() && blob.getSize() <= Source.MAX_BYTES) {
                        return blob.getCachedBytes();
                    }
                    try (InputStream in = blob.openStream()) {
                        return in.readNBytes(Source.MAX_BYTES + 1);
                    }
                }));
    }

    ParsedFile parsed(String path, ObjectId id) {
        return parsed.get(List.of(path, id), unread -> ParsedFile.parse(path, blob(id)));
    }
}
