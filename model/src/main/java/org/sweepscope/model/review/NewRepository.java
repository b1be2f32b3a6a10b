package org.sweepscope.model.review;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheBuilder;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.FileUtils;
import org.sweepscope.model.core.Internal;

/** Gives a folder a history without touching its files, and without the user's {@code git}. */
@Internal
public final class NewRepository {
    /** One commit, with all its files by their paths. */
    public record CommitContent(Instant time, String message, Map<String, byte[]> files) {}

    private NewRepository() {}

    /** The commits, oldest first, become the branch {@code main}. The folder must have no {@code .git}. */
    public static void write(Path folder, String author, List<CommitContent> commits) throws IOException {
        QuietGit.install();
        // Half a repository would stay for good, so it gets its name last.
        Path unfinished = Files.createTempDirectory(folder, ".git-");
        try {
            try (Repository repository = new FileRepositoryBuilder()
                    .setGitDir(unfinished.toFile())
                    .setWorkTree(folder.toFile())
                    .build()) {
                repository.create();
                repository.updateRef(Constants.HEAD).link(Constants.R_HEADS + "main");
                RefUpdate head = repository.updateRef(Constants.HEAD);
                head.setNewObjectId(insert(repository, author, commits));
                head.setRefLogIdent(new PersonIdent(author, ""));
                if (head.update() != RefUpdate.Result.NEW) {
                    throw new IOException("its branch cannot be written");
                }
            }
            Files.move(unfinished, folder.resolve(Constants.DOT_GIT));
        } finally {
            FileUtils.delete(unfinished.toFile(), FileUtils.RECURSIVE | FileUtils.IGNORE_ERRORS);
        }
    }

    /** Gives the last commit, and leaves its files in the index. */
    private static ObjectId insert(Repository repository, String author, List<CommitContent> commits)
            throws IOException {
        DirCache index = repository.lockDirCache();
        try (ObjectInserter objects = repository.newObjectInserter()) {
            List<ObjectId> parents = List.of();
            for (CommitContent content : commits) {
                DirCacheBuilder files = index.builder();
                for (Map.Entry<String, byte[]> file : content.files().entrySet()) {
                    DirCacheEntry entry = new DirCacheEntry(file.getKey());
                    entry.setFileMode(FileMode.REGULAR_FILE);
                    entry.setObjectId(objects.insert(Constants.OBJ_BLOB, file.getValue()));
                    files.add(entry);
                }
                files.finish();
                CommitBuilder commit = new CommitBuilder();
                commit.setTreeId(index.writeTree(objects));
                commit.setParentIds(parents);
                commit.setAuthor(new PersonIdent(author, "", content.time(), ZoneOffset.UTC));
                commit.setCommitter(commit.getAuthor());
                commit.setMessage(content.message());
                parents = List.of(objects.insert(commit));
            }
            objects.flush();
            index.write();
            if (!index.commit()) {
                throw new IOException("its index cannot be written");
            }
            return parents.get(0);
        } finally {
            index.unlock();
        }
    }
}
