package org.sweepscope.model.review;

import java.io.IOException;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.MergeCommand;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.transport.RefSpec;
import org.sweepscope.model.Fixture;

/** A git repository that a test fills. */
public final class Repo implements AutoCloseable {
    private static final PersonIdent AUTHOR = new PersonIdent("Test", "test@example.invalid");

    final Git git;
    private final Path folder;

    public Repo(Path folder) throws GitAPIException, IOException {
        QuietGit.install();
        this.folder = folder;
        git = Git.init().setDirectory(folder.toFile()).setInitialBranch("main").call();
        configure("autocrlf", "false");
    }

    void configure(String coreSetting, String value) throws IOException {
        git.getRepository().getConfig().setString("core", null, coreSetting, value);
        git.getRepository().getConfig().save();
    }

    public String commit(Fixture files) throws GitAPIException {
        files.write(folder);
        return commit();
    }

    /** {@code time} is in ISO 8601, with its offset. */
    public String commit(Fixture files, String time, String message) throws GitAPIException {
        files.write(folder);
        OffsetDateTime when = OffsetDateTime.parse(time);
        return commit(new PersonIdent(AUTHOR, when.toInstant(), when.getOffset()), message);
    }

    String commit() throws GitAPIException {
        return commit(AUTHOR, "Change");
    }

    private String commit(PersonIdent author, String message) throws GitAPIException {
        git.add().addFilepattern(".").call();
        git.add().addFilepattern(".").setUpdate(true).call();
        return git.commit()
                .setMessage(message)
                .setAuthor(author)
                .setCommitter(author)
                .setSign(false)
                .setNoVerify(true)
                .call()
                .name();
    }

    public void branch(String name) throws GitAPIException {
        git.checkout().setName(name).setCreateBranch(true).call();
    }

    public void checkout(String name) throws GitAPIException {
        git.checkout().setName(name).call();
    }

    /** Merges with a commit of its own, as GitHub's button does. */
    public void merge(String commit) throws GitAPIException {
        git.merge()
                .include(ObjectId.fromString(commit))
                .setFastForward(MergeCommand.FastForwardMode.NO_FF)
                .setCommit(false)
                .call();
        commit();
    }

    /** Points any ref, such as a pull request's, at a commit. */
    public void point(String ref, String commit) throws IOException {
        RefUpdate update = git.getRepository().updateRef(ref);
        update.setNewObjectId(ObjectId.fromString(commit));
        update.forceUpdate();
    }

    /** A remote at {@code url}, for which git goes to a folder instead. */
    public void remote(String name, String url, Path standIn) throws IOException {
        StoredConfig config = git.getRepository().getConfig();
        config.setString("remote", name, "url", url);
        config.setString("remote", name, "fetch", "+refs/heads/*:refs/remotes/" + name + "/*");
        config.setString("url", standIn.toString(), "insteadOf", url);
        config.save();
    }

    public List<String> refs() throws IOException {
        return git.getRepository().getRefDatabase().getRefs().stream()
                .map(Ref::getName)
                .toList();
    }

    /** Takes the main branch of a bundle, without its files. */
    public void fetchMain(Path bundle) throws GitAPIException {
        git.fetch()
                .setRemote(bundle.toString())
                .setRefSpecs(new RefSpec("refs/heads/main:refs/heads/main"))
                .call();
    }

    @Override
    public void close() {
        git.close();
    }
}
